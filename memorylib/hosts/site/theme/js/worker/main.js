// The worker: it starts Python, and then answers the page's requests one at a time.

import { prepare } from "./prepare.js";
import { counter, fetchPack, startPython } from "./start.js";
import { exchange } from "../store.js";
import { Watch } from "./watch.js";

let answer;
let outbox = [];

// Changes travel together, so that the page never paints half a move.
function flush(message = {}) {
  postMessage({ ...message, updates: outbox });
  outbox = [];
}

const watch = new Watch(() => outbox.length && flush());
const ask = (request) => JSON.parse(answer(JSON.stringify(request)));

/** Bring Python and the browser's storage into line. The reply has `saving` if that is news. */
async function settle() {
  try {
    await exchange((stored) => ask({ ask: "settle", stored }).files);
    return { ...ask({ ask: "settled" }), saved: true };
  } catch (error) {
    const full = error?.name === "QuotaExceededError";
    return ask({ ask: "settled", failure: `this browser's storage is ${full ? "full" : "blocked"}` });
  }
}

// A loop's many small prints travel as one.
function post(json) {
  const [update, last] = [JSON.parse(json), outbox.at(-1)];
  if (update.printed && last?.printed) last.printed += update.printed;
  else outbox.push(update);
}

const report = (progress) => flush({ progress });

async function addSympy(file) {
  await fetchPack(file, counter(file.size, (progress) => progress.share < 1 && report(progress)));
  // Not under the watch: an import that Stop cuts short would leave sympy broken.
  const { fault } = ask({ ask: "import_sympy" });
  if (fault) throw new Error(fault);
  return {};
}

async function handle({ start, sympy, prefetch, request, stop }) {
  if (start) {
    await prepare();
    answer = await startPython(start, post, watch, report);
    return {};
  }
  if (sympy) return addSympy(sympy);
  if (prefetch)
    return fetchPack(prefetch).then(
      () => ({}),
      () => ({}),
    );
  if (request.ask === "settle") return { ...(await settle()), saved: false };
  const reply = watch.during(stop, () => ask(request));
  if (!reply.unsaved) return reply;
  const stored = await settle();
  return { ...reply, ...stored, notice: reply.notice + stored.notice };
}

onmessage = ({ data }) =>
  handle(data).then(
    (reply) => flush({ number: data.number, reply }),
    (error) =>
      flush({ crash: String(error?.message ?? error), offline: error?.offline, why: error?.why }),
  );

// The "My work" dialog: download, load, start afresh, undo. It also keeps other tabs informed.

import { EDITS } from "./edits.js";
import { NAME, recall, remember, remembered } from "./site.js";
import { exchange } from "./store.js";

const FILE = "my-work.json";
const MOST_BYTES = 8e6; // Python states the limit; this only keeps a film out of memory
const ASIDE = "aside ";

const dialog = document.querySelector("#work");
const part = (name) => dialog.querySelector(`[name="${name}"]`);
const say = (text) => (part("said").textContent = text);
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

// Files cross to Python and back as Latin-1, which carries any bytes.
const asText = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
const asBytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

function save(text) {
  const href = URL.createObjectURL(new Blob([asBytes(text)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: FILE }).click();
  say(`Look for ${FILE} among your downloads.`);
}

// Code that is set aside is kept under the name of the answers that were set aside with it.
const asideAs = (name) => `${ASIDE}${name} `;

function moveEdits(from, to) {
  for (const key of remembered(from + EDITS)) {
    const moved = to + key.slice(from.length);
    const [there, code] = [recall(moved), recall(key)];
    const both = `${there}\n\n# What was set aside:\n${code.replace(/^/gm, "# ")}`;
    if (remember(moved, there === null || there === code ? code : both)) remember(key, null);
  }
}

function otherTabs() {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return { postMessage() {} }; // Firefox refuses one where cookies are blocked
  }
}

/** `replaced` redraws whatever shows the reader's work. Return a function to call as Python comes and goes. */
export function connectWork(python, replaced) {
  const tabs = otherTabs();
  let awake = false;
  let aside; // the name of the work that is set aside, or null

  async function ask(method, details) {
    await python.ask("settle");
    return python.ask(method, details);
  }
  async function offerUndo() {
    if (awake) await python.ask("settle");
    part("undo").hidden = !(awake && (aside || remembered(ASIDE + EDITS).length));
  }
  async function changed(text) {
    await replaced();
    await offerUndo();
    say(text);
  }

  python.on("reply", (reply) => {
    if (reply.saved) tabs.postMessage("saved");
    // Release 0.2 kept code aside under no name.
    if (aside === undefined && reply.aside) moveEdits(ASIDE, asideAs(reply.aside));
    // A panel can bring work back too, and then its code comes with it.
    if (aside && reply.aside === null) moveEdits(asideAs(aside), ""), replaced();
    aside = reply.aside;
  });
  const catchUp = () => awake && python.ask("settle", {}, true);
  tabs.onmessage = catchUp;
  addEventListener("pageshow", catchUp); // a page that Back returns to has heard nothing meanwhile

  document.querySelector("#open-work").onclick = () => {
    say("");
    dialog.showModal();
    offerUndo();
  };
  part("download").onclick = async () => {
    if (awake) return save((await ask("download")).file);
    let file;
    await exchange((stored) => void (file = stored[FILE])).catch(() => {});
    return file ? save(file) : say("This browser holds no work yet.");
  };
  part("load").onclick = () => part("file").click();
  part("file").onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    const reply = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .then(
        (bytes) => ask("load", { file: asText(bytes) }),
        () => ({ refused: "it could not be opened" }),
      );
    target.value = "";
    if (reply.refused ?? reply.fault)
      return say(`${file.name} was not loaded: ${reply.refused ?? reply.fault}.`);
    const held = `${counted(reply.answers, "answer", "answers")} and ${counted(reply.guesses, "guess", "guesses")}`;
    changed(`Loaded ${file.name}, with ${held}. Your other work is still here. ${reply.renamed}`);
  };
  part("afresh").onclick = async () => {
    const reply = await ask("afresh", { with_code: remembered(EDITS).length > 0 });
    if (!reply.done) return say("Nothing was set aside, because this browser is not keeping your work.");
    moveEdits("", asideAs(reply.aside));
    changed("The lessons are as new. The work that was here has been set aside.");
  };
  part("undo").onclick = async () => {
    const from = aside ? asideAs(aside) : ASIDE;
    await ask("undo");
    moveEdits(from, "");
    part("afresh").focus();
    changed("The work is back.");
  };

  return (now) => {
    awake = now;
    for (const name of ["load", "afresh"]) part(name).disabled = !awake;
    part("asleep").hidden = awake;
    if (dialog.open) offerUndo();
  };
}

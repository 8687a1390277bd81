// The reader of this page: who they are, their dialog, and keeping Python and the other tabs informed.
// A page has one reader for its whole life. For another it loads again, so that nothing is left.

import { editsOf, withEdits } from "./edits.js";
import { manage } from "./files.js";
import { askToKeep } from "./lasting.js";
import { connectNotebook } from "./notebook.js";
import { connectButton } from "./readers.js";
import { forgetRoom } from "./room.js";
import { NAME } from "./site.js";
import { pin, tell, untell } from "./status.js";
import { beginsVisit, joinVisit, watchVisit } from "./visit.js";
import { askWho, isOwnDevice, setOwnDevice, stopAsking, worthAsking } from "./who.js";

const NEWS = `${NAME} news`; // in sessionStorage: what to say once the page has loaded again
const RETRY_MILLISECONDS = 5000;
const LAST_WORDS_MILLISECONDS = 2000;
const NOBODY = { format: 2, name: "" };

const root = document.documentElement;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function otherTabs() {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return { postMessage() {} }; // Firefox refuses one where cookies are blocked
  }
}

/** Return what was left to say, and leave `words` in its place. */
function swapNews(words = "") {
  try {
    const left = sessionStorage.getItem(NEWS);
    sessionStorage.setItem(NEWS, words);
    return left;
  } catch {} // storage is blocked
}

/** Return {ready}, to await once Python has started and before any work shows, and {asleep}. */
export function connectWork(python, lesson) {
  const tabs = otherTabs();
  const own = document.querySelector("#where").content.cloneNode(true);
  const ownBox = own.querySelector("input");
  let dialog, listed, owner, timer;
  let awake = false;
  let failing = false; // Python has work that the browser does not take

  const catchUp = () => awake && python.ask("settle", {}, true);

  async function list() {
    listed = await manage({ do: "list" });
    if (listed.wrote) tabs.postMessage("saved");
    if (!owner && listed.reader) editsOf((owner = listed.reader.id), afterEdit);
    ownBox.checked = isOwnDevice(listed.reader);
    let { reader } = listed;
    if (reader && reader.id !== owner) {
      setTimeout(() => document.body.hidden || restart("")); // unless the dialog has, with its words
      return listed;
    }
    if ((failing || !reader) && awake) reader = (await python.ask("work")).work;
    return { ...listed, reader: { ...NOBODY, ...reader, format: NOBODY.format, code: withEdits(reader?.code) } };
  }

  function afterEdit() {
    clearTimeout(timer);
    timer = setTimeout(() => (dialog.refresh(), askToKeep()), 200);
  }

  async function ask(request) {
    if (request.do === "list") return list();
    const merges = request.do === "load" || (request.file && listed.kept[request.file]?.id === owner);
    const forPython = merges || failing || !listed.reader;
    if (forPython && !awake) {
      while (!awake && root.dataset.state === "waking") await pause(100);
      if (!awake) return { error: "that needs Python, which is not running on this page" };
    }
    const reply = forPython ? await python.ask("readers", request) : { readers: await manage(request) };
    const { did, error = reply.fault } = reply.readers ?? {};
    if (error) return { error };
    tabs.postMessage("saved");
    catchUp();
    return { ...(await list()), did };
  }

  async function restart(words, did) {
    if (!listed.reader && did === "load") {
      editsOf(null, afterEdit); // nothing is stored, so a new page would lose the file
      return dialog.refresh();
    }
    root.dataset.state = "waking";
    document.body.hidden = true;
    await Promise.race([catchUp(), pause(LAST_WORDS_MILLISECONDS)]);
    forgetRoom();
    swapNews(words);
    root.dataset.state = "waking";
    location.replace(location.href.split("#")[0]); // a reload would fill the boxes again, in Firefox
  }

  async function askAgain() {
    const close = await askWho(listed);
    tabs.postMessage("answered");
    await dialog.refresh();
    close();
  }

  async function meetReader() {
    const [first, begins] = await Promise.all([manage({ do: "list" }), beginsVisit()]);
    listed = first;
    if (begins && worthAsking(first)) {
      const close = await askWho(first);
      tabs.postMessage("answered");
      listed = await manage({ do: "list" });
      if (listed.reader?.id !== first.reader.id) forgetRoom();
      close();
    }
    joinVisit();
    editsOf((owner = listed.reader?.id ?? null), afterEdit);
    withEdits(listed.reader?.code);
    dialog = connectButton(document.querySelector("#reader"), ask, restart);
    dialog.where.replaceChildren(own);
    ownBox.onchange = () => listed.reader && setOwnDevice(listed.reader, ownBox.checked);
    // A class's work is not the reader's, and a teacher may talk for half an hour about one step.
    watchVisit(() => !root.matches(".presenting") && worthAsking(listed) && askAgain());
    const news = swapNews();
    if (news) tell(news, "news");
  }

  const known = meetReader();
  const heard = async () => {
    await known;
    catchUp();
    dialog.refresh();
  };
  tabs.onmessage = ({ data }) => {
    if (data === "answered") stopAsking();
    heard();
  };
  addEventListener("pageshow", ({ persisted }) => persisted && heard()); // Back has heard nothing
  document.querySelector("#open-work").onclick = () => known.then(() => dialog.open());
  setInterval(() => failing && catchUp(), RETRY_MILLISECONDS);
  connectNotebook(lesson);

  python.on("reply", ({ saved, saving, readers }) => {
    if (saving) pin(saving, "saving");
    else if (saving === "" && failing) {
      untell("saving");
      tell("Saving works again. All that you did meanwhile is saved too.", "saving");
      saved = true;
    }
    if (saving !== undefined) failing = Boolean(saving);
    if (saved) tabs.postMessage("saved");
    if (saved && root.dataset.state === "awake") {
      untell("news"); // such as that the lessons are empty
      askToKeep();
    }
    if (readers?.error && !document.querySelector("#work[open]")) tell(`Nothing was changed: ${readers.error}.`);
    if (readers) catchUp();
    if (saved || readers) dialog?.refresh(readers?.did);
  });

  return {
    async ready() {
      await known;
      await python.ask("settle");
      awake = true;
    },
    asleep: () => (awake = false),
  };
}

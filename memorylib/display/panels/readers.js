// The "My work" dialog, on a page and in Jupyter: whose work this is, its file, and the other readers.
// Its requests and their replies are those of `answer`, in course/work/readers.py.

const FILE = "my-work.json";
const MOST_BYTES = 2e6 + 1; // Python states the limit; this only keeps a film out of memory
const DONE = ["answers", "guesses", "tallies"];
const TYPED = ["drafts", "code"];

export const NOT_SECRET =
  "There are no passwords. This list keeps each reader’s work apart. It does not keep it secret.";

// With no specificity, so that a host's own styles come first.
const HTML = `
<style>
  :where(.ml-readers) { width: 30rem; max-width: calc(100vw - 4rem); padding: 1.25rem; border: 1px solid #888; border-radius: .75rem; background: var(--jp-layout-color1, Canvas); color: var(--jp-ui-font-color1, CanvasText); }
  :where(.ml-readers) :where(button, input[type="text"]) { min-height: 2.25rem; box-sizing: border-box; padding: .3rem .8rem; border: 1px solid #888; border-radius: .4rem; background: none; color: inherit; font: inherit; }
  :where(.ml-readers h2) { margin: 0 5rem 1rem 0; }
  .ml-readers { font: .95rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
  .ml-readers [hidden] { display: none !important; }
  .ml-readers p, .ml-readers form { margin: .6rem 0; }
  .ml-readers h3 { margin: 1.1rem 0 0; font: inherit; font-weight: 700; }
  .ml-readers button { cursor: pointer; }
  .ml-readers .close { position: absolute; top: 1rem; right: 1rem; }
  .ml-readers .choices, .ml-readers label.name { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; }
  .ml-readers label.name input { width: 10rem; }
  .ml-readers [role="status"] { font-weight: 600; }
  .ml-readers [role="status"]:empty { margin: 0; }
  .ml-readers .readers { display: grid; gap: .4rem; }
  .ml-readers .readers button { text-align: start; }
  .ml-readers .readers small { display: block; }
</style>
<div>
  <h2 id="work-title">My work</h2>
  <button type="button" class="close">Close</button>
  <p role="status"></p>
  <p class="choices" data-part="replies"></p>
  <div data-part="all">
    <form class="choices">
      <label class="name">Your name <input type="text" maxlength="80" autocomplete="off" spellcheck="false"></label>
      <button>Save the name</button>
    </form>
    <p class="choices">
      <button type="button" data-part="download" data-accent="primary">Download my work</button>
      <button type="button" data-part="load">Load a file</button>
      <input type="file" accept=".json,application/json" hidden>
    </p>
    <div data-part="where">
      <p>Your work is in the file ${FILE}, beside the lessons. Changes to the notebooks themselves
      stay in this folder, whoever the reader is.</p>
    </div>
    <h3>Change reader</h3>
    <p class="readers" data-part="kept"></p>
    <p>${NOT_SECRET}</p>
    <p><button type="button" data-part="remove">Remove my work from this computer</button></p>
  </div>
</div>`;

const entries = (work, section) => Object.values(work[section] ?? {});
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;
const alike = (name) => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Return whether there is anything in the work but visits and empty boxes. */
export const begun = (work) =>
  DONE.some((section) => entries(work, section).length) ||
  TYPED.some((section) => entries(work, section).some((entry) => entry?.text));

const latest = (work, sections) =>
  sections.flatMap((section) => entries(work, section)).reduce((last, entry) => Math.max(last, entry?.at ?? 0), 0);

/** Return when the work last changed, in seconds, or 0. A visit may be the next person's, so it comes second. */
export const lastUsed = (work) => latest(work, [...DONE, ...TYPED]) || latest(work, ["lessons"]);

/** Return that time in words. */
export function dateOf(work) {
  if (!lastUsed(work)) return "an unknown day";
  return new Date(1000 * lastUsed(work)).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

function contentsOf(work) {
  const answers = entries(work, "answers").filter((entry) => entry?.tries?.length).length;
  const cells = entries(work, "code").filter((entry) => entry?.text).length;
  const held = [counted(answers, "answer", "answers"), counted(entries(work, "guesses").length, "guess", "guesses")];
  return [...held, ...(cells ? [counted(cells, "changed cell", "changed cells")] : [])].join(", ");
}

/** Return a button for each of {file: work}, the latest first. */
export function keptButtons(kept, choose) {
  const latestFirst = Object.entries(kept).sort(([, a], [, b]) => lastUsed(b) - lastUsed(a));
  return latestFirst.map(([file, work]) => {
    const facts = [dateOf(work), contentsOf(work), ...(isStray(file) ? [file] : [])];
    const button = make("button", { type: "button", onclick: () => choose(file) });
    button.append(
      make("bdi", { textContent: work.name || "No name", translate: false }),
      " ",
      make("small", { textContent: facts.join(" · ") }),
    );
    return button;
  });
}

// A copy that lies beside the work, as a cloud drive leaves one.
const isStray = (file) => file !== FILE && !file.startsWith("earlier/");

/** Return work as the text of a file: ASCII, as Python writes it. */
export const written = (work) =>
  JSON.stringify(work, null, 1).replace(
    /[\u007f-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  ) + "\n";

/** Have the browser save a text as a file. */
export function saveAs(name, text) {
  make("a", { href: URL.createObjectURL(new Blob([text], { type: "application/json" })), download: name }).click();
}

function label({ reader, kept }) {
  const strays = Object.keys(kept).filter(isStray).length;
  const found = strays ? ` · ${counted(strays, "other file", "other files")} of work found` : "";
  if (!reader.name && !begun(reader) && !Object.keys(kept).length) return "Load my saved work";
  return `${reader.name ? `\u2068${reader.name}\u2069` : "No name yet"} · Change reader${found}`;
}

function news({ reader, kept }, did) {
  if (did === "remove") return "Your work has been removed from this computer.";
  if (did === "load") return `The file is loaded. Your work now has ${contentsOf(reader)}.`;
  if (begun(reader)) return `This is now the work of ${reader.name || dateOf(reader)}.`;
  const known = reader.name && Object.values(kept).some(({ name = "" }) => alike(name) === alike(reader.name));
  const more = known ? " Earlier work with that name is in the list, under Change reader." : "";
  return `The lessons are empty now, for ${reader.name || "a new reader"}.${more}`;
}

/**
 * Make a button show the reader's name, and open the dialog. Return {refresh, open, where}.
 * `ask(request)` promises a reply. `changed(words, did)` is called when the reader is another.
 * `where` is the part that says where the work is kept, for a host to fill with its own words.
 */
export function connectButton(button, ask, changed) {
  const dialog = make("dialog", { id: "work", className: "ml-readers", innerHTML: HTML });
  dialog.setAttribute("aria-labelledby", "work-title");
  const part = (name) => dialog.querySelector(`[data-part="${name}"]`);
  const [nameBox, fileBox] = dialog.querySelectorAll("input");
  let reader = {};
  let keptShown;
  let busy = false;
  let afterNaming;

  /** Say something. With {label: action}, it is a question, and the rest waits for the answer. */
  function say(words, replies = {}) {
    dialog.querySelector('[role="status"]').textContent = words;
    const buttons = Object.entries(replies).map(([textContent, action]) =>
      // The second click of a double one would answer a question that nobody has read.
      make("button", { type: "button", textContent, onclick: ({ detail }) => detail > 1 || action() }),
    );
    part("replies").replaceChildren(...buttons);
    part("all").hidden = !(part("replies").hidden = !buttons.length);
    if (dialog.open && (buttons.length || !dialog.contains(document.activeElement)))
      (buttons[0] ?? dialog.querySelector(".close")).focus();
    dialog.scrollTop = 0;
  }

  function show(reply, did) {
    const before = reader;
    reader = reply.reader;
    button.textContent = label(reply);
    if (reader.name !== before.name || reader.id !== before.id) nameBox.value = reader.name ?? "";
    if (keptShown !== (keptShown = JSON.stringify(reply.kept))) {
      const someone = make("button", { type: "button", onclick: () => act({ do: "new", name: "" }) });
      someone.append("Someone else ", make("small", { textContent: "Start with empty lessons. The work that is here now is kept." }));
      part("kept").replaceChildren(someone, ...keptButtons(reply.kept, (file) => act({ do: "choose", file })));
    }
    const another = before.id && reader.id !== before.id;
    if (another) say(news(reply, did)); // a question about the last reader must not be answered
    if (another) changed(news(reply, did), did);
  }

  const answerTo = (request) => ask(request).catch((error) => ({ error: error.message }));

  async function act(request, failure = "Nothing was changed") {
    if (busy) return {};
    busy = true;
    say("One moment…");
    const reply = await answerTo({ ...request, ...(reader.id && { reader: reader.id }) });
    busy = false;
    if (reply.error) say(`${failure}: ${reply.error}.`);
    else {
      say(reply.did === "rename" ? "The name is saved." : news(reply, reply.did));
      show(reply, reply.did);
    }
    return reply;
  }

  async function refresh(did) {
    const reply = busy ? {} : await answerTo({ do: "list" });
    if (reply.reader && !busy) show(reply, did);
    return reply;
  }

  /** `named` is the name that a reader has just typed, which goes in the file even if it cannot be stored. */
  async function download(named) {
    const { reader: work, error } = await refresh();
    if (!work) return say(`Nothing was downloaded: ${error ?? "try again"}.`);
    if (!begun(work)) return say("There is no work to download yet.");
    const name = work.name || (named?.id === work.id && named?.name);
    if (!name) {
      afterNaming = download;
      say("Type your name first, and press Save the name. Then the file says whose work it is.");
      return nameBox.focus();
    }
    saveAs(FILE, written({ ...work, name }));
    say(`Look for ${FILE} among your downloads.`);
  }

  async function rename(name) {
    const [then, { id }] = [afterNaming, reader];
    afterNaming = null;
    await act({ do: "rename", name });
    then?.({ id, name });
  }

  async function load(file, mine = null) {
    const failure = `${file.name} was not loaded`;
    const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => null);
    if (!bytes) return say(`${failure}: it could not be opened.`);
    const content = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
    if ((await act({ do: "load", content, mine }, failure)).did !== "ask") return;
    say(`Did one person do both the work in ${file.name} and the work that is open here?`, {
      "No, keep them apart": () => load(file, false),
      "Yes, put them together": () => load(file, true),
      Cancel: () => say(""),
    });
  }

  dialog.querySelector("form").onsubmit = (event) => {
    event.preventDefault();
    const [old, name] = [reader.name, nameBox.value.trim()];
    if (!name) return say("Type your name first.");
    if (!old || alike(old) === alike(name)) return rename(name);
    say(`This is the work of ${old}. Is “${name}” a correction of that name? Someone else starts with empty lessons, and ${old} keeps this.`, {
      "I am someone else": () => act({ do: "new", name }),
      "It is a correction": () => rename(name),
    });
  };
  part("download").onclick = () => download();
  part("load").onclick = () => fileBox.click();
  fileBox.onchange = () => {
    const [file] = fileBox.files;
    if (file) load(file).finally(() => (fileBox.value = ""));
  };
  part("remove").onclick = () =>
    say(`Remove all the work of ${reader.name || dateOf(reader)} from this computer? It cannot be brought back. To keep a copy, download it first.`, {
      "No, keep it": () => say(""),
      "Yes, remove it": () => act({ do: "remove" }),
    });
  dialog.querySelector(".close").onclick = () => dialog.close();
  dialog.onclose = () => dialog.open || dialog.remove(); // Jupyter has one for each open lesson

  async function open() {
    afterNaming = null;
    nameBox.value = reader.name ?? "";
    say("");
    document.body.append(dialog);
    dialog.showModal();
    const { error } = await refresh();
    if (error) say(`Your work could not be read: ${error}.`);
  }

  button.textContent ||= "My work";
  button.setAttribute("aria-haspopup", "dialog");
  button.onclick = open;
  refresh();
  return { refresh, open, where: part("where") };
}

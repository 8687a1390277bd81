// The question with which a visit begins, on a browser that holds work. It hides the whole page.

import { FILE, manage } from "./files.js";
import { begun, dateOf, keptButtons, lastUsed, NOT_SECRET } from "./readers.js";
import { recall, remember } from "./site.js";
import { tell } from "./status.js";
import { joinVisit, leaveVisit } from "./visit.js";

const OWN = "own device"; // the code of the reader who said so
const ADD_NAME = "To find your work easily next time, press My work and type your name.";

const dialog = document.querySelector("#who");
const part = (name) => dialog.querySelector(`[name="${name}"]`);
let answered = () => {};

export const isOwnDevice = (reader) => Boolean(reader?.id) && recall(OWN) === reader.id;
export const setOwnDevice = (reader, own) => remember(OWN, own ? reader.id : null);

/** Return whether there is anything to ask, given a list of the readers. */
export const worthAsking = ({ reader, kept }) =>
  Boolean(reader && !isOwnDevice(reader) && (reader.name || begun(reader) || Object.keys(kept).length));

/** Take the question away, if it is showing: it has been answered in another tab. */
export const stopAsking = () => answered();

/** Ask, and make whoever is there the present reader. Promise a function that shows the page again. */
export function askWho({ reader, kept }) {
  const others = Object.fromEntries(Object.entries(kept).filter(([, work]) => work.id !== reader.id));
  const inUse = reader.name || begun(reader);
  const [latest = FILE] = inUse ? [] : Object.keys(others).sort((a, b) => lastUsed(others[b]) - lastUsed(others[a]));
  const first = others[latest] ?? reader;
  delete others[latest];

  async function choose(request) {
    dialog.inert = true;
    const reply = await manage({ ...request, reader: reader.id });
    if (!reply.reader) {
      dialog.inert = false;
      part("said").textContent = `Nothing was changed: ${reply.error ?? "try again"}.`;
      if ((await manage({ do: "list" })).reader?.id !== reader.id) location.reload(); // another tab chose
      return;
    }
    setOwnDevice(reply.reader, part("own").checked);
    if (request.do === "new") tell(ADD_NAME);
    answered();
  }
  const chooseFile = (file) => choose(file === FILE ? { do: "list" } : { do: "choose", file });

  part("continue").textContent = first.name ? `Continue as ${first.name}` : `Continue with the work of ${dateOf(first)}`;
  part("continue").onclick = () => chooseFile(latest);
  part("else").onclick = () => choose({ do: "new", name: "" });
  part("kept").replaceChildren(...keptButtons(others, chooseFile));
  part("others").hidden = !Object.keys(others).length;
  part("secret").textContent = NOT_SECRET;
  part("said").textContent = "";
  part("own").checked = false;
  leaveVisit();
  dialog.onclose = () => dialog.open || dialog.showModal(); // Esc is not an answer
  dialog.oncancel = (event) => event.preventDefault();
  dialog.inert = false;
  dialog.showModal();
  return new Promise((resolve) => {
    answered = () => {
      answered = () => {};
      Object.assign(dialog, { onclose: null, inert: true });
      joinVisit();
      resolve(() => dialog.close());
    };
  });
}

// The readers' files, for what cannot wait for Python: whose they are, changing reader, edited code.
// course/work/record.py has the format. Checking and merging work are left to Python.

import { begun, written } from "./readers.js";
import { recall, remember, remembered } from "./site.js";
import { exchange } from "./store.js";

export const FILE = "my-work.json";
const FORMAT = 2;
// An edit goes to localStorage first, which a tab can write as it closes, and from there to a file.
const EDIT = "edit ";
// Format 1 left code in localStorage, under "code CELL" or "aside [FILE] code CELL".
const OLD_EDIT = /^(aside (?:(earlier\/\S+) )?)?code (.*)$/s;

/** Return the work in a stored file, which has a character for each byte, or null. */
function parsed(content) {
  try {
    const work = JSON.parse(new TextDecoder().decode(Uint8Array.from(content, (byte) => byte.charCodeAt(0))));
    return work.format >= 1 && work.format <= FORMAT ? work : null;
  } catch {
    return null;
  }
}

function owned(work = { name: "" }) {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { format: FORMAT, id, ...work };
}

function freeName(stored) {
  let number = 1;
  while (`earlier/my-work-${number}.json` in stored) number++;
  return `earlier/my-work-${number}.json`;
}

/** Keep one cell's entry for a reader. Return whether that worked. */
export const noteEdit = (id, cell, entry) =>
  remember(`${EDIT}${id} ${cell}`, JSON.stringify({ format: FORMAT, id, cell, entry }));

/** Put what waits in localStorage into `works`, and return those [key, value]. */
function takeEdits(works, stored) {
  const isNewer = (key) => JSON.parse(recall(key))?.format > FORMAT;
  const taken = remembered("").filter((key) => (key.startsWith(EDIT) ? !isNewer(key) : OLD_EDIT.test(key)));
  const nameless = works[FILE].undo ?? freeName(stored);
  return taken.map((key) => {
    const value = recall(key);
    if (value === null) return [key, value]; // another tab was quicker
    if (key.startsWith(EDIT)) {
      const { id, cell, entry } = JSON.parse(value);
      const work = [works[FILE], ...Object.values(works)].find((each) => each.id === id);
      if (work && !(work.code?.[cell]?.at > entry.at)) (work.code ??= {})[cell] = entry;
    } else {
      const [, aside, file, cell] = key.match(OLD_EDIT);
      let name = aside ? (file ?? nameless) : FILE;
      if (name in stored && !works[name]) name = freeName(stored);
      const entry = (((works[name] ??= owned()).code ??= {})[cell] ??= { text: value });
      if (entry.text !== value) entry.replaced = [...new Set([...(entry.replaced ?? []), value])];
    }
    return [key, value];
  });
}

function carryOut(works, stored, request) {
  const present = works[FILE];
  if (request.reader && request.reader !== present.id) throw new Error("the reader was changed in another tab");
  if (request.do === "rename") present.name = request.name;
  else if (request.do === "remove") {
    for (const [name, { id, name: whose }] of Object.entries(works))
      if (id === present.id && (!whose || whose === present.name)) works[name] = null;
    works[FILE] = owned();
  } else if (request.do === "new" || request.do === "choose") {
    const chosen = request.do === "new" ? { name: request.name } : works[request.file];
    if (!chosen) throw new Error("that work is no longer here");
    if (request.file) works[request.file] = null;
    if (begun(present)) works[freeName({ ...stored, ...works })] = present;
    works[FILE] = owned(chosen);
  }
}

/**
 * Carry out a request of readers.js, but not a "load", and return the reply, with `wrote`.
 * Its `reader` is null if the storage is blocked, or the file is one that only Python may touch.
 */
export async function manage(request) {
  let reply = { did: request.do, reader: null, kept: {} };
  let taken = [];
  try {
    await exchange((stored) => {
      const read = Object.entries(stored).map(([name, text]) => [name, !name.includes("damaged") && parsed(text)]);
      const works = Object.fromEntries(read.filter(([, work]) => work));
      if (FILE in stored && !works[FILE]) throw new Error(`${FILE} is damaged, or a newer version of the course wrote it`);
      const before = Object.fromEntries(read.map(([name, work]) => [name, JSON.stringify(work)]));
      works[FILE] = owned(works[FILE]);
      taken = takeEdits(works, stored);
      carryOut(works, stored, request);
      const changed = Object.entries(works).filter(([name, work]) => JSON.stringify(work) !== before[name]);
      const kept = Object.entries(works).filter(([name, work]) => name !== FILE && work && begun(work));
      reply = { ...reply, reader: works[FILE], kept: Object.fromEntries(kept), wrote: changed.length > 0 };
      return Object.fromEntries(changed.map(([name, work]) => [name, work && written({ ...work, format: FORMAT })]));
    });
  } catch (error) {
    if (request.do === "list") return { ...reply, wrote: false }; // what was read is still true
    return { error: error?.name === "Error" ? error.message : "this browser is not saving work" };
  }
  for (const [key, value] of taken) if (recall(key) === value) remember(key, null);
  return reply;
}

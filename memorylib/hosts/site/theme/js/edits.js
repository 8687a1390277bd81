// The code that the reader has changed. It is the "code" of their one file.
// An edit belongs to a cell for as long as the lesson's own code for that cell stays the same.

import { noteEdit } from "./files.js";
import { written } from "./readers.js";

const MOST_CHARACTERS = 500_000; // in all, as written: Python refuses a file of over 2 MB

const listeners = [];
let code = {};
let owner; // the reader's code; null if nothing can be stored for them
let edited = () => {};

const digest = (text) => [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0);
const keyOf = (file, original) => `${file} ${digest(original)}`;

/** Return what tells each of a lesson's cells from the rest: its code, and a count if that repeats. */
export const originalsOf = (sources) =>
  sources.map((source, place) => {
    const twins = sources.slice(0, place).filter((each) => each === source).length;
    return twins ? `${source}\0${twins}` : source;
  });

/** Return the reader's version of a cell, or null. `original` is one of `originalsOf`. */
export const keptEdit = (file, original) => code[keyOf(file, original)]?.text ?? null;

/** Keep the reader's version of a cell, or with null forget it. Return whether it is being kept. */
export function keepEdit(file, original, text) {
  const key = keyOf(file, original);
  if (text === keptEdit(file, original)) return Boolean(owner);
  // Later than the entry that it replaces, even if that came from a computer whose clock is ahead.
  const entry = { ...code[key], text, at: Math.max(Date.now() / 1000, (code[key]?.at ?? 0) + 0.001) };
  if (text && written({ ...code, [key]: entry }).length > MOST_CHARACTERS) return false;
  code[key] = entry;
  edited();
  return Boolean(owner) && noteEdit(owner, key, entry);
}

/** Return the edits to cells that a lesson no longer has, and those that a later edit replaced. */
export function olderEdits(file, originals) {
  const current = originals.map((original) => keyOf(file, original));
  return Object.entries(code)
    .filter(([key]) => key.slice(0, key.lastIndexOf(" ")) === file)
    .flatMap(([key, { text, replaced = [] }]) => [...replaced, current.includes(key) ? null : text])
    .filter(Boolean);
}

/** Call `listener` when the edits become known, and when another tab or a loaded file changes them. */
export const onEdits = (listener) => listeners.push(listener);

/** Say whose the edits are; with null, begin anew in memory alone. `afterEdit` is called after each of their changes. */
export function editsOf(id, afterEdit) {
  if (id === null) code = {};
  [owner, edited] = [id, afterEdit];
}

/** Take in the "code" of the reader's file, and return that with any edits that are newer. */
export function withEdits(stored = {}) {
  const before = JSON.stringify(code);
  for (const [key, entry] of Object.entries(stored)) if (!(code[key]?.at > (entry.at ?? 0))) code[key] = entry;
  if (JSON.stringify(code) !== before) for (const listener of listeners) listener();
  return code;
}

// Where the reader's edited code is kept: each edit under its lesson and the code that it replaces.

import { recall, remember, remembered } from "./site.js";

export const EDITS = "code ";

function keyOf(file, original) {
  const digest = [...original].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0);
  return `${EDITS}${file} ${digest}`;
}

/** Return the reader's version of a cell, or null. */
export const keptEdit = (file, original) => recall(keyOf(file, original));

/** Keep the reader's version of a cell, or with null forget it. Return whether that worked. */
export const keepEdit = (file, original, text) => remember(keyOf(file, original), text);

/** Return the edits that were made to cells which a lesson no longer has. */
export function olderEdits(file, originals) {
  const current = originals.map((original) => keyOf(file, original));
  return remembered(`${EDITS}${file} `).filter((key) => !current.includes(key)).map(recall);
}

/** Call `listener` whenever the kept code has been changed from outside this page's editors. */
export function onEdits(listener) {
  addEventListener("storage", listener);
}

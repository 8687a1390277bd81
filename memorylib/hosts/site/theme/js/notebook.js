// A lesson's Download: the notebook, with the reader's code in it.

import { keptEdit, olderEdits, originalsOf } from "./edits.js";
import { saveAs } from "./readers.js";
import { tell } from "./status.js";

const lines = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const sourceOf = (cell) => [cell.source].flat().join("");
const isOnPage = (cell) =>
  cell.cell_type === "code" && sourceOf(cell).trim() && !cell.metadata.tags?.includes("notebook-only");

function withEdits(notebook, file) {
  const cells = notebook.cells.filter(isOnPage);
  const originals = originalsOf([...cells.map(sourceOf), ""]); // the last is the reader's own
  for (const [place, cell] of cells.entries()) {
    const text = keptEdit(file, originals[place]);
    if (text === null) continue;
    Object.assign(cell, { source: lines(text), outputs: [], execution_count: null });
    delete cell.metadata.jupyter?.source_hidden;
  }
  const add = (cell) => {
    const id = notebook.nbformat_minor >= 5 ? { id: `mine-${notebook.cells.length}` } : {};
    notebook.cells.push({ ...id, metadata: {}, ...cell });
  };
  const own = keptEdit(file, "");
  if (own) add({ cell_type: "code", source: lines(own), outputs: [], execution_count: null });
  const older = olderEdits(file, originals);
  if (older.length) add({ cell_type: "markdown", source: ["Code that you wrote earlier:"] });
  for (const text of older) add({ cell_type: "raw", source: lines(text) });
  return notebook;
}

/** Have the link give the notebook with the reader's code, if they have changed any. */
export function connectNotebook({ file, cells }) {
  const originals = originalsOf(cells.map(([source]) => source));
  document.querySelector("#download")?.addEventListener("click", async (event) => {
    if (originals.every((source) => keptEdit(file, source) === null) && !olderEdits(file, originals).length) return;
    event.preventDefault();
    try {
      const notebook = await (await fetch(event.currentTarget.href)).json();
      saveAs(file, JSON.stringify(withEdits(notebook, file), null, 1));
    } catch {
      tell("The notebook could not be fetched. Check that you are online, and try again.");
    }
  });
}

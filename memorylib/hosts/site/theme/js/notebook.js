// A lesson's Download: the notebook, with the reader's code in it.

import { keptEdit, olderEdits } from "./edits.js";
import { saveAs } from "./readers.js";
import { tell } from "./status.js";

const lines = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function withEdits(notebook, file, originals) {
  for (const cell of notebook.cells.filter(({ cell_type }) => cell_type === "code")) {
    const text = keptEdit(file, [cell.source].flat().join(""));
    if (text === null || !cell.source.length) continue;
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
  const originals = cells.map(([source]) => source);
  document.querySelector("#download")?.addEventListener("click", async (event) => {
    if (originals.every((source) => keptEdit(file, source) === null) && !olderEdits(file, originals).length) return;
    event.preventDefault();
    try {
      const notebook = await (await fetch(event.currentTarget.href)).json();
      saveAs(file, JSON.stringify(withEdits(notebook, file, originals), null, 1));
    } catch {
      tell("The notebook could not be fetched. Check that you are online, and try again.");
    }
  });
}

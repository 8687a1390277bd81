// Cells tagged "after-guess" stay out of sight until the question above is answered or skipped.

/** Veil them, except after a question that is `held` back. Returns a function that undoes it all. */
export function veil(cells, questions, held) {
  const waitsFor = new Map();
  const open = new Set(); // the questions that have no answer yet
  let question;
  for (const cell of cells) {
    if (question && cell.model.getMetadata("tags")?.includes("after-guess"))
      waitsFor.set(cell, question);
    if (questions.includes(cell)) question = cell;
    if (cell === question && !held.includes(cell)) open.add(cell);
  }
  // A question may be veiled itself, and then so is all that waits for it.
  const veiled = (cell) =>
    waitsFor.has(cell) && (open.has(waitsFor.get(cell)) || veiled(waitsFor.get(cell)));
  const draw = () => {
    for (const [cell, question] of waitsFor) {
      cell.node?.toggleAttribute("data-ml-veiled", veiled(cell));
      question.node?.toggleAttribute("data-ml-veiling", open.has(question));
    }
  };
  const undo = [...open].map((question) => {
    const watcher = new MutationObserver(() => {
      const panel = question.node.querySelector(".ml-guess");
      if (!panel) return;
      if (panel.matches(".ml-decided")) open.delete(question);
      else open.add(question);
      draw();
    });
    const stop = () => (watcher.disconnect(), open.delete(question), draw());
    watcher.observe(question.node, { subtree: true, childList: true, attributeFilter: ["class"] });
    question.disposed.connect(stop);
    return stop;
  });
  draw();
  return () => undo.forEach((stop) => stop());
}

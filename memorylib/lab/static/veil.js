// Cells tagged "after-guess" stay out of sight until the guess above them is made or skipped.
const ASKS = /show\.guess\(|\.reveal\(/;

/** Veil them, except after a guess that is `held` back. Returns a function that undoes it all. */
export function veil(cells, held) {
  const followers = new Map();
  let guess;
  for (const cell of cells) {
    const asks = cell.model.type === "code" && ASKS.test(cell.model.sharedModel.getSource());
    if (cell.model.getMetadata("tags")?.includes("after-guess")) followers.get(guess)?.push(cell);
    if (asks) guess = cell;
    if (asks && !held.includes(cell)) followers.set(cell, []);
  }
  const undo = [...followers].map(([guess, hidden]) => {
    const set = (veiled) => {
      guess.node.toggleAttribute("data-ml-veiling", veiled && hidden.length > 0);
      hidden.forEach((cell) => cell.node?.toggleAttribute("data-ml-veiled", veiled));
    };
    const watcher = new MutationObserver(() => {
      const panel = guess.node.querySelector(".ml-guess");
      if (panel) set(!panel.matches(".ml-decided"));
    });
    const stop = () => (watcher.disconnect(), set(false));
    watcher.observe(guess.node, { subtree: true, childList: true, attributeFilter: ["class"] });
    guess.disposed.connect(stop);
    set(true);
    return stop;
  });
  return () => undo.forEach((stop) => stop());
}

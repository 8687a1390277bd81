// Following a link to a heading. Panels above it change their height for some time after they wake.
const LONGEST = 90_000; // milliseconds

/** Keep a heading such as "#The-rule" at the top until the reader does anything, or the result is called. */
export function holdAt({ content, node }, hash) {
  const named = (text) => text.replace(/¶$/, "").replaceAll(" ", "-") === decodeURIComponent(hash.slice(1));
  const until = Date.now() + LONGEST;
  const timer = setInterval(() => {
    if (content.isDisposed || Date.now() > until) return letGo();
    if (!content.isVisible) return;
    const heading = [...node.querySelectorAll("h1, h2, h3, h4")].find((each) => named(each.textContent));
    if (heading?.offsetParent) return heading.scrollIntoView();
    // An older JupyterLab draws only the cells near the window.
    const index = content.widgets.findIndex((cell) => cell.headings?.some(({ text }) => named(text)));
    if (index >= 0) content.scrollToItem(index, "start").catch(() => {});
  }, 150);
  const listening = new AbortController();
  const letGo = () => (clearInterval(timer), listening.abort());
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, letGo, { capture: true, signal: listening.signal });
  return letGo;
}

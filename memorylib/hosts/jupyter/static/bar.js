// The bar above a lesson: whose work it is, the ways back, and the switch for Jupyter's own shortcuts.
import { setShortcuts, shortcutsAreOn } from "./guard.js";
import { connectButton } from "./readers.js"; // the site has it too, so it lies with the panels

const HTML = `<div>
  <button type="button" class="ml-reader"></button>
  <a href="00-start-here.ipynb#Which-lessons-are-for-you?">All lessons</a>
  <a href="10-glossary.ipynb">Glossary</a>
  <button type="button" class="ml-restore" title="Put the course’s own text and code back. Your version is kept.">Restore this lesson</button>
  <label title="For editing text, moving and deleting cells, and one-key commands"><input type="checkbox"> Jupyter’s shortcuts</label>
</div>`;

/** Return a function that brings the reader's name up to date. */
export function addBar(lesson, { Widget, contents, PathExt }) {
  const node = Object.assign(document.createElement("nav"), { className: "ml-bar", innerHTML: HTML });
  node.setAttribute("aria-label", "The course");
  node.querySelector(".ml-restore").onclick = () => lesson.offerOurs();
  const box = Object.assign(node.querySelector("input"), { checked: shortcutsAreOn() });
  box.onchange = () => setShortcuts(box.checked);
  // A class may have been given only some of the lessons.
  contents.get(PathExt.dirname(lesson.path)).then(({ content }) => {
    for (const link of node.querySelectorAll("a"))
      link.hidden = !content.some(({ name }) => name === link.getAttribute("href").split("#")[0]);
  }, () => {});

  const { contentHeader } = lesson.panel;
  contentHeader.addWidget(new Widget({ node }));
  // Lumino sets each part's height from its min-height, and the bar wraps in a narrow window.
  const watcher = new ResizeObserver(([{ target }]) => {
    node.style.minHeight = `${target.offsetHeight}px`;
    contentHeader.fit();
  });
  watcher.observe(node.firstElementChild);
  lesson.panel.disposed.connect(() => watcher.disconnect());

  const ask = (request) => lesson.ask("readers", { request });
  const { refresh } = connectButton(node.querySelector(".ml-reader"), ask, () => lesson.readerChanged());
  let timer;
  return () => (clearTimeout(timer), (timer = setTimeout(refresh, 300)));
}

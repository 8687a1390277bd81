// The bar above a lesson: the ways back, and the switch for Jupyter's own shortcuts.
import { setShortcuts, shortcutsAreOn } from "./guard.js";

const HTML = `
  <a href="00-start-here.ipynb#Which-lessons-are-for-you?">All lessons</a>
  <a href="10-glossary.ipynb">Glossary</a>
  <button type="button" title="Put the course’s own text and code back. Your version is kept.">Restore this lesson</button>
  <label title="For editing text, moving cells, and one-key commands"><input type="checkbox"> Jupyter’s shortcuts</label>`;

export function addBar(panel, restore) {
  const node = Object.assign(document.createElement("nav"), { className: "ml-bar", innerHTML: HTML });
  node.setAttribute("aria-label", "The course");
  node.querySelector("button").onclick = restore;
  const box = Object.assign(node.querySelector("input"), { checked: shortcutsAreOn() });
  box.onchange = () => setShortcuts(box.checked);
  // This plugin has no build step to import Lumino with, but every panel descends from its Widget.
  let Widget = panel.constructor;
  while (Object.getPrototypeOf(Widget) !== Function.prototype) Widget = Object.getPrototypeOf(Widget);
  panel.contentHeader.addWidget(new Widget({ node }));
}

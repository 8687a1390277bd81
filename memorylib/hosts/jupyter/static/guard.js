// Our readers do not know Jupyter's command mode, in which "x" cuts a cell and "1" makes it a heading.
// So in a lesson, a key or a click outside an editor does nothing to the cells, unless they ask for that.
const SETTING = "memorylib shortcuts";
const SUPPRESS = "data-lm-suppress-shortcuts"; // Lumino looks for no shortcut above such an element

export const shortcutsAreOn = () => document.body.classList.contains("ml-shortcuts");

export function setShortcuts(on) {
  document.body.classList.toggle("ml-shortcuts", on);
  for (const box of document.querySelectorAll(".ml-bar input")) box.checked = on;
  try {
    localStorage.setItem(SETTING, on);
  } catch {
    // It then lasts as long as the tab.
  }
}

const guarded = (target) => !shortcutsAreOn() && target.closest?.(".ml-lesson");
const inEditor = (target) => target.closest?.(".cm-editor");

function harmless({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  if (altKey) return false;
  if (key !== "Enter") return (ctrlKey || metaKey) && !shiftKey && (key === "s" || key === "f");
  // Shift + Enter runs a cell, but on the last one it also adds another.
  const cells = [...target.closest(".ml-lesson").querySelectorAll(".jp-Cell")];
  return (shiftKey || ctrlKey || metaKey) && cells.slice(0, -1).includes(target);
}

export function guardLessons() {
  try {
    setShortcuts(localStorage.getItem(SETTING) === "true");
  } catch {
    // They stay off.
  }
  const before = (type, listener) => addEventListener(type, (event) => guarded(event.target) && listener(event), true);
  before("keydown", (event) => {
    const { target } = event;
    if (inEditor(target) || harmless(event) || target.hasAttribute(SUPPRESS)) return;
    target.setAttribute(SUPPRESS, "");
    setTimeout(() => target.removeAttribute(SUPPRESS));
  });
  // A double click selects a word. It must not open the paragraph, or land in code that it unfolded.
  let beganInEditor;
  before("mousedown", (event) => {
    if (event.detail === 1) beganInEditor = inEditor(event.target);
    else if (inEditor(event.target) && !beganInEditor) event.preventDefault(), event.stopPropagation();
  });
  before("dblclick", (event) => event.target.closest(".jp-MarkdownCell") && event.stopPropagation());
}

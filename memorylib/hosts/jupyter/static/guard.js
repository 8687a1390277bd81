// Our readers do not know Jupyter's command mode, in which "x" cuts a cell and "1" makes it a heading.
// So in a lesson, a key or a click outside an editor does nothing to the cells, unless they ask for that.
const SETTING = "memorylib shortcuts";
const SUPPRESS = "data-lm-suppress-shortcuts"; // Lumino looks for no shortcut above such an element
export const LOCKED = "memorylib_locked"; // on a cell that we made undeletable; saving.py undoes both

const panels = new Set();
let on = false;
try {
  on = localStorage.getItem(SETTING) === "true";
} catch {
  // They stay off.
}

export const shortcutsAreOn = () => on;

export function setShortcuts(wanted) {
  on = wanted;
  panels.forEach(applyGuard);
  try {
    localStorage.setItem(SETTING, on);
  } catch {
    // It then lasts as long as the tab.
  }
}

/** Bring a lesson into line with the switch. That is needed again after it is read from its file. */
export function applyGuard(panel) {
  panel.toggleClass("ml-guarded", !on);
  for (const box of panel.node.querySelectorAll(".ml-bar input")) box.checked = on;
  for (const cell of panel.model.cells) {
    if (on && cell.getMetadata(LOCKED)) {
      cell.deleteMetadata("deletable");
      cell.deleteMetadata(LOCKED);
    } else if (!on && cell.getMetadata("deletable") !== false) {
      cell.setMetadata("deletable", false);
      cell.setMetadata(LOCKED, true);
    }
  }
}

const inEditor = (target) => target.closest?.(".cm-editor");

function harmless({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  if (altKey) return false;
  if (key !== "Enter") return (ctrlKey || metaKey) && !shiftKey && (key === "s" || key === "f");
  // Shift + Enter runs a cell, but on the last one it also adds another.
  const cells = [...target.closest(".ml-lesson").querySelectorAll(".jp-Cell")];
  return (shiftKey || ctrlKey || metaKey) && cells.slice(0, -1).includes(target);
}

// On the window, because some versions of Lumino hear a key on its way down from the document.
addEventListener(
  "keydown",
  (event) => {
    const { target } = event;
    if (!target.closest?.(".ml-guarded") || inEditor(target) || harmless(event) || target.hasAttribute(SUPPRESS)) return;
    target.setAttribute(SUPPRESS, "");
    setTimeout(() => target.removeAttribute(SUPPRESS));
  },
  true,
);

/** Guard a lesson. `refused` is called when Jupyter has not deleted a cell because of that. */
export function guard(panel, { commands, shell }, refused) {
  const before = (type, listener) => panel.node.addEventListener(type, listener, true);
  // A double click selects a word. It must not open the paragraph, or land in code that it unfolded.
  let beganInEditor;
  before("mousedown", (event) => {
    if (event.detail === 1) beganInEditor = inEditor(event.target);
    else if (!on && inEditor(event.target) && !beganInEditor) event.preventDefault(), event.stopPropagation();
  });
  before("dblclick", (event) => !on && event.target.closest(".jp-MarkdownCell") && event.stopPropagation());
  // The browser's menu, whose Cut is for text. Jupyter's cuts the cell.
  before("contextmenu", (event) => (!on || event.target.matches("input, textarea")) && event.stopPropagation());

  let chosen; // the active cell, as it was before the command
  const executed = (_, { id }) => {
    if (!["notebook:cut-cell", "notebook:delete-cell"].includes(id) || shell.currentWidget !== panel) return;
    if (chosen?.model?.getMetadata(LOCKED)) refused();
  };
  const choose = () => setTimeout(() => (chosen = panel.content.activeCell));
  panel.content.activeCellChanged.connect(choose);
  commands.commandExecuted.connect(executed);
  panel.disposed.connect(() => (panels.delete(panel), commands.commandExecuted.disconnect(executed)));
  panels.add(panel);
  choose();
}

// A cell's code. A plain copy gives the box its size, and is what prints. CodeMirror lies over it.

import { keepEdit, keptEdit } from "./edits.js";

/** Fetch CodeMirror, and give each editor a view of it. */
export async function attachViews(editors) {
  const { createView } = await import("./codemirror/view.js");
  for (const editor of editors) editor.attach(createView);
}

export class Editor {
  unsaved = false;
  #view = null;
  #kept = null; // what the store last had, as far as this editor knows

  /** `changed` is called when the reader changes the text, and `run` when they ask to run it. */
  constructor(box, file, original, { key, changed, run }) {
    Object.assign(this, { box, file, original, key, changed, run, text: original });
    this.copy = box.querySelector("code");
    this.coloured = this.copy.innerHTML;
  }

  attach(createView) {
    const { box } = this;
    const hadFocus = document.activeElement === box;
    this.#view = createView(box.firstElementChild, this.text, {
      label: `${box.dataset.label}. To leave it, press Escape and then Tab`,
      changed: (text) => this.#keep(text),
      run: this.run,
      tabIndents: (now) => box.parentElement.classList.toggle("tab-indents", now),
    });
    box.classList.add("attached");
    box.removeAttribute("tabindex");
    if (hadFocus) this.#view.focus();
  }

  goTo(line) {
    this.box.closest("details")?.toggleAttribute("open", true);
    this.#view?.goTo(line);
  }

  /** Replace the text, as an edit of the reader's own. */
  set(text) {
    this.#view?.set(text, true);
    this.#keep(text);
  }

  /** Show what has been kept from elsewhere, and return whether that changed the text. */
  catchUp() {
    const kept = keptEdit(this.file, this.key);
    if (kept === this.#kept) return false;
    const text = (this.#kept = kept) ?? this.original;
    if (text === this.text) return false;
    this.#view?.set(text, false);
    this.#show(text);
    return true;
  }

  #keep(text) {
    this.unsaved = !keepEdit(this.file, this.key, text === this.original ? null : text);
    this.#kept = keptEdit(this.file, this.key);
    this.#show(text);
    this.changed();
  }

  #show(text) {
    this.text = text;
    if (text === this.original) this.copy.innerHTML = this.coloured;
    else this.copy.textContent = `${text}\n`;
  }
}

// Code that can be changed: a see-through <textarea> over the coloured copy.

import { recall, remember, remembered } from "./site.js";

export const EDITS = "code ";

function digest(text) {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) | 0, 0);
}

/** Show the edits that were made to cells which this lesson no longer has. */
export function showOlderEdits(page, editors, above) {
  const current = editors.map((editor) => editor.key);
  for (const key of remembered(`${EDITS}${page} `).filter((key) => !current.includes(key))) {
    const fold = document.querySelector("#older-edit").content.firstElementChild.cloneNode(true);
    fold.querySelector("pre").textContent = recall(key);
    above.before(fold);
  }
}

export class Editor {
  /** `box` holds the coloured copy. An edit is kept for as long as the lesson's own code stays the same. */
  constructor(box, page, original, { changed, run }) {
    this.original = original;
    this.key = `${EDITS}${page} ${digest(original)}`;
    this.changed = changed;
    this.copy = box.querySelector("code");
    const coloured = this.copy.innerHTML.split("\n");
    this.colours = new Map(original.split("\n").map((line, place) => [line, coloured[place]]));
    this.field = Object.assign(document.createElement("textarea"), {
      wrap: "off",
      spellcheck: false,
    });
    const attributes = {
      autocapitalize: "off",
      autocorrect: "off",
      "aria-label": box.dataset.label,
    };
    for (const [name, value] of Object.entries(attributes)) this.field.setAttribute(name, value);
    // Another tab's edit is shown before a key can write over it.
    this.field.addEventListener("beforeinput", (event) => this.catchUp() && event.preventDefault());
    addEventListener("storage", () => this.catchUp());
    this.field.addEventListener("input", () => this.set(this.text));
    this.field.addEventListener("scroll", () => this.field.scrollTo(0, 0));
    this.field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (event.shiftKey || event.ctrlKey || event.metaKey) run();
      else this.newLine();
    });
    this.copy.parentElement.setAttribute("aria-hidden", "true");
    box.firstElementChild.append(this.field);
    box.removeAttribute("tabindex");
  }

  get text() {
    return this.field.value;
  }

  get edited() {
    return this.text !== this.original;
  }

  restore() {
    this.stored = recall(this.key);
    this.show(this.stored ?? this.original);
  }

  /** Show what another tab has stored, and return whether there was anything. */
  catchUp() {
    const behind = recall(this.key) !== this.stored;
    if (behind) this.restore();
    return behind;
  }

  set(text) {
    this.unsaved = !remember(this.key, text === this.original ? null : text);
    this.stored = recall(this.key);
    this.show(text);
  }

  show(text) {
    if (this.text !== text) this.field.value = text;
    // A line keeps its colours until it is changed.
    const plain = (line) => line.replace(/&/g, "&amp;").replace(/</g, "&lt;");
    const lines = text.split("\n").map((line) => this.colours.get(line) ?? plain(line));
    this.copy.innerHTML = `${lines.join("\n")}\n`;
    this.changed();
  }

  newLine() {
    const line = this.text.slice(0, this.field.selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0] + (line.trimEnd().endsWith(":") ? "    " : "");
    document.execCommand("insertText", false, `\n${indent}`); // the one way that Undo knows of
  }
}

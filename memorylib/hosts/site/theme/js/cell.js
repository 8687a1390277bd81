// One cell of code: its editor, its buttons and what it shows.

import { Editor } from "./editor.js";
import { typeset } from "./tex.js";

export class Cell {
  awake = false;
  showsWork = false;
  #running = false;
  #shown; // the code that the output came from

  constructor(element, lesson, python) {
    Object.assign(this, { element, lesson, python });
    this.place = +element.dataset.cell;
    this.isPanel = "panel" in element.dataset;
    this.output = element.querySelector(".output");
    this.note = element.querySelector(".note");
    this.#shown = this.source = lesson.cells[this.place][0];
    const box = element.querySelector(".code[data-label]");
    if (!box) return;
    [this.runButton, this.resetButton] = element.querySelectorAll(".buttons button");
    const run = () => this.#running || !this.awake || this.run(this.editor.text);
    this.editor = new Editor(box, lesson.file, this.source, { changed: () => this.#dress(), run });
    this.runButton.onclick = () => (this.#running ? python.stop() : run());
    this.resetButton.onclick = () => this.reset();
    this.editor.restore();
  }

  /** Note that Python has started, or has gone. */
  setAwake(awake) {
    if (this.#running) this.show('<pre class="fault">Stopped.</pre>');
    Object.assign(this, { awake });
    this.#running = false;
    if (!awake) {
      // The next Python will give their numbers to other controls.
      const controls = this.output.querySelectorAll("[data-control]");
      for (const control of controls) delete control.dataset.control;
      if (this.isPanel || controls.length) this.output.inert = true;
    }
    this.#dress();
  }

  reset() {
    const ran = this.#shown !== this.source;
    this.editor.set(this.source);
    this.runButton.focus();
    if (ran && this.awake) this.run(this.source);
  }

  /** Catch up with work that has been loaded, set aside or brought back. */
  async refresh() {
    this.editor?.restore();
    const source = this.editor?.edited ? this.#shown : this.source;
    if (this.showsWork || source !== this.#shown) await this.run(source, false);
  }

  async run(source = this.source, asked = true) {
    const before = this.output.innerHTML;
    this.#running = asked;
    this.#dress();
    const reply = await this.python.ask("run", {
      cell: this.place,
      source,
      width: this.lesson.width(),
      edits: asked ? this.lesson.edits() : [], // a reader's code runs only when they ask
    });
    this.#running = false;
    this.showsWork = reply.showsWork;
    const keeps = reply.lacks && reply.failed;
    if (keeps) this.output.innerHTML = before;
    else {
      this.#shown = source;
      this.show(reply.html ?? '<pre class="fault">Stopped.</pre>');
      this.element.classList.add("alive");
    }
    const notThere = `${reply.lacks} is not available on this page`;
    let said = "";
    if (reply.lacks)
      said = keeps && before ? `${notThere}, so this is the result from before.` : `${notThere}.`;
    else if (asked && !reply.html && source.trim()) said = "Done. This code shows nothing.";
    this.#dress(said);
  }

  /** Replace the output. If it is above the window, what the reader is looking at stays put. */
  show(html) {
    const edge = () => this.element.getBoundingClientRect().bottom;
    const before = edge();
    this.output.innerHTML = html;
    this.output.inert = false;
    this.output.style.minHeight = "";
    if (before < innerHeight / 4 && edge() !== before)
      scrollBy({ top: edge() - before, behavior: "instant" });
    typeset(this.output, this.lesson.katex);
  }

  /** Add to what a running cell has printed. */
  print(text) {
    [...this.output.querySelectorAll("pre.printed")].at(-1)?.append(text);
  }

  #dress(said) {
    if (!this.editor) return;
    if (this.editor.unsaved && this.editor.edited) said = "This browser is not keeping your code. Copy it before you leave.";
    const waiting = this.editor.text !== this.#shown;
    this.runButton.textContent = this.#running ? "Stop" : "Run";
    this.runButton.disabled = !this.awake;
    this.resetButton.hidden = !this.editor.edited && !waiting;
    this.element.classList.toggle("edited", this.editor.edited);
    if (waiting && !said && !this.#running) this.note.textContent = "Changed, and not yet run.";
    else this.note.textContent = said ?? "";
  }
}

// A page's cells together: which needs which, and whose result is stale.

import { Cell } from "./cell.js";
import { olderEdits, onEdits, originalsOf } from "./edits.js";

const PAUSE_MILLISECONDS = 300;

export class Cells {
  all = [];
  #runs = []; // the sources of each run that Python has yet to finish, oldest first
  #timer;

  constructor(lesson, python) {
    Object.assign(this, { lesson, python });
    this.originals = originalsOf(lesson.cells.map(([source]) => source));
    for (const element of document.querySelectorAll("[data-cell]"))
      this.all.push(new Cell(element, lesson, python, this));
    python.on("update", (update) => {
      const cell = this.all[update.cell];
      if (update.program) cell.takeNeeded(update, this.#runs[0]);
      else cell?.showSoFar(update, this.#runs[0]);
    });
    document.querySelector("main").addEventListener("click", ({ target }) => {
      const [place, line] = target.closest(".fault [data-go]")?.dataset.go.split(" ") ?? [];
      this.all[place]?.editor?.goTo(+line);
    });
    onEdits(() => this.catchUp());
    this.catchUp();
  }

  get editors() {
    return this.all.flatMap((cell) => cell.editor ?? []);
  }

  setAwake(awake) {
    this.awake = awake;
    this.#runs = [];
    for (const cell of this.all) cell.setAwake(awake);
    this.dress();
  }

  dress() {
    for (const cell of this.all) cell.dress();
  }

  /** Note an edit. What was known to need the cell is stale at once; Python may then add more. */
  changed() {
    this.dress();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.analyse(), PAUSE_MILLISECONDS);
  }

  /** Show the edits of another day, or another tab, and no result that they make untrue. */
  catchUp() {
    this.#showOlderEdits();
    if (!this.editors.filter((editor) => editor.catchUp()).length) return;
    this.#withhold();
    this.analyse().then(() => this.#withhold());
  }

  #withhold() {
    for (const cell of this.all) cell.withhold();
    this.dress();
  }

  /** Ask Python what each cell needs, with the code as it is now. */
  async analyse() {
    clearTimeout(this.#timer);
    if (!this.awake) return;
    const { needs } = await this.python.ask("needs", { sources: this.all.map((cell) => cell.text) });
    needs?.forEach((places, at) => (this.all[at].needs = places.map((place) => this.all[place])));
    this.dress();
  }

  /** Get ready for the panels to wake in a new Python. */
  async prepare() {
    if (!this.all.some((cell) => cell.edited || cell.stale)) return;
    await this.analyse();
    this.#withhold();
  }

  /** Have Python run a cell, and return its reply. */
  async ask(cell, sources) {
    this.#runs.push(sources);
    if (this.all.some((each) => each.edited || each.stale)) this.analyse();
    const width = this.lesson.width();
    const reply = await this.python.ask("run", { cell: cell.place, sources, width });
    this.#runs.shift();
    return reply;
  }

  /** Run a panel that is asleep, or a question that is stale, unless that is for the reader to ask. */
  async wake(cell) {
    const due = cell.output.inert || (cell.stale && !cell.editor);
    if (cell.isPanel && due && !cell.awaitsReader) await cell.run(false);
  }

  /** Wake the panels that were waiting for the reader to run their own code. */
  async wakeWaiting() {
    if (document.documentElement.dataset.state !== "awake") return;
    for (const cell of this.all) await this.wake(cell);
  }

  #showOlderEdits() {
    const template = document.querySelector("#older-edit");
    if (!template) return;
    const texts = olderEdits(this.lesson.file, this.editors.map((editor) => editor.key));
    if (JSON.stringify(texts) === this.olderEdits) return;
    this.olderEdits = JSON.stringify(texts);
    for (const fold of document.querySelectorAll(".older-edit")) fold.remove();
    for (const text of texts) {
      const fold = template.content.firstElementChild.cloneNode(true);
      fold.querySelector("pre").textContent = text;
      this.all.at(-1).element.before(fold);
    }
  }
}

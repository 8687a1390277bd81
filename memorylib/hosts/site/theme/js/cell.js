// One cell of code: its editor, its buttons and what it shows.

import { Editor } from "./editor.js";
import { typeset } from "./tex.js";

const STOPPED = '<pre class="fault">Stopped.</pre>';
const OUT_OF_DATE = "Out of date: the code has changed since this result.";
const NOT_RUN = "This needs code that you changed, and that has not run yet.";
const OWN_NOT_RUN = "You changed this code, and it has not run yet.";
const ROOM_FOR_A_VERDICT = 140; // pixels

export class Cell {
  awake = false;
  showsWork = false;
  needs = []; // the earlier cells that it needs
  #madeFrom; // the code that the output came from, as `#code` gives it
  #asBuilt = true; // the output is the one that came with the page
  #worked = false; // this Python has made the output, with no error
  #running = false;
  #withheld = null; // an output that is off the page while it is stale
  #beforeReset = null;
  #said = "";

  /** `page` is the Cells that it belongs to. */
  constructor(element, lesson, python, page) {
    Object.assign(this, { element, lesson, python, page });
    this.place = +element.dataset.cell;
    this.isPanel = "panel" in element.dataset;
    this.output = element.querySelector(".output");
    this.source = lesson.cells[this.place][0];
    this.needs = lesson.needs[this.place].map((place) => page.all[place]);
    this.#madeFrom = this.#code;
    this.output.insertAdjacentHTML(
      "beforebegin",
      '<p class="stale-note" hidden><span></span> <button type="button">Update</button></p>',
    );
    this.staleNote = this.output.previousElementSibling;
    const run = () => this.#running || !this.awake || this.run();
    this.staleNote.lastChild.onclick = run;
    const box = element.querySelector(".code[data-label]");
    if (!box) return;
    this.note = element.querySelector(".note");
    [this.runButton, this.resetButton] = element.querySelectorAll(".buttons button");
    const changed = () => ((this.#beforeReset = null), (this.#said = ""), page.changed());
    const key = page.originals[this.place];
    this.editor = new Editor(box, lesson.file, this.source, { key, changed, run });
    this.runButton.onclick = () => (this.#running ? python.stop() : run());
    this.resetButton.onclick = () => this.#reset();
  }

  get text() {
    return this.editor?.text ?? this.source;
  }

  get edited() {
    return this.text !== this.source;
  }

  get #code() {
    return codeOf([...this.needs, this].map(({ place, text }) => [place, text]));
  }

  get stale() {
    return this.#madeFrom !== this.#code;
  }

  /** Whether running it would run code of the reader's for the first time. Only they may ask for that. */
  get awaitsReader() {
    return this.edited || this.needs.some((cell) => cell.edited && (cell.stale || !cell.#worked));
  }

  /** Note that Python has started, or has gone. */
  setAwake(awake) {
    if (this.#running) this.show(STOPPED);
    this.awake = awake;
    this.#running = this.#worked = false;
    if (!awake) {
      // The next Python will give their numbers to other controls.
      const controls = this.output.querySelectorAll("[data-control]");
      for (const control of controls) delete control.dataset.control;
      if (this.isPanel || controls.length) this.output.inert = true;
    }
  }

  #reset() {
    const [mine, undone] = [this.text, this.#beforeReset];
    this.editor.set(undone ?? this.source);
    if (undone === null) this.#beforeReset = mine;
    this.dress();
    const slow = this.lesson.on_request.includes(this.place);
    if (undone === null && this.stale && this.awake && !slow && !this.#running) this.run();
  }

  /** Run it, after the cells that it needs. `asked` is whether the reader asked for that. */
  async run(asked = true) {
    const before = { html: this.output.innerHTML, madeFrom: this.#madeFrom };
    const sources = this.page.all.map((cell) => cell.text);
    this.#running = asked;
    this.#said = "";
    if (asked && !this.isPanel) this.output.setAttribute("aria-live", "polite");
    this.dress();
    const reply = await this.page.ask(this, sources);
    this.#running = false;
    if (reply.lacks && reply.failed && before.madeFrom === madeFrom(reply, sources)) {
      this.output.innerHTML = before.html;
      const kept = before.html ? ", so this is the result from before" : "";
      this.#said = `${reply.lacks} is not available on this page${kept}.`;
    } else if (reply.program) {
      this.take(reply, sources);
      if (reply.lacks) this.#said = `${reply.lacks} is not available on this page.`;
      else if (asked && !reply.html && sources[this.place].trim())
        this.#said = "Done. This code shows nothing.";
    } else this.show(STOPPED);
    this.page.dress();
    if (!asked) return;
    this.#bringIntoView();
    await this.page.wakeWaiting();
  }

  /** Take the result of a run that was made for the sake of a later cell. */
  takeNeeded(result, sources) {
    const same = this.#madeFrom === madeFrom(result, sources);
    if (result.lacks && result.failed && !this.edited) return;
    // What came with the page suits both widths, and replacing it could make the page jump.
    if (same && this.#asBuilt && !this.isPanel) return;
    this.take(result, sources);
    this.dress();
  }

  take(result, sources) {
    this.showsWork = result.showsWork;
    this.#worked = !result.failed;
    this.#madeFrom = madeFrom(result, sources);
    this.show(result.html);
    this.element.classList.add("alive");
  }

  /** Show what a run of these `sources` has given so far. */
  showSoFar({ html, printed }, sources) {
    if (this.output.inert) return;
    if (printed) return [...this.output.querySelectorAll("pre.printed")].at(-1)?.append(printed);
    this.#madeFrom = madeFrom({ program: [...this.needs, this].map((cell) => cell.place) }, sources);
    this.show(html);
    this.dress();
  }

  /** Replace the output. If it is above the window, what the reader is looking at stays put. */
  show(html) {
    const edge = () => this.element.getBoundingClientRect().bottom;
    const before = edge();
    [this.#withheld, this.#asBuilt] = [null, false];
    this.output.innerHTML = html;
    this.output.inert = false;
    this.output.style.minHeight = "";
    this.dress();
    if (before < innerHeight / 4 && edge() !== before)
      scrollBy({ top: edge() - before, behavior: "instant" });
    typeset(this.output, this.lesson.katex);
  }

  /** If the output came with the page and is stale, take it off the page until it is true again. */
  withhold() {
    if (!this.stale || !this.#asBuilt || this.#withheld || !this.output.hasChildNodes()) return;
    this.#withheld = [...this.output.childNodes];
    this.output.replaceChildren();
    this.output.style.minHeight = "";
  }

  #bringIntoView() {
    const { top, height } = this.output.getBoundingClientRect();
    const hidden = top + Math.min(height, ROOM_FOR_A_VERDICT) + 16 - innerHeight;
    const watched = this.element.contains(document.activeElement) && this.element.getBoundingClientRect().top < innerHeight;
    if (watched && hidden > 0) scrollBy({ top: hidden });
  }

  /** Make the cell look as its state is. */
  dress() {
    const { stale, edited, editor, output } = this;
    if (!stale && this.#withheld) {
      output.replaceChildren(...this.#withheld);
      this.#withheld = null;
    }
    let words = "";
    if (this.#withheld || (output.inert && this.awaitsReader)) words = edited ? OWN_NOT_RUN : NOT_RUN;
    else if (stale && output.hasChildNodes()) words = OUT_OF_DATE;
    this.element.classList.toggle("stale", stale);
    this.staleNote.hidden = !words;
    setText(this.staleNote.firstChild, words);
    this.staleNote.lastChild.disabled = !this.awake;
    if (!editor) return;
    this.element.classList.toggle("edited", edited);
    setText(this.runButton, this.#running ? "Stop" : "Run");
    this.runButton.disabled = !this.awake;
    setText(this.resetButton, this.#beforeReset === null ? "Reset" : "Undo reset");
    this.resetButton.hidden = !edited && this.#beforeReset === null;
    let said = this.#said;
    if (editor.unsaved && edited) said = "This browser is not keeping your code. Copy it before you leave.";
    else if (stale && !this.#running) said = edited && !words ? "Not run since the last change." : "";
    setText(this.note, said);
  }
}

const codeOf = JSON.stringify;
const madeFrom = ({ program }, sources) => codeOf(program.map((place) => [place, sources[place]]));

// A live region speaks whenever its text is set, even to the same words.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

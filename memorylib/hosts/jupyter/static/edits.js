// Waking a lesson is not editing it, so it must not bring up "Save your work?" or "Leave site?".
// What the reader does edit is saved a moment later, with no Save.
import { LOCKED } from "./guard.js";

const BOOKKEEPING = new Set(["trusted", "jupyter", "collapsed", "scrolled", "execution", "deletable", LOCKED]);
const PAUSE = 700; // milliseconds without a key

export class Edits {
  /** `onSaved` is called after each save. */
  constructor(context, onSaved) {
    this.model = context.model;
    this.saved = this.state();
    context.saveState.connect((_, state) => {
      if (state === "started") this.saving = this.state();
      if (state === "completed") this.saved = this.saving;
      if (state === "completed") onSaved();
    });
    this.model.contentChanged.connect(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => (this.settle(), this.save(context)), PAUSE);
    });
    this.model.stateChanged.connect((_, { name, newValue }) => {
      if (name === "dirty" && newValue) setTimeout(() => this.settle());
    });
    this.settle();
  }

  /** What a reader can change: the cells, and whether they have run them. */
  state() {
    const cells = [...this.model.cells].map((cell) => [
      cell.type,
      cell.sharedModel.getSource(),
      cell.executionCount,
      Object.entries(cell.metadata).filter(([key]) => !BOOKKEEPING.has(key)),
    ]);
    return JSON.stringify(cells);
  }

  get clean() {
    return this.model.isDisposed || this.state() === this.saved;
  }

  /** Jupyter says so if it fails. It is not tried again until the reader changes something more. */
  async save(context) {
    if (this.clean || this.busy || this.failed === this.state() || !context.contentsModel?.writable) return;
    const state = this.state();
    this.busy = true;
    await context.save().catch(() => (this.failed = state));
    this.busy = false;
    if (this.state() !== state) await this.save(context);
  }

  /** The notebook has just been read from its file. */
  reloaded() {
    this.saved = this.state();
  }

  settle() {
    if (!this.model.isDisposed && this.clean) this.model.dirty = false;
  }

  /** Make a change that is not the reader's. */
  without(change) {
    const { clean } = this;
    change();
    if (clean) this.saved = this.state();
  }
}

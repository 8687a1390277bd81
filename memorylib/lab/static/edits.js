// Waking a lesson is not editing it, so it must not bring up "Save your work?" or "Leave site?".
const BOOKKEEPING = new Set(["trusted", "jupyter", "collapsed", "scrolled", "execution"]);

export class Edits {
  constructor(context) {
    this.model = context.model;
    this.saved = this.state();
    context.saveState.connect((_, state) => {
      if (state === "started") this.saving = this.state();
      if (state === "completed") this.saved = this.saving;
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

  settle() {
    if (!this.model.isDisposed && this.state() === this.saved) this.model.dirty = false;
  }

  /** Make a change that is not the reader's. */
  without(change) {
    const clean = this.state() === this.saved;
    change();
    if (clean) this.saved = this.state();
  }
}

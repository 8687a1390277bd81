// Python keeps what is typed. While it is out of reach the boxes are locked, and what it may
// not have heard is kept here, to be typed in again when the lesson wakes.
const BOXES = ".widget-text input, .widget-textarea textarea";

export class Boxes {
  constructor(panel) {
    Object.assign(this, { panel, locked: false, unheard: new Map() }); // {cell: the text of each box that was typed in}
    panel.node.addEventListener("input", ({ target }) => target.matches(BOXES) && this.note(target));
  }

  note(box) {
    const cell = this.panel.content.widgets.find(({ node }) => node.contains(box));
    if (!cell) return;
    const place = [...cell.node.querySelectorAll(BOXES)].indexOf(box);
    this.unheard.set(cell, { ...this.unheard.get(cell), [place]: box.value });
  }

  /** Python has dealt with all that was sent to it. */
  heard() {
    if (!this.locked) this.unheard.clear();
  }

  lock(locked = true) {
    this.locked = locked;
    this.panel.toggleClass("ml-cut-off", locked);
    for (const { node } of this.panel.content.widgets)
      for (const box of node.querySelectorAll(BOXES)) box.readOnly = locked;
  }

  /** The lesson has woken. Its new boxes appear a moment later. */
  refill() {
    for (const [cell, texts] of this.locked ? this.unheard : []) {
      const timer = setInterval(() => {
        const boxes = cell.node?.querySelectorAll(BOXES) ?? [];
        if (cell.isDisposed || boxes.length) clearInterval(timer);
        boxes.forEach((box, place) => {
          if (!(place in texts) || box.value === texts[place]) return;
          box.value = texts[place];
          box.dispatchEvent(new Event("input", { bubbles: true }));
        });
      }, 100);
    }
    this.lock(false);
  }
}

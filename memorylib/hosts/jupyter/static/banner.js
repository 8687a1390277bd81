// A line of words, with buttons, at the foot of a lesson. It floats, so the page never jumps.
export class Banner {
  constructor(parent) {
    this.node = Object.assign(document.createElement("div"), { className: "ml-banner", hidden: true });
    this.node.setAttribute("role", "status");
    parent.append(this.node);
  }

  /** Show words and {label: action}; with no words, go away. */
  say(words, buttons = {}) {
    const made = Object.entries(buttons).map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    const line = Object.assign(document.createElement("span"), { textContent: words });
    this.node.replaceChildren(line, ...made);
    this.node.hidden = !words;
  }
}

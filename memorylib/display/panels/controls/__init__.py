"""The interface between a panel and its host, which is a notebook or a web page.

A panel builds a tree of `Control`s, which are plain data. The `Host` turns each into something that
a reader can operate, is told of every change, and reports what the reader does. In a notebook the
host is `notebook`; another is put in its place with `use`.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Literal, Protocol

ControlKind = Literal[
    "slider",
    "menu",
    "button",
    "checkbox",
    "text",
    "answer",
    "html",
    "row",
    "column",
    "grid",
]
Callback = Callable[[], object]

# What every control has, besides the state of its kind. `look` holds CSS classes, and `style` CSS
# properties, spelt with underscores.
COMMON = {"visible": True, "look": (), "style": {}}
SPOKEN = "ml-live"  # the class of a live region; keys.js decides when it speaks


class Host(Protocol):
    """A place where panels run."""

    def make(self, control: "Control") -> Any:
        """Return the host's own object for a control, which reports to `control.handle_input`."""

    def update(self, native: Any, changes: dict[str, Any]) -> None:
        """Apply changes of a control's state to its object."""

    def view(self, native: Any) -> dict[str, Any]:
        """Return {MIME type: data} that displays an object as a cell's output."""

    def later(self, seconds: float, action: Callback) -> bool:
        """Act after a wait, with no thread; return False if that cannot be done here."""


_hosts: list[Host] = []


def use(new: Host) -> None:
    """Run panels in another host from now on."""
    _hosts[:] = [new]


def host() -> Host:
    """Return the host: unless another was chosen, the notebook, which loads only now."""
    if not _hosts:
        from .notebook import NotebookHost

        use(NotebookHost())
    return _hosts[0]


class Control:
    """A control's kind, its state, and the action that follows when it is operated."""

    def __init__(self, kind: ControlKind, action: Callback | None = None, **state: Any) -> None:
        self.kind, self.action, self.state = kind, action, COMMON | state
        self.by_user = False  # during the action: a reader set it off, and not a line of code
        # For the host to call when Enter is pressed, with the box's text then, if it knows that.
        self.entered: Callable[..., object] | None = None
        self._setting = False

    @property
    def value(self) -> Any:
        """What the control shows now."""
        return self.state["value"]

    @cached_property
    def native(self) -> Any:
        """The host's object for this control, made when it is first needed."""
        return host().make(self)

    def set(self, **state: Any) -> None:
        """Change the state, without setting off the action."""
        changes = {name: new for name, new in state.items() if self.state[name] != new}
        self.state |= changes
        if changes and "native" in vars(self):
            self._setting = True
            try:
                host().update(self.native, changes)
            finally:
                self._setting = False

    def handle_input(self, value: Any = None, *, by_user: bool = True) -> None:
        """Take word from the host of a click, or of a new value."""
        if self._setting:
            return
        if "value" in self.state:
            self.state["value"] = value
        self.by_user = by_user
        try:
            if self.action:
                self.action()
        finally:
            self.by_user = False


def later(seconds: float, action: Callback) -> bool:
    """Act after a wait; return False if the host has no clock running."""
    return host().later(seconds, action)


def button(label: str, action: Callback, accent: str = "") -> Control:
    """Return a button. Its `accent` is "", "primary" or "info"."""
    return Control("button", action, label=label, accent=accent, tip="", enabled=True)


def mark_chosen(option: Control, chosen: bool) -> None:
    """Show whether a button is the option that the reader chose."""
    option.set(accent="primary" if chosen else "", look=("ml-chosen",) if chosen else ())


def menu(label: str, options: Sequence[str], start: str | None, action: Callback) -> Control:
    """Return a labelled menu."""
    if start is not None and start not in options:
        raise ValueError(f"the menu {label!r} starts at {start!r}, which is not one of {options}")
    value = options[0] if start is None else start
    return Control("menu", action, label=label, options=list(options), value=value, enabled=True)


def slider(label: str, low: int, high: int, start: int, step: int, action: Callback) -> Control:
    """Return a labelled slider. A start beyond its range goes to the nearer end."""
    if high < low:
        raise ValueError(f"the slider {label!r} ends at {high}, below its start at {low}")
    low, high, value = int(low), int(high), int(max(low, min(high, start)))
    state = {"low": low, "high": high, "step": int(step), "value": value}
    return Control("slider", action, label=label, enabled=True, **state)


def checkbox(label: str, ticked: bool, action: Callback) -> Control:
    """Return a labelled box to tick."""
    return Control("checkbox", action, label=label, value=ticked, enabled=True)


def text_box(label: str, action: Callback, placeholder: str = "") -> Control:
    """Return a labelled box for text, which acts on Enter and on leaving it."""
    return Control("text", action, label=label, value="", placeholder=placeholder, enabled=True)


def answer_box(
    label: str, text: str, edited: Callback, entered: Callable[..., object], lines: int = 1
) -> Control:
    """Return a labelled box for text, `lines` high, which acts at each edit, and on Enter."""
    box = Control("answer", edited, label=label, value=text, enabled=True, lines=lines)
    box.entered = entered
    return box


def html(content: str = "", *, spoken: bool = False) -> Control:
    """Return a place for finished HTML. If `spoken`, a screen reader reads out each change."""
    return Control("html", value=content, look=(SPOKEN,) if spoken else ())


def row(*children: Control) -> Control:
    """Return controls side by side, wrapping on a narrow screen."""
    return Control("row", children=children)


def column(*children: Control) -> Control:
    """Return controls one below another."""
    return Control("column", children=children)


def grid() -> Control:
    """Return a CSS grid, to be given its children and its columns."""
    return Control("grid", children=())

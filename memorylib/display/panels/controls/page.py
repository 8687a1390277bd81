"""The host in a plain web page: each control is one of the browser's own, written as HTML.

The page is sent {"id": which control, "html": how it looks now, "changed": the names of what
changed}, and reports back through `PageHost.handle_input`.
"""

from collections.abc import Callable
from html import escape
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from . import SPOKEN

TYPED = {"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off"}
# For each kind that is an <input>: its fixed attributes.
INPUTS = {
    "slider": {"type": "range"},
    "checkbox": {"type": "checkbox"},
    "text": {"type": "text", "spellcheck": "false", **TYPED},
    "answer": {"type": "text", "spellcheck": "false", **TYPED},
}
# {a control's state: the attribute of its <input>}
ATTRIBUTES = {"low": "min", "high": "max", "step": "step", "placeholder": "placeholder"}
STEPS = (-1, "−"), (1, "+")  # a finger cannot set a slider exactly


def _tag(name: str, attributes: dict[str, Any], content: str | None = None) -> str:
    written = "".join(
        f" {key}" if value is True else f' {key}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{name}{written}>" + ("" if content is None else f"{content}</{name}>")


def _field(kind: str, state: dict[str, Any]) -> str:
    """Return what a reader operates, with the words that name it."""
    value, words = state["value"], _tag("span", {}, escape(state["label"]))
    shared = {"aria-label": state["label"], "disabled": not state["enabled"]}
    if kind == "menu":
        options = (
            _tag("option", {"value": option, "selected": option == value}, escape(option))
            for option in state["options"]
        )
        return words + _tag("select", shared, "".join(options))
    if state.get("lines", 1) > 1:  # a browser drops the first line break of a <textarea>
        return words + _tag("textarea", shared | {"rows": state["lines"]}, "\n" + escape(value))
    own = {attribute: state.get(name) for name, attribute in ATTRIBUTES.items()}
    own["checked" if kind == "checkbox" else "value"] = value
    field = _tag("input", INPUTS[kind] | shared | own)
    if kind == "slider":
        # A screen reader has the number, and a keyboard has the steps, from the slider itself.
        unspoken = {"aria-hidden": "true"}
        step = {"type": "button", "tabindex": -1, "disabled": not state["enabled"], **unspoken}
        steps = "".join(_tag("button", step | {"data-step": by}, sign) for by, sign in STEPS)
        return words + _tag("span", {}, field + _tag("b", unspoken, str(value)) + steps)
    return field + words if kind == "checkbox" else words + field


class Element:
    """A control as the page has it. As with a widget, a line of code can set its `value`."""

    def __init__(self, control: Any, number: int) -> None:
        self.control, self.number = control, number

    @property
    def value(self) -> Any:
        return self.control.value

    @value.setter
    def value(self, new: Any) -> None:
        new = self.allowed(new)
        if new != self.value:
            self.control.set(value=new)
            self.control.handle_input(new, by_user=False)

    def allowed(self, value: Any) -> Any:
        """Return the nearest value that the control can hold."""
        state = self.control.state
        if "options" in state and value not in state["options"]:
            raise ValueError(f"{value!r} is not one of {state['options']}")
        return max(state["low"], min(state["high"], int(value))) if "high" in state else value

    def html(self, *, with_children: bool = True) -> str:
        """Return the control as it is now."""
        kind, state = self.control.kind, self.control.state
        style = ";".join(f"{k.replace('_', '-')}:{v}" for k, v in state["style"].items() if v)
        shared = {
            "class": " ".join(["control", kind, *state["look"]]),
            "data-control": self.number,
            "data-kind": kind,
            "style": style or None,
            "hidden": not state["visible"],
        }
        if "children" in state:
            children = state["children"] if with_children else ()
            return _tag("div", shared, "".join(child.native.html() for child in children))
        if kind == "html":
            role = "status" if SPOKEN in state["look"] else None
            return _tag("div", shared | {"role": role}, state["value"])
        if kind == "button":
            own = {
                "type": "button",
                "title": state["tip"] or None,
                "data-accent": state["accent"] or None,
                "disabled": not state["enabled"],
            }
            return _tag("button", shared | own, escape(state["label"]))
        return _tag("label", shared, _field(kind, state))


class PageHost:
    """The `Host` for a web page. `send` reaches the page, and `later` is its clock."""

    def __init__(
        self,
        send: Callable[[dict[str, Any]], object],
        later: Callable[[float, Callable[[], object]], object],
    ) -> None:
        self._send, self._later, self._numbers = send, later, count(1)
        self._elements: WeakValueDictionary[int, Element] = WeakValueDictionary()

    def make(self, control: Any) -> Element:
        element = Element(control, next(self._numbers))
        self._elements[element.number] = element
        return element

    def update(self, native: Element, changes: dict[str, Any]) -> None:
        html = native.html(with_children="children" in changes)
        self._send({"id": native.number, "html": html, "changed": list(changes)})

    def view(self, native: Element) -> dict[str, Any]:
        return {}  # a page asks the element for its HTML

    def later(self, seconds: float, action: Callable[[], object]) -> bool:
        self._later(seconds, action)
        return True

    def handle_input(self, number: int, value: Any = None, *, entered: bool = False) -> None:
        """Take word from the page of a click, a new value, or the Enter key.

        The page runs ahead of Python, so the control may have gone or changed in the meantime.
        """
        element = self._elements.get(number)
        if element is None or not element.control.state.get("enabled"):
            return
        control = element.control
        if entered:
            if control.entered:
                control.entered(control.value)
        elif control.kind != "menu" or value in control.state["options"]:
            held = element.allowed(value)
            if held != value:
                control.state["value"] = held
                self.update(element, {"value": held})
            control.handle_input(held)

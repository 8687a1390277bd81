"""The host in a notebook: each control is an ipywidget, and the clock is the kernel's loop."""

import asyncio
import sys
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
SPACED = {"width": "auto", "margin": "2px 14px 2px 2px"}
LABELLED = {"style": {"description_width": "initial"}}


class _InHand(widgets.Widget):  # type: ignore[misc]
    """A widget that knows whether a change came from the browser."""

    by_user = False

    def set_state(self, sync_data: dict[str, Any]) -> None:
        self.by_user = True
        try:
            super().set_state(sync_data)
        finally:
            self.by_user = False


class _Slider(_InHand, widgets.IntSlider):  # type: ignore[misc]
    pass


class _Text(_InHand, widgets.Text):  # type: ignore[misc]
    pass


class _Lines(_InHand, widgets.Textarea):  # type: ignore[misc]
    pass


# For each kind: its widget, that widget's fixed arguments, and its layout.
WIDGETS: dict[str, tuple[Any, dict[str, Any], dict[str, str]]] = {
    "slider": (_Slider, LABELLED, {"width": "360px", "max_width": "calc(100% - 4px)"}),
    "menu": (widgets.Dropdown, LABELLED, SPACED),
    "button": (widgets.Button, {}, {"width": "auto"}),
    "checkbox": (widgets.Checkbox, {"indent": False}, SPACED),
    "text": (_Text, {"continuous_update": False, **LABELLED}, {}),
    "answer": (_Text, LABELLED, {}),
    "html": (widgets.HTML, {}, {"flex": "none"}),
    "row": (widgets.HBox, {}, {"flex_flow": "row wrap", "flex": "none"}),
    "column": (widgets.VBox, {}, {}),
    "grid": (widgets.GridBox, {}, {"grid_gap": "8px", "max_width": "100%"}),
}
# {a control's state: the widget's trait}. A range comes before the value that must lie in it.
TRAITS = {
    "label": "description",
    "tip": "tooltip",
    "accent": "button_style",
    "placeholder": "placeholder",
    "options": "options",
    "low": "min",
    "high": "max",
    "step": "step",
    "value": "value",
}


def _traits(state: dict[str, Any]) -> dict[str, Any]:
    traits = {trait: state[name] for name, trait in TRAITS.items() if name in state}
    if "enabled" in state:
        traits["disabled"] = not state["enabled"]
    if "children" in state:
        traits["children"] = [child.native for child in state["children"]]
    return traits


def _layout(state: dict[str, Any]) -> dict[str, Any]:
    shown = {"display": None if state["visible"] else "none"} if "visible" in state else {}
    return {**state.get("style", {}), **shown}


def _dress(widget: Any, look: tuple[str, ...]) -> None:
    for name in set(getattr(widget, "look", ())).difference(look):
        widget.remove_class(name)
    for name in look:
        widget.add_class(name)
    widget.look = look


class NotebookHost:
    """The `Host` for Jupyter, Colab and any other program that shows ipywidgets."""

    def make(self, control: Any) -> Any:
        made, fixed, layout = WIDGETS[control.kind]
        state = control.state
        if state.get("lines", 1) > 1:
            made, fixed = _Lines, fixed | {"rows": state["lines"]}
        widget = made(**fixed, **_traits(state), layout=layout | _layout(state))
        _dress(widget, state["look"])
        if control.kind == "slider":
            widget.add_class("ml-slider")  # keys.js mends the End key, on our sliders only
        if control.kind == "button":
            widget.on_click(lambda _: control.handle_input())
        elif "value" in state:
            widget.observe(
                lambda _: control.handle_input(
                    widget.value, by_user=getattr(widget, "by_user", False)
                ),
                "value",
            )
        if control.entered:
            widget.add_class(f"ml-comm-{widget.model_id}")  # where our plugin sends Enter and text
            widget.on_msg(
                lambda _, said, __: (
                    said.get("event") == "submit" and control.entered(said.get("text"))
                )
            )
        return widget

    def update(self, native: Any, changes: dict[str, Any]) -> None:
        with native.hold_sync():
            for trait, new in _traits(changes).items():
                setattr(native, trait, new)
            if "look" in changes:
                _dress(native, changes["look"])
        for name, new in _layout(changes).items():
            setattr(native.layout, name, new)

    def view(self, native: Any) -> dict[str, Any]:
        return {WIDGET_VIEW: {"version_major": 2, "version_minor": 0, "model_id": native.model_id}}

    def later(self, seconds: float, action: Callable[[], object]) -> bool:
        if "google.colab" in sys.modules:  # Colab does not show what a timer changes
            return False
        try:
            asyncio.get_running_loop().call_later(seconds, action)
        except RuntimeError:
            return False
        return True

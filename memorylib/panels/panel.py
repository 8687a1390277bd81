"""What every widget shares: a live face, a still that stands in for it, and labelled controls."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from ..pictures.marks import stills_wanted
from ..pictures.markup import Html, markup

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WHOLE_LABEL = {"description_width": "initial"}


class Panel:
    """A widget, with a still picture for a reader who has no kernel."""

    widget: Any

    def _still(self) -> tuple[str, Any]:
        """Return what running the cell offers, and what to show until then."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        offer, content = self._still()
        note = Html(f'<span style="font-size:13px"><i>▶ Run this cell to {offer}.</i></span>')
        bundle: dict[str, Any] = {
            "text/html": markup([content, note]),
            "text/plain": f"Run this cell in a notebook to {offer}.",
        }
        if not stills_wanted():
            view = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
            bundle[WIDGET_VIEW] = view
        return bundle


class Screen:
    """An HTML widget. With a height, it keeps that height and scrolls, so the page never jumps."""

    def __init__(self, height: int | None = None) -> None:
        # Containment spares the browser from laying out the rest of the notebook again.
        self._style = f"height:{height}px;overflow:auto;contain:strict" if height else ""
        self.widget = widgets.HTML(layout={"flex": "none"})
        self.content: Any = []

    def show(self, content: Any) -> None:
        """Replace what is on the screen."""
        self.content = content
        self.widget.value = f'<div style="line-height:1.4;{self._style}">{markup(content)}</div>'


def later(seconds: float, action: Callable[[], None]) -> bool:
    """Have the kernel's event loop act later, with no thread; return False if there is none."""
    try:
        asyncio.get_running_loop().call_later(seconds, action)
    except RuntimeError:
        return False
    return True


def button(label: str, action: Callable[[], object], primary: bool = False) -> Any:
    """Return a button as wide as its label."""
    made = widgets.Button(
        description=label, button_style="primary" if primary else "", layout={"width": "auto"}
    )
    made.on_click(lambda _: action())
    return made


def dropdown(label: str, options: Sequence[str], start: str | None = None) -> Any:
    """Return a labelled menu."""
    return widgets.Dropdown(
        description=label,
        options=list(options),
        value=options[0] if start is None else start,
        style=WHOLE_LABEL,
        layout={"width": "auto", "margin": "2px 14px 2px 2px"},
    )


def slider(label: str, low: int, high: int, start: int, step: int = 1) -> Any:
    """Return a labelled slider."""
    return widgets.IntSlider(
        start, low, high, step, description=label, style=WHOLE_LABEL, layout={"width": "360px"}
    )


def row(*controls: Any) -> Any:
    """Return controls side by side, wrapping on a narrow screen."""
    return widgets.HBox(controls, layout={"flex_flow": "row wrap", "flex": "none"})

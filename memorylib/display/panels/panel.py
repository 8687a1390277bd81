"""The base class of panels, and `Screen`, an area for HTML.

A *panel* is an interactive output. Its *still* is the static HTML shown where no Python runs.
"""

import gc
import re
from typing import Any
from weakref import WeakSet

from ...common.settings import stills_wanted
from ..pictures.markup import Html, markup
from ..pictures.picture import still_png
from . import controls
from .controls import Callback, Control

_screens: "WeakSet[Screen]" = WeakSet()


class Panel:
    """A tree of controls, with a still picture for a reader who has no kernel."""

    root: Control

    @property
    def widget(self) -> Any:
        """The whole panel as its host has it: in a notebook, an ipywidget."""
        return self.root.native

    def _still(self) -> tuple[str, Any]:
        """Return what the live panel offers beyond its still, and what to show until then."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        offer, content = self._still()
        words = f"To {offer}, run all the cells (in Jupyter: Run › Run All Cells)."
        note = Html(f'<span class="ml-wake" style="font-size:13px"><i>▶ {words}</i></span>')
        still = markup([content, note] if offer else content)
        plain = re.sub("<.*?>", "", words) if offer else "A panel."
        bundle: dict[str, Any] = {"text/html": still, "text/plain": plain}
        if png := still_png(content):  # for a viewer that drops a picture inside HTML
            bundle["image/png"] = png
        return bundle if stills_wanted() else bundle | controls.host().view(self.widget)


class Screen:
    """A place for pictures and words. It keeps `at_least` pixels, so that the page stays put.

    A picture is laid out when it is made, so for a new width, `redraw` must make it again.
    A screen reader reads out each change, unless the screen is not `spoken`.
    """

    def __init__(
        self, *, at_least: int | None = None, redraw: Callback | None = None, spoken: bool = True
    ) -> None:
        self.control, self.redraw = controls.html(spoken=spoken), redraw
        _screens.add(self)
        if at_least:
            self.control.set(style={"min_height": f"{at_least}px"})
        self.content: Any = []

    def show(self, content: Any) -> None:
        """Replace what is on the screen."""
        self.content = content
        self.control.set(value=f'<div style="line-height:1.4">{markup(content)}</div>')


def refit_screens() -> None:
    """Lay out every screen again, for a new width. No game, setting or typed text changes."""
    gc.collect()  # or the panels of cells that have run again would be drawn too
    for screen in list(_screens):
        if screen.redraw:
            screen.redraw()
        elif screen.content:
            screen.show(screen.content)

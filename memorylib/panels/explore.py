"""Sliders and menus that redraw whatever a function returns."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import ipywidgets as widgets

from ..checks import quoted, whole
from ..pictures.marks import ORANGE
from ..pictures.markup import callout
from .panel import WHOLE_LABEL, Panel, Screen, dropdown, later, row, slider

HEAD_START_SECONDS = 0.04


@dataclass(frozen=True)
class Slider:
    """A whole number from `low` to `high`. `high` may be a function of earlier controls.

    >>> Slider("known cards k", 0, lambda n: n, start=1).start
    1
    """

    label: str
    low: int
    high: int | Callable[..., int]
    start: int | None = None
    step: int = 1


@dataclass(frozen=True)
class Choice:
    """A menu: a list of options, or {what the menu says: what the function gets}.

    `start` is what the menu says at first.

    >>> Choice("Extra turn", {"yes": True, "no": False}).label
    'Extra turn'
    """

    label: str
    options: Sequence[Any] | Mapping[str, Any]
    start: str | None = None

    @property
    def _menu(self) -> Mapping[str, Any]:
        if isinstance(self.options, Mapping):
            return {str(text): option for text, option in self.options.items()}
        return {str(option): option for option in self.options}


@dataclass(frozen=True)
class Tally:
    """A count that is typed in."""

    label: str
    high: int


Control = Slider | Choice | Tally


def _top(spec: Slider, values: Mapping[str, Any]) -> int:
    if not callable(spec.high):
        return spec.high
    needed = inspect.signature(spec.high).parameters
    if missing := [name for name in needed if name not in values]:
        raise ValueError(f"the top of {spec.label!r} needs {missing[0]}, which must come first")
    return max(spec.low, spec.high(**{name: values[name] for name in needed}))


class Explorer(Panel):
    """Controls above a screen. Each explorer owns its widgets, so cells share no state."""

    def __init__(self, draw: Callable[..., Any], height: int, specs: Mapping[str, Control]) -> None:
        self._draw, self._specs, self._adjusting = draw, specs, False
        self.controls: dict[str, Any] = {}
        for name, spec in specs.items():
            self.controls[name] = self._control(name, spec)
            self.controls[name].observe(self._changed, "value")
        self._screen = Screen(whole(height, "height", 20))
        self.widget = widgets.VBox([row(*self.controls.values()), self._screen.widget])
        self._screen.show(draw(**self._values()))

    def _control(self, name: str, spec: Control) -> Any:
        if isinstance(spec, Slider):
            start = spec.low if spec.start is None else spec.start
            return slider(spec.label, spec.low, _top(spec, self._values()), start, spec.step)
        if isinstance(spec, Choice) and spec.options:
            return dropdown(spec.label, list(spec._menu), spec.start)
        if isinstance(spec, Tally):
            layout = {"width": "200px", "margin": "2px 14px 2px 2px"}
            return widgets.BoundedIntText(
                0, 0, spec.high, description=spec.label, style=WHOLE_LABEL, layout=layout
            )
        raise TypeError(f"{name} must be a Slider, or a Choice with options; got {quoted(spec)}")

    def _values(self) -> dict[str, Any]:
        """Return the settings, with each slider's pulled inside its range."""
        values: dict[str, Any] = {}
        for name, control in self.controls.items():
            spec, value = self._specs[name], control.value
            if isinstance(spec, Slider):
                value = min(value, _top(spec, values))
            values[name] = spec._menu[value] if isinstance(spec, Choice) else value
        return values

    def _changed(self, change: Any) -> None:
        if self._adjusting:
            return
        try:
            self._screen.show(self._draw(**self._values()))
        except Exception as error:
            # JupyterLab hides a callback's error, and the old picture would pass for the answer.
            self._screen.show(callout(f"{type(error).__name__}: {error}", ORANGE))
            raise
        finally:
            # Changing a control's range is slow in the browser, so the picture gets a head start.
            from_browser = getattr(change["owner"], "_property_lock", None)
            in_range = all(
                self.controls[name].value == value
                for name, value in self._values().items()
                if isinstance(self._specs[name], Slider)
            )
            if not (from_browser and in_range and later(HEAD_START_SECONDS, self._settle)):
                self._settle()

    def _settle(self) -> None:
        """Bring the controls into line with what is on the screen."""
        self._adjusting, values = True, self._values()
        try:
            for name, spec in self._specs.items():
                if isinstance(spec, Slider):
                    self.controls[name].max = _top(spec, values)
        finally:
            self._adjusting = False

    def _still(self) -> tuple[str, Any]:
        settings = "; ".join(f"{c.description} = {c.value}" for c in self.controls.values())
        return f"use the controls (shown here: {escape(settings)})", self._screen.content


def explore(draw: Callable[..., Any], /, *, height: int = 340, **controls: Control) -> Explorer:
    """Return controls that call `draw` with their values, and show what it returns.

    That can be a picture, a table, a derivation, a sentence, or a list of them.

    >>> import memorylib as ml
    >>> panel = explore(ml.value, height=60, n=Slider("pairs n", 1, 26))
    >>> panel.controls["n"].value = 3
    """
    if not callable(draw):
        raise TypeError(f"explore needs a function to call; got {quoted(draw)}")
    return Explorer(draw, height, controls)

"""Sliders and menus that redraw whatever a function returns."""

import inspect
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Any

from ...common.checks import checked_int, quoted
from ...common.progress import reported_to
from ...common.settings import stills_wanted
from ..pictures.marks import ORANGE
from ..pictures.markup import callout
from .controls import Control, column, later, menu, row, slider
from .panel import Panel, Screen
from .slices import PAUSE_SECONDS
from .waiting import waiting

HEAD_START_SECONDS = 0.04
STOPPED = "Stopped. Move a control to start again."


@dataclass(frozen=True)
class Slider:
    """A slider with a `label`, for whole numbers from `low` to `high`, `step` apart.

    `start` is its first value. `high` may be a function of earlier controls.

    >>> Slider("known cards k", 0, lambda n: n, start=1).start
    1
    """

    label: str
    low: int
    high: int | Callable[..., int]
    start: int | None = None
    step: int = 1

    def __post_init__(self) -> None:
        for name, number in (("low", self.low), ("step", self.step)):
            if number != int(number) or (name == "step" and number < 1):
                raise ValueError(
                    f"the slider {self.label!r} moves in whole numbers, upwards; "
                    f"got {name}={quoted(number)}"
                )


@dataclass(frozen=True)
class Choice:
    """A menu with a `label`. `options` is a list, or {what the menu says: what the function gets}.

    `start` is what the menu says at first.

    >>> Choice("Extra turn", {"yes": True, "no": False}).label
    'Extra turn'
    """

    label: str
    options: Sequence[Any] | Mapping[str, Any]
    start: str | None = None


Setting = Slider | Choice


def _entries(spec: Choice) -> Mapping[str, Any]:
    if isinstance(spec.options, Mapping):
        return {str(text): option for text, option in spec.options.items()}
    return {str(option): option for option in spec.options}


def _top(spec: Slider, values: Mapping[str, Any]) -> int:
    if not callable(spec.high):
        return spec.high
    needed = inspect.signature(spec.high).parameters
    if missing := [name for name in needed if name not in values]:
        raise ValueError(f"the top of {spec.label!r} needs {missing[0]}, which must come first")
    return int(max(spec.low, spec.high(**{name: values[name] for name in needed})))


class Explorer(Panel):
    """Controls above a screen. Each explorer owns its controls, so cells share no state."""

    def __init__(self, draw: Callable[..., Any], height: int, specs: Mapping[str, Setting]) -> None:
        self._function, self._specs = draw, specs
        self._inputs: dict[str, Control] = {}
        for name, spec in specs.items():
            self._inputs[name] = self._input(name, spec)
        self._screen = Screen(at_least=checked_int(height, "height", 20), redraw=self._refit)
        self._parts = [*self._rows(), self._screen.control]
        self.root = column(*self._parts)
        self._drafts: Iterator[Any] | None = None
        self._panels: list[Panel] = []
        self._shelf = column()  # for those panels; it joins the root when first needed
        self._redraw(self._values(), self._moved_starts())

    @property
    def controls(self) -> dict[str, Any]:
        """{name: its control as the host has it}. Set one's `value`, and the picture follows."""
        return {name: control.native for name, control in self._inputs.items()}

    def _rows(self) -> list[Control]:
        return [row(*self._inputs.values())]

    def _input(self, name: str, spec: Setting) -> Control:
        if isinstance(spec, Slider):
            start, top = spec.low if spec.start is None else spec.start, _top(spec, self._values())
            return slider(spec.label, spec.low, top, start, spec.step, self._changed)
        if isinstance(spec, Choice) and spec.options:
            return menu(spec.label, list(_entries(spec)), spec.start, self._changed)
        raise TypeError(f"{name} must be a Slider, or a Choice with options; got {quoted(spec)}")

    def _values(self) -> dict[str, Any]:
        """Return the settings, with each slider's pulled inside its range."""
        values: dict[str, Any] = {}
        for name, control in self._inputs.items():
            spec, value = self._specs[name], control.value
            if isinstance(spec, Slider):
                value = min(value, _top(spec, values))
            values[name] = _entries(spec)[value] if isinstance(spec, Choice) else value
        return values

    def _moved_starts(self) -> list[Any]:
        """Return a sentence for each slider that cannot start where it was asked to."""
        sentences = []
        for name, spec in self._specs.items():
            state = self._inputs[name].state
            if isinstance(spec, Slider) and spec.start not in (None, state["value"]):
                sentences.append(
                    f"The slider “{spec.label}” takes whole numbers from {state['low']} to "
                    f"{state['high']}, so it starts at {state['value']} and not at {spec.start}."
                )
        return [callout(sentence, ORANGE) for sentence in sentences]

    def _redraw(self, values: Mapping[str, Any], notes: Sequence[Any] = ()) -> None:
        """Show what `draw` returns, below `notes`. Of a generator, show each draft in turn."""
        self._drafts = None
        self._shelve([])
        drawn = self._function(**values)
        if inspect.isgenerator(drawn):
            self._drafts = drawn
            self._refine(drawn, notes)
        else:
            self._show(drawn, notes)

    def _refine(self, drafts: Iterator[Any], notes: Sequence[Any]) -> None:
        """Show the next draft and pause, so that the controls are heard. With no clock, go on."""
        for draft in deque(drafts, maxlen=1) if stills_wanted() else drafts:
            self._show(draft, notes)
            if not stills_wanted() and later(PAUSE_SECONDS, partial(self._resume, drafts, notes)):
                return

    def _resume(self, drafts: Iterator[Any], notes: Sequence[Any]) -> None:
        if drafts is self._drafts:  # or a control has moved since
            # The last draft is a better sign of life than a bar in its place.
            with waiting(self._screen, STOPPED), reported_to(lambda *_: None):
                self._refine(drafts, notes)

    def _show(self, drawn: Any, notes: Sequence[Any]) -> None:
        parts = drawn if isinstance(drawn, list | tuple) else [drawn]
        panels = [part for part in parts if isinstance(part, Panel)]
        if panels:
            drawn = [part for part in parts if not isinstance(part, Panel)]
        self._screen.show([*notes, drawn] if notes else drawn)
        self._shelve(panels)

    def _shelve(self, panels: list[Panel]) -> None:
        """Put live panels below the screen, in place of any that were there."""
        self._panels = panels
        self._shelf.set(children=tuple(panel.root for panel in panels))
        # A page redraws all of a column that changes, so do this before a slider is being dragged.
        if panels or self._drafts:
            self.root.set(children=(*self._parts, self._shelf))

    def _refit(self) -> None:
        if not self._panels:  # drawing again would replace them, with any game that is on one
            with suppress(Exception), waiting(self._screen, STOPPED):  # which shows the error
                self._redraw(self._values())

    def _changed(self) -> None:
        values, drawn = self._values(), False
        try:
            with waiting(self._screen, STOPPED):
                self._redraw(values)
                drawn = True
            if not drawn and not any(control.by_user for control in self._inputs.values()):
                raise KeyboardInterrupt  # a loop that moves the controls must stop as well
        finally:
            # Changing a control's range is slow in the browser, so the picture gets a head start.
            sliders = {name: c for name, c in self._inputs.items() if c.kind == "slider"}
            by_user = any(control.by_user for control in sliders.values())
            in_range = all(control.value == values[name] for name, control in sliders.items())
            if not (by_user and in_range and later(HEAD_START_SECONDS, self._settle)):
                self._settle(values)

    def _settle(self, values: Mapping[str, Any] | None = None) -> None:
        """Bring the controls into line with what is on the screen."""
        values = values or self._values()
        for name, spec in self._specs.items():
            if isinstance(spec, Slider):
                self._inputs[name].set(high=_top(spec, values), value=values[name])

    def _still(self) -> tuple[str, Any]:
        settings = "; ".join(f"{c.state['label']} = {c.value}" for c in self._inputs.values())
        shown = f'<span class="ml-shown">{escape(settings)}</span>'
        stills = [panel._still()[1] for panel in self._panels]  # noqa: SLF001
        content = [self._screen.content, *stills] if stills else self._screen.content
        return f"use the controls (shown here: {shown})", content


def explore(draw: Callable[..., Any], /, *, height: int = 340, **controls: Setting) -> Explorer:
    """Return controls that call `draw` with their values, and show what it returns.

    That can be a picture, a table, a derivation, a sentence, or a list of them. `height` is the
    room kept for it, in pixels, so that the page does not jump; what needs more gets more.
    A panel, such as a board, goes below the rest. If `draw` is a generator, each thing that it
    yields replaces the last, until it ends or a control moves.

    >>> import memorylib as ml
    >>> panel = explore(lambda n: print(ml.value(n)), height=60, n=Slider("pairs n", 1, 26))
    1
    >>> panel.controls["n"].value = 3
    -1/5
    """
    if not callable(draw):
        raise TypeError(f"explore needs a function to call; got {quoted(draw)}")
    return Explorer(draw, height, controls)

"""Bar, line and dot charts as pictures, so that they can follow a slider without matplotlib."""

from collections.abc import Mapping
from itertools import cycle
from math import ceil, floor, log10
from typing import Any

from ..checks import whole
from ..notation import MINUS
from .marks import BLUE, GREEN, GREY, ORANGE, PURPLE, Box, Mark, Path, Text, text_width
from .picture import Picture

WIDTH, LEFT, RIGHT = 760, 62, 18
COLOURS = (BLUE, ORANGE, GREEN, PURPLE, GREY)

Series = Mapping[str, Mapping[Any, Any]]


def _ticks(low: float, high: float, most: int, smallest: float = 0) -> list[float]:
    """Return round numbers that enclose low and high."""
    rough = max((high - low) / most, smallest) or abs(high) or 1
    power = 10.0 ** floor(log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
    first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
    return [index * step for index in range(first, max(last, first + 1) + 1)]


def _number(value: float, as_percent: bool = False) -> str:
    if as_percent and 0 < value < 0.0001:
        return "<0.01%"
    text = f"{100 * value:.3g}%" if as_percent else f"{value:,.{7 if abs(value) >= 1000 else 3}g}"
    return text.replace("-", MINUS)


def _dot(x: float, y: float, colour: str, style: int) -> Mark:
    """Return a disc, a square or a diamond: a cue besides colour."""
    if style % 3 == 2:
        return Path([[(x, y - 5.5), (x + 5.5, y), (x, y + 5.5), (x - 5.5, y)]], colour)
    return Box(x - 4.5, y - 4.5, 9, 9, colour, "page", radius=0 if style % 3 else 4.5)


def _bar(left: float, top: float, width: float, height: float, colour: str, style: int) -> Mark:
    """Return a solid bar or an outlined one."""
    if style % 2:
        return Box(left + 1, top, width - 2, height, "wash", colour, line=2)
    return Box(left, top, width, height, colour)


class _Axes:
    """The scales of a chart, and the marks that show them."""

    def __init__(
        self, xs: list[Any], ys: list[float], top: float, bottom: float, padded: bool
    ) -> None:
        self.top, self.bottom = top, bottom
        self.names = xs if any(isinstance(x, str) for x in xs) else None
        places = sorted(range(len(xs)) if self.names else map(float, xs))
        self.gap = min((b - a for a, b in zip(places, places[1:], strict=False)), default=1)
        pad = 0.6 * self.gap if padded or len(places) == 1 else (places[-1] - places[0]) / 60
        self.low, self.high = places[0] - pad, places[-1] + pad
        self.y_ticks = _ticks(min(ys), max(ys), 6 if bottom - top > 150 else 4)
        whole_numbers = all(place == int(place) for place in places)
        self.x_ticks = xs
        if not self.names and not (padded and len(xs) <= 20):
            ticks = _ticks(places[0], places[-1], 14 if places[-1] < 1000 else 8, whole_numbers)
            self.x_ticks = [tick for tick in ticks if self.low <= tick <= self.high]

    def x(self, value: Any) -> float:
        place = self.names.index(value) if self.names else float(value)
        return LEFT + (place - self.low) / (self.high - self.low) * (WIDTH - LEFT - RIGHT)

    def y(self, value: Any) -> float:
        share = (float(value) - self.y_ticks[0]) / (self.y_ticks[-1] - self.y_ticks[0])
        return self.bottom - share * (self.bottom - self.top)

    @property
    def slot(self) -> float:
        """The width of the room at each x."""
        return self.gap / (self.high - self.low) * (WIDTH - LEFT - RIGHT)

    def marks(self, as_percent: bool) -> list[Mark]:
        marks: list[Mark] = []
        for tick in self.y_ticks:
            y = self.y(tick)
            marks += [
                Path([[(LEFT, y), (WIDTH - RIGHT, y)]], stroke="faint" if tick else "soft"),
                Text(LEFT - 8, y, _number(tick, as_percent), 12, "soft", "end"),
            ]
        for x in self.x_ticks:
            label = str(x) if self.names else _number(float(x))
            marks.append(
                Text(self.x(x), self.bottom + 14, label, 12, "ink" if self.names else "soft")
            )
        return marks


def _spoken(name: str, data: Mapping[Any, Any], as_percent: bool) -> str:
    def at(x: Any) -> str:
        return f"{_number(float(data[x]), as_percent)} at {x}"

    if len(data) <= 8:
        return f"{name}: {', '.join(map(at, data))}."
    xs = list(data)
    low, high = (pick(xs, key=lambda x: float(data[x])) for pick in (min, max))
    return f"{name}: from {at(xs[0])} to {at(xs[-1])}; lowest {at(low)}, highest {at(high)}."


def chart(
    title: str,
    *,
    x: str,
    bars: Series | None = None,
    lines: Series | None = None,
    dots: Series | None = None,
    ranges: Mapping[Any, tuple[Any, Any]] | None = None,
    levels: Mapping[str, Any] | None = None,
    span: tuple[Any, Any] | None = None,
    mark: Any = None,
    percent: bool = False,
    height: int = 300,
) -> Picture:
    """Return a chart. The title says what the heights measure, and `x` labels the other axis.

    `bars`, `lines` and `dots` are each {name: {x: height}}. `ranges` is {x: (low, high)},
    `levels` is {name: height} for level lines, and `mark` highlights one x. The vertical axis
    covers `span` as well as the data, which keeps it still while a slider moves.

    >>> chart("Chance", x="turns", bars={"exact": {2: 1 / 3, 3: 2 / 3}}, percent=True)
    A chart. Chance, by turns. exact: 33.3% at 2, 66.7% at 3.
    """
    bars, lines, dots, ranges, levels = (
        bars or {},
        lines or {},
        dots or {},
        ranges or {},
        levels or {},
    )
    series = [*bars.items(), *lines.items(), *dots.items()]
    if not series or not all(isinstance(data, Mapping) and data for _, data in series):
        raise ValueError('a chart needs bars, lines or dots, such as bars={"name": {1: 0.5}}')
    xs = list(dict.fromkeys([*(key for _, data in series for key in data), *ranges]))
    heights = [y for _, data in series for y in data.values()]
    heights += [*levels.values(), *(span or ()), *(y for pair in ranges.values() for y in pair)]
    with_legend = len(series) > 1
    axes = _Axes(
        xs,
        [*map(float, heights), *([0] if bars else [])],
        62 if with_legend else 42,
        whole(height, "height", 140) - 48,
        padded=bool(bars or ranges),
    )
    spoken = [_spoken(name, data, percent) for name, data in series]
    spoken += [
        f"A level line, {name}, at {_number(float(y), percent)}." for name, y in levels.items()
    ]
    picture = Picture(WIDTH, height, f"A chart. {title}, by {x}. {' '.join(spoken)}")
    if mark in xs:
        left = axes.x(mark) - axes.slot / 2
        picture.add(
            Box(left, axes.top - 4, axes.slot, axes.bottom - axes.top + 8, "faint", radius=3)
        )
    picture.add(*axes.marks(percent), Text(10, 16, title, 14, anchor="start", bold=True))
    picture.add(Text((LEFT + WIDTH - RIGHT) / 2, height - 13, x))

    colours, left = cycle(COLOURS), float(LEFT)
    for index, (name, data) in enumerate(series):
        colour, points = next(colours), [(axes.x(a), axes.y(b)) for a, b in data.items()]
        if index < len(bars):
            width, zero = min(70, 0.8 * axes.slot / len(bars)), axes.y(0)
            for (at, y), value in zip(points, data.values(), strict=True):
                at += (index - len(bars) / 2) * width
                picture.add(_bar(at, min(y, zero), width, abs(y - zero), colour, index))
                if width > 36 and not ranges and not dots:
                    label = _number(float(value), percent)
                    picture.add(Text(at + width / 2, min(y, zero) - 9, label, 12))
            key = _bar(left + 6, 34, 14, 12, colour, index)
        elif index < len(bars) + len(lines):
            dashed = bool((index - len(bars)) % 2)
            picture.add(Path([points], None, colour, 2.2, dashed))
            key = Path([[(left, 40), (left + 22, 40)]], None, colour, 2.2, dashed)
        else:
            style = index - len(bars) - len(lines)
            picture.add(*(_dot(*point, colour, style) for point in points))
            key = _dot(left + 14, 40, colour, style)
        if with_legend:
            picture.add(key, Text(left + 28, 40, name, anchor="start"))
            left += 44 + text_width(name)
    for place, (low, high) in ranges.items():
        at, ends = axes.x(place), (axes.y(low), axes.y(high))
        caps = [[(at - 6, y), (at + 6, y)] for y in ends]
        picture.add(Path([[(at, y) for y in ends], *caps], None, "ink", 1.3))
    for name, level in levels.items():
        y, wide = axes.y(level), text_width(name, 12) + 8
        picture.add(
            Path([[(LEFT, y), (WIDTH - RIGHT, y)]], None, "ink", 1, dashed=True),
            Box(WIDTH - RIGHT - wide, y - 27, wide, 16, "page", radius=3),
            Text(WIDTH - RIGHT - 4, y - 19, name, 12, anchor="end"),
        )
    return picture

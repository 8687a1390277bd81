"""Bar, line and dot charts as pictures, so that they can follow a slider without matplotlib."""

from collections.abc import Iterator, Mapping
from math import isinf, isnan, nan
from typing import Any

from ...common.checks import checked_int, quoted
from ...common.typesetting import width_for
from ...game.rules import Move
from .axes import Axes, in_full, rounded
from .marks import COLOURS, Box, Mark, Path, Point, Text, chip, text_width, wrapped
from .picture import Picture

WIDTH, LINE, THINNEST = 760, 19, 2

Series = Mapping[Any, Mapping[Any, Any]]
Data = dict[Any, float]  # NaN is a gap


def _name(thing: Any) -> str:
    return thing.label if isinstance(thing, Move) else str(thing)


def _is_number(thing: Any) -> bool:
    return hasattr(thing, "__float__") and not isinstance(thing, str | Move)


def _number(value: Any, what: str) -> float:
    try:
        number = nan if value is None else float(value)
    except (TypeError, ValueError):
        raise TypeError(f"{what} must be a number; got {quoted(value)}") from None
    except OverflowError:
        number = float("inf")
    if isinf(number) or abs(number) > 1e300:
        raise ValueError(f"{what} is too large to draw; got {quoted(value)}")
    return number if isnan(number) or abs(number) > 1e-300 else 0.0


def _dot(x: float, y: float, colour: str, style: int) -> Mark:
    """Return a disc, a square or a diamond: a cue besides colour."""
    if style % 3 == 2:
        return Path([[(x, y - 5.5), (x + 5.5, y), (x, y + 5.5), (x - 5.5, y)]], colour)
    return Box(x - 4.5, y - 4.5, 9, 9, colour, "page", radius=0 if style % 3 else 4.5)


def _bar(left: float, top: float, width: float, height: float, colour: str, style: int) -> Mark:
    """Return a solid bar or an outlined one."""
    if style % 2 and min(width, height) > 4:
        return Box(left + 1, top, width - 2, height, "wash", colour, line=2)
    return Box(left, top, width, height, colour)


def _bars(axes: Axes, data: Data, index: int, count: int) -> Iterator[tuple[Any, Mark, Point]]:
    """Yield each x with its bar and the top of that bar. Only a height of 0 is invisible."""
    width, zero = max(1, min(70, 0.8 * axes.slot / count)), axes.y(0)
    for x, value in data.items():
        if not isnan(value):
            tall = max(abs(axes.y(value) - zero), THINNEST if value else 0)
            left, top = axes.x(x) + (index - count / 2) * width, zero - tall if value > 0 else zero
            bar = _bar(left, top, width, tall, COLOURS[index % len(COLOURS)], index)
            yield x, bar, (left + width / 2, top)


def _stretches(axes: Axes, data: Data) -> list[list[Point]]:
    """Return the runs of points between the gaps."""
    runs: list[list[Point]] = [[]]
    for x, value in data.items():
        if isnan(value):
            runs.append([])
        else:
            runs[-1].append((axes.x(x), axes.y(value)))
    return [run for run in runs if run]


def _legend(names: list[str], width: float, top: float) -> list[Point]:
    """Return where each name's key goes, in as many lines as they need."""
    start = 62 if width == WIDTH else 10
    places, left = [], float(start)
    for name in names:
        if left > start and left + 28 + text_width(name) > width:
            left, top = start, top + LINE
        places.append((left, top))
        left += 44 + text_width(name)
    return places


def _spoken(name: str, data: Data, as_percent: bool) -> str:
    def at(x: Any) -> str:
        return f"{rounded(data[x], as_percent)} at {x if isinstance(x, str) else in_full(x)}"

    xs = [x for x, value in data.items() if not isnan(value)]
    if len(xs) <= 8:
        return f"{name}: {', '.join(map(at, xs)) or 'no values'}."
    low, high = (pick(xs, key=data.__getitem__) for pick in (min, max))
    return f"{name}: from {at(xs[0])} to {at(xs[-1])}; lowest {at(low)}, highest {at(high)}."


def _series(kinds: dict[str, Any]) -> list[tuple[str, str, Mapping[Any, Any]]]:
    """Return (kind, name, data) for all the series, or raise if they have the wrong shape."""
    given = {kind: named for kind, named in kinds.items() if named}
    if not given or not all(
        isinstance(named, Mapping) and all(isinstance(d, Mapping) and d for d in named.values())
        for named in given.values()
    ):
        raise ValueError('a chart needs bars, lines or dots, such as bars={"name": {1: 0.5}}')
    return [(kind, _name(name), data) for kind in given for name, data in given[kind].items()]


def chart(
    title: str,
    *,
    x: str,
    bars: Series | None = None,
    lines: Series | None = None,
    dots: Series | None = None,
    ranges: Mapping[Any, tuple[Any, Any]] | None = None,
    levels: Mapping[Any, Any] | None = None,
    span: tuple[Any, Any] | None = None,
    mark: Any = None,
    percent: bool = False,
    height: int = 300,
) -> Picture:
    """Return a chart. The title says what the heights measure, and `x` labels the other axis.

    `bars`, `lines` and `dots` are each {name: {x: height}}. `ranges` is {x: (low, high)}, `levels`
    is {name: height} for level lines, and `mark` highlights one x. The vertical axis covers `span`
    as well as the data, which keeps it still while a slider moves. A height of NaN or None leaves a
    gap. `percent` labels heights as percentages. `height` is in pixels.

    >>> chart("Chance", x="turns", bars={"exact": {2: 1 / 3, 3: 2 / 3}}, percent=True)
    A chart. Chance, by turns. exact: 33.3% at 2, 66.7% at 3.
    """
    given = _series({"bars": bars, "lines": lines, "dots": dots})
    keys = [*(key for *_, data in given for key in data), *(ranges or {})]
    named = not all(map(_is_number, keys))
    place = {key: _name(key) if named else _number(key, "each x") for key in keys}
    if any(at != at for at in place.values()):
        raise ValueError("each x must be a number or a name; got NaN")
    series = [
        (kind, name, {place[key]: _number(y, f"each height of {name}") for key, y in data.items()})
        for kind, name, data in given
    ]
    spans = {place[key]: [_number(y, "a range") for y in ys] for key, ys in (ranges or {}).items()}
    level_lines = {_name(name): _number(y, "a level") for name, y in (levels or {}).items()}
    ys = [0.0] if bars else []  # a bar starts at 0
    ys += [y for *_, data in series for y in data.values()]
    ys += [*level_lines.values(), *(y for ends in spans.values() for y in ends)]
    ys += [_number(y, "span") for y in span or ()]

    # Words that need a second line make the picture taller, and not the plot shorter.
    width, height = width_for(WIDTH), checked_int(height, "height", 140)
    heading, footing = wrapped(str(title), width - 20, 14), wrapped(str(x), width - 20)
    head = LINE * (len(heading) - 1)
    legend = _legend([name for _, name, _ in series], width, head + 40) if series[1:] else []
    top = legend[-1][1] + 22 if legend else head + 42
    bottom = height - 48 + top - (62 if legend else 42)
    xs, ys = list(dict.fromkeys(place.values())), [y for y in ys if not isnan(y)] or [0]
    axes = Axes(xs, ys, (top, bottom, width), bool(bars or ranges), percent)
    foot = bottom + 35 + axes.below

    spoken = [_spoken(name, data, percent) for _, name, data in series]
    spoken += [
        f"A level line, {name}, at {rounded(y, percent)}." for name, y in level_lines.items()
    ]
    description = f"A chart. {title}, by {x}. {' '.join(spoken)}"
    picture = Picture(width, foot + LINE * len(footing) - 6, description)
    marked = place[mark] if mark in keys else None
    if marked is not None:
        middle = axes.x(marked)
        half = min(axes.slot / 2, middle, width - middle)
        picture.add(Box(middle - half, top - 4, 2 * half, bottom - top + 8, "faint", radius=3))
    picture.add(*axes.marks())
    for row, line in enumerate(heading):
        picture.add(Text(10, 16 + LINE * row, line, 14, anchor="start", bold=True))
    middle = (axes.left + axes.right) / 2 if width == WIDTH and not footing[1:] else width / 2
    picture.add(*(Text(middle, foot + LINE * row, line) for row, line in enumerate(footing)))

    for index, (kind, name, data) in enumerate(series):
        colour, style = COLOURS[index % len(COLOURS)], [s[0] for s in series[:index]].count(kind)
        left, y = legend[index] if legend else (0, 0)
        if kind == "bars":
            count = len(bars or ())
            roomy = 0.8 * axes.slot / count > 36 and not ranges and not dots
            for at, bar, (centre, peak) in _bars(axes, data, index, count):
                picture.add(bar)
                if roomy:
                    picture.add(Text(centre, peak - 9, rounded(data[at], percent), 12))
            key = _bar(left + 6, y - 6, 14, 12, colour, index)
        elif kind == "lines":
            runs = _stretches(axes, data)
            if joined := [run for run in runs if run[1:]]:
                picture.add(Path(joined, None, colour, 2.2, bool(style % 2)))
            picture.add(*(_dot(*run[0], colour, 0) for run in runs if not run[1:]))
            key = Path([[(left, y), (left + 22, y)]], None, colour, 2.2, bool(style % 2))
        else:
            picture.add(*(_dot(*at, colour, style) for run in _stretches(axes, data) for at in run))
            key = _dot(left + 14, y, colour, style)
        if legend:
            picture.add(key, Text(left + 28, y, name, anchor="start"))
    picture.add(*_ranges(axes, spans), *_levels(axes, level_lines))
    return picture


def _ranges(axes: Axes, spans: dict[Any, list[float]]) -> Iterator[Mark]:
    for x, ends in spans.items():
        if not any(map(isnan, ends)):
            at, ys = axes.x(x), list(map(axes.y, ends))
            caps = [[(at - 6, y), (at + 6, y)] for y in ys]
            yield Path([[(at, y) for y in ys], *caps], None, "ink", 1.3)


def _levels(axes: Axes, levels: Data) -> list[Mark]:
    """Return the level lines. A name that would cover the one above it goes below its line."""
    lines: list[Mark] = []
    names: list[Mark] = []
    free = 0.0
    for y, name in sorted((axes.y(y), name) for name, y in levels.items() if not isnan(y)):
        at = y - 19 if y - 19 >= free else max(y + 12, free)
        free, wide = at + 18, text_width(name, 12) + 8
        lines.append(Path([[(axes.left, y), (axes.right, y)]], None, "ink", 1, dashed=True))
        names += chip(axes.right - wide / 2, at, 16, name)
    return lines + names

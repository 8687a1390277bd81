"""The scales of a chart, its tick marks, and how its numbers are written."""

from math import ceil, floor, log10
from typing import Any

from ...common.notation import MINUS
from .marks import Mark, Path, Text, text_width, wrapped

RIGHT, LINE = 18, 14


def _ticks(low: float, high: float, most: int, smallest: float = 0) -> list[float]:
    """Return round numbers that enclose low and high."""
    rough = max((high - low) / most, smallest, abs(high) * 1e-9) if high > low else abs(high) or 1
    power = 10.0 ** floor(log10(max(rough, smallest)))
    step = next(power * size for size in (1, 2, 5, 10, 20) if power * size >= rough)
    first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
    return [index * step for index in range(first, max(last, first + 1) + 1)]


def in_full(value: float, as_percent: bool = False) -> str:
    """Return a round number with all its digits, so that no two ticks read alike."""
    text = f"{100 * value:,.12g}%" if as_percent else f"{value:,.12g}"
    return text.replace("-", MINUS)


def rounded(value: float, as_percent: bool = False) -> str:
    """Return a number to three digits or, if it is large, to one decimal place.

    >>> [rounded(value) for value in (1 / 3, 999.7, 12345678)], rounded(0.99999, True)
    (['0.333', '999.7', '12,345,678'], '>99.9%')
    """
    if as_percent and 0 < value < 0.0001:
        return "<0.01%"
    if as_percent and 0.999 < value < 1:
        return ">99.9%"
    value *= 100 if as_percent else 1
    value = round(value, 1) if 99 < abs(value) < 1e12 else float(f"{value:.3g}")
    return f"{in_full(value)}%" if as_percent else in_full(value)


class Axes:
    """The scales of a chart. Its xs are all numbers or all names."""

    def __init__(
        self,
        xs: list[Any],
        ys: list[float],
        frame: tuple[float, float, float],
        padded: bool,
        as_percent: bool,
    ) -> None:
        self.top, self.bottom, width = frame
        self.y_ticks = _ticks(min(ys), max(ys), 6 if self.bottom - self.top > 150 else 4)
        self._y_labels = [in_full(tick, as_percent) for tick in self.y_ticks]
        widest = max(text_width(label, 12) for label in self._y_labels)
        self.left, self.right = max(widest + 10, min(62, width / 8)), width - RIGHT
        self._named = {x: place for place, x in enumerate(xs) if isinstance(x, str)}
        places = sorted(self._named.values() or xs)
        self.gap = min((b - a for a, b in zip(places, places[1:], strict=False)), default=1)
        pad = 0.6 * self.gap if padded or len(places) == 1 else (places[-1] - places[0]) / 60
        self.low, self.high = places[0] - pad, places[-1] + pad
        self._x_labels = self._names(xs) if self._named else self._numbers(places, padded)

    def _names(self, names: list[str]) -> dict[Any, list[str]]:
        """Return the lines of each name, or where they cannot all fit, of every few."""
        longest = max(text_width(word, 12) for name in names for word in name.split() or " ")
        every = ceil(0.9 * longest / self.slot)
        return {name: wrapped(name, every * self.slot, 12) for name in names[::every]}

    def _numbers(self, places: list[float], padded: bool) -> dict[Any, list[str]]:
        wide = max(text_width(in_full(x), 12) for x in (places[0], places[-1]))
        if not (padded and len(places) <= 20 and wide + 4 < self.slot):
            smallest_step = 1 if all(place == int(place) for place in places) else 0
            most = max(2, min(14, int((self.right - self.left) / (min(wide, 70) + 24))))
            places = _ticks(places[0], places[-1], most, smallest_step)
        return {x: [in_full(x)] for x in places if self.low <= x <= self.high}

    @property
    def below(self) -> float:
        """The room that names take up beyond their first line."""
        return LINE * (max(map(len, self._x_labels.values()), default=1) - 1)

    def x(self, value: Any) -> float:
        place: float = self._named.get(value, value)
        return self.left + (place - self.low) / (self.high - self.low) * (self.right - self.left)

    def y(self, value: float) -> float:
        share = (value - self.y_ticks[0]) / (self.y_ticks[-1] - self.y_ticks[0])
        return self.bottom - share * (self.bottom - self.top)

    @property
    def slot(self) -> float:
        """The width of the room at each x."""
        return self.gap / (self.high - self.low) * (self.right - self.left)

    def marks(self) -> list[Mark]:
        """Return the grid lines, and the labels of both axes."""
        marks: list[Mark] = []
        for tick, label in zip(self.y_ticks, self._y_labels, strict=True):
            y = self.y(tick)
            marks += [
                Path([[(self.left, y), (self.right, y)]], stroke="faint" if tick else "soft"),
                Text(self.left - 8, y, label, 12, "soft", "end"),
            ]
        colour = "ink" if self._named else "soft"
        for x, lines in self._x_labels.items():
            for row, line in enumerate(lines, 1):
                at = min(self.x(x), self.right + RIGHT - text_width(line, 12) / 2)
                marks.append(Text(at, self.bottom + LINE * row, line, 12, colour))
        return marks

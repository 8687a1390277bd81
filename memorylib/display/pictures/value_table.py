"""Every position's value in one table: to read, to plot, or to take to a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ...common import lazy_sympy as sympy
from ...common.checks import checked_int
from ...common.progress import progress
from ...game.exact.values import best_moves, solvable, value
from ...game.rules import CLASSIC, Move, Rules, most_known
from .markup import Html, table
from .saving import FileName, save

LIMIT = 200
SHOWN, AT_EACH_END = 66, 10  # rows


class Row(NamedTuple):
    """A position, its value, and the best move, or all of them if there is a tie."""

    n: int
    k: int
    value: "sympy.Rational"
    best: tuple[Move, ...]


class ValueTable(Sequence[Row]):
    """One row for each position, in order of n and then k. It displays itself."""

    def __init__(self, pairs: int, rules: Rules) -> None:
        self._pairs, self._rules = pairs, rules
        self._positions = [
            (n, k) for n in range(pairs + 1) for k in range(most_known(n, rules) + 1)
        ]

    def __len__(self) -> int:
        return len(self._positions)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, tuple):
            raise TypeError("rows are numbered from 0; for one position, use ml.value(n, k)")
        if isinstance(index, slice):
            return [self[row] for row in range(len(self))[index]]
        n, k = self._positions[index]
        return Row(n, k, value(n, k, rules=self._rules), best_moves(n, k, rules=self._rules))

    def to_numpy(self) -> Any:
        """Return the values as an array of floats, [n, k], with NaN where there is no position."""
        import numpy

        values = numpy.full((self._pairs + 1, self._pairs + 1), numpy.nan)
        for n, k in progress(self._positions, "Filling in the table"):
            exact = value(n, k, rules=self._rules)
            values[n, k] = exact.p / exact.q
        return values

    def save(self, path: FileName) -> Path:
        """Write a .csv file, and return its path.

        A spreadsheet would take 1/5 for a date. So `value` is a decimal there, and the exact
        fraction is in two more columns, `numerator` and `denominator`.
        """
        return save(path, {".csv": self._csv})

    def _csv(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow([*Row._fields, "numerator", "denominator"])
        for index in progress(range(len(self)), "Writing the table"):
            n, k, exact, best = self[index]
            moves = " or ".join(move.label for move in best)
            writer.writerow([n, k, exact.p / exact.q, moves, exact.p, exact.q])
        return text.getvalue().encode()

    def _shown(self) -> Html:
        rows = self[:] if len(self) <= SHOWN else self[:AT_EACH_END] + self[-AT_EACH_END:]
        cells = [(*row[:3], row.best or "the game is over") for row in rows]
        if hidden := len(self) - len(rows):
            cells.insert(AT_EACH_END, ("…", "…", f"{hidden:,} more rows", "…"))
        return table(Row._fields, cells)

    def _repr_html_(self) -> str:
        return self._shown().html

    def __repr__(self) -> str:
        return self._shown().text


def value_table(n: int, *, rules: Rules = CLASSIC) -> ValueTable:
    """Return each position's value and best move under `rules`, up to n pairs, at level scores.

    >>> value_table(3)[7]
    Row(n=3, k=1, value=-1/5, best=(Move.ONE,))
    >>> value_table(2).to_numpy().round(2).tolist()
    [[0.0, nan, nan], [1.0, 1.0, nan], [-0.67, 0.67, 2.0]]
    """
    n = checked_int(n, "n (the most pairs)", 0, LIMIT, "for a table")
    return ValueTable(solvable(n, 0, rules).n, rules)

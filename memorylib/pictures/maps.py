"""Maps: the best move in every position, and any table of chances as shades."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..checks import quoted, whole
from ..exact.values import best_moves
from ..notation import percent
from ..rules import CLASSIC, Move, Rules, checked_rules, most_known
from .marks import DARK, GREY, WHITE, Box, Cells, Mark, Point, Text
from .picture import Picture

WIDTH, LEFT, TOP = 760, 48, 34
# (fill, text): dark, middle and light, so that the three stay apart in grey.
MOVE_COLOURS = {
    Move.ZERO: ("#27496d", WHITE),
    Move.ONE: ("#e8912d", DARK),
    Move.TWO: ("#d9e9f7", DARK),
}
TIE = ("#c3c6cc", DARK)

Cell = tuple[str, tuple[str, str]]  # its text, and its (fill, text colour)


def _move_cell(moves: tuple[Move, ...]) -> Cell:
    return (str(int(moves[0])), MOVE_COLOURS[moves[0]]) if len(moves) == 1 else ("=", TIE)


class _Grid:
    """Cells at (column, row), rows counting upwards, with labelled axes."""

    def __init__(self, cells: Mapping[tuple[int, int], Cell], x: str, y: str, height: int) -> None:
        self.columns = sorted({column for column, _ in cells})
        self.rows = sorted({row for _, row in cells})
        self.bottom = height - 44
        self.wide = min(72, (WIDTH - LEFT - 12) / len(self.columns))
        self.high = (self.bottom - TOP) / len(self.rows)
        self.marks: list[Mark] = []
        alike: dict[Cell, list[Point]] = defaultdict(list)
        for key, cell in cells.items():
            left, top = self.corner(*key)
            alike[cell].append((left + (self.wide - 1) / 2, top + (self.high - 1) / 2))
        size = min(13, self.high - 1.5)
        for (text, (fill, ink)), centres in alike.items():
            legible = text if self.high >= 10 else ""
            self.marks.append(
                Cells(centres, self.wide - 1, self.high - 1, fill, legible, size, ink)
            )
        for column in self.columns:
            if self.wide > 20 or column % 5 == 0:
                at = self.corner(column, self.rows[0])[0] + self.wide / 2
                self.marks.append(Text(at, self.bottom + 11, str(column), 12, "soft"))
        for row in self.rows:
            if self.high > 14 or row % 5 == 0:
                at = self.corner(self.columns[0], row)[1] + self.high / 2
                self.marks.append(Text(LEFT - 8, at, str(row), 12, "soft", "end"))
        self.marks += [
            Text(LEFT + self.wide * len(self.columns) / 2, self.bottom + 31, x),
            Text(10, 16, f"↑ {y}", anchor="start"),
        ]

    def corner(self, column: int, row: int) -> Point:
        return (
            LEFT + self.columns.index(column) * self.wide,
            self.bottom - (self.rows.index(row) + 1) * self.high,
        )

    def ring(self, mark: Any, cells: Mapping[tuple[int, int], Any]) -> list[Mark]:
        if mark is None:
            return []
        if not isinstance(mark, tuple) or mark not in cells:
            raise ValueError(f"mark must be a cell of this map; got {quoted(mark)}")
        left, top = self.corner(*mark)
        frame = (left - 2, top - 2, self.wide + 3, self.high + 3)
        return [Box(*frame, None, "page", 4, 7), Box(*frame, None, "ink", 4, 3)]


@lru_cache(maxsize=64)
def _move_grid(
    pairs: int, rules: Rules, lead: int, tiles: bool, height: int
) -> tuple[_Grid, dict[tuple[int, int], tuple[Move, ...]]]:
    best = {}
    for n in range(1, pairs + 1):
        taken, score = pairs - n, (max(lead, 0), max(-lead, 0))
        if tiles and (taken < abs(lead) or (taken - lead) % 2):
            continue  # this deck cannot have that lead with n pairs left
        for k in range(1 + most_known(n, rules)):
            if moves := best_moves(n, k, rules=rules, score=score):
                best[2 * n if tiles else n, k] = moves
    if not best:
        raise ValueError(f"no game of {pairs} pairs is still going with a lead of {lead}")
    x, y = ("tiles left", "tiles known") if tiles else ("pairs on the table, n", "known cards, k")
    grid = _Grid({key: _move_cell(moves) for key, moves in best.items()}, x, y, height)
    legend = [(_move_cell((move,)), move.label) for move in Move] + [(("=", TIE), "a tie")]
    for index, ((text, (fill, ink)), name) in enumerate(legend):
        left = 190 + 92 * index
        grid.marks += [
            Box(left, 7, 20, 18, fill, GREY, line=0.6),
            Text(left + 10, 16, text, 12, ink),
            Text(left + 26, 16, name, anchor="start"),
        ]
    return grid, best


def move_map(
    pairs: int,
    *,
    rules: Rules = CLASSIC,
    lead: int = 0,
    mark: tuple[int, int] | None = None,
    tiles: bool = False,
    height: int = 380,
) -> Picture:
    """Return the map of best moves for up to `pairs` pairs, with the mover `lead` pairs ahead.

    `mark` rings one position. With `tiles`, the map counts tiles instead of pairs, and has only
    the positions that a deck of `pairs` pairs can reach with that lead.

    >>> "(5, 4)" in repr(move_map(6))
    True
    """
    pairs, lead = whole(pairs, "pairs", 1, 60), whole(lead, "lead", -60, 60)
    grid, best = _move_grid(pairs, checked_rules(rules), lead, tiles, whole(height, "height", 150))
    tally = Counter(moves[0].label if len(moves) == 1 else "a tie" for moves in best.values())
    spoken = f"A map of the best move in {len(best)} positions: "
    spoken += ", ".join(f"{name} in {number}" for name, number in tally.items()) + "."
    if passes := [key for key, moves in best.items() if moves == (Move.ZERO,)]:
        spoken += f" The first passes are at {', '.join(map(str, passes[:4]))}."
    ring = grid.ring(mark, best)
    if mark is not None:
        spoken += f" Ringed: {mark}, best {' or '.join(move.label for move in best[mark])}."
    width = max(560, LEFT + 12 + grid.wide * len(grid.columns))
    return Picture(width, height, spoken, grid.marks + ring)


def chance_map(
    chances: Mapping[tuple[int, int], Any], *, x: str, y: str, mark: tuple[int, int] | None = None
) -> Picture:
    """Return {(column, row): chance} as a table of percentages, darker where they are higher.

    >>> chance_map({(2, 0): 1, (4, 0): 1 / 3}, x="tiles", y="known")
    A table of 2 chances by tiles and known, from 33% to 100%.
    """
    if not chances or not all(0 <= chance <= 1 for chance in chances.values()):
        raise ValueError("chances must be {(column, row): chance}, each chance from 0 to 1")
    shades = ("#eef5fb", "#cfe3f5", "#a3c8ea", "#74aadb", "#2f6ea8", "#1d4570")
    cells = {}
    for key, chance in chances.items():
        level = int(5 * chance)
        cells[key] = (percent(chance, 0), (shades[level], WHITE if level > 3 else DARK))
    grid = _Grid(cells, x, y, 340)
    low, high = (percent(pick(chances.values()), 0) for pick in (min, max))
    spoken = f"A table of {len(cells)} chances by {x} and {y}, from {low} to {high}."
    return Picture(WIDTH, 340, spoken, grid.marks + grid.ring(mark, cells))

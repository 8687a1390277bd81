"""Maps: the best move in every position, and any table of chances as shades."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ...common.checks import checked_bool, checked_int, quoted
from ...common.notation import counted, percent
from ...common.typesetting import width_for
from ...game.exact.values import best_moves
from ...game.rules import CLASSIC, Move, Rules, checked_rules, most_known
from .marks import DARK, GREY, SMALLEST, WHITE, Box, Cells, Mark, Path, Point, Text, text_width
from .picture import Picture

WIDTH, LEFT, TOP = 760, 48, 34
KEY_BESIDE = 560  # on a narrower screen, the key has a line to itself
# (fill, text): dark, middle and light, so that the three stay apart in grey.
MOVE_COLOURS = {
    Move.ZERO: ("#27496d", WHITE),
    Move.ONE: ("#e8912d", DARK),
    Move.TWO: ("#d9e9f7", DARK),
}
BOUNDARY = "#d6204b"
TIE = ("#c3c6cc", DARK)

Square = tuple[str, tuple[str, str]]  # its text, and its (fill, text colour)
Frame = tuple[int, int, int]  # the width, the top of the cells, and the height


def _move_cell(moves: tuple[Move, ...]) -> Square:
    return (str(int(moves[0])), MOVE_COLOURS[moves[0]]) if len(moves) == 1 else ("=", TIE)


class _Grid:
    """Cells at (column, row), rows counting upwards, with labelled axes."""

    def __init__(
        self, cells: Mapping[tuple[int, int], Square], x: str, y: str, frame: Frame
    ) -> None:
        width, top, height = frame
        self.columns = sorted({column for column, _ in cells})
        self.rows = sorted({row for _, row in cells})
        self.bottom = height - 44
        self.left, right = (LEFT, 12) if width >= KEY_BESIDE else (LEFT - 20, 8)
        self.wide = min(72, (width - self.left - right) / len(self.columns))
        self.high = (self.bottom - top) / len(self.rows)
        # A move still shows as a colour in a cell too small for its digit. A chance does not.
        if (longest := max(len(text) for text, _ in cells.values())) > 1:
            self.wide = max(self.wide, text_width("0" * longest, SMALLEST) + 4)
        self.width = self.left + right + self.wide * len(self.columns)
        self.marks: list[Mark] = []
        alike: dict[Square, list[Point]] = defaultdict(list)
        for key, cell in cells.items():
            left, up = self.corner(*key)
            alike[cell].append((left + (self.wide - 1) / 2, up + (self.high - 1) / 2))
        size = 13 if self.high >= 15 and self.wide >= 10 * longest else SMALLEST
        for (text, (fill, ink)), centres in alike.items():
            legible = text if min(self.high, self.wide) >= 11 else ""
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
                self.marks.append(Text(self.left - 8, at, str(row), 12, "soft", "end"))
        self.marks += [
            Text(self.left + self.wide * len(self.columns) / 2, self.bottom + 31, x),
            Text(10, top - 18, f"↑ {y}", anchor="start"),
        ]

    def corner(self, column: int, row: int) -> Point:
        return (
            self.left + self.columns.index(column) * self.wide,
            self.bottom - (self.rows.index(row) + 1) * self.high,
        )

    def ring(self, mark: Any, cells: Mapping[tuple[int, int], Any]) -> list[Mark]:
        if mark is None:
            return []
        if not isinstance(mark, tuple) or mark not in cells:
            raise ValueError(f"mark must be a cell of this map; got {quoted(mark)}")
        left, top = self.corner(*mark)
        gap = 2 if min(self.wide, self.high) >= 11 else 4  # the ring must not cover a small cell
        frame = (left - gap, top - gap, self.wide + 2 * gap - 1, self.high + 2 * gap - 1)
        return [Box(*frame, None, "page", 4, 7), Box(*frame, None, "ink", 4, 3)]


@lru_cache(maxsize=64)
def _move_grid(
    pairs: int, rules: Rules, lead: int, tiles: bool, width: int, height: int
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
        deck = counted(pairs, "pair")
        raise ValueError(f"no game of {deck} is still going with a lead of {lead}")
    x, y = ("tiles left", "tiles known") if tiles else ("pairs on the table, n", "known cards, k")
    start, step, down = (190, 92, 0) if width >= KEY_BESIDE else (10, (width - 10) / 4, 24)
    cells = {key: _move_cell(moves) for key, moves in best.items()}
    grid = _Grid(cells, x, y, (width, TOP + down, height))
    legend = [(_move_cell((move,)), move.label) for move in Move] + [(("=", TIE), "a tie")]
    for index, ((text, (fill, ink)), name) in enumerate(legend):
        left = start + step * index
        grid.marks += [
            Box(left, 7, 20, 18, fill, GREY, line=0.6),
            Text(left + 10, 16, text, 12, ink),
            Text(left + 24, 16, name, anchor="start"),
        ]
    return grid, best


def _boundary(grid: _Grid) -> list[Mark]:
    """Return the line k = 2(n + 1)/3, and its key in the empty corner of the map."""
    left, top = grid.corner(1, 0)

    def at(n: float) -> Point:
        return left + (n - 0.5) * grid.wide, top + (0.5 - 2 * (n + 1) / 3) * grid.high

    # A dash from each column to the next, so that the line never strikes out a digit.
    gap, last = 5 / grid.wide if min(grid.wide, grid.high) >= 11 else 0, grid.columns[-1]
    line = [[at(n + gap), at(min(n + 1 - gap, last + 0.5))] for n in range(2, last + 1)]
    y = grid.corner(1, grid.rows[-1])[1] + 12
    return [
        Path(line, None, WHITE, 4),
        Path([*line, [(left + 6, y), (left + 26, y)]], None, BOUNDARY, 2),
        Text(left + 32, y, "k = 2(n + 1)/3", anchor="start"),
    ]


def move_map(
    pairs: int,
    *,
    rules: Rules = CLASSIC,
    lead: int = 0,
    mark: tuple[int, int] | None = None,
    tiles: bool = False,
    height: int = 380,
    boundary: bool = False,
) -> Picture:
    """Return the map of best moves for up to `pairs` pairs, with the mover `lead` pairs ahead.

    `mark` rings one position. With `tiles`, the map counts tiles instead of pairs, and has only the
    positions that a deck of `pairs` pairs can reach with that lead. `boundary` draws the line k =
    2(n + 1)/3, where the classic game's passes begin, on a map of 3 pairs or more. `rules` is the
    game, and `height` is in pixels.

    >>> "(5, 4)" in repr(move_map(6))
    True
    """
    pairs, lead = checked_int(pairs, "pairs", 1, 60), checked_int(lead, "lead", -60, 60)
    width, height = width_for(WIDTH), checked_int(height, "height", 150)
    grid, best = _move_grid(pairs, checked_rules(rules), lead, tiles, width, height)
    tally = Counter(moves[0].label if len(moves) == 1 else "a tie" for moves in best.values())
    spoken = f"A map of the best move in {counted(len(best), 'position')}: "
    spoken += ", ".join(f"{name} in {number}" for name, number in tally.items()) + "."
    if lead:
        side = "ahead" if lead > 0 else "behind"
        spoken += f" The player who moves is {counted(abs(lead), 'pair')} {side}."
    if passes := [key for key, moves in best.items() if moves == (Move.ZERO,)]:
        spoken += f" The first passes are at {', '.join(map(str, passes[:4]))}."
    line = []
    if checked_bool(boundary, "boundary") and (rules != CLASSIC or tiles):
        raise ValueError("the boundary belongs to the classic game, counted in pairs")
    if boundary and pairs > 2:
        line = _boundary(grid)
        spoken += " The line k = 2(n + 1)/3 is drawn, and no pass lies below it."
    ring = grid.ring(mark, best)
    if mark is not None:
        spoken += f" Ringed: {mark}, best {' or '.join(move.label for move in best[mark])}."
    width_with_key = max(min(width, KEY_BESIDE), grid.width)
    return Picture(width_with_key, height, spoken, grid.marks + line + ring)


def chance_map(
    chances: Mapping[tuple[int, int], Any], *, x: str, y: str, mark: tuple[int, int] | None = None
) -> Picture:
    """Return `chances`, {(column, row): chance}, as percentages, darker where they are higher.

    `x` and `y` label the axes, and `mark` rings one (column, row).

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
    width, height = width_for(WIDTH), max(340, TOP + 44 + 16 * len({row for _, row in cells}))
    grid = _Grid(cells, x, y, (width, TOP, height))
    low, high = (percent(pick(chances.values()), 0) for pick in (min, max))
    spoken = f"A table of {counted(len(cells), 'chance')} by {x} and {y}, from {low} to {high}."
    return Picture(max(width, grid.width), height, spoken, grid.marks + grid.ring(mark, cells))

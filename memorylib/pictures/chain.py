"""The Survivor game as a Markov chain."""

from collections import defaultdict
from fractions import Fraction
from math import hypot

from ..checks import whole
from ..exact.branches import branch_list, chance_of, follow
from ..exact.strategies import perfect
from ..exact.values import position_value
from ..notation import fraction
from ..rules import SURVIVOR, Position
from .marks import BLUE, ORANGE, Box, Mark, Path, Point, Text, chip
from .picture import Picture

LANES, HALF_WIDTH, STEP = (230, 530), 62, 54
SEATS, COLOURS = ("1st", "2nd"), (BLUE, ORANGE)

State = tuple[Position, int]  # as its mover sees it, and the mover's seat


def arrows(pairs: int) -> dict[State, dict[State | int, Fraction]]:
    """Return each state's arrows under best play. A bare seat means that its win is certain."""
    found: dict[State, dict[State | int, Fraction]] = {}
    waiting = [(Position(pairs, rules=SURVIVOR), 0)]
    while waiting:
        state = position, seat = waiting.pop()
        found[state] = defaultdict(Fraction)
        for branch in branch_list(position.n, position.k, perfect(position), SURVIVOR):
            after, mover = follow(position, branch), (seat + branch.seats) % 2
            chance = position_value(after)
            if chance in (0, 1):
                found[state][mover if chance else 1 - mover] += chance_of(branch)
            else:
                found[state][after, mover] += chance_of(branch)
                waiting.append((after, mover))
    return dict(sorted(found.items(), key=lambda item: (-item[0][0].n, item[0][0].k, item[0][1])))


def _arrow(start: Point, end: Point, colour: str) -> list[Mark]:
    (x0, y0), (x, y) = start, end
    length = hypot(x - x0, y - y0)
    dx, dy = (x - x0) / length, (y - y0) / length
    head = [
        (x, y),
        (x - 11 * dx + 5 * dy, y - 11 * dy - 5 * dx),
        (x - 11 * dx - 5 * dy, y - 11 * dy + 5 * dx),
    ]
    return [Path([[start, (x - 6 * dx, y - 6 * dy)]], None, colour, 2), Path([head], colour)]


def _name(state: State) -> list[str]:
    position, seat = state
    first, second = position.score[::-1] if seat else position.score
    table = f"{2 * position.n} tiles, {position.k} known"
    return [f"{SEATS[seat]} to move", table, f"score {first}–{second}"]


def markov_chain(tiles: int) -> Picture:
    """Return the chain of the Survivor game under best play, for 4, 6 or 8 tiles.

    >>> "1st wins with chance 1/3" in repr(markov_chain(4))
    True
    """
    if whole(tiles, "tiles", 4, 8, "for a chain that fits") % 2:
        raise ValueError(f"tiles come in pairs, so their number is even; got {tiles}")
    chain = arrows(tiles // 2)
    rows = {state: 50 + STEP * index for index, state in enumerate(chain)}
    picture = Picture(760, STEP * len(chain) + 46, f"A Markov chain for {tiles} tiles.")
    labels: list[Mark] = []
    for state, targets in chain.items():
        seat = state[1]
        x, y, inward = LANES[seat], rows[state], -1 if seat else 1
        onward = sorted((t for t in targets if not isinstance(t, int)), key=rows.__getitem__)
        for target, chance in targets.items():
            if isinstance(target, int):  # the two endings are drawn afresh beside each state
                level = y + (42 * target - 21 if {0, 1} <= targets.keys() else 0)
                start = (x - inward * HALF_WIDTH, (level + y) / 2)
                end, to = (x - inward * 148, level), f"{SEATS[target]} wins"
                middle = end[0] - inward * 38
                picture.add(
                    Box(middle - 36, level - 13, 72, 26, "wash", COLOURS[target], 13, 2),
                    Text(middle, level, to, 12, bold=True),
                )
                along = 0.5
            else:
                start = (x + inward * HALF_WIDTH, y + 26 * onward.index(target))
                end = (LANES[target[1]] - inward * HALF_WIDTH, rows[target] - 18)
                to, along = ", ".join(_name(target)), 0.17
            at = [a + along * (b - a) for a, b in zip(start, end, strict=True)]
            picture.add(*_arrow(start, end, COLOURS[seat]))
            labels += chip(at[0], at[1], 20, 30, fraction(chance).split("/"))
            picture.description += (
                f" From {', '.join(_name(state))}: {to} with chance {fraction(chance)}."
            )
        picture.add(Box(x - HALF_WIDTH, y - 34, 2 * HALF_WIDTH, 68, "wash", COLOURS[seat], 10, 2))
        for line, text in enumerate(_name(state)):
            picture.add(Text(x, y + 18 * (line - 1), text, 12, bold=not line))
    picture.add(*labels)
    return picture

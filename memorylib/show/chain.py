"""The Survivor game as a Markov chain."""

from collections import defaultdict
from fractions import Fraction
from math import hypot

from ..checks import whole
from ..model import branch_list, chance_of, follow
from ..notation import fraction
from ..rules import SURVIVOR, Position
from ..solver import position_value
from ..strategies import perfect
from .picture import BLUE, ORANGE, Box, Mark, Path, Picture, Point, Text, stacked

HEIGHT, LANES, BOX = 430, (140, 290), (98, 58)
PLAYERS = ("First player", "Second player")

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


def markov_chain(tiles: int) -> Picture:
    """Return the chain of the Survivor game under best play, for 4 or 6 tiles.

    >>> "First player wins with chance 1/3" in repr(markov_chain(4))
    True
    """
    if whole(tiles, "tiles", 4, 6, "for a chain that fits") % 2:
        raise ValueError(f"tiles come in pairs, so their number is even; got {tiles}")
    chain = arrows(tiles // 2)
    step = 760 / len(chain)
    where = {state: ((i + 0.5) * step, LANES[state[1]]) for i, state in enumerate(chain)}
    picture, spoken = Picture(760, HEIGHT, ""), []
    labels: list[Mark] = []

    def name(state: State) -> list[str]:
        position, seat = state
        first, second = position.score[::-1] if seat else position.score
        table = f"{2 * position.n} tiles, {position.k} known"
        return [f"{('1st', '2nd')[seat]} to move", table, f"score {first}–{second}"]

    for state, targets in chain.items():
        (x, y), colour = where[state], (BLUE, ORANGE)[state[1]]
        for target, chance in targets.items():
            if isinstance(target, int):
                side = 1 if target else -1
                start, end = (x, y + side * BOX[1] / 2), (x, HEIGHT - 42.0 if target else 42.0)
                at, to = (x, end[1] - side * 36), f"{PLAYERS[target]} wins"
            else:
                (x1, y1), to = where[target], ", ".join(name(target))
                # A shorter arrow leaves nearer to the other lane, so that none of them cross.
                lean = (y1 - y) / (LANES[1] - LANES[0]) * 22 * step / (x1 - x)
                start, end = (x + BOX[0] / 2 + 8, y + lean), (x1 - BOX[0] / 2 - 8, y1 - lean)
                at = (0.5 * (start[0] + end[0]), 0.5 * (start[1] + end[1]))
                if x1 - x > 1.5 * step:
                    at = (0.72 * start[0] + 0.28 * end[0], 0.72 * start[1] + 0.28 * end[1])
            picture.add(*_arrow(start, end, colour))
            labels += [Box(at[0] - 13, at[1] - 17, 26, 34, "page", radius=8)]
            labels += stacked(*at, fraction(chance))
            spoken.append(f"From {', '.join(name(state))}: {to} with chance {fraction(chance)}.")
        picture.add(
            Box(x - BOX[0] / 2 - 8, y - BOX[1] / 2, BOX[0] + 16, BOX[1], "page", colour, 10, 2)
        )
        for line, text in enumerate(name(state)):
            picture.add(Text(x, y + 17 * (line - 1), text, 12, bold=not line))
    for seat, top in enumerate((8, HEIGHT - 42)):
        picture.add(
            Box(10, top, 740, 34, "wash", (BLUE, ORANGE)[seat], 10, 2),
            Text(380, top + 17, f"{PLAYERS[seat]} is sure to win", 14, bold=True),
        )
    picture.add(*labels)
    picture.description = f"A Markov chain for {tiles} tiles. {' '.join(spoken)}"
    return picture

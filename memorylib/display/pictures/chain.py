"""The Survivor game as a Markov chain."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from ...common.checks import checked_int
from ...common.notation import fraction
from ...game.exact.branches import branch_list, chance_of, follow
from ...game.exact.strategies.basic import perfect
from ...game.exact.values import position_value
from ...game.rules import SURVIVOR, Position
from .marks import BLUE, ORANGE, Box, Mark, Path, Point, Text, chip
from .picture import Picture

WIDE, HIGH, INDENT, STEP, TOP = 136, 62, 76, 76, 44  # of a state, and from one to the next
REACH, ENDING = 84, 76
SEATS, COLOURS = ("1st", "2nd"), (BLUE, ORANGE)
KEY = "In bold: the chance that the 1st player wins.", "Score: the 1st player's pairs come first."

State = tuple[Position, int]  # as its mover sees it, and the mover's seat
Chain = dict[State, dict[State | int, Fraction]]


def arrows(pairs: int) -> Chain:
    """Return each state's arrows under best play. A bare seat means that its win is certain."""
    found: Chain = {}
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
    return found


def _arrow(start: Point, end: Point, colour: str) -> list[Mark]:
    """Return an arrow that points to the right."""
    x, y = end
    head = [end, (x - 11, y - 5), (x - 11, y + 5)]
    return [Path([[start, (x - 6, y)]], None, colour, 2), Path([head], colour)]


def _name(state: State) -> list[str]:
    position, seat = state
    first, second = position.score[::-1] if seat else position.score
    return [
        f"{SEATS[seat]} to move at {first}–{second}",
        f"{2 * position.n} tiles, {position.k} known",
    ]


def first_wins(state: State) -> Fraction:
    """Return a state's value: the chance that the first player wins from there."""
    position, seat = state
    return 1 - position_value(position) if seat else position_value(position)


def _outline(chain: Chain, state: State, depth: int = 0) -> Iterator[tuple[State, int]]:
    """Yield each state with its depth, and below it all that it leads to.

    In these small games only one arrow enters each state, so laid out like this, none cross.
    """
    yield state, depth
    for target in chain[state]:
        if not isinstance(target, int):
            yield from _outline(chain, target, depth + 1)


def markov_chain(tiles: int) -> Picture:
    """Return the chain of the Survivor game under best play, for 4, 6 or 8 tiles.

    Each state shows the first player's chance of winning from there.

    >>> "1st wins with chance 1/3" in repr(markov_chain(4))
    True
    """
    if checked_int(tiles, "tiles", 4, 8, "for a chain that fits") % 2:
        raise ValueError(f"tiles come in pairs, so their number is even; got {tiles}")
    chain = arrows(tiles // 2)
    places = {
        state: (10 + INDENT * depth, TOP + HIGH / 2 + STEP * row)
        for row, (state, depth) in enumerate(_outline(chain, next(iter(chain))))
    }
    width = max(x for x, _ in places.values()) + WIDE + REACH + ENDING + 10
    picture = Picture(width, TOP + STEP * len(chain), f"A Markov chain for {tiles} tiles.")
    for row, line in enumerate(KEY):
        picture.add(Text(10, 12 + 16 * row, line, 12, "soft", "start"))
    for state, (x, y) in places.items():
        colour, value = COLOURS[state[1]], fraction(first_wins(state))
        picture.description += f" From {', '.join(_name(state))}, where 1st wins {value}:"
        for target, chance in chain[state].items():
            if isinstance(target, int):  # the two endings are drawn afresh beside each state
                level = y + (32 * target - 16 if {0, 1} <= chain[state].keys() else 0)
                start, end = (x + WIDE, level), (x + WIDE + REACH, level)
                to = f"{SEATS[target]} wins"
                picture.add(
                    Box(end[0], level - 13, ENDING, 26, "wash", COLOURS[target], 13, 2),
                    Text(end[0] + ENDING / 2, level, to, 12, bold=True),
                )
            else:
                end, to = places[target], ", ".join(_name(target))
                start = (x + 12, end[1])
                picture.add(Path([[(x + 12, y + HIGH / 2), start]], None, colour, 2))
            label, middle = fraction(chance), (start[0] + end[0]) / 2 - 5
            picture.add(*_arrow(start, end, colour), *chip(middle, end[1], 18, label))
            picture.description += f" {to} with chance {label}."
        picture.add(Box(x, y - HIGH / 2, WIDE, HIGH, "wash", colour, 10, 2))
        for row, line in enumerate([*_name(state), f"1st wins {value}"]):
            bold = row == 2
            picture.add(Text(x + WIDE / 2, y + 18 * (row - 1), line, 13 if bold else 12, bold=bold))
    return picture

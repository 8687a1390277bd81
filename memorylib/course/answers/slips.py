"""The usual slips in a solver of the classic game, each as a wrong solver that can be run."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any

from ...game.exact.branches import Branch, branch_list, chance_of
from ...game.rules import CLASSIC, Move

NEVER = 10**6  # more known cards than any position has


@dataclass(frozen=True)
class Slip:
    """Advice, and what the wrong solver does differently.

    `change` gives new fields for each branch among `events`. `needs` is the fewest known cards
    that allow the 0-move, the 1-move and the 2-move.
    """

    advice: str
    events: str = ""
    change: Callable[[Branch], dict[str, Any]] = lambda branch: {}
    needs: tuple[int, int, int] = (2, 1, 0)
    choose: Callable[[Iterable[Fraction]], Fraction] = max


EXACTLY = "One slip gives exactly your numbers."
SIGN = "The sign is wrong after {}: your opponent moves next, so subtract that position's value."
GIFT = "Your opponent takes the pair and moves again, so a gift is worth −(1 + V(n − 1, k))."
POINT = "The pair itself is not counted after {}: add 1 to the value of the next position."
AGAIN = "The sign is wrong after {}: you move again, so add the next position's value."
SLIPS = (
    Slip(f"The gift is missing from the 2-move. {GIFT}", "gift", lambda b: {"draws": ((0, 1),)}),
    Slip(f"The gift has the wrong sign. {GIFT}", "gift", lambda b: {"points": (1, 0), "seats": 0}),
    Slip(f"A sign in the gift is wrong. {GIFT}", "gift", lambda b: {"seats": 0}),
    Slip(f"A sign in the gift is wrong. {GIFT}", "gift", lambda b: {"points": (1, 0)}),
    Slip(f"The gift's pair is not counted. {GIFT}", "gift", lambda b: {"points": (0, 0)}),
    Slip(SIGN.format("a miss"), "miss", lambda b: {"seats": 0}),
    Slip(SIGN.format("the 1-move shows a new card"), "safe", lambda b: {"seats": 0}),
    Slip(AGAIN.format("you take a pair"), "match lucky", lambda b: {"seats": 1}),
    Slip(POINT.format("a match"), "match", lambda b: {"points": (0, 0)}),
    Slip(POINT.format("a lucky match"), "lucky", lambda b: {"points": (0, 0)}),
    Slip("The miss is missing from the 2-move.", "miss", lambda b: {"draws": ((0, 1),)}),
    Slip("A match takes a known card away: go on to k − 1.", "match", lambda b: {"k": b.k + 1}),
    Slip("A miss shows two new cards: go on to k + 2.", "miss", lambda b: {"k": b.k - 1}),
    Slip(
        "A gift takes one known card away and leaves one new card known, so k stays the same.",
        "gift",
        lambda b: {"k": b.k - 1},
    ),
    Slip(
        "The second card is one of 2n − k − 1 unseen cards: the first is already face up.",
        "lucky gift miss",
        lambda b: {"draws": (b.draws[0], (b.draws[1][0], b.draws[0][1]))},
    ),
    Slip(
        "Multiply the second card's chances by the chance that the first card is new.",
        "lucky gift miss",
        lambda b: {"draws": b.draws[1:]},
    ),
    Slip("There is no pass here. A pass needs two known cards.", needs=(0, 1, 0)),
    Slip("There is no pass here. A pass needs two known cards.", needs=(1, 1, 0)),
    Slip("The pass is missing. With k ≥ 2 you may pass, which is worth 0.", needs=(NEVER, 1, 0)),
    Slip("There is no 1-move here. A 1-move needs a known card.", needs=(2, 0, 0)),
    Slip("The 1-move is missing. With k ≥ 1 you may play it.", needs=(2, NEVER, 0)),
    Slip("The 1-move is allowed with one known card, too.", needs=(2, 2, 0)),
    Slip("The worst move was chosen. Use max, not min.", choose=min),
)


@cache
def _value(slip: Slip, n: int, k: int) -> Fraction:
    if k >= n:
        return Fraction(n)

    def term(branch: Branch) -> Fraction:
        if branch.event in slip.events.split():
            branch = replace(branch, **slip.change(branch))
        later: Fraction = (-1) ** branch.seats * _value(slip, branch.n, branch.k)
        return chance_of(branch) * (branch.points[0] - branch.points[1] + later)

    return slip.choose(
        sum(map(term, branch_list(n, k, move, CLASSIC) if move else ()), Fraction(0))
        for move in Move
        if k >= slip.needs[move]
    )


def slip_that_gives(given: Mapping[tuple[int, int], Fraction]) -> str:
    """Return advice on the slip that gives all of {(n, k): value}, or "" if none does."""
    if all(number == max(Move) for (n, k), number in given.items() if k < n):
        return f"{EXACTLY} The max of a dictionary is its largest key: use its .values()."
    if all(abs(number - n) < 1e-9 for (n, _), number in given.items()):  # many slips do this
        return "It gives n for every k that I tried, as if your opponent never took a pair."
    for slip in SLIPS:
        if all(abs(_value(slip, *at) - number) < 1e-9 for at, number in given.items()):
            return f"{EXACTLY} {slip.advice}"
    return ""

"""The rules of play, written once: what a move can lead to.

The values, the derivations, the trees and the outcome distributions all read this list.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import perm, prod
from typing import Any, Literal

from ...common import lazy_sympy as sympy
from ..goals import Goal
from ..rules import CLASSIC, Move, Position, Rules, checked_move, checked_new_card, checked_position
from .symbols import Count, in_symbols, symbolic_position

Event = Literal["match", "safe", "miss", "lucky", "gift", "pass"]


@dataclass(frozen=True, slots=True)
class Branch:
    """One way that a move can turn out.

    `event`: "match" (the first card matches a known one), "safe" (a new card, then a known one),
    "miss" (two new cards), "lucky" (a new card, then its partner), "gift" (a new card, then the
    partner of a known one, which the next player takes) or "pass".
    `draws`: (cards that do it, unseen cards) for each unseen card that is turned.
    `points`: the pairs taken by (the mover, the next player).
    `n`, `k`: the position that follows. `seats`: how far round the table the move has gone by
    then, so that with two players an odd number means the opponent.
    """

    event: Event
    draws: tuple[tuple[int, int], ...]
    points: tuple[int, int]
    n: int
    k: int
    seats: int

    @property
    def ways(self) -> int:
        """The number of ways to draw the unseen cards that this branch turns."""
        return prod(ways for ways, _ in self.draws)

    @property
    def chance(self) -> "sympy.Expr":
        """The exact chance of this branch: a fraction, or an expression in n and k."""
        return sympy.Mul(*(sympy.S(ways) / unseen for ways, unseen in self.draws))


def rational(number: Fraction | int) -> "sympy.Rational":
    """Convert at the edge: sums run on ints and Fractions, and readers get sympy."""
    return sympy.Rational(number.numerator, number.denominator)


def chance_of(branch: Branch) -> Fraction:
    """Return a branch's chance as a Fraction."""
    return Fraction(branch.ways, prod(unseen for _, unseen in branch.draws))


def weight_of(branch: Branch, n: int, k: int) -> Fraction | int:
    """Return a branch's chance from (n, k), times (unseen before)! / (unseen after)!.

    With perfect memory this is `ways`, so sums of weights need no gcd.
    """
    gone = (2 * n - k) - (2 * branch.n - branch.k)
    return branch.ways if gone == len(branch.draws) else chance_of(branch) * perm(2 * n - k, gone)


@lru_cache(maxsize=4096)
def branch_list(
    n: int, k: int, move: Move, rules: Rules, after_new_card: bool = False
) -> tuple[Branch, ...]:
    """Return the branches of a legal move that can happen. Arguments are not checked.

    n and k may be symbols, so a branch is left out only where no card could bring it about.
    """
    if move == Move.ZERO:
        return (Branch("pass", (), (0, 0), n, k, 1),)
    unseen = 2 * n - k
    after_match = 0 if rules.extra_turn else 1

    def kept(cards: int) -> int:
        return cards if rules.memory is None else min(cards, rules.memory)

    found = []
    new: tuple[tuple[int, int], ...] = ()
    if not after_new_card:
        new = ((unseen - k, unseen),)
        if k != 0:
            found.append(Branch("match", ((k, unseen),), (1, 0), n - 1, k - 1, after_match))
    if k != n and move == Move.ONE:
        found.append(Branch("safe", new, (0, 0), n, kept(k + 1), 1))
    if k != n and move == Move.TWO:
        left = unseen - 1
        if k + 1 != n:
            found.append(Branch("miss", (*new, (left - 1 - k, left)), (0, 0), n, kept(k + 2), 1))
        found.append(Branch("lucky", (*new, (1, left)), (1, 0), n - 1, k, after_match))
        if k != 0:
            found.append(Branch("gift", (*new, (k, left)), (0, 1), n - 1, k, 1 + after_match))
    return tuple(found)


def carried_back(branch: Branch, goal: Goal, after: Any) -> Any:
    """Return a branch's worth to the mover, given the value of the position that it leads to.

    `after` may be a number or a sympy symbol.
    """
    mine, theirs = branch.points
    return goal.banked(mine - theirs) + (goal.other_side(after) if branch.seats % 2 else after)


def follow(position: Position, branch: Branch) -> Position:
    """Return the two-player position after a branch, as its own mover sees it."""
    score = (position.score[0] + branch.points[0], position.score[1] + branch.points[1])
    if branch.seats % 2:
        score = (score[1], score[0])
    return Position(branch.n, branch.k, score, branch.event == "pass", position.rules)


def cards_forgotten(position: Position, branch: Branch) -> int:
    """Return how many cards a limited memory drops to make room for a branch's new ones."""
    new_cards = {"safe": 1, "miss": 2}.get(branch.event)
    return position.k + new_cards - branch.k if new_cards else 0


def comes_back(position: Position, branch: Branch) -> bool:
    """Return whether so much is forgotten that a branch hands over this very position."""
    return (branch.n, branch.k) == (position.n, position.k) and branch.event != "pass"


def branches(
    n: Count, k: Count, move: int, *, after_new_card: bool = False, rules: Rules = CLASSIC
) -> tuple[Branch, ...]:
    """Return everything that can happen when `move` is played at (n, k), under `rules`.

    With `after_new_card`, the first card has been turned and is new; k does not count it.

    >>> [(branch.event, branch.chance) for branch in branches(3, 2, move=2)]
    [('match', 1/2), ('lucky', 1/6), ('gift', 1/3)]

    In the classic game, n and k may be sympy symbols.

    >>> [(branch.event, branch.chance) for branch in branches(*sympy.symbols("n k"), move=1)]
    [('match', k/(-k + 2*n)), ('safe', (-2*k + 2*n)/(-k + 2*n))]
    """
    if in_symbols(n, k):
        position = symbolic_position(n, k, rules)
    else:
        position = checked_position(n, k, rules, limit=10**6)
    after_new_card = checked_new_card(position, after_new_card)
    move = checked_move(move, position, after_new_card)
    return branch_list(position.n, position.k, move, rules, after_new_card)

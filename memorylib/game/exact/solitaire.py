"""The game for one: how many turns it takes to clear the table.

Alone, nothing is given away, so the player always plays the 2-move. A turn ends after two cards,
match or not, and a gift costs one more turn to pick up.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import factorial

from ...common import lazy_sympy as sympy
from ...common.checks import checked_int
from ...common.notation import counted, with_decimal
from ...common.progress import progress
from ..rules import CLASSIC, Move
from .branches import Branch, branch_list, rational
from .checkpoints import Rows
from .distribution import Distribution
from .fast_tables import EMPTY_TABLE, ScaledRow, pairings_above
from .values import LEAD_LIMIT

TURNS_LIMIT = 200


def turns_taken(branch: Branch) -> int:
    """Return the turns that a branch costs: alone, you pick up your own gifts."""
    return 2 if branch.event == "gift" else 1


def _mean_row(n: int, below: ScaledRow) -> ScaledRow:
    # The 2-move's branches unrolled, in units of pairings, as in the classic game's table.
    totals, pairings = below
    above = pairings_above(pairings)
    row = [0] * (n + 2)
    row[n] = n * above[n]
    for k in range(n - 1, -1, -1):
        with_gifts = totals[k - 1] + totals[k] + pairings[k]
        row[k] = above[k] + totals[k] + row[k + 2] + k * with_gifts
    return ScaledRow(row[:-1], above)


_means = Rows(EMPTY_TABLE, _mean_row)


def mean_turns(n: int, k: int) -> Fraction:
    """Return the expected number of turns to clear n pairs with k cards known."""
    totals, pairings = _means[n]
    return Fraction(totals[k], pairings[k])


@dataclass(frozen=True, repr=False)
class Solitaire:
    """The number of turns that a player with perfect memory needs for n pairs."""

    n: int

    @cached_property
    def mean(self) -> "sympy.Rational":
        """The expected number of turns."""
        return rational(mean_turns(self.n, 0))

    @cached_property
    def turns(self) -> Distribution:
        """{number of turns: chance}."""
        checked_int(self.n, "n", 0, TURNS_LIMIT, f"for .turns (.mean goes up to {LEAD_LIMIT:,})")
        waiting: dict[tuple[int, int], Counter[int]] = {(self.n, 0): Counter({0: 1})}
        for n in progress(range(self.n, 0, -1), "Counting turns"):
            for k in range(n + 1):
                so_far = waiting.pop((n, k), Counter())
                for branch in branch_list(n, k, Move.TWO, CLASSIC) if so_far else ():
                    after = waiting.setdefault((branch.n, branch.k), Counter())
                    ways, cost = branch.ways, turns_taken(branch)
                    for turns, count in so_far.items():
                        after[turns + cost] += count * ways
        orders = factorial(2 * self.n)
        counts = sorted(waiting[0, 0].items())
        return Distribution({t: rational(Fraction(count, orders)) for t, count in counts}, "turns")

    def __repr__(self) -> str:
        return f"Alone with {counted(self.n, 'pair')}, the mean is {with_decimal(self.mean)} turns"


def solitaire(n: int) -> Solitaire:
    """Return the exact `mean` and the distribution (`turns`) of the turns needed for n pairs.

    >>> solitaire(3).mean, solitaire(3).turns
    (13/3, {3: 1/15, 4: 8/15, 5: 2/5})
    """
    return Solitaire(checked_int(n, "n (the pairs on the table)", 0, LEAD_LIMIT))

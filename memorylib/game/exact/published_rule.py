"""The best move in the classic game, by the rule that Zwick and Paterson proved.

U. Zwick and M. S. Paterson, "The memory game", Theoretical Computer Science 110 (1993), 169-196.
A test holds it to the tables in every position of up to 1,000 pairs.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..rules import CLASSIC, Move, checked_position


class Clause(NamedTuple):
    """One line of the rule: a test of (n, k), and the move to play where it holds."""

    holds: Callable[[int, int], bool]
    move: Move


def pass_sides(n: int, k: int) -> tuple[int, int]:
    """Return 3k and 2(n + 1). Where n + k is odd, pass once the first reaches the second."""
    return 3 * k, 2 * (n + 1)


def _enough_to_pass(n: int, k: int) -> bool:
    known, threshold = pass_sides(n, k)
    return known >= threshold


# The first clause that holds gives the move.
NOTHING_KNOWN, EVEN, MANY_KNOWN, OTHERWISE = CLAUSES = (
    Clause(lambda n, k: k == 0, Move.TWO),
    Clause(lambda n, k: (n + k) % 2 == 0, Move.ONE),
    Clause(_enough_to_pass, Move.ZERO),
    Clause(lambda n, k: True, Move.TWO),
)
EXCEPTIONS = {(6, 1): Move.ONE}


def clause_for(n: int, k: int) -> Clause:
    """Return the first clause that holds, exceptions aside."""
    return next(clause for clause in CLAUSES if clause.holds(n, k))


def rule_of_thumb(n: int, k: int = 0) -> Move:
    """Return the move of Zwick and Paterson's rule, for n pairs with k cards known.

    >>> rule_of_thumb(6, 1)
    Move.ONE
    """
    position = checked_position(n, k, CLASSIC, limit=10**6)
    n, k = position.n, position.k
    if n == 0:
        raise ValueError("n must be 1 or more: with no pairs left there is no move")
    return EXCEPTIONS.get((n, k), clause_for(n, k).move)

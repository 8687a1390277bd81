"""The definition of a position's value. Every faster solver is tested against it.

    value of a position  = the largest value of any move
    value of a move      = the sum, over its branches, of chance × the value of the branch
    value of a branch    = the pairs that it scores + the next position's value, for this mover

The package's docstring defines these words, and `branches.branch_list` gives the chances.

For the classic game this is the recurrence of U. Zwick and M. S. Paterson, "The memory game",
Theoretical Computer Science 110 (1993), 169-196. `ml.value` gives the same numbers, but looks the
next position up in `fast_tables`, where this recursion would be slow and deep.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from ..rules import Position, final_value
from .branches import Branch, branch_list, carried_back, chance_of, follow

ValueFunction = Callable[[Position], Fraction]


@cache
def value(position: Position) -> Fraction:
    """Return the mover's value when both players play their best and forget nothing.

    >>> value(Position(3, 1))
    Fraction(-1, 5)
    """
    if not position.legal_moves:
        return final_value(position)
    moves = (branch_list(position.n, position.k, m, position.rules) for m in position.legal_moves)
    return max(move_value(position, branches, value) for branches in moves)


def move_value(position: Position, branches: tuple[Branch, ...], V: ValueFunction) -> Fraction:
    """Return the value of the move with these branches. `V` values the positions that follow."""
    return sum((chance_of(b) * branch_value(position, b, V) for b in branches), Fraction(0))


def branch_value(position: Position, branch: Branch, V: ValueFunction) -> Fraction:
    """Return the mover's value, given that this branch happens."""
    if branch.event == "pass" and position.passed:  # two passes in a row end the game
        return final_value(position)
    result: Fraction = carried_back(branch, position.rules.goal, V(follow(position, branch)))
    return result

"""`value`, `move_values` and `best_moves`: `recurrence` with checked arguments and fast tables."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from ...common import lazy_sympy as sympy
from ..rules import (
    CLASSIC,
    Move,
    Position,
    Rules,
    Score,
    checked_new_card,
    checked_position,
    checked_rules,
    final_value,
    moves_on_offer,
)
from .branches import branch_list, rational
from .fast_tables import table_value
from .recurrence import move_value
from .symbols import in_symbols

# Up to here every value has fewer than the 4,300 digits that Python is willing to print.
LEAD_LIMIT = 1400
CHANCE_LIMIT = 150
FORGETFUL_LIMIT = 200


def solvable(n: Any, k: Any, rules: Any, score: Any = None, passed: Any = False) -> Position:
    """Return the position that a reader's arguments name, or raise if we cannot solve it."""
    if in_symbols(n, k):
        raise TypeError("n and k must be whole numbers; only branches and explain take symbols")
    rules = checked_rules(rules)
    if rules.goal.needs_score:
        limit, why = CHANCE_LIMIT, f'for goal="{rules.goal}"'
    elif rules.memory is not None:
        limit, why = max(FORGETFUL_LIMIT, min(rules.memory, LEAD_LIMIT)), "with a limited memory"
    else:
        limit, why = LEAD_LIMIT, ""
    position = checked_position(n, k, rules, score, passed, limit=limit, why=why)
    if rules.goal.needs_score and rules.forgets(position.n):
        raise ValueError(
            f'goal="{rules.goal}" with memory={rules.memory} is not solved; '
            'a limited memory is solved for goal="lead" only'
        )
    return position


def position_value(position: Position) -> Fraction:
    """Return the same as `recurrence.value`, from a table. It also allows a limited memory."""
    if not position.legal_moves:
        return final_value(position)
    if position.passed:
        return max(values_by_move(position).values())
    return table_value(position)


def values_by_move(position: Position, after_new_card: bool = False) -> dict[Move, Fraction]:
    """Return each legal move's value. The dict is shared: do not change it."""
    if not position.rules.goal.needs_score:  # let all scores share an entry
        position = Position(position.n, position.k, (0, 0), position.passed, position.rules)
    return _values_by_move(position, after_new_card)


@lru_cache(maxsize=4096)
def _values_by_move(position: Position, after_new_card: bool) -> dict[Move, Fraction]:
    values = {}
    for move in moves_on_offer(position, after_new_card):
        found = branch_list(position.n, position.k, move, position.rules, after_new_card)
        values[move] = move_value(position, found, position_value)
    return values


def best_of(values: dict[Move, Fraction]) -> tuple[Move, ...]:
    """Return the moves that share the highest value."""
    top = max(values.values(), default=None)
    return tuple(move for move, worth in values.items() if worth == top)


def best_move(position: Position, after_new_card: bool = False) -> Move | None:
    """Return the best move, the highest-numbered on a tie, or None if the game is over."""
    return max(best_of(values_by_move(position, after_new_card)), default=None)


def value(
    n: int, k: int = 0, *, rules: Rules = CLASSIC, score: Score = (0, 0), passed: bool = False
) -> "sympy.Rational":
    """Return what n pairs with k cards known are worth to the player whose turn it is.

    `rules` sets the goal. For "lead" the value is the expected lead over the pairs still on the
    table. For "win" and "race" it is the chance of winning, with a draw counting a half. `score` is
    the mover's pairs, then the opponent's. `passed` says that the opponent has just passed.

    >>> value(3, 1)
    -1/5
    """
    return rational(position_value(solvable(n, k, rules, score, passed)))


def move_values(
    n: int,
    k: int = 0,
    *,
    after_new_card: bool = False,
    rules: Rules = CLASSIC,
    score: Score = (0, 0),
    passed: bool = False,
) -> "dict[Move, sympy.Rational]":
    """Return the value of each legal move, played once and followed by best play.

    n, k, `rules`, `score` and `passed` are as for `value`. With `after_new_card`, the first card
    has been turned and is new; k does not count it.

    >>> move_values(3, 1, after_new_card=True)
    {Move.ONE: -1/3, Move.TWO: -3/2}
    """
    position = solvable(n, k, rules, score, passed)
    values = values_by_move(position, checked_new_card(position, after_new_card))
    return {move: rational(worth) for move, worth in values.items()}


def best_moves(
    n: int,
    k: int = 0,
    *,
    after_new_card: bool = False,
    rules: Rules = CLASSIC,
    score: Score = (0, 0),
    passed: bool = False,
) -> tuple[Move, ...]:
    """Return the best move, or all of them if there is a tie. A finished game has none.

    n, k, `after_new_card`, `rules`, `score` and `passed` are as for `move_values`.

    >>> best_moves(4, 3)
    (Move.ZERO, Move.TWO)
    """
    position = solvable(n, k, rules, score, passed)
    return best_of(values_by_move(position, checked_new_card(position, after_new_card)))

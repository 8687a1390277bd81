"""Strategies: plain functions from a position to a move."""

from collections.abc import Callable
from typing import Any

from ....common.checks import checked_int, quoted
from ...rules import Move, Position, moves_with
from ..values import best_move, solvable

Strategy = Callable[[Position], int]


class StrategyError(ValueError):
    """A strategy gave no usable move."""

    def _render_traceback_(self) -> list[str]:
        """Return what a notebook shows: one line, and none of the solver's own."""
        return [f"{type(self).__name__}: {self}"]


def perfect(position: Position) -> Move:
    """Play a best move for the position and its goal, the highest-numbered on a tie.

    >>> perfect(Position(5, 4))
    Move.ZERO
    """
    p = position
    if len(p.score) != 2:
        raise ValueError(f"perfect needs exactly two players; this game has {len(p.score)}")
    best = best_move(solvable(p.n, p.k, p.rules, p.score, p.passed))
    if best is None:
        raise ValueError(f"the game is over at {p}, so there is no move")
    return best


def gambler(position: Position) -> Move:
    """Play the 2-move in every position.

    >>> gambler(Position(5, 4))
    Move.TWO
    """
    return Move.TWO


def cautious(position: Position) -> Move:
    """Play the 1-move in every position where it is legal.

    >>> cautious(Position(5, 0)), cautious(Position(5, 4))
    (Move.TWO, Move.ONE)
    """
    return Move.ONE if position.k else Move.TWO


def is_built_in(strategy: object) -> bool:
    """Return whether a function was defined by this library, so that it keeps no state."""
    # Not __module__, which functools.wraps copies to a reader's function.
    return str(getattr(strategy, "__globals__", {}).get("__name__")).startswith("memorylib.")


def name_of(strategy: Strategy) -> str:
    """Return what to call a strategy in a message or a table."""
    return str(getattr(strategy, "__name__", type(strategy).__name__))


def checked_strategy(strategy: Any) -> Strategy:
    """Return `strategy`, or raise if it is not a function."""
    if not callable(strategy):
        raise TypeError(
            "a strategy must be a function from a position to 0, 1 or 2, such as ml.gambler "
            f"(no quotes, no brackets); got {quoted(strategy)}"
        )
    return strategy  # type: ignore[no-any-return]


def ask(strategy: Strategy, position: Position) -> Move:
    """Return a strategy's move, or raise an error that names the position and the legal moves."""
    try:
        answer = strategy(position)
    except StrategyError:
        raise
    except Exception as error:
        said = " ".join(str(error).split())
        raise StrategyError(
            f"the strategy {name_of(strategy)} raised {type(error).__name__} at {position}"
            f"{said and ': '}{said}"
        ) from error
    legal = moves_with(position.k)
    if type(answer) in (int, Move) and answer in legal:
        return legal[answer - legal[0]]
    lowest = int(legal[0])
    try:
        return Move(checked_int(answer, "move", lowest, 2))
    except (TypeError, ValueError):
        hint = " (is a `return` missing?)" if answer is None else ""
        shown = " ".join(quoted(answer).split())
        raise StrategyError(
            f"the strategy {name_of(strategy)} returned {shown}{hint} at {position}; "
            f"the legal moves there are {list(range(lowest, 3))}"
        ) from None

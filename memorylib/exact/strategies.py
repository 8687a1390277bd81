"""Strategies: plain functions from a position to a move."""

from collections.abc import Callable, Sequence
from typing import Any

from ..checks import quoted, whole
from ..rules import Move, Position, moves_with
from .values import best_move, solvable

Strategy = Callable[[Position], int]

ASKED_TWICE = 100


def perfect(position: Position) -> Move:
    """Play a best move for the goal of the game, the highest-numbered on a tie.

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
    """Always play the 2-move.

    >>> gambler(Position(5, 4))
    Move.TWO
    """
    return Move.TWO


def cautious(position: Position) -> Move:
    """Play the 1-move whenever it is legal.

    >>> cautious(Position(5, 0)), cautious(Position(5, 4))
    (Move.TWO, Move.ONE)
    """
    return Move.ONE if position.k else Move.TWO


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
    answer = strategy(position)
    lowest = int(moves_with(position.k)[0])
    if type(answer) is Move and answer >= lowest:
        return answer
    try:
        return Move(whole(answer, "move", lowest, 2))
    except (TypeError, ValueError):
        hint = " (is a `return` missing?)" if answer is None else ""
        raise ValueError(
            f"the strategy {name_of(strategy)} returned {quoted(answer)}{hint} at {position}; "
            f"the legal moves there are {list(range(lowest, 3))}"
        ) from None


class Seats:
    """The strategies round a table, checked, for a computation that asks each position once."""

    def __init__(self, players: Any) -> None:
        if not isinstance(players, Sequence) or isinstance(players, str):
            raise TypeError(
                "players must list one strategy for each seat, such as "
                f"(ml.perfect, ml.gambler); got {quoted(players)}"
            )
        whole(len(players), "the number of players", 2, 4)
        self.strategies = tuple(checked_strategy(player) for player in players)
        if len(players) > 2 and perfect in self.strategies:
            raise ValueError(f"perfect needs exactly two players; this game has {len(players)}")
        self._spot_checks = [ASKED_TWICE] * len(players)

    def __len__(self) -> int:
        return len(self.strategies)

    def move(self, seat: int, position: Position) -> Move:
        """Return the move of the player in `seat`."""
        strategy = self.strategies[seat]
        move = ask(strategy, position)
        # One throw of a strategy's dice would otherwise stand, unnoticed, for every game.
        if self._spot_checks[seat] and position.k:
            self._spot_checks[seat] -= 1
            if ask(strategy, position) != move:
                raise ValueError(
                    f"the strategy {name_of(strategy)} gave two different moves at {position}; "
                    "a strategy must depend on the position alone, not on chance"
                )
        return move

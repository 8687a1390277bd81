"""The players of an exact result, each of which must be a function of the position alone.

A computation takes one answer as certain. So a reader's function is asked again, in another order,
while the two global generators are watched.
"""

import pickle
import random
import sys
from collections.abc import Sequence
from time import monotonic
from typing import Any

from ....common.checks import checked_int, quoted
from ...rules import Move, Position
from .basic import Strategy, StrategyError, ask, checked_strategy, is_built_in, name_of, perfect

# Every position is asked again, round after round, up to this many answers or this many seconds.
ANSWERS, SECONDS = 10_000, 1.0
MOST_KEPT = 50_000  # positions that wait for that


def check_players(players: Any, each: str = "strategy") -> None:
    """Raise unless `players` lists two to four things. `each` says what one should be."""
    if not isinstance(players, Sequence) or isinstance(players, str):
        raise TypeError(
            f"players must list one {each} for each seat, such as "
            f"(ml.perfect, ml.gambler); got {quoted(players)}"
        )
    checked_int(len(players), "the number of players", 2, 4)
    if len(players) > 2 and perfect in (getattr(one, "strategy", one) for one in players):
        raise ValueError(f"perfect needs exactly two players; this game has {len(players)}")


def _global_generators() -> tuple[object, bytes]:
    numpy = sys.modules.get("numpy.random")
    return random.getstate(), pickle.dumps(numpy and numpy.get_state(legacy=False))


def _refusal(strategy: Strategy, fault: str) -> StrategyError:
    return StrategyError(
        f"the strategy {name_of(strategy)} {fault}; here a strategy must depend on the position "
        "alone (ml.simulate and ml.play_out can play one that does not)"
    )


def _ask_again(strategy: Strategy, moves: list[tuple[Position, Move]]) -> None:
    """Raise unless the strategy repeats these moves, and leaves the global generators alone."""

    def one_round() -> None:
        for position, move in moves:
            if ask(strategy, position) != move:
                raise _refusal(strategy, f"gave two different moves at {position}")

    def draws() -> bool:
        before = _global_generators()
        one_round()
        return _global_generators() != before

    due = monotonic() + SECONDS
    if draws() and draws():  # twice, in case another thread drew a number just then
        raise _refusal(strategy, "draws random numbers")
    for _ in range(ANSWERS // len(moves)):
        if monotonic() > due:
            break
        one_round()


class Seats:
    """One strategy for each seat. Call `confirm` before you trust the moves that they gave."""

    def __init__(self, players: Any) -> None:
        check_players(players)
        self._strategies = [checked_strategy(player) for player in players]
        self._unconfirmed: dict[int, dict[Position, Move]] = {
            seat: {} for seat, player in enumerate(players) if not is_built_in(player)
        }

    def __len__(self) -> int:
        return len(self._strategies)

    def move(self, seat: int, position: Position) -> Move:
        """Return the move of the player in `seat`."""
        moves = self._unconfirmed.get(seat)
        if moves is None or not position.k:  # with no known card, only one move is legal
            return ask(self._strategies[seat], position)
        if len(moves) >= MOST_KEPT:
            self.confirm()
        if (move := moves.get(position)) is None:
            move = moves[position] = ask(self._strategies[seat], position)
        return move

    def confirm(self) -> None:
        """Raise StrategyError if a move given so far did not follow from the position alone."""
        for seat, moves in self._unconfirmed.items():
            if moves:
                _ask_again(self._strategies[seat], list(reversed(moves.items())))
                moves.clear()

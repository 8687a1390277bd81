"""Validating the players' strategies: exact results need each to be deterministic.

A computation asks for each position's move once, so a random choice would be taken as certain. A
user's strategy is therefore asked twice, and the random generators that it refers to are watched.
The check is a heuristic: docs/library.md says what it misses.
"""

import pickle
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from types import CodeType, ModuleType
from typing import Any

from ....common.checks import checked_int, quoted
from ...rules import Move, Position
from .basic import Strategy, StrategyError, ask, checked_strategy, name_of, perfect

# Each new (n, k) is asked this often, as time allows, for dice that cannot be watched.
REPEATS, REPEAT_SECONDS = 24, 0.002

StateReader = Callable[[], object]


class RandomStrategyError(StrategyError):
    """A strategy does not depend on the position alone, so one answer cannot stand for all."""


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _within_reach(thing: Any, steps: int = 4) -> Iterator[Any]:
    """Yield a function or an object, what it refers to, and the names that its code uses."""
    yield thing
    if not steps or isinstance(thing, type | ModuleType) or _is_ours(thing):
        return
    near = [getattr(thing, "__self__", None), *getattr(thing, "__dict__", {}).values()]
    if isinstance(thing, partial):
        near += [thing.func, *thing.args, *thing.keywords.values()]
    if isinstance(code := getattr(thing, "__code__", None), CodeType):
        names = list(_names(code))
        near += [*names, *map(thing.__globals__.get, names), *(thing.__defaults__ or ())]
        for cell in thing.__closure__ or ():
            with suppress(ValueError):  # a name that has no value yet
                near.append(cell.cell_contents)
    for other in near:
        if other is not None:
            yield from _within_reach(other, steps - 1)


def _state(bits: Any) -> bytes:
    return pickle.dumps(bits.state)  # as bytes, because arrays do not compare with ==


def _legacy_state(generator: Any) -> bytes:
    return pickle.dumps(generator.get_state(legacy=False))


def _dice(strategy: Strategy) -> list[StateReader]:
    """Return, for each random generator that a strategy refers to, a way to read its state."""
    things = {id(thing): thing for thing in _within_reach(strategy)}
    if any(isinstance(thing, str) and thing == "random" for thing in things.values()):
        things[id(random)] = random
        if id(sys.modules.get("numpy")) in things:
            things[id(sys.modules["numpy"].random)] = sys.modules["numpy"].random
    numpy = sys.modules.get("numpy.random")
    dice: list[StateReader] = []
    for thing in things.values():
        if isinstance(thing, random.SystemRandom):
            continue  # it has no state
        if thing is random or isinstance(thing, random.Random):
            dice.append(thing.getstate)
        elif numpy and isinstance(thing, numpy.Generator):
            dice.append(partial(_state, thing.bit_generator))
        elif numpy and (thing is numpy or isinstance(thing, numpy.RandomState)):
            dice.append(partial(_legacy_state, thing))
    return dice


class _Watched:
    """A reader's strategy, which is refused as soon as it leaves anything to chance."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy, self._dice = strategy, _dice(strategy)
        self._met: set[tuple[int, int]] = set()

    def __call__(self, position: Position) -> Move:
        due = monotonic() + REPEAT_SECONDS
        move = ask(self._strategy, position)
        if not position.k:  # only one move is legal
            return move
        new, dice = (position.n, position.k) not in self._met, self._dice
        if new:
            self._met.add((position.n, position.k))
            dice = [*dice, random.getstate]  # which is slow to read, and may be used from afar
        # Twice over, in case some other thread drew a number just then.
        if self._throws(dice, position, move) and self._throws(dice, position, move):
            raise self._refusal("draws random numbers", position)
        for _ in range(REPEATS if new else 0):
            if monotonic() < due:
                self.again(position, move)
        return move

    def _throws(self, dice: list[StateReader], position: Position, move: Move) -> bool:
        before = [state() for state in dice]
        self.again(position, move)
        return before != [state() for state in dice]

    def again(self, position: Position, move: int) -> None:
        """Ask once more, and raise if the answer is not `move`."""
        if ask(self._strategy, position) != move:
            raise self._refusal("gave two different moves", position)

    def _refusal(self, fault: str, position: Position) -> StrategyError:
        return RandomStrategyError(
            f"the strategy {name_of(self._strategy)} {fault} at {position}; here a strategy must "
            "depend on the position alone (ml.simulate and ml.play_out can play one that does not)"
        )


class Seats:
    """One checked strategy for each seat."""

    def __init__(self, players: Any) -> None:
        if not isinstance(players, Sequence) or isinstance(players, str):
            raise TypeError(
                "players must list one strategy for each seat, such as "
                f"(ml.perfect, ml.gambler); got {quoted(players)}"
            )
        checked_int(len(players), "the number of players", 2, 4)
        strategies = [checked_strategy(player) for player in players]
        if len(players) > 2 and perfect in strategies:
            raise ValueError(f"perfect needs exactly two players; this game has {len(players)}")
        self._askers: list[Callable[[Position], Move]] = [
            partial(ask, strategy) if _is_ours(strategy) else _Watched(strategy)
            for strategy in strategies
        ]

    def __len__(self) -> int:
        return len(self._askers)

    def move(self, seat: int, position: Position) -> Move:
        """Return the move of the player in `seat`."""
        return self._askers[seat](position)

    @property
    def trusted(self) -> bool:
        """Whether every strategy is the library's own, and so known not to be random."""
        return not any(isinstance(asker, _Watched) for asker in self._askers)

    def confirm(self, seat: int, position: Position, move: int, times: int) -> None:
        """Ask a reader's strategy `times` more times, and raise unless it always gives `move`."""
        if position.k and isinstance(asker := self._askers[seat], _Watched):
            for _ in range(times):
                asker.again(position, move)


def _is_ours(strategy: object) -> bool:
    return str(getattr(strategy, "__globals__", {}).get("__name__")).startswith("memorylib.")

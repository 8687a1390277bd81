"""A game's result, split exactly into what the choices cost and what the cards gave."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

import sympy

from ..checks import quoted
from ..exact import flips
from ..exact.branches import rational
from ..goals import checked_goal
from ..notation import decimal, signed
from ..rules import Rules, final_value
from . import coach
from .engine import Game

Unit = Literal["lead", "chance", "turns"]


@dataclass(frozen=True)
class Step:
    """One flip or pass. `cost`, `luck` and `value` (afterwards) are all the first seat's.

    So the second seat's mistakes have a positive cost. `choice` and `best` are in words.
    """

    seat: int
    place: int | None
    face: str | None
    choice: str
    best: str
    cost: sympy.Rational
    luck: sympy.Rational
    value: sympy.Rational


@dataclass(frozen=True, repr=False)
class Review:
    """`start`, plus every step's cost and luck, is exactly `result`.

    `unit` says what they measure for the first seat: "lead", "chance" of winning, or "turns".
    """

    unit: Unit
    start: sympy.Rational
    steps: tuple[Step, ...]
    result: sympy.Rational

    @property
    def luck(self) -> sympy.Rational:
        """All that the cards gave or took."""
        return sum((step.luck for step in self.steps), sympy.S.Zero)

    def cost(self, seat: int) -> sympy.Rational:
        """Return all that one seat's choices added to the first seat's result."""
        return sum((step.cost for step in self.steps if step.seat == seat), sympy.S.Zero)

    def __repr__(self) -> str:
        parts = {"start": self.start, "first seat's choices": self.cost(0)}
        if self.unit != "turns":
            parts["second seat's choices"] = self.cost(1)
        parts |= {"luck": self.luck, f"result ({self.unit})": self.result}
        return "\n".join(f"{name:<22}{signed(decimal(part)):>9}" for name, part in parts.items())


def _for_first_seat(game: Game, rules: Rules, movers: Fraction) -> Fraction:
    """Turn the mover's value of what is to come into the first seat's value of the whole game."""
    if game.players == 1:
        return game.turns - movers
    to_come: Fraction = rules.goal.other_side(movers) if game.mover else movers
    return rules.goal.banked(game.scores[0] - game.scores[1]) + to_come


def _standing(game: Game, rules: Rules) -> Fraction:
    now = coach.situation(game, rules)
    movers = final_value(now.position) if game.stalemate else flips.worth(now)
    return _for_first_seat(game, rules, movers)


def review(game: Game, *, goal: str | None = None) -> Review:
    """Return the review of a game for one or two, finished or not, judged by its goal or `goal`.

    >>> game = Game(deal="AABB")
    >>> faces = [game.flip(place) for place in range(4)]
    >>> report = review(game)
    >>> report.start, report.cost(0), report.luck, report.result
    (-2/3, 0, 8/3, 2)
    """
    if not isinstance(game, Game):
        raise TypeError(f"review needs a game, such as board.game; got {quoted(game)}")
    rules = replace(game.rules, goal=checked_goal(goal or game.rules.goal))
    if rules.goal.ends_early != game.rules.goal.ends_early:
        raise ValueError(f'a game with goal="{game.rules.goal}" cannot be judged by goal="{goal}"')
    replay = game.restarted()
    start = before = _standing(replay, rules)
    steps = []
    for action in game.log[len(replay.log) :]:
        now, known_first = coach.situation(replay, rules), replay.view().showing_was_known
        values, choice = flips.options(now), coach.choice_made(replay, action.place)
        best = max(values, key=lambda option: (values[option], option == choice))
        expected = _for_first_seat(replay, rules, values[choice])
        if action.place is None:
            replay.declare_pass()
        else:
            replay.flip(action.place)
        after = _standing(replay, rules)
        names = [coach.choice_name(now, option, known_first) for option in (choice, best)]
        numbers = map(rational, (expected - before, after - expected, after))
        steps.append(Step(action.seat, action.place, action.face, names[0], names[1], *numbers))
        before = after
    unit: Unit = "turns" if game.players == 1 else rules.goal.unit
    return Review(unit, rational(start), tuple(steps), rational(before))

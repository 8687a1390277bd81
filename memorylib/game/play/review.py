"""A game's result, split exactly into what the choices cost and what the cards gave."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from ...common import lazy_sympy as sympy
from ...common.checks import checked_int, quoted
from ...common.notation import decimal, signed
from ..exact.branches import rational
from ..exact.decks import flips
from ..goals import checked_goal
from ..rules import Rules, final_value
from . import coach
from .choice_names import advised_name, choice_name
from .computer import act
from .engine import Game

Unit = Literal["lead", "chance", "turns"]


@dataclass(frozen=True)
class Step:
    """One flip or pass. `cost`, `luck` and `value` (afterwards) are from the review's side.

    So the other side's mistakes have a positive cost. `choice` and `better` are in words. `better`
    is "" unless the choice was a mistake, as it is to miss a known pair even at no cost.
    """

    seat: int
    place: int | None
    face: str | None
    choice: str
    cost: "sympy.Rational"
    luck: "sympy.Rational"
    value: "sympy.Rational"
    better: str = ""


@dataclass(frozen=True, repr=False)
class Review:
    """`start`, plus every step's cost and luck, is exactly `result`.

    `unit` says what they measure for `seat`: "lead", "chance" of winning, or "turns". `note` says
    what the values leave out, if anything.
    """

    unit: Unit
    start: "sympy.Rational"
    steps: tuple[Step, ...]
    result: "sympy.Rational"
    seat: int = 0
    note: str = ""

    @property
    def luck(self) -> "sympy.Rational":
        """All that the cards gave or took."""
        return sum((step.luck for step in self.steps), sympy.S.Zero)

    def cost(self, seat: int) -> "sympy.Rational":
        """Return all that one seat's choices added to the result."""
        return sum((step.cost for step in self.steps if step.seat == seat), sympy.S.Zero)

    def __repr__(self) -> str:
        parts = {"start": self.start, "first player's choices": self.cost(0)}
        if self.unit != "turns":
            parts["second player's choices"] = self.cost(1)
        parts |= {"luck": self.luck, f"result ({self.unit})": self.result}
        lines = [f"{name:<24}{signed(decimal(part)):>9}" for name, part in parts.items()]
        side = "These numbers are for the second player." if self.seat else ""
        return "\n".join(filter(None, [*lines, side, self.note]))


def _for_seat(seat: int, game: Game, rules: Rules, movers: Fraction) -> Fraction:
    """Turn the mover's value of what is to come into one seat's value of the whole game."""
    if game.players == 1:
        return game.turns - movers
    to_come: Fraction = movers if game.mover == seat else rules.goal.other_side(movers)
    return rules.goal.banked(game.scores[seat] - game.scores[1 - seat]) + to_come


def _standing(seat: int, game: Game, rules: Rules) -> Fraction:
    now = coach.situation(game, rules)
    movers = final_value(now.position) if game.stalemate else flips.worth(now)
    return _for_seat(seat, game, rules, movers)


def review(game: Game, *, goal: str | None = None, seat: int = 0) -> Review:
    """Return the review of a game for one or two, finished or not, judged by its goal or `goal`.

    It is told from the first seat's side, or with `seat=1` from the second's.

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
    seat = checked_int(seat, "seat", 0, game.players - 1)
    replay = game.restarted()
    coach.prepare(replay, rules)
    start = before = _standing(seat, replay, rules)
    steps = []
    for action in game.log[len(replay.log) :]:
        now, view = coach.situation(replay, rules), replay.view()
        values, choice = flips.options(now), coach.flips_at(view)[action.place]
        best, *_ = sound = coach.sound_choices(now, values)
        chosen = choice_name(now, view, choice)
        better = "" if choice in sound else advised_name(now, view, best)
        expected = _for_seat(seat, replay, rules, values[choice])
        act(replay, action.place)
        after = _standing(seat, replay, rules)
        cost, luck, value = map(rational, (expected - before, after - expected, after))
        steps.append(
            Step(action.seat, action.place, action.face, chosen, cost, luck, value, better)
        )
        before = after
    unit: Unit = "turns" if game.players == 1 else rules.goal.unit
    return Review(unit, rational(start), tuple(steps), rational(before), seat, coach.caveat(game))

"""How games end: who wins, and by how much."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ....common import lazy_sympy as sympy
from ....common.checks import checked_int
from ....common.notation import decimal, percent
from ...rules import Rules, Score
from ..branches import rational
from ..distribution import Distribution

SEAT_NAMES = ("First", "Second", "Third", "Fourth")


@dataclass(frozen=True, repr=False)
class Outcomes:
    """The chances of each ending.

    `wins[0]` is the first seat's chance of winning alone, and `draw` the chance that nobody does.
    `stalemate` is the chance that passes end the game, whoever wins. `scores` is
    {(pairs of seat 0, pairs of seat 1, ...): chance}.
    """

    wins: "tuple[sympy.Rational, ...]"
    draw: "sympy.Rational"
    stalemate: "sympy.Rational"
    scores: Distribution

    @property
    def pairs(self) -> "tuple[sympy.Rational, ...]":
        """The expected final score of each seat."""
        return tuple(self.pairs_of(seat).mean for seat in range(len(self.wins)))

    @property
    def lead(self) -> "sympy.Rational":
        """The first seat's expected final score less the second's."""
        return self.leads.mean

    @property
    def leads(self) -> Distribution:
        """{the first seat's final score less the second's: chance}."""
        return self.scores.of(lambda score: score[0] - score[1], "the first player's final lead")

    def pairs_of(self, seat: int) -> Distribution:
        """Return {a seat's final score: chance}. The first seat is 0."""
        seat = checked_int(seat, "seat", 0, len(self.wins) - 1)
        what = f"pairs taken by the {SEAT_NAMES[seat].lower()} player"
        return self.scores.of(lambda score: score[seat], what)

    @property
    def winners(self) -> Distribution:
        """{"first": its chance of winning alone, "second": ..., "nobody": the chance of a draw}."""
        chances = dict(zip(map(str.lower, SEAT_NAMES), self.wins, strict=False))
        return Distribution(chances | {"nobody": self.draw}, "the winner", self.scores.measure)

    def _share(self, chance: "sympy.Rational") -> str:
        return percent(chance, 2)

    def __repr__(self) -> str:
        lines = [
            f"{name + ' player wins':<20}{self._share(chance):>7}   ({decimal(pairs)} pairs a game)"
            for name, chance, pairs in zip(SEAT_NAMES, self.wins, self.pairs, strict=False)
        ]
        for name, chance in (("Draw", self.draw), ("Ended by passing", self.stalemate)):
            lines.append(f"{name:<20}{self._share(chance):>7}")
        return "\n".join(lines)


def summary(
    endings: Mapping[Score, Fraction], deck: int, rules: Rules, measure: str = "chance"
) -> dict[str, Any]:
    """Return the fields of `Outcomes`, given the chance of each final score out of `deck` pairs."""
    winners: dict[int | None, Fraction] = defaultdict(Fraction)
    stalemate = Fraction(0)
    for score, chance in endings.items():
        left = deck - sum(score)
        winners[rules.winner(left, score)] += chance
        if not rules.finished(left, score):
            stalemate += chance
    return {
        "wins": tuple(rational(winners[seat]) for seat in range(len(next(iter(endings))))),
        "draw": rational(winners[None]),
        "stalemate": rational(stalemate),
        "scores": Distribution(
            {score: rational(endings[score]) for score in sorted(endings)}, "final score", measure
        ),
    }

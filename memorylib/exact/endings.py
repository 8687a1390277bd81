"""How games end: exact chances, or the shares seen in a simulation."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import Any

import sympy

from ..checks import quoted
from ..notation import decimal, percent
from ..rules import Rules, Score
from .branches import exact

SEAT_NAMES = ("First", "Second", "Third", "Fourth")


@dataclass(frozen=True, repr=False)
class Outcomes:
    """The chances of each ending.

    `wins[0]` is the first seat's chance of winning alone, and `draw` the chance that nobody does.
    `stalemate` is the chance that passes end the game, whoever wins. `scores` is
    {(pairs of seat 0, pairs of seat 1, ...): chance}.
    """

    wins: tuple[sympy.Rational, ...]
    draw: sympy.Rational
    stalemate: sympy.Rational
    scores: dict[Score, sympy.Rational]

    @property
    def pairs(self) -> tuple[sympy.Rational, ...]:
        """The expected final score of each seat."""
        return tuple(
            sum(score[seat] * chance for score, chance in self.scores.items())
            for seat in range(len(self.wins))
        )

    @property
    def lead(self) -> sympy.Rational:
        """The first seat's expected final score less the second's."""
        first, second, *_ = self.pairs
        return first - second

    def _share(self, chance: sympy.Rational) -> str:
        return percent(chance, 2)

    def __repr__(self) -> str:
        lines = [
            f"{name + ' player wins':<20}{self._share(chance):>7}   ({decimal(pairs)} pairs a game)"
            for name, chance, pairs in zip(SEAT_NAMES, self.wins, self.pairs, strict=False)
        ]
        for name, chance in (("Draw", self.draw), ("Ended by passing", self.stalemate)):
            lines.append(f"{name:<20}{self._share(chance):>7}")
        return "\n".join(lines)


@dataclass(frozen=True, repr=False)
class Observed(Outcomes):
    """The same four results as `Outcomes`, as shares of `games` games played."""

    games: int

    def interval(self, share: Any, confidence: float = 0.95) -> tuple[float, float]:
        """Return a confidence interval (Wilson's) for the chance behind an observed share."""
        if not 0 <= share <= 1:
            raise ValueError(f"share must be from 0 to 1, such as .wins[0]; got {quoted(share)}")
        if not 0 < confidence < 1:
            raise ValueError(f"confidence must lie between 0 and 1; got {quoted(confidence)}")
        z, p, games = NormalDist().inv_cdf((1 + confidence) / 2), float(share), self.games
        centre = (games * p + z * z / 2) / (games + z * z)
        half = z * sqrt(games * p * (1 - p) + z * z / 4) / (games + z * z)
        return max(0.0, min(p, centre - half)), min(1.0, max(p, centre + half))

    def _share(self, chance: sympy.Rational) -> str:
        low, high = self.interval(chance)
        return f"{percent(chance, 2):>7}  [{percent(low, 2)} to {percent(high, 2)}]"

    def __repr__(self) -> str:
        return f"Games: {self.games:,} [with 95% confidence intervals]\n{super().__repr__()}"


def summary(endings: Mapping[Score, Fraction], deck: int, rules: Rules) -> dict[str, Any]:
    """Return the fields of `Outcomes`, given the chance of each final score out of `deck` pairs."""
    winners: dict[int | None, Fraction] = defaultdict(Fraction)
    stalemate = Fraction(0)
    for score, chance in endings.items():
        left = deck - sum(score)
        winners[rules.winner(left, score)] += chance
        if not rules.finished(left, score):
            stalemate += chance
    return {
        "wins": tuple(exact(winners[seat]) for seat in range(len(next(iter(endings))))),
        "draw": exact(winners[None]),
        "stalemate": exact(stalemate),
        "scores": {score: exact(endings[score]) for score in sorted(endings)},
    }

"""A class's tallies, set against the exact chances."""

from functools import cache
from math import exp, lgamma, log
from typing import Any

from ..exact.outcomes import outcomes
from ..exact.strategies import gambler, perfect
from ..notation import counted, percent
from ..pictures.cards import cards
from ..pictures.charts import chart
from ..pictures.markup import table
from .controls import Control, row
from .explore import Choice, Explorer, Slider, Tally

RESULTS = ("first player wins", "second player wins", "draw")
MOST_GAMES = 2000


def usual_range(games: int, chance: float) -> tuple[int, int]:
    """Return the counts that cut off at most 2.5% at each end of the binomial distribution."""
    if chance in (0, 1):
        return round(games * chance), round(games * chance)
    total, low = 0.0, None
    for count in range(games + 1):
        ways = lgamma(games + 1) - lgamma(count + 1) - lgamma(games - count + 1)
        total += exp(ways + count * log(chance) + (games - count) * log(1 - chance))
        if low is None and total > 0.025:
            low = count
        if low is not None and total >= 0.975:
            return low, count
    return low or 0, games


@cache
def _chances(n: int, strategy: Any) -> dict[str, Any]:
    result = outcomes(n, players=(strategy, strategy))
    return dict(zip(RESULTS, (*result.wins, result.draw), strict=True))


def _compare(n: int, strategy: Any, first: int, second: int, draws: int) -> list[Any]:
    chances, games = _chances(n, strategy), first + second + draws
    if not games:
        deck = cards("\n".join(["?" * n] * 2))
        return ["Type the class's tallies into the three boxes to see the exact chances.", deck]
    seen = dict(zip(RESULTS, (first, second, draws), strict=True))
    usual = {name: usual_range(games, float(chance)) for name, chance in chances.items()}
    rows = []
    for name, (low, high) in usual.items():
        verdict = "usual" if low <= seen[name] <= high else "unusual"
        if seen[name] and not chances[name]:
            verdict = "impossible: check the rules"
        expected = f"{float(games * chances[name]):.1f}"
        rows.append(
            (name, percent(chances[name]), expected, f"{low} to {high}", seen[name], verdict)
        )
    headings = ["Result", "Exact chance", "Expected", "95% of classes see", "We saw", "That is"]
    picture = chart(
        f"Our {counted(games, 'game')}, and the range that 95% of classes see",
        x="result",
        bars={"we saw": seen},
        dots={"expected": {name: games * chance for name, chance in chances.items()}},
        ranges=usual,
    )
    return [table(headings, rows), picture]


class Experiment(Explorer):
    """An explorer with the game in one row and the tallies in the next."""

    def _rows(self) -> list[Control]:
        inputs = list(self._inputs.values())
        return [row(*inputs[:2]), row(*inputs[2:])]


def class_experiment(n: int = 2) -> Explorer:
    """Return boxes for a class's wins and draws, and their comparison with the exact chances.

    >>> list(class_experiment().controls)
    ['n', 'strategy', 'first', 'second', 'draws']
    """
    controls: dict[str, Slider | Choice | Tally] = {
        "n": Slider("pairs n", 2, 12, n),
        "strategy": Choice("Both players", {"always gamble": gambler, "play perfectly": perfect}),
        "first": Tally("First player won", MOST_GAMES),
        "second": Tally("Second player won", MOST_GAMES),
        "draws": Tally("Draws", MOST_GAMES),
    }
    return Experiment(_compare, 450, controls)

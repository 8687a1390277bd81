"""A class's tallies, set against the exact chances."""

from functools import cache, partial
from math import exp, lgamma, log, sqrt
from typing import Any

from ...common.checks import checked_int
from ...common.notation import counted, percent
from ...game.exact.strategies.basic import gambler, perfect
from ...game.exact.strategies.outcomes import outcomes
from ..pictures.cards import cards
from ..pictures.charts import chart
from ..pictures.marks import ORANGE
from ..pictures.markup import Html, callout, room, table
from .controls import Control, answer_box, row
from .explore import Choice, Explorer, Slider
from .remembering import Remembering
from .tallies import LABELS, LONGEST, MOST_GAMES, Matchup, Tallies, count, keep, kept

RESULTS = ("first player wins", "second player wins", "draw")
WAYS = {"always gamble": gambler, "play perfectly": perfect}
MOST_PAIRS = 52
HEIGHT = 440  # of a verdict


def usual_range(games: int, chance: float) -> tuple[int, int]:
    """Return the counts that cut off at most 2.5% at each end of the binomial distribution."""
    if chance in (0, 1):
        return round(games * chance), round(games * chance)
    total, low = 0.0, None
    # By Hoeffding's inequality, all the counts below this have a chance under 1e-21.
    for wins in range(max(0, int(games * chance - 5 * sqrt(games))), games + 1):
        ways = lgamma(games + 1) - lgamma(wins + 1) - lgamma(games - wins + 1)
        total += exp(ways + wins * log(chance) + (games - wins) * log(1 - chance))
        if low is None and total > 0.025:
            low = wins
        if low is not None and total >= 0.975:
            return low, wins
    return low or 0, games


@cache
def _chances(n: int, way: str) -> dict[str, Any]:
    result = outcomes(n, players=[WAYS[way]] * 2)
    return dict(zip(RESULTS, (*result.wins, result.draw), strict=True))


def _compare(game: Matchup, counts: list[int]) -> list[Any]:
    chances, games = _chances(*game), sum(counts)
    seen = dict(zip(RESULTS, counts, strict=True))
    usual = {name: usual_range(games, float(chance)) for name, chance in chances.items()}
    rows = []
    for name, (low, high) in usual.items():
        verdict = "usual" if low <= seen[name] <= high else "unusual"
        if seen[name] and not chances[name]:
            verdict = "impossible: check the rules"
        expected = f"{float(games * chances[name]):,.1f}"
        exact = percent(chances[name]), expected, f"{low:,} to {high:,}"
        rows.append((name, f"{seen[name]:,}", verdict, *exact))
    headings = [
        "Result",
        "We saw",
        "Our count is",
        "Exact chance",
        "Expected",
        "95% of classes see",
    ]
    picture = chart(
        f"Our {counted(games, 'game')} with {counted(game[0], 'pair')}, "
        "and the range that 95% of classes see",
        x="result",
        bars={"we saw": seen},
        dots={"expected": {name: games * chance for name, chance in chances.items()}},
        ranges=usual,
    )
    return [table(headings, rows), picture]


def _verdict(game: Matchup, tallies: Tallies) -> list[Any]:
    counts = {name: games for name, text in tallies.items() if (games := count(text)) is not None}
    if wrong := [name for name in tallies if name not in counts]:
        rule = f"Type a whole number of games, from 0 to {MOST_GAMES:,}."
        return [
            callout(f"“{LABELS[name]}” says “{tallies[name][:LONGEST]}”. {rule}", ORANGE)
            for name in wrong
        ]
    if not any(counts.values()):
        words = "Type the class's tallies into the three boxes to see the exact chances."
        return [words, cards("\n".join(["?" * game[0]] * 2))]
    return _compare(game, list(counts.values()))


def _side_by_side(games: dict[Matchup, Tallies]) -> list[Any]:
    rows = []
    for (n, way), tallies in sorted(games.items()):
        total = sum(count(text) or 0 for text in tallies.values())
        sound = total and None not in map(count, tallies.values())
        cells = [
            f"{count(text):,} ({percent((count(text) or 0) / total, 0)})" if sound else text
            for text in tallies.values()
        ]
        rows.append((n, way, *cells))
    return ["All our tallies:", table(["Pairs", "Both players", *LABELS.values()], rows)]


class Experiment(Explorer, Remembering):
    """An explorer of games, with three boxes that hold the tallies of the game on show."""

    def __init__(self, n: int) -> None:
        self._game: Matchup | None = None
        self._saved = self._kept()
        self._boxes = {
            name: answer_box(label, "", partial(self._edited, name), lambda *_: None)
            for name, label in LABELS.items()
        }
        for box in self._boxes.values():
            box.set(style={"width": "220px", "margin": "2px 14px 2px 2px"})
        decks = [n, *(pairs for pairs, _ in self._kept())]
        deck = Slider("pairs n", min(2, *decks), MOST_PAIRS, n)
        way = Choice("Both players", list(WAYS))
        super().__init__(self._page, HEIGHT, {"n": deck, "strategy": way})
        self._begin(*self._rows(), self._screen.control)

    def _rows(self) -> list[Control]:
        return [*super()._rows(), row(*self._boxes.values())]

    def _kept(self) -> dict[Matchup, Tallies]:
        return {(n, way): t for (n, way), t in kept().items() if n <= MOST_PAIRS and way in WAYS}

    def _edited(self, name: str) -> None:
        if self._game:
            keep(self._game, name, self._boxes[name].value)
        self._saved = self._kept()
        self._changed()
        self._recall_all()

    def _draw(self) -> None:
        if self._kept() != self._saved:  # in another tab
            self._saved, self._game = self._kept(), None
            self._changed()

    def _page(self, n: int, strategy: str) -> Html:
        game, games = (n, strategy), self._kept()
        if game != self._game:
            self._game = game
            for name, box in self._boxes.items():
                box.set(value=games.get(game, {}).get(name, ""))
        tallies = {name: box.value for name, box in self._boxes.items()}
        if game in games:  # another window may have changed them since
            games[game] = tallies
        page = [*_verdict(game, tallies), *(_side_by_side(games) if games else [])]
        # Every game gets the room that a verdict needs, so that the slider makes nothing jump.
        return room(page, HEIGHT + (80 + 28 * len(games) if games else 0))


def class_experiment(n: int = 2) -> Explorer:
    """Return boxes for a class's results with n pairs, and a comparison with the exact chances.

    Each deck and way of playing has its own tallies, which are kept with the reader's work.

    >>> list(class_experiment().controls)
    ['n', 'strategy']
    """
    return Experiment(checked_int(n, "n", 1, MOST_PAIRS))

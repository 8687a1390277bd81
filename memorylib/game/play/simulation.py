"""Chances estimated by playing, with a confidence interval for each."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import sqrt
from statistics import NormalDist
from typing import Any

from ...common import lazy_sympy as sympy
from ...common.checks import checked_int, quoted
from ...common.notation import counted, percent
from ...common.progress import progress
from ..exact.decks.deck import Deck
from ..exact.strategies.basic import Strategy, is_built_in, perfect
from ..exact.strategies.endings import Outcomes, summary
from ..exact.strategies.seats import check_players
from ..rules import CLASSIC, Rules, Score, checked_position
from .computer import Computer, as_computer, play_out
from .engine import Game, generator

LIMIT = 100
GAMES_LIMIT = 10**9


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

    def _share(self, chance: "sympy.Rational") -> str:
        low, high = self.interval(chance)
        return f"{percent(chance, 2):>7}  [{percent(low, 2)} to {percent(high, 2)}]"

    def __repr__(self) -> str:
        return f"Games: {self.games:,} [with 95% confidence intervals]\n{super().__repr__()}"


@contextmanager
def _seeded_globals(seed: int | None, players: Sequence[Computer]) -> Iterator[None]:
    """Seed `random` and `numpy.random` for a reader's strategies, and restore both afterwards."""
    if seed is None or all(is_built_in(player.strategy or perfect) for player in players):
        yield
        return
    import numpy as np

    ours, numpys = random.getstate(), np.random.get_state(legacy=False)
    random.seed(f"strategies {seed}")  # not the stream that shuffles the cards
    np.random.seed(random.getrandbits(32))
    try:
        yield
    finally:
        random.setstate(ours)
        np.random.set_state(numpys)


def _card_by_card(
    deal: Callable[..., Game], players: Sequence[Computer], games: int, seed: int | None
) -> Mapping[Score, int]:
    """Play that many games on the card engine; return how many ended with each score."""
    seeds = generator(seed)
    with _seeded_globals(seed, players):
        return Counter(
            play_out(deal(seed=seeds.getrandbits(64)), players).scores
            for _ in progress(range(games), f"Playing {counted(games, 'game')}")
        )


def simulate(
    n: int | Deck,
    k: int = 0,
    *,
    players: Sequence[Strategy | Computer] = (perfect, perfect),
    games: int = 10_000,
    seed: int | None = None,
    score: Score | None = None,
    rules: Rules = CLASSIC,
) -> Observed:
    """Return what `outcomes` returns, but observed in `games` games on shuffled decks.

    `n` is a number of pairs with `k` cards known, or a `Deck`. `players`, `score` and `rules` are
    as in `outcomes`, and a player may also be a `Computer`. The library's own strategies play in
    numpy. Any other player, or a `Deck`, plays one game after another, and a function is asked
    once at each turn that has no known pair to take. `seed` repeats the shuffles, and a strategy's
    draws from `random` and `numpy.random`, but not those from a generator of its own.

    >>> seen = simulate(4, games=100_000, seed=1)
    >>> low, high = seen.interval(seen.wins[0], confidence=0.999)
    >>> low < 43 / 105 < high
    True
    >>> from memorylib import gambler
    >>> child, parent = Computer(gambler, memory=2), Computer(gambler, memory=5)
    >>> simulate(12, players=[child, parent], games=100, seed=1).lead < -5
    True
    """
    check_players(players, "strategy or ml.Computer")
    computers = [as_computer(player) for player in players]
    cards: dict[str, Any] = {}
    if isinstance(n, Deck):
        if checked_int(k, "k (the known cards)"):
            raise ValueError('a Deck takes no k; name its known cards, as in known="AB"')
        cards, n = {"cards": n.cards, "known": n.known, "passing": n.passing}, len(n.cards) // 2
    seats = len(computers)
    start = checked_position(n, k, rules, score, limit=LIMIT, why="to simulate", seats=seats)
    games = checked_int(games, "games", 1, GAMES_LIMIT)
    seed = None if seed is None else checked_int(seed, "seed")

    counts: Mapping[Score, int]
    if not cards and all(map(is_built_in, players)):
        from .batches import final_scores  # numpy loads only now

        counts = final_scores(start, [one.strategy or perfect for one in computers], games, seed)
    else:
        deal = partial(Game, start.n, start.k, players=seats, rules=rules, score=score, **cards)
        counts = _card_by_card(deal, computers, games, seed)
    shares = {scores: Fraction(count, games) for scores, count in counts.items()}
    results = summary(shares, start.n + sum(start.score), rules, "share of games")
    return Observed(**results, games=games)

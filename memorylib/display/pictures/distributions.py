"""Distributions and outcomes, as tables and charts."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from ...common.checks import quoted
from ...common.notation import SHORT, decimal, percent, pretty
from ...game.exact.distribution import Distribution
from ...game.exact.strategies.endings import SEAT_NAMES, Outcomes
from . import charts, markup
from .picture import Picture


def _label(result: Any) -> Any:
    """Write a score as it is spoken, "3–1"."""
    return "–".join(map(str, result)) if isinstance(result, tuple) else result


def _chance(chance: Any) -> Any:
    if 0 < chance * 10_000 < 1:
        return f"≈ {decimal(100 * chance)}%"
    return pretty(chance, chance=True) if chance.denominator < SHORT else f"≈ {percent(chance, 2)}"


def table(distribution: Distribution) -> markup.Html:
    """Return each result with its chance."""
    rows = [(_label(result), _chance(chance)) for result, chance in distribution.items()]
    return markup.table([distribution.what, distribution.measure], rows)


def chart(distribution: Distribution, title: str | None) -> Picture:
    """Return a bar for each result."""
    measure = distribution.measure
    if title is None:
        title = f"Each result's {measure}"
        if all(isinstance(result, Real) for result in distribution):
            mean = distribution.mean
            title += f". The mean is {'' if 1000 % mean.q == 0 else 'about '}{decimal(mean)}"
    bars = {_label(result): chance for result, chance in distribution.items()}
    return charts.chart(title, x=distribution.what, bars={measure: bars}, percent=True)


def compare(heading: str, results: Mapping[Any, Outcomes]) -> markup.Html:
    """Return a table of `results`, {name: exact or simulated outcomes}, named under `heading`.

    >>> from memorylib import gambler, outcomes
    >>> compare("both", {"perfect": outcomes(4), "gamble": outcomes(4, players=[gambler] * 2)})
    both | first player wins | second player wins | draw | first player's average lead
    perfect | 41.0% | 47.6% | 11.4% | −0.114
    gamble | 60.0% | 26.7% | 13.3% | 1.219
    """
    if not isinstance(results, Mapping) or not results:
        raise TypeError(f'results must look like {{"name": ml.outcomes(4)}}; got {quoted(results)}')
    for result in results.values():
        if not isinstance(result, Outcomes):
            raise TypeError(f"each result must be from outcomes or simulate; got {quoted(result)}")
    seats, *others = {len(result.wins) for result in results.values()}
    if others:
        raise ValueError("the games in one table must all have the same number of players")
    columns = {
        f"{name.lower()} player wins": [percent(r.wins[seat]) for r in results.values()]
        for seat, name in enumerate(SEAT_NAMES[:seats])
    }
    columns["draw"] = [percent(r.draw) for r in results.values()]
    if any(r.stalemate for r in results.values()):
        columns["ended by passing"] = [percent(r.stalemate) for r in results.values()]
    if seats == 2:
        columns["first player's average lead"] = [decimal(r.lead) for r in results.values()]
    return markup.table([heading, *columns], zip(results, *columns.values(), strict=True))

"""A distribution: each result that can happen, with its chance."""

from collections import defaultdict
from collections.abc import Callable
from numbers import Real
from typing import Any

from ...common import lazy_sympy as sympy
from ...common.checks import quoted


class Distribution(dict[Any, "sympy.Rational"]):
    """A dict of {result: chance}, which knows `what` its results count.

    `measure` is "chance", or "share of games" where the games were played.

    >>> from memorylib import solitaire
    >>> turns = solitaire(3).turns
    >>> turns.mean, turns.chance(lambda t: t <= 4), turns.of(lambda t: t - 3, "misses")
    (13/3, 3/5, {0: 1/15, 1: 8/15, 2: 2/5})
    """

    def __init__(self, chances: Any, what: str = "result", measure: str = "chance") -> None:
        super().__init__(chances)
        self.what, self.measure = what, measure

    @property
    def mean(self) -> "sympy.Rational":
        """The expected value: each result times its chance, added up."""
        for result in self:
            if not isinstance(result, Real):
                raise TypeError(
                    f"a mean needs numbers, and {quoted(result)} is not one; "
                    "turn each result into a number first, with .of(function)"
                )
        return sum((result * chance for result, chance in self.items()), sympy.S.Zero)

    def chance(self, event: Callable[[Any], Any]) -> "sympy.Rational":
        """Return the chance of a result for which `event` is true."""
        happens = _checked(event, "lambda turns: turns <= 4")
        return sum((chance for result, chance in self.items() if happens(result)), sympy.S.Zero)

    def of(self, function: Callable[[Any], Any], what: str = "result") -> "Distribution":
        """Return the distribution of `function(result)`."""
        turned = _checked(function, "lambda score: score[0]")
        chances: dict[Any, Any] = defaultdict(int)
        for result, chance in self.items():
            chances[turned(result)] += chance
        order = sorted(chances) if all(isinstance(r, Real) for r in chances) else chances
        return Distribution({result: chances[result] for result in order}, what, self.measure)

    @property
    def artist(self) -> Any:
        """The module that draws distributions. It imports this one, so it is loaded late."""
        from ...display.pictures import distributions

        return distributions

    def table(self) -> Any:
        """Return a table of the results and their chances."""
        return self.artist.table(self)

    def chart(self, title: str | None = None) -> Any:
        """Return a bar chart. Its usual title gives the mean."""
        return self.artist.chart(self, title)


def _checked(function: Any, example: str) -> Any:
    if not callable(function):
        raise TypeError(f"this needs a function, such as {example}; got {quoted(function)}")
    return function

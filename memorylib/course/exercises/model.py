"""What an exercise is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction as F
from functools import cached_property
from typing import Any

from ..kinds import (
    CHOICE,
    Kind,
)


@dataclass(frozen=True)
class Exercise:
    """What is asked for, its answer and {wrong answer: reply}. Each is worked out when needed.

    `about` is a pattern for the question's own words, and `in_words` one for a phrase that is the
    answer. `within` is the size of the last digit asked for, or 0 for an exact answer; `also` holds
    what other fair methods give, before rounding. A choice has `options`: see `choice`.
    """

    kind: Kind
    answer: Callable[[], Any]
    mistakes: Callable[[], dict[Any, str]] = dict
    about: str = ""
    in_words: str = ""
    within: F = F(0)
    also: tuple[F, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def target(self) -> F:
        """The answer, worked out once."""
        return _fraction(self.answer())

    @cached_property
    def phrases(self) -> dict[str, str]:
        """{pattern: what it means}, for the words that make sense in this question alone."""
        meanings = {self.in_words: str(self.target), self.about: " "}
        return {pattern: meaning for pattern, meaning in meanings.items() if pattern}

    @cached_property
    def replies(self) -> dict[F, str]:
        """The mistakes, worked out once."""
        return {_fraction(wrong): text for wrong, text in self.mistakes().items()}


def choice(right: str, options: Mapping[str, str]) -> Exercise:
    """Return a choice among {option: the reply to it}. Its answer is the right one's number."""
    numbered = dict(enumerate(options, 1))
    (answer,) = (number for number, option in numbered.items() if option == right)
    mistakes = {number: options[option] for number, option in numbered.items() if number != answer}
    return Exercise(CHOICE, lambda: answer, lambda: mistakes, options=options)


def _fraction(number: Any) -> F:
    return F(int(number.numerator), int(number.denominator))

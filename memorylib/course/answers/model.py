"""The three sorts of exercise: a marked one, an open question, and a coding task."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction as F
from functools import cached_property
from typing import Any

from .kinds import CHOICE, LEAD, AnswerKind


@dataclass(frozen=True, kw_only=True)
class Help:
    """A hint, a solution, and the heading of the `section` of its lesson that teaches it."""

    hint: str = ""
    solution: str = ""
    section: str = ""


class OpenQuestion(Help):
    """A question that is answered in the reader's own words, and not marked."""


class CodingTask(Help):
    """A task that is answered by editing a cell, so its panel has only the help."""


@dataclass(frozen=True)
class Exercise(Help):
    """A marked exercise. `answer` and `mistakes`, {wrong answer: reply}, are computed lazily.

    `about` is a pattern for the question's own words, and `in_words` one for a phrase that is the
    answer. `within` is the size of the last digit asked for, or 0 for an exact answer; `also` holds
    what other fair methods give, before rounding. A choice has `options`: see `choice`.
    """

    kind: AnswerKind
    answer: Callable[[], Any]
    mistakes: Callable[[], dict[Any, str]] = dict
    about: str = ""
    in_words: str = ""
    within: F = F(0)
    also: tuple[F, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)

    def asked_in(self, question: str) -> "Exercise":
        """Return the exercise with the words of its question allowed beside an answer."""
        words = frozenset(re.findall("[a-z]{2,}", question.lower()))
        moves = re.findall("[12]-move", question) if self.kind == LEAD else []
        about = "|".join(filter(None, [self.about, *moves]))
        return replace(self, kind=replace(self.kind, own_words=words), about=about)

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


def choice(right: str, options: Mapping[str, str], **texts: Any) -> Exercise:
    """Return a choice among {option: the reply to it}. Its answer is the right one's number.

    `texts` are the fields of `Help`.
    """
    numbered = dict(enumerate(options, 1))
    (answer,) = (number for number, option in numbered.items() if option == right)
    mistakes = {number: options[option] for number, option in numbered.items() if number != answer}
    return Exercise(CHOICE, lambda: answer, lambda: mistakes, options=options, **texts)


def _fraction(number: Any) -> F:
    return F(int(number.numerator), int(number.denominator))

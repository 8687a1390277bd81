"""A teacher's own questions: the arguments of `show.question` as an exercise."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import isfinite

from ...common.checks import quoted
from ..answers.kinds import NUMBER, AnswerKind
from ..answers.model import Exercise, choice
from ..answers.parsing import read, refusal
from . import EXERCISES

# The marks have columns of these names already, and homework has a question for each of its own.
TAKEN = re.compile(r"name|right|answered|note|file|homework(-\d.*)?")
WITH_THOUSANDS = replace(NUMBER, thousands=",")


def exact_number(written: object, kind: AnswerKind = NUMBER) -> Fraction:
    """Return a teacher's number, given as text or as a Python number, as a fraction."""
    if isinstance(written, float) and isfinite(written):  # 1/3, which Python has already divided
        written = Fraction(written).limit_denominator(10**7)
    reading = read(written, kind, {})
    # A formula, such as "n + k = 2", may be the right option of a choice.
    if reading.doubt or reading.unread_working or "\\" in str(written):
        raise ValueError(refusal(written, kind, reading.doubt))
    return reading.number.value


def own_exercise(name: object, answer: object, mistakes: object) -> Exercise:
    """Return a question's exercise. An answer in words makes it a choice among its mistakes.

    >>> own_exercise("ours", 1 / 3, {"25%": "Three cards are left."}).replies
    {Fraction(1, 4): 'Three cards are left.'}
    """
    if not isinstance(name, str) or not re.fullmatch(r"[^\W\d_][\w-]{0,59}", name):
        raise ValueError(
            'a question needs a name such as "ten-cards": a letter, then up to 59 letters, digits '
            f"and hyphens; got {quoted(name)}"
        )
    if name in EXERCISES or TAKEN.fullmatch(name):
        raise ValueError(f'the course already uses the name "{name}"; choose another')
    if not isinstance(mistakes, Mapping) or not all(isinstance(x, str) for x in mistakes.values()):
        raise TypeError(f'mistakes must be {{"1/6": "your reply"}}; got {quoted(mistakes)}')
    try:
        right, grouped = exact_number(answer), exact_number(answer, WITH_THOUSANDS)
    except ValueError as error:
        if not mistakes or not all(
            isinstance(it, str) and it.strip() for it in (answer, *mistakes)
        ):
            raise ValueError(f"{error} For a choice, give the other options as mistakes.") from None
        words = " ".join(str(answer).split())
        options = {" ".join(wrong.split()): reply for wrong, reply in mistakes.items()}
        if words.casefold() not in map(str.casefold, options):
            # In the order of the alphabet, so that the right one is not always first.
            return choice(words, dict(sorted((options | {words: ""}).items())))
    else:
        if right != grouped:
            large, small = (str(answer).replace(",", mark) for mark in ("", "."))
            raise ValueError(
                f"the answer {quoted(answer)} could mean two numbers: write {quoted(large)} if the "
                f"comma separates thousands, or {quoted(small)} if it is a decimal point"
            )
        # The answer settles whether a student's "10,395" is 10395 or 10.395.
        kind = WITH_THOUSANDS if right.denominator == 1 or abs(right) >= 1000 else NUMBER
        replies = {exact_number(wrong, kind): reply for wrong, reply in mistakes.items()}
        if right not in replies:
            return Exercise(kind, lambda: right, lambda: replies)
    raise ValueError(f"the answer {quoted(answer)} is also among the mistakes")

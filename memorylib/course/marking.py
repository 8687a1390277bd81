"""The reply to an answer: right, close, a familiar mistake, or not yet."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from ..notation import decimal, fraction, percent
from .answers import Reading, readings
from .exercises import Exercise

FLIPPED_SIGN = "The size is right, but the sign is flipped. Whose side are you counting from?"


@dataclass(frozen=True)
class Reply:
    """A verdict, and the sentence that the reader sees."""

    verdict: Literal["right", "close", "mistake", "wrong", "unreadable"]
    text: str


def _fraction(number: Any) -> Fraction:
    return Fraction(int(number.numerator), int(number.denominator))


def _is(reading: Reading, target: Fraction) -> bool:
    """Whether it is the target; -1/3 typed as code arrives as the nearest float, and counts."""
    return reading.value == target or (reading.step > 0 and float(reading.value) == float(target))


def _rounds(reading: Reading, target: Fraction) -> bool:
    """Whether it is the target, rounded or cut short, with enough digits left to tell."""
    error = abs(reading.value - target)
    cut_short = abs(reading.value) < abs(target) and error < reading.step
    near = (cut_short or 2 * error <= reading.step) and 10 * error <= abs(target)
    return near or _is(reading, target)


def mark(exercise: Exercise, answer: object) -> Reply:
    """Return the reply to an answer, typed as text or given as a number."""
    try:
        meanings = readings(answer)
    except ValueError as error:
        return Reply("unreadable", str(error))
    target = _fraction(exercise.answer())
    if any(_is(meaning, target) for meaning in meanings):
        return Reply("right", f"✓ Right: {fraction(target)}.")
    close = any(_rounds(meaning, target) for meaning in meanings)
    if close and exercise.rounded:
        if not any(_rounds(m, target) and 100 * m.step <= abs(target) for m in meanings):
            return Reply("close", "≈ Close. Give one more digit.")
        about = percent(target) if 0 < target < 1 else decimal(target)
        return Reply("right", f"✓ Right: about {about}.")
    mistakes = [(_fraction(wrong), text) for wrong, text in exercise.mistakes().items()]
    for wrong, text in mistakes:
        if any(_is(meaning, wrong) for meaning in meanings):
            return Reply("mistake", f"✗ {text}")
    if close:
        return Reply("close", "≈ Close: that is the answer, rounded. What is it as a fraction?")
    if 0 < target < 1 and any(_rounds(meaning, 100 * target) for meaning in meanings):
        return Reply("close", "≈ Close: if that is a percentage, add the % sign.")
    mistakes.append((-target, FLIPPED_SIGN))
    for wrong, text in mistakes:
        if any(_rounds(meaning, wrong) for meaning in meanings):
            return Reply("mistake", f"✗ {text}")
    return Reply("wrong", "✗ Not yet. Look at the hint, and try again.")

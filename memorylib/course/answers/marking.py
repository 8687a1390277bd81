"""Marking one answer: a verdict (right, close, a known mistake, wrong) and a message."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ...common.notation import fraction, percent
from ...game.rules import Move
from .arithmetic import Number
from .kinds import CHANCE, MOVE, AnswerKind
from .model import Exercise
from .parsing import Reading, read, refusal

FLIPPED_SIGN = "The size is right, but the sign is flipped. Whose side are you counting from?"
AS_FRACTION = "What is it as a fraction?"

Verdict = Literal["right", "close", "mistake", "wrong", "unreadable"]
Finding = tuple[Verdict, str]
_OPENINGS = {"close": "≈ Close.", "mistake": "✗", "wrong": "✗ Not yet."}


@dataclass(frozen=True)
class Reply:
    """A verdict, and the sentences that the reader sees, which say how the answer was read."""

    verdict: Verdict
    text: str
    # For an answer that is not right, two parts of the text by themselves.
    read_as: str = ""
    advice: str = ""


def _as_read(reading: Reading, kind: AnswerKind) -> str:
    number, unit = reading.number, reading.unit
    if number.is_odds:
        return f"{number.shown}, which is a chance of {fraction(number.value)}"
    if (unit or kind.unit) == MOVE.unit and number.shown in ("0", "1", "2"):
        return f"the {Move(int(number.shown)).label}"
    if unit in ("", kind.unit):
        return number.shown
    if unit == CHANCE.unit:
        return f"a chance of {number.shown}"
    return f"{number.shown} {unit}{'' if number.value == 1 else 's'}"


def _of_another_kind(exercise: Exercise, reading: Reading) -> Finding | None:
    kind, number = exercise.kind, reading.number
    asks = f"The question asks for {kind.asks}"
    near = number.rounds(exercise.target) or number.begins(exercise.target)
    if number.is_odds:
        return "close" if near else "mistake", f"{asks}, not for odds. {kind.how}"
    if not kind.unit:
        return None
    if reading.unit not in ("", kind.unit):
        return "mistake", f"{asks}."
    if "%" in number.shown and not number.parts and kind.unit != CHANCE.unit:
        verdict: Verdict = "close" if near and kind.signed else "mistake"
        return verdict, f"{asks}, not for a percentage. {kind.how}"
    if kind == MOVE and (number.parts or "/" in number.shown or number.value not in (0, 1, 2)):
        return "wrong", f"{asks}. {kind.how}"
    return None


def _rounded(exercise: Exercise) -> Fraction:
    return round(exercise.target / exercise.within) * exercise.within


def _is_right(exercise: Exercise, number: Number) -> bool:
    if not exercise.within:
        return number.equals(exercise.target)
    if number.equals(_rounded(exercise)):
        return True
    # Digits beyond those asked for must be true as well.
    finer = number.step < exercise.within
    return finer and any(number.begins(each) for each in (exercise.target, *exercise.also))


def _nearly(exercise: Exercise, number: Number) -> str:
    """Return what is left to do, if the number is the answer with too few digits."""
    target, kind = exercise.target, exercise.kind
    is_rough = number.parts and number.has_decimals and not exercise.within
    if is_rough and 100 * abs(number.value - target) <= abs(target) and not kind.is_integer:
        return "Rounded numbers give a rough result. Work in fractions."
    if not (number.rounds(target) or number.begins(target)) or kind.is_integer:
        return ""
    if not exercise.within:
        how = "rounded" if number.rounds(target) else "cut short"
        return f"That is the answer, {how}. {AS_FRACTION}"
    if number.step <= exercise.within:
        return "Check how you rounded the last digit."
    return f"Give it{' as a percentage,' if kind.in_percent else ''} to one decimal place."


def _impossible(kind: AnswerKind, value: Fraction) -> str:
    if value < 0 and not kind.signed:
        return f"{kind.asks.capitalize()} is never negative."
    if value > 1 and kind.unit == CHANCE.unit:
        return "A chance is never more than 1, which is 100%."
    return ""


def _not_right(exercise: Exercise, number: Number) -> Finding:
    target, kind, mistakes = exercise.target, exercise.kind, exercise.replies
    for wrong, text in mistakes.items():
        if number.equals(wrong):
            return "mistake", text
    if advice := _nearly(exercise, number):
        return "close", advice
    is_bare = kind.unit == CHANCE.unit and number.value > 1 and "%" not in number.shown
    if is_bare and (number.rounds(100 * target) or number.begins(100 * target)):
        return "close", "If that is a percentage, add the % sign."
    for wrong, text in mistakes.items():
        if number.begins(wrong):
            return "mistake", text
    if kind.signed and (number.rounds(-target) or number.begins(-target)):
        return "mistake", FLIPPED_SIGN
    if exercise.within and 2 * abs(number.value - _rounded(exercise)) < exercise.within:
        return "close", "It rounds to the answer, but its later digits are not right."
    if reason := _impossible(kind, number.value):
        return "mistake", reason
    return "wrong", kind.how if kind.is_integer and number.value.denominator > 1 else ""


def _finding(exercise: Exercise, reading: Reading) -> Finding:
    if finding := _of_another_kind(exercise, reading):
        return finding
    is_right = _is_right(exercise, reading.number)
    return ("right", "") if is_right else _not_right(exercise, reading.number)


def _confirmed(exercise: Exercise, reading: Reading) -> str:
    """Return a right answer as it was read, and then in its usual form if that is different."""
    number, kind = reading.number, exercise.kind
    said, usual, link = _as_read(reading, kind), fraction(exercise.target), "="
    if exercise.within:
        rounded = _rounded(exercise)
        usual = percent(rounded) if kind.in_percent else str(float(rounded))
        link = "=" if number.value == rounded else "≈"
    elif kind == MOVE:
        return f"the {Move(int(exercise.target)).label}"
    elif not (number.parts or "%" in said or "." in said):
        return usual
    return said if said == usual or said.endswith(f"= {usual}") else f"{said} {link} {usual}"


def _chosen(exercise: Exercise, answer: object) -> Reply:
    """Return the reply to an option, given by its words or by its number."""
    options = list(exercise.options)
    names = {str(number): option for number, option in enumerate(options, 1)}
    names |= {option.casefold(): option for option in options}
    said = str(answer) if isinstance(answer, int) and 0 < answer < 100 else answer
    option = names.get(" ".join(said.split()).casefold()) if isinstance(said, str) else None
    if option is None:
        return Reply("unreadable", f"That is not one of the options: {'; '.join(options)}.")
    if options.index(option) + 1 == exercise.target:
        return Reply("right", f"✓ Right: “{option}”. {exercise.options[option]}".strip())
    advice = exercise.options[option]
    return Reply("mistake", f"✗ You chose “{option}”. {advice}".strip(), option, advice)


def _typed(exercise: Exercise, answer: object) -> Reply:
    try:
        reading = read(answer, exercise.kind, exercise.phrases)
    except ValueError as error:
        return Reply("unreadable", str(error))
    verdict, advice = _finding(exercise, reading)
    if verdict == "close" and reading.before and _finding(exercise, reading.before)[0] == "right":
        verdict, reading = "right", reading.before  # "−2/3 so about −0.67"
    if verdict == "right":
        return Reply("right", f"✓ Right: {_confirmed(exercise, reading)}.")
    if reading.doubt and verdict != "close":  # the fault may be in our reading
        return Reply("unreadable", refusal(answer, exercise.kind, reading.doubt))
    value = fraction(reading.number.value) if reading.number.parts else reading.number.shown
    said = f"I read that as {_as_read(reading, exercise.kind)}."
    if reading.unread_working and verdict != "close":  # so we cannot tell which mistake was made
        verdict, advice, said = "wrong", "", f"{said} I could not read the working before it."
    return Reply(verdict, f"{_OPENINGS[verdict]} {said} {advice}".strip(), value, advice)


def mark(exercise: Exercise, answer: object) -> Reply:
    """Return the reply to an answer, typed as text or given as a number.

    >>> from memorylib.course.exercises import exercise
    >>> mark(exercise("win-both"), "1/3*2/3").text
    '✓ Right: 1/3 × 2/3 = 2/9.'
    >>> mark(exercise("best-deck-to-start"), "seven cards").text
    '✗ I read that as 7 cards. The question asks for a number of pairs.'
    """
    return _chosen(exercise, answer) if exercise.options else _typed(exercise, answer)

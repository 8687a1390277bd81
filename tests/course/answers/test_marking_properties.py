"""A right answer is right in any dress, a wrong one never is, and any text gets a reply."""

import random
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memorylib.course.answers.kinds import CHANCE, LEAD, MOVE
from memorylib.course.answers.marking import mark
from memorylib.course.answers.parsing import read
from memorylib.course.exercises import EXERCISES, Exercise

TYPED = {name: exercise for name, exercise in EXERCISES.items() if not exercise.options}
FRAMES = ["{}", "{}.", " {} !", "x = {}", "Answer: {}", "i think it's {}?", "about {}", "({})"]
FRAMES += ["“{}”", "**{}**", "{} because I counted 3", "4 cards so {}", "{0} = {0}", "{0} or {0}"]
REVERSALS = ["not {}", "less than {}", "more than {}", "twice {}", "half of {}", "> {}", "≠ {}"]
REVERSALS += ["1000 - {}", "{} + 1", "{} or 77", "77 or {}", "{} = 77", "77 = {}", "±{}", "√{}"]
REVERSALS += ["-x = {}", "2x = {}", "1 - p = {}", "x != {}", "x <= {}", "they get {}", "{} million"]
REVERSALS += ["{} because, wait, 77", "{} so 77", "anything but {}", "{} is wrong", "{} squared"]
PIECES = re.split(
    " +",
    "0 1 2 5 13 100 000 1/5 0.2 .66 ... . , / / - − + * ^ ( ( ) ) = = % : e x k r ½ ² ₅ \u0307 "
    "\u200b \ud800 ٣ İ \\frac{ }{ } or so in of to and a one twenty fifths hundred thousand point "
    "half pairs cards move pass behind against recurring because ln2 P( not ! n C(6,2) "
    "\\frac \\overline{ \\text{ \\dot {,} \\ { } • ≥",
)


def exactly(value, rng):
    """Return one of the ways to write a value exactly."""
    top, bottom, scale = value.numerator, value.denominator, rng.randint(2, 9)
    other = Fraction(rng.randint(1, 9), rng.randint(1, 9))
    sign, (whole, rest) = "-" * (top < 0), divmod(abs(top), bottom)
    return rng.choice(
        [
            str(value),
            f"{top * scale} / {bottom * scale}",
            f"{sign}{whole} {rest}/{bottom}",
            f"{value - other} + {other}",
            f"({value / other})({other})",
            f"{value * other} ÷ {other} = {value}",
            rf"{sign}\frac{{{abs(top)}}}{{{bottom}}}",
            repr(float(value)),
        ]
    )


def dressed(text, rng):
    text = rng.choice(FRAMES if not re.search("[=(]", text) else FRAMES[:7]).format(text)
    if rng.random() < 0.3:
        text = text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})  # full width
    place = rng.randrange(len(text))
    return text[:place] + rng.choice(["", "\u200b", "\u200e", "\ufeff"]) + text[place:]


@pytest.mark.parametrize("name", TYPED)
def test_the_answer_is_right_however_it_is_dressed(name):
    exercise, rng = TYPED[name], random.Random(name)
    for _ in range(60):
        bare = str(exercise.target) if exercise.kind == MOVE else exactly(exercise.target, rng)
        typed = dressed(bare, rng)
        assert mark(exercise, typed).verdict == "right", typed


@pytest.mark.parametrize("name", TYPED)
def test_another_number_is_never_right_however_it_is_dressed(name):
    exercise, rng = TYPED[name], random.Random(name)
    target = exercise.target
    near = [target + Fraction(sign, 7 * 10**power) for sign in (1, -1) for power in range(9)]
    others = [-target, 1 / target, 1 - target, target / 100, target + 1, *exercise.replies]
    for wrong in {*others, *(near if not exercise.within else near[:2])} - {target}:
        for _ in range(3):
            typed = dressed(exactly(wrong, rng), rng)
            assert mark(exercise, typed).verdict != "right", typed


@pytest.mark.parametrize("name", TYPED)
def test_words_that_change_the_answer_are_never_passed_over(name):
    exercise = TYPED[name]
    for frame in REVERSALS:
        if "squared" in frame and abs(exercise.target) == 1:
            continue  # as on paper, −1² is −1
        assert mark(exercise, frame.format(exercise.target)).verdict != "right", frame


@pytest.mark.parametrize("name", TYPED)
def test_a_known_mistake_is_not_named_beside_a_symbol_that_could_change_it(name):
    exercise = TYPED[name]
    for wrong in exercise.replies:
        for frame in ["{}!", "{}!!", "√{}", "{}n", "{}a", "{}π", "{}°", "C(6,2) = {}", "≥ {}"]:
            assert mark(exercise, frame.format(wrong)).verdict != "mistake", (frame, wrong)


@given(st.fractions(-3, 3, max_denominator=500), st.integers(1, 8))
def test_a_decimal_is_right_only_if_it_is_exact(target, places):
    typed = f"{float(target):.{places}f}"
    verdict = mark(Exercise(LEAD, lambda: target), typed).verdict
    assert (verdict == "right") == (Fraction(typed) == target)


@given(st.integers(1, 40), st.integers(2, 41))
def test_a_repeating_decimal_is_its_fraction(top, bottom):
    digits, seen, rest = "", {}, top % bottom
    while rest not in seen:
        seen[rest] = len(digits)
        digit, rest = divmod(10 * rest, bottom)
        digits += str(digit)
    once, again = digits[: seen[rest]], digits[seen[rest] :]
    for ending in (f"({again})", f"{again * 3}...", f"{again * 3} recurring"):
        typed = f"{top // bottom}.{once}{ending}"
        assert read(typed, CHANCE, {}).number.value == Fraction(top, bottom), typed


def has_a_proper_reply(exercise, typed):
    reply = mark(exercise, typed)
    assert reply.text.encode("utf-8") and len(reply.text) < 1500
    openings = ("I cannot read", "That is too long", "There is no answer")
    assert reply.text.startswith(openings) == (reply.verdict == "unreadable")
    assert ("I read that as" in reply.text) == (reply.verdict in ("close", "mistake", "wrong"))
    assert not re.search(r"\b(hint|button|box)\b", reply.text.split("”")[-1])


@given(st.sampled_from(list(TYPED.values())), st.text())
def test_any_text_gets_a_reply(exercise, typed):
    has_a_proper_reply(exercise, typed)


def test_any_jumble_of_the_things_that_it_knows_gets_a_reply():
    rng, exercises = random.Random(0), list(TYPED.values())
    for _ in range(5000):
        pieces = rng.choices(PIECES, k=rng.randint(1, 8))
        has_a_proper_reply(
            rng.choice(exercises), "".join(p + rng.choice(["", " "]) for p in pieces)
        )


@given(st.sampled_from([each for each in EXERCISES.values() if each.options]), st.text())
def test_only_the_right_option_or_its_number_is_right(exercise, typed):
    for number, option in enumerate(exercise.options, 1):
        verdicts = {mark(exercise, said).verdict for said in (option, number, f" {option.upper()}")}
        assert verdicts == {"right" if number == exercise.target else "mistake"}
    assert mark(exercise, f"not {typed}").verdict == "unreadable"

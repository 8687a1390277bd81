from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from memorylib import show
from memorylib.course.exercises import EXERCISES
from memorylib.course.marking import mark

THIRD, SEVEN_FIFTEENTHS = EXERCISES["one-move-after-b"], EXERCISES["win-with-three"]


@pytest.mark.parametrize(
    "answer",
    [-1 / 3, "-1/3", "−1/3", " -2/6 ", "– 1 / 3", "1/-3", "-(1/3)", "(-1/3)", "-⅓", "= -1/3 pairs"]
    + [Fraction(-1, 3), sympy.Rational(-1, 3), np.float64(-1 / 3), "Fraction(-1, 3)", '"-1/3"'],
)
def test_a_right_answer_is_recognised_however_it_is_typed(answer):
    assert mark(THIRD, answer).verdict == "right"


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [(THIRD, a) for a in (-0.333, "-0,333", "-.33", "-33.3%", Decimal("-0.3333"), "-3.33e-1")]
    + [(SEVEN_FIFTEENTHS, a) for a in ("46.7%", "46,7 %", "47%", "0.466")],
)
def test_a_rounded_answer_is_close_and_asked_for_as_a_fraction(exercise, answer):
    reply = mark(exercise, answer)
    assert reply.verdict == "close" and "fraction" in reply.text


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("second-card-gift", "0,4", "right"),
        ("second-card-gift", "40%", "right"),
        ("two-move-after-card", "-1 13/15", "right"),
        ("move-at-ten-five", "the 2-move", "right"),
        ("move-at-ten-five", "Pass", "mistake"),
        ("first-pass-of-a-pack", "k = 19", "right"),
        ("survivor-twelve", "49.9%", "wrong"),
        ("four-times-as-sure", "16,000", "right"),
        ("four-times-as-sure", "16 000", "right"),
        ("survivor-twelve", "49.8%", "right"),
        ("survivor-twelve", "5,177/10,395", "right"),
        ("survivor-twelve", "50%", "close"),
        ("survivor-cautious", "0.5", "close"),
        ("one-move-after-b", "0", "wrong"),
        ("one-move-after-b", "-0.4", "wrong"),
        ("count-unseen", "13.4", "wrong"),
    ],
)
def test_other_forms_get_the_right_verdict(name, answer, verdict):
    assert mark(EXERCISES[name], answer).verdict == verdict


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("one-move-after-b", "1/3", "sign is flipped"),
        ("one-move-after-b", "0.333", "sign is flipped"),
        ("one-move-after-b", "-1/5", "before the first card"),
        ("gamble-at-six-five", "-4", "after a new card"),
        ("two-move-after-card", "-0.978", "before the first card"),
        ("estimate-fifteen", "1/122", "counts pairs"),
        ("score-this-turn", "13/70", "12 tiles"),
        ("win-with-three", "46.7", "% sign"),
    ],
)
def test_a_typical_mistake_gets_a_reply_about_it(name, answer, words):
    assert words in mark(EXERCISES[name], answer).text


@pytest.mark.parametrize(
    "answer",
    ["1e999999999", "1e-999999999", "9" * 5000, 10**5000, "1/0", "", "nan", float("inf"), True]
    + ["9**9**9", "1+1", "print(1)", "2²", "--1", [1], Decimal("1e999999999")],
    ids=lambda answer: type(answer).__name__,
)
def test_what_is_not_a_sensible_number_is_refused(answer):
    assert mark(THIRD, answer).verdict == "unreadable"


@given(st.text() | st.text("0123456789-+/.,e% ()"))
def test_any_text_gets_a_reply(text):
    assert mark(THIRD, text).text


def test_what_is_echoed_stays_text():
    html = show.check("two-pairs", "<b>$x$</b>")._repr_html_()
    assert "<b>" not in html and "&lt;b&gt;" in html and "tex2jax_ignore" in html

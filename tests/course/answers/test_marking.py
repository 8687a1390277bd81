"""The verdict on an answer, and the words that go with it."""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import sympy

from memorylib import show
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import EXERCISES
from memorylib.course.exercises.own_questions import own_exercise
from memorylib.course.homework.packs import Pack, Sheet
from memorylib.game.rules import Move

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
        ("gamble-at-six-five", "-4", "a new first card"),
        ("two-move-after-card", "-0.978", "before the first card"),
        ("estimate-fifteen", "1/122", "number of pairs"),
        ("score-this-turn", "13/70", "12 tiles"),
        ("win-with-three", "46.7", "% sign"),
    ],
)
def test_a_typical_mistake_gets_a_reply_about_it(name, answer, words):
    assert words in mark(EXERCISES[name], answer).text


@pytest.mark.parametrize(
    "answer",
    ["1e999999999", "1e-999999999", "9" * 5000, 10**5000, "1/0", "", "nan", float("inf"), True]
    + [
        "9**9**9",
        "print(1)",
        "(" * 11 + "1" + ")" * 11,
        "2^0.5",
        "1/(1-1)",
        "--1",
        [1],
        Decimal("1e999999999"),
    ],
    ids=lambda answer: type(answer).__name__,
)
def test_what_is_not_a_sensible_number_is_refused(answer):
    assert mark(THIRD, answer).verdict == "unreadable"


def test_what_is_echoed_stays_text():
    html = show.check("two-pairs", "<b>$x$</b>")._repr_html_()
    assert "<b>" not in html and "&lt;b&gt;" in html and "tex2jax_ignore" in html


@pytest.mark.parametrize(
    ("name", "answer", "verdict", "words"),
    [
        ("lead-and-win", 1 / 5 * 6 - 4 / 5, "right", "2/5"),
        ("lead-and-win", "0.40000000000000013", "right", "2/5"),
        ("lead-and-win", 0.4000001, "wrong", "0.4000001"),
        ("lead-and-win", np.float32(0.4), "right", "0.4 = 2/5"),
        ("lead-and-win", sympy.Float(0.4), "right", "2/5"),
        ("lead-and-win", "0.2(6)+0.8(-1)", "right", "0.2 × (6) + 0.8 × (−1) = 0.4"),
        ("lead-and-win", "40%", "close", "not for a percentage"),
        ("lead-and-win", "a 2/5 chance", "mistake", "asks for a lead"),
        ("first-turn-match", "Ans.1/5", "right", "1/5"),
        ("first-turn-match", "approx.0.2", "right", "0.2"),
        ("first-turn-match", "Ans.1/6", "mistake", "read that as 1/6"),
        ("first-turn-match", "Ans.2", "mistake", "read that as 2."),
        ("first-turn-match", "about .2", "right", "0.2"),
        ("count-unseen", "Ans.13", "right", "13"),
        ("count-unseen", "Ans.12", "wrong", "read that as 12"),
        ("first-turn-match", "Ans-1/5", "unreadable", "minus sign"),
        ("lead-and-win", "-(-2/5)", "right", "2/5"),
        ("lead-and-win", "-(-(1/5)) + -(-(-1/5))", "wrong", "= 0"),
        ("two-pairs", "-(+2/3)", "right", "−2/3"),
        ("two-pairs", "+-2/3", "unreadable", "one sum"),
        ("gamble-breaks-even", "50 known cards", "right", "50"),
        ("first-turn-match", "1/5.", "right", "1/5"),
        ("first-turn-match", "1/5 = 0.2", "right", "1/5"),
        ("first-turn-match", "P(match) = 1/5", "right", "1/5"),
        ("first-turn-match", "1 in 5", "right", "1/5"),
        ("first-turn-match", "20 percent", "right", "20% = 1/5"),
        ("first-turn-match", "1/5 x 100 = 20%", "right", "1/5"),
        ("first-turn-match", "The chance that the first turn is a match is 1/5.", "right", "1/5"),
        ("first-turn-match", "1/5 = 0.25", "unreadable", "disagree: 1/5 and 0.25"),
        ("first-turn-match", "1/6 = 1/5", "unreadable", "disagree"),
        ("first-turn-match", "1:4", "close", "odds of 1 to 4"),
        ("first-turn-match", "4 to 1 against", "close", "odds"),
        ("first-turn-match", "1:5", "mistake", "odds of 1 to 5, which is a chance of 1/6"),
        ("first-turn-match", "-1/5", "mistake", "never negative"),
        ("first-turn-match", "1/5 pairs", "mistake", "asks for a chance"),
        ("first-turn-match", "P(no match) = 1/5", "unreadable", "cannot read"),
        ("first-turn-match", "1/5 chance of a miss", "unreadable", "“miss”"),
        ("first-turn-match", "2/5/2", "unreadable", "add brackets"),
        ("first-turn-match", "\ufeff1/\u200b5\u2060\u00ad", "right", "1/5"),
        ("first-turn-match", "１／５", "right", "1/5"),
        ("first-turn-match", "¹⁄₅", "right", "1/5"),
        ("first-turn-match", "$\\dfrac{1}{5}$", "right", "1/5"),
        ("first-turn-match", "0·2", "right", "0.2"),
        ("four-card-miss", "0.666...", "right", "0.666… = 2/3"),
        ("four-card-miss", "0.6\u0307", "right", "0.666…"),
        ("four-card-miss", "0.(6)", "right", "0.666…"),
        ("four-card-miss", "66.66…%", "right", "2/3"),
        ("four-card-miss", "0.6", "wrong", "0.6"),
        ("four-card-miss", "0.66", "close", "cut short"),
        ("score-this-turn", "0.41666...", "right", "5/12"),
        ("score-this-turn", "0.416 recurring", "unreadable", "which digits repeat"),
        ("score-this-turn", "0.2", "wrong", "0.2"),
        ("first-card-matches", "0.2\u030730769\u0307", "right", "3/13"),
        ("four-times-as-sure", "about 16000", "right", "16000"),
        ("four-times-as-sure", "16.000", "right", "16000"),
        ("four-times-as-sure", "1000 × 4²", "right", "1000 × 4^2 = 16000"),
        ("count-unseen", "13,000", "wrong", "13000"),
        ("count-unseen", "8x2=16-3=13", "right", "13"),
        ("count-unseen", "16-3=12", "unreadable", "disagree"),
        ("count-unseen", "13 out of 16", "right", "13"),
        ("count-unseen", "1³", "wrong", "1^3 = 1"),
        ("best-deck-to-start", "seven", "right", "7"),
        ("best-deck-to-start", "7 cards", "mistake", "asks for a number of pairs"),
        ("best-deck-to-start", "cards: 7", "mistake", "asks for a number of pairs"),
        ("best-deck-to-start", "700%", "mistake", "not for a percentage"),
        ("move-at-ten-five", "gamble", "right", "the 2-move"),
        ("move-at-ten-five", Move.TWO, "right", "the 2-move"),
        ("move-at-ten-five", "2 pairs", "mistake", "a choice of move"),
        ("move-at-ten-five", "200%", "mistake", "a choice of move"),
        ("move-at-ten-five", "4/2", "wrong", "a choice of move"),
        ("two-pairs", "pass", "mistake", "asks for a lead"),
        ("two-pairs", "2/3 of a pair behind", "right", "−2/3"),
        ("second-with-four", "4/35 for the first player", "unreadable", "“first”"),
        ("full-deck-match", "2%", "close", "rounded"),
        ("full-deck-match", "1/51, about 2%", "right", "1/51"),
        ("four-card-miss", "66.6% recurring", "right", "66.666…%"),
        ("four-card-miss", "100% - 33.3% = 66.7% = 2/3", "right", "2/3"),
        ("survivor-twelve", "win(12, 0, 3, 3) = 0.498", "right", "49.8%"),
        ("win-both", "0.33*0.67", "close", "0.33 × 0.67 ≈ 0.221"),
        ("best-deck-to-start", "7 (cards)", "mistake", "asks for a number of pairs"),
        ("all-known", ",5", "wrong", "0.5"),
        ("deal-abcabc", "5 moves", "right", "5"),
        ("win-both", "1/3*2/3", "right", "1/3 × 2/3 = 2/9"),
        ("win-both", "1/3 ÷ 3/2", "right", "1/3 ÷ 3/2 = 2/9"),
        ("mean-of-ten", "15.63", "right", "15.63 ≈ 15.6"),
        ("mean-of-ten", "15.629", "right", "15.6"),
        ("mean-of-ten", "(3-2ln2)*10+7/8-2ln2", "right", "15.6"),
        ("mean-of-ten", "15.58", "close", "later digits"),
        ("mean-of-ten", "15.7", "wrong", "15.7"),
        ("survivor-twelve", "49.8", "right", "49.8%"),
        ("survivor-twelve", "49.78%", "mistake", "12 pairs"),
        ("survivor-twelve", "0.498%", "wrong", "0.498%"),
        ("survivor-cautious", "54.8%", "close", "how you rounded"),
        ("estimate-fifteen", "1/60", "mistake", "rough estimate"),
    ],
)
def test_the_reply_follows_from_what_is_asked_and_shows_the_reading(name, answer, verdict, words):
    reply = mark(EXERCISES[name], answer)
    assert reply.verdict == verdict and words in reply.text


@pytest.mark.parametrize(
    ("level", "number", "frame", "verdict"),
    [
        (1, 1, "{} chance of a lucky match", "right"),
        (1, 1, "{} chance of a gift", "unreadable"),
        (1, 1, "P(no lucky match) = {}", "unreadable"),
        (1, 2, "The chance that it is a gift is {}", "right"),
        (1, 3, "the chance that it matches a known card is {}", "right"),
        (1, 4, "The chance of a new first card and then a miss is {}.", "right"),
        (1, 5, "The chance that my two cards give me a pair is {}", "right"),
        (2, 1, "The value of that case for me is {}", "right"),
        (2, 3, "{} for the 2-move", "right"),
        (2, 3, "{} for the 1-move", "unreadable"),
        (2, 3, "The value of the 2-move now is {}", "right"),
        (4, 3, "{} known cards", "right"),
        (4, 3, "{} pairs", "mistake"),
        (4, 3, "The smallest k in the table at which the pass is best is {}", "right"),
        (4, 7, "{} is the smallest k", "right"),
        (4, 8, "{} pairs on the table", "right"),
        (5, 1, "{} for the first player", "right"),
        (5, 2, "The value of the game for me is {}", "right"),
        (5, 5, "{} for the second player", "unreadable"),
        (5, 7, "the deck with {} pairs", "right"),
        (5, 7, "The deck with {} pairs has the largest value", "right"),
    ],
)
def test_a_sheets_own_words_may_stand_beside_the_number(level, number, frame, verdict):
    for sheet in (Sheet(Pack(level, 4821), each) for each in range(1, 11)):
        ask = [ask for part in sheet.parts for ask in part.asks][number - 1]
        assert mark(ask.exercise, frame.format(ask.answer)).verdict == verdict, ask.words


def test_a_word_that_changes_the_number_is_not_passed_over_because_the_question_has_it():
    asked = own_exercise("ours", 5, {}).asked_in("How many more hearts than stars are there?")
    verdicts = [mark(asked, typed).verdict for typed in ("5 hearts", "more than 5", "5 moons")]
    assert verdicts == ["right", "unreadable", "unreadable"]


def test_what_students_type_gets_the_teachers_verdict_but_for_one():
    lines = Path(__file__).with_name("as_students_type.txt").read_text("utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if not line.startswith("#")]
    differ = {
        typed: verdict
        for teachers, name, typed in rows
        if (verdict := mark(EXERCISES[name], typed).verdict.replace("mistake", "wrong")) != teachers
    }
    # It names no move, so the reader is asked for one.
    assert len(rows) == 646 and differ == {"dont gamble": "unreadable"}


@pytest.mark.parametrize(
    ("name", "answer", "verdict", "words"),
    [
        ("no-miss-of-five", "1/9!!", "unreadable", "factorial"),
        ("no-miss-of-five", "1/9#", "unreadable", "“#”"),
        ("no-miss-of-five", "1/5! = 1/120", "wrong", "could not read the working"),
        ("odd-at-half-way", "3/(8n) = 3/16", "wrong", "I read that as 3/16."),
        ("first-turn-match", "answer - 1/5", "unreadable", "minus sign"),
        ("best-deck-to-start", "2n = 14", "unreadable", "“n”"),
        ("count-unseen", "5 cards so 2 pairs", "unreadable", "more than one number"),
    ],
)
def test_no_mistake_is_named_in_what_was_not_wholly_read(name, answer, verdict, words):
    reply = mark(EXERCISES[name], answer)
    assert (reply.verdict, reply.advice) == (verdict, "") and words in reply.text


@pytest.mark.parametrize(
    ("key", "answer", "verdict"),
    [("10395", it, "right") for it in ("10,395", "10 395", "10{,}395", "10395")]
    + [
        (10395, "10,395.0", "right"),
        ("10395", "10.395", "wrong"),
        ("10.395", "10,395", "right"),
        ("1234.5", "1,234.5", "right"),
        ("1,234.5", "1234,5", "right"),
        ("1,000,000", "1000000", "right"),
        ("1/10,395", "1/10395", "right"),
        ("0,125", "1/8", "right"),
        ("2,5", "2,500", "right"),
        ("1.125", "9/8", "right"),
        ("1", "1,000", "wrong"),
        ("18.7", "56/3 so 18.7", "right"),
    ],
)
def test_a_teachers_answer_settles_what_a_comma_means(key, answer, verdict):
    assert mark(own_exercise("ours", key, {}), answer).verdict == verdict


def test_a_teachers_mistakes_are_read_as_a_students_answer_is():
    asked = own_exercise("ours", 10395, {"1,000": "Too few."})
    assert mark(asked, "1000").advice == mark(asked, "1,000").advice == "Too few."


@pytest.mark.parametrize(
    ("key", "mistakes", "words"),
    [
        ("1,000", {}, "write '1000' if the comma separates thousands, or '1.000' if"),
        ("-1,125 pairs", {"2": "No."}, "write '-1125 pairs'"),
        ("5!", {}, "factorial"),
    ],
)
def test_a_teachers_answer_with_two_meanings_is_refused(key, mistakes, words):
    with pytest.raises(ValueError, match=words):
        own_exercise("ours", key, mistakes)


def test_an_answer_and_its_mistakes_are_worked_out_once():
    calls = []
    counting = replace(
        THIRD,
        answer=lambda: calls.append("answer") or 1,
        mistakes=lambda: calls.append("mistakes") or {},
    )
    assert [mark(counting, typed).verdict for typed in "122"] == ["right", "wrong", "wrong"]
    assert calls == ["answer", "mistakes"]

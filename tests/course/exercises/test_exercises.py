"""Each exercise's answer and typical mistakes, written out apart from the code that finds them."""

import json
from fractions import Fraction

import pytest

from memorylib import show
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import EXERCISES
from start import ROOT

# {name: (the answer, {a mistake: words of the reply to it})}
KEY = {
    "first-turn-match": ("1/5", {"1/6": "only five", "1/2": "equally", "1/3": "three pictures"}),
    "four-card-miss": ("2/3", {"1/3": "chance of a match", "1/2": "three cards"}),
    "full-deck-match": ("1/51", {"1/52": "face up", "1/25": "pairs", "1/26": "pairs"}),
    "count-unseen": ("13", {"5": "sixteen cards", "10": "partners"}),
    "first-card-matches": ("3/13", {"3/16": "leave those", "3/8": "pairs", "1/13": "Each of"}),
    "all-known": ("5", {"1": "another turn"}),
    "second-card-gift": ("2/5", {"1/3": "three cases", "4/15": "before", "1/5": "Two cards"}),
    "two-pairs": ("-2/3", {"0": "equally likely", "1/3": "chance of winning"}),
    "one-move-after-b": ("-1/3", {"-1/5": "before the first card", "-3/2": "2-move"}),
    "two-move-after-card": ("-28/15", {"-44/45": "before the first card"}),
    "move-at-ten-five": ("2", {"0": "large enough", "1": "even"}),
    "first-pass-of-a-pack": ("19", {"18": "must also be odd"}),
    "one-move-at-five-three": ("19/35", {"0": "a new first card", "4/35": "Add 1"}),
    "gamble-at-six-five": ("-3/7", {"-4": "a new first card", "-1": "1-move"}),
    "second-with-four": ("4/35", {"-4/35": "You go second"}),
    "estimate-fifteen": (
        "1/62",
        {"1/122": "number of cards", "-1/118": "number of cards", "-1/58": "go second"}
        | {"1/58": "4n − 2 only", "1/60": "rough estimate, 1/(4n)"},
    ),
    "best-deck-to-start": ("7", {"14": "number of cards", "2": "second player"}),
    "win-both": ("2/9", {"1/4": "equally likely", "1/9": "only one", "1": "multiply"}),
    "blind-second-tile": ("1/15", {"1/16": "showing", "1/5": "10 pairs", "1/35": "20 pairs"}),
    "score-this-turn": ("5/12", {"1/3": "alone", "13/70": "12 pairs", "11/24": "only if"}),
    "survivor-twelve": ("5177/10395", {"5218/10395": "other player", "0.497805": "12 pairs"}),
    "survivor-cautious": ("54.8670%", {"45.1%": "other player", "64.3%": "20 pairs"}),
    "lead-and-win": ("2/5", {"1/5": "chance of winning", "5/2": "equally likely"}),
    "win-with-three": ("7/15", {"-1/5": "expected lead", "8/15": "other player"}),
    "level-at-five-four": ("1/2", {"7/15": "2-move", "0": "a draw counts as a half"}),
    "toddler-five": ("13/945", {"-1/35": "classic game"}),
    "no-memory-match": ("1/15", {"1/7": "counted pairs", "1/16": "face up"}),
    "no-memory-three": ("7/45", {"-1/5": "perfect memory", "7/25": "both sides"}),
    "four-times-as-sure": ("16000", {"4000": "half as wide", "16": "times as many"}),
    "deal-abcabc": ("5", {"3": "Misses count", "4": "another turn"}),
    "four-turns-or-fewer": ("3/5", {"8/15": "exactly four", "2/3": "equally likely"}),
    "no-miss-of-five": ("1/945", {"1/120": "counted pairs", "1/9": "first turn alone"}),
    "mean-of-ten": ("15.62165", {"31.8": "20 pairs"}),
    "same-position": ("table c", {"Table A": "only one", "2": "four pairs"}),
    "tree-five-two-miss": ("3/7", {"4/7": "Multiply it"}),
    "tree-five-two-lucky": ("3/28", {"1/7": "Multiply it"}),
    "tree-five-two-gift": ("3/14", {"2/7": "Multiply it"}),
    "mistake-in-the-working": ("line 3", {"line 1": "Six", "line 2": "next", "line 4": "adds"}),
    "table-three-3": ("3", {"-3": "the sign", "0": "more than 0"}),
    "table-three-2": ("1/3", {"-2/3": "the 1-move", "-1/3": "the sign", "0": "more than 0"}),
    "table-three-1": ("-1/5", {"-17/15": "the 2-move", "0": "cannot pass"}),
    "table-three-0": ("-1/5", {"0": "cannot pass"}),
    "what-a-check-shows": ("2", {"1": "then be wrong", "3": "exactly"}),
    "lost-with-the-best-move": ("Very little", {"1": "one game in four", "2": "unlucky"}),
}


@pytest.mark.parametrize(
    ("name", "answer"), json.loads((ROOT / "tests/stored/answers.json").read_bytes()).items()
)
def test_a_released_exercise_has_the_same_answer(name, answer):
    assert "✓" in repr(show.check(name, answer))
    assert "✓" not in repr(show.check(name, Fraction(answer) + 1))


@pytest.mark.parametrize("name", KEY)
def test_each_exercise_accepts_its_answer_and_explains_its_mistakes(name):
    answer, mistakes = KEY[name]
    assert mark(EXERCISES[name], answer).verdict == "right"
    assert len(EXERCISES[name].mistakes()) == len(mistakes)
    for wrong, words in mistakes.items():
        reply = mark(EXERCISES[name], wrong)
        assert reply.verdict == "mistake" and words in reply.text, wrong


def test_a_mistyped_name_suggests_the_right_one():
    with pytest.raises(ValueError, match='did you mean "two-pairs"'):
        show.check("two-pair")

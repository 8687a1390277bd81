"""What lesson 9 and the page on other decks say in words, and the lesson's key."""

import doctest
from itertools import pairwise

import pytest
from figures.lesson_09 import trap
from sympy import Rational as R
from table_rules import PACK, loss, perfect_turn, turns_alone, value, worth

import memorylib as ml
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import EXERCISES, lesson_09
from memorylib.game.exact.decks.layouts import Kind, layout_of, shapes_within
from tools.lessons import NOTEBOOKS, read

# {name: (the answer, {a mistake: words of the reply to it})}
KEY = {
    "pack-first-match": (
        "3/51",
        {"1/51": "three", "3/52": "face up", "1/13": "own partner", "4/51": "own partner"},
    ),
    "pack-rule-move": ("1-move", {"2": "odd", "pass": "only when"}),
    "six-cards-two-known": (
        "2",
        {"5/3": "might be the B", "3": "might be an A", "7/3": "equally", "1/3": "four As"},
    ),
    "trap-of-seven": ("-1", {"0": "may pass", "-5": "after a new card", "-7/4": "match scores"}),
}


@pytest.mark.parametrize("name", sorted(lesson_09.EXERCISES.keys() & EXERCISES))
def test_each_exercise_accepts_its_answer_and_explains_its_mistakes(name):
    exercise, (answer, mistakes) = EXERCISES[name], KEY[name]
    assert mark(exercise, answer).verdict == "right" and len(exercise.replies) == len(mistakes)
    for wrong, words in mistakes.items():
        assert words in mark(exercise, wrong).text, wrong


def test_the_solver_in_the_lesson_agrees_with_the_library():
    names = {"ml": ml}
    for cell in read(NOTEBOOKS / "09-your-own-pack.ipynb").cells:
        if cell.source.startswith(("def turn_over", "from functools")):
            exec(cell.source, names)
    for known, unseen in [("", "AAAABBBBCC"), ("ABC", "AAABC"), ("ABCD", "ABCDEE"), ("AAA", "A")]:
        assert names["V"](known, unseen) == ml.Deck(known + unseen, known).value


def test_with_eight_cards_taking_a_pair_is_best_only_if_a_card_of_it_stays_known():
    for b in range(5):
        choices = ml.Deck("AAAABBBB", "AA" + "B" * b).choices
        taken = next(v for words, v in choices.items() if "pair (A" in words)
        assert taken <= choices["an unseen card first"]
    first, second, *_ = ml.Deck("AAAABBBB", "AAA").choices.items()
    assert first[0] == "taking a known pair (A)" and first[1] > second[1]
    assert ml.Deck("AAAABB", "B").value == 1


def test_declining_ties_at_eight_pairs_and_pays_from_nine():
    gains = {n: -trap(n, lying="A").value - (1 + trap(n - 1).value) for n in range(3, 14)}
    assert [n for n in gains if gains[n] > 0] == [9, 10, 11, 12, 13] and gains[8] == 0
    assert next(iter(trap(9, lying="A").choices.items())) == ("taking a known pair (A)", R(-1, 3))
    assert [trap(n).value >= 0 for n in range(2, 14)] == [True] * 3 + [False] * 9
    assert trap(6).value == R(-2, 3) and ml.best_moves(9, 8) == (0,)


def test_the_ban_changes_nothing_up_to_four_pairs_and_the_side_at_seven_and_eight():
    banned = {n: ml.Deck("ABCDEFGH"[:n] * 2, passing=False).value for n in range(1, 9)}
    assert [n for n in banned if banned[n] == ml.value(n)] == [1, 2, 3, 4]
    assert banned[7] < 0 < ml.value(7) and ml.value(8) < 0 < banned[8]


def test_the_best_and_the_worst_of_the_ten_decks_of_twelve_cards():
    shapes = [s for s in shapes_within((10, 6, 4, 2, 2, 2)) if sum(s) == 12]
    shapes.sort(key=lambda shape: value(layout_of(Kind(left, 0) for left in shape)))
    assert (len(shapes), shapes[0], shapes[-1]) == (10, (10, 2), (8, 2, 2))


@pytest.mark.slow
def test_the_measure_of_a_rule_agrees_with_real_cards():
    four = layout_of([Kind(4, 0)] * 4)
    assert worth(perfect_turn(four)) == pytest.approx(float(ml.Deck.standard(4).value))
    behind = 0
    for seed in range(600):
        game, seat = ml.Game(cards="ABCD" * 4, seed=seed), seed % 2
        ml.play_out(game, [ml.gambler, ml.Computer()][:: 1 - 2 * seat])
        behind += (game.scores[1 - seat] - game.scores[seat]) / 600
    assert behind == pytest.approx(loss(lambda layout: True, ranks=4), abs=0.5) and behind > 0.5


@pytest.mark.thorough
def test_alone_leaving_pairs_until_the_end_is_as_good_as_best_play():
    assert turns_alone(PACK, waits=True) == pytest.approx(float(ml.Deck.standard().mean_turns))
    turns = [ml.Deck.standard(ranks).mean_turns for ranks in range(2, 14)]
    assert {round(more - fewer) for fewer, more in pairwise(turns)} == {3}
    assert round(-1 / ml.Deck.standard().value) == 47


def test_the_examples_and_the_limits_in_the_manual_hold():
    page = NOTEBOOKS.parent / "docs/decks.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert not failed and tried > 5
    for alike, most in [(4, 16), (6, 8)]:
        ml.Deck([str(face) for face in range(most)] * alike)
        with pytest.raises(ValueError, match="positions"):
            ml.Deck([str(face) for face in range(most + 1)] * alike)

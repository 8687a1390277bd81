"""What lesson 7b says in words, its key, and the game that it puts on the board."""

import re
from collections import deque
from statistics import mean

import numpy as np
import pytest
from figures.lesson_07b import SEVEN, lesson
from screens import control, page

import memorylib as ml
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import lesson_07b

# {name: (the answer, {a mistake: words of the reply to it})}
KEY = {
    "median-of-seven": ("6 pairs", {"4": "the mean", "2": "in order", "8": "commonest"}),
    "head-start-of-the-mean": ("4/7", {"5/7": "a draw", "2/7": "child's", "6/7": "no head start"}),
    "head-start-with-two-pairs": ("1/3", {"1/2": "three", "2/3": "parent's", "1": "both pairs"}),
}


@pytest.mark.parametrize("name", KEY)
def test_each_exercise_accepts_its_answer_and_explains_its_mistakes(name):
    exercise, (answer, mistakes) = lesson_07b.EXERCISES[name], KEY[name]
    assert mark(exercise, answer).verdict == "right" and len(exercise.replies) == len(mistakes)
    for wrong, words in mistakes.items():
        assert words in mark(exercise, wrong).text, wrong


def test_the_exercises_premises_hold():
    assert mean(SEVEN) == 4 and SEVEN == lesson_07b.LEADS
    with_a_start = ml.outcomes(2, players=[ml.gambler] * 2, score=(1, 0))
    assert with_a_start.wins == ml.outcomes(2).wins and with_a_start.wins[0] * 3 == 1


@pytest.mark.slow
def test_what_the_lesson_says_of_its_games():
    fair, interval, balance, decks = map(
        lesson().get, ["fair_head_start", "interval", "balance", "decks"]
    )
    five = np.array([-4, 6, 8, 10, 10])
    assert fair(five) == 8 and balance(five, 8) == 0 and balance(five, 6) == pytest.approx(-2 / 5)
    twelve = decks[12]
    assert len(twelve) == 1000 and interval(twelve) == (7, 8)
    assert -0.15 < balance(twelve, 7) < 0 < balance(twelve, 8) < 0.15
    assert all(sum(twelve > start) > 1.95 * sum(twelve < start) for start in range(7))
    assert [fair(decks[pairs]) for pairs in (4, 8, 12)] == [1, 5, 7]
    assert [round(decks[pairs].mean()) for pairs in (8, 12)] == [4, 7]
    assert np.mean(decks[4] < 0) == pytest.approx(1 / 3, abs=0.02)
    assert [np.mean(decks[8] < 5), np.mean(decks[8] > 5)] == pytest.approx([0.5] * 2, abs=0.03)
    assert interval(lesson()["parents_leads"](12, child=3)) == (5, 6)


@pytest.mark.slow
def test_the_interval_holds_the_exact_answer_at_least_95_times_in_100():
    exact = ml.outcomes(9, players=(ml.gambler, ml.perfect)).leads
    leads, chances = -np.array(list(exact)), np.array(list(exact.values()), float)
    true = min(range(-9, 10), key=lambda start: abs(np.sign(start - leads) @ chances))
    samples = np.random.default_rng(1).choice(leads, (300, 50), p=chances)
    ends = [lesson()["interval"](sample) for sample in samples]
    assert sum(low <= true <= high for low, high in ends) >= 285


@pytest.mark.slow
@pytest.mark.parametrize(
    ("child", "parent", "child_starts", "helped"),
    [(1, 5, True, "child"), (1, 5, False, "child"), (5, 2, False, "parent")],
)
def test_the_board_has_the_game_that_was_simulated(child, parent, child_starts, helped):
    def last(real_child):
        return deque(lesson()["family_game"](6, child, parent, child_starts, real_child), 1)[0]

    words, *_, board = last(real_child=False)
    scores, childs_seat = board.game.scores, 0 if child_starts else 1
    start = scores[childs_seat if helped == "child" else 1 - childs_seat]
    assert words.startswith(f"Give the {helped} a head start of {start} pair")
    assert sum(scores) == start > 0 and board.game.n == 6
    assert ("Child’s turn" if child_starts else "Your turn") in page(board)
    assert f"computer: gambler, remembers {child}" in page(board)
    memories = [child, parent] if child_starts else [parent, child]
    players = [ml.Computer(ml.gambler, memory) for memory in memories]
    assert board._sitting.seats[childs_seat] == players[childs_seat]
    seen = ml.simulate(6, players=players, score=scores, games=500, seed=99)
    assert abs(seen.wins[0] - seen.wins[1]) < 0.25
    control(board, "New game").click()
    assert board.game.scores == scores and board._sitting.seats[1 - childs_seat] is None
    board = last(real_child=True)[-1]
    assert board.game.scores == scores and board._sitting.seats == [None, None]
    assert board._sitting.names[childs_seat] == "Child"
    control(board, "First move").value = "you" if child_starts else "opponent"
    assert board._sitting.names[childs_seat] == "Parent" and board.game.scores == scores[::-1]


@pytest.mark.slow
@pytest.mark.parametrize(("pairs", "child_starts"), [(12, True), (4, True), (4, False)])
def test_for_a_child_with_no_memory_no_head_start_is_fair(pairs, child_starts):
    words, _, last = deque(lesson()["family_game"](pairs, 0, 5, child_starts, False), 1)[0]
    assert words.startswith("No head start makes") and "Exercise 4" in last
    leads = lesson()["parents_leads"](pairs, 0, 5, child_starts, 1000)
    assert not any(lesson()["fair_enough"](leads, start, pairs) for start in range(-pairs, 30))
    assert np.mean(leads == pairs) > 0.5


@pytest.mark.slow
def test_the_review_of_the_fair_game_starts_where_the_lesson_says_and_says_why():
    board = deque(lesson()["family_game"](12, 2, 5, True, True), 1)[0][-1]
    places = sorted(range(24), key=board.game.deal.__getitem__)
    control(board, "Card number").value = " ".join(str(place + 1) for place in places)
    control(board, "Show Parent’s side").click()
    assert "Child’s choices" in page(board) and "no card forgotten" in page(board)
    assert re.search(r"At the start\D*14\.3%", page(board))

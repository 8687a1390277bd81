"""What lesson 7 says of the habits of a player who forgets."""

from functools import cache

import pytest
from figures.lesson_07 import LESSON, exact_points, lesson, ways

import memorylib as ml

pytestmark = pytest.mark.thorough
ERROR = 0.02  # of 2,500 games


@cache
def habits():
    """{habit: (its exact share against 3 cards, its simulated shares against 3 and against 4)}."""
    return {
        name: (
            exact_points(12, way, ml.gambler),
            *(lesson()["share_of_points"](way, 3, theirs, 2500) for theirs in (3, 4)),
        )
        for name, way in ways().items()
    }


def test_each_share_stands_in_its_own_row_and_column():
    text = "\n".join(cell.source for cell in LESSON.cells)
    for name, (_, equal, worse) in habits().items():
        assert f"| {name} | {equal:.0%} | {worse:.0%} |" in text


def test_odd_and_even_helps_against_an_equal_memory_and_both_habits_help_more():
    (_, alone, _), (exact, together, _) = habits()["Odd and even"], habits()["Both"]
    assert alone - ERROR > 0.5 and alone + ERROR < together - ERROR
    assert round(10 * exact) == round(10 * together) == 6


def test_with_three_cards_no_habit_makes_up_for_a_fourth():
    assert all(worse + ERROR < 0.5 for *_, worse in habits().values())
    assert round(10 * habits()["Both"][2]) == 3


def test_with_7_cards_against_8_both_habits_take_about_half():
    assert lesson()["share_of_points"](lesson()["both"], 7, 8, 2500) == pytest.approx(0.5, abs=0.03)


def test_three_intervals_contain_the_exact_share_and_the_last_just_misses():
    *inside, last = (abs(equal - exact) for exact, equal, _ in habits().values())
    assert max(inside) < ERROR < last < 1.1 * ERROR

"""The rules and advice in the summaries of lessons 1 and 4b to 9 are true as worded.

What a figure or another test already holds is left out: see test_prose.py, test_fair_game.py,
test_own_pack.py and test_winning.py.
"""

from inspect import cleandoc
from itertools import product

import numpy as np
import pytest
from figures import GAMBLERS, THREE, lesson_07b, survivor
from figures.lesson_04b import even
from figures.lesson_05 import best_without_passing
from figures.lesson_07 import never_stalls_when_behind
from sympy import Rational

import memorylib as ml
from memorylib.course.exercises import HELP
from tools.lessons import NOTEBOOKS, read

ODD = [(n, k) for n in range(1, 101) for k in range(n) if (n + k) % 2]


def run(lesson, *starts, **names):
    """Run the cells of a lesson that hold one of these texts, and return the names they set."""
    (path,) = NOTEBOOKS.glob(f"{lesson}-*.ipynb")
    for cell in read(path).cells:
        if cell.cell_type == "code" and any(start in cell.source for start in starts):
            exec(cell.source, names)
    return names


def test_a_known_card_or_a_pass_can_be_best_and_best_play_can_lose():
    assert (ml.best_moves(3, 1), ml.best_moves(5, 4)) == ((1,), (0,))
    assert 0 < ml.outcomes(8, players=(ml.perfect, ml.gambler)).wins[1] < 0.5


def test_the_first_guess_is_close_in_a_large_deck():
    for n in range(30, 101):
        guesses = [0 if (n + k) % 2 else even(n, k) for k in range(n + 1)]
        assert max(abs(guess - ml.value(n, k)) for k, guess in enumerate(guesses)) < 0.015


def test_in_an_odd_position_the_1_move_is_below_zero_except_at_6_1():
    assert [(n, k) for n, k in ODD if k and ml.move_values(n, k)[1] >= 0] == [(6, 1)]


def test_from_7_pairs_the_2_move_gains_until_two_thirds_and_one_step_after():
    gains = {(n, k): ml.move_values(n, k)[2] for n, k in ODD}
    assert all(v > 0 if 3 * k <= 2 * n + 1 else v < 0 for (n, k), v in gains.items() if n >= 7)
    assert gains[6, 1] < 0 < gains[10, 7]


def test_with_30_pairs_the_first_pass_is_at_21_known_cards():
    assert next(k for k in range(30) if 0 in ml.best_moves(30, k)) == 21


def test_one_over_4n_is_close_for_large_decks_and_poor_for_small_ones():
    errors = {n: abs(4 * n * abs(ml.value(n)) - 1) for n in range(2, 101)}
    assert max(errors[n] for n in range(17, 101)) < 0.1
    assert min(errors[n] for n in range(2, 8)) > 0.4


def test_in_survivor_the_better_place_depends_on_the_players_and_the_tile_matters_more():
    best, gambling = survivor(10)[0], survivor(10, *GAMBLERS)[0]
    assert best < 0.5 < gambling
    first = best_without_passing(10, 0, (0, 0), True)
    second = 1 - best_without_passing(10, 0, (0, 0), False)
    assert max(abs(2 * best - 1), abs(2 * gambling - 1), abs(first - second)) < 0.02
    assert round(100 * (first - gambling)) == 9


@pytest.fixture(scope="module")
def win():
    return run("05", "def check_game(", "def win(", Rational=Rational)["win"]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ((12, 0, 6, 6, "best", "best"), "12 tiles make 6 pairs.*half of the pairs"),
        ((12, 0, 4, 4), "no winner"),
        ((11, 0, 3, 3), "even number of tiles"),
        ((12, 7, 3, 3), "up to half of n"),
        ((12, 0, 3, 3, "cautious"), '"gamble", "safe" or "best"'),
    ],
)
def test_lesson_5_says_what_is_wrong_with_a_game(win, game, cause):
    with pytest.raises(ValueError, match=cause):
        win(*game)


def test_lesson_5_gives_a_chance_or_a_reason_for_any_small_numbers(win):
    solved = 0
    for game in product(range(-2, 13), range(-1, 8), range(-1, 8), range(-1, 8)):
        try:
            assert 0 <= win(*game) <= 1
            solved += 1
        except ValueError as error:
            assert "tiles" in str(error)
    assert solved > 100 and win(12, 0, 3, 3) == ml.value(6, rules=ml.SURVIVOR)


def test_a_hundred_times_the_games_make_an_interval_ten_times_narrower():
    runs = [ml.simulate(8, players=GAMBLERS, rules=THREE, games=n, seed=1) for n in (1000, 100_000)]
    wide, narrow = (np.ptp(seen.interval(seen.wins[0])) for seen in runs)
    assert wide / narrow == pytest.approx(10, rel=0.05)


def test_with_a_full_memory_the_1_move_is_best_with_room_for_2_to_9_cards():
    def best(room):
        rules = ml.Rules(memory=room)
        return {ml.best_moves(n, room, rules=rules) for n in range(room + 1, 27)}

    assert [room for room in range(1, 13) if best(room) == {(1,)}] == list(range(2, 10))
    assert best(1) == {(2,)}


def test_lesson_7_has_a_cell_for_the_strategy_that_it_asks_for_and_the_solution_fits_it():
    names = run("07", "def points(", "def challenger(", ml=ml, THREE=THREE)
    points = names["points"]
    assert points(names["challenger"], ml.perfect) == Rational(1, 2)
    code = cleandoc(HELP["open-forgetting"].solution).split("```")[1].removeprefix("python")
    exec(code, names)
    assert points(names["challenger"], ml.perfect) == points(never_stalls_when_behind, ml.perfect)


@pytest.mark.slow
def test_a_fair_head_start_is_within_one_pair_of_the_median():
    names = lesson_07b.lesson()
    for leads in names["decks"].values():
        assert abs(names["fair_head_start"](leads) - np.median(leads)) <= 1


def test_alone_a_small_deck_takes_fewer_turns_a_pair_and_luck_changes_little():
    each = [ml.solitaire(n).mean / n for n in range(1, 101)]
    assert each == sorted(each) and {round(float(turns), 1) for turns in each[11:]} == {1.6}
    game = ml.solitaire(26)
    assert game.turns.chance(lambda turns: abs(turns - game.mean) <= 2) > 0.94

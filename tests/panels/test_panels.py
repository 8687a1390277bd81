import re
from math import comb

import pytest
from screens import control, page
from sweep import controls

import memorylib as ml
from memorylib import show
from memorylib.panels import drill as drilling
from memorylib.panels import experiment


def test_k_follows_when_n_is_lowered_and_the_picture_is_drawn_once():
    drawn = []
    panel = show.explore(
        lambda n, k: drawn.append((n, k)),
        n=show.Slider("n", 1, 9, start=9),
        k=show.Slider("k", 0, lambda n: n, start=9),
    )
    panel.controls["n"].value = 2
    assert drawn == [(9, 9), (2, 2)]


def test_two_panels_share_no_state():
    first, second = show.derivations(), show.derivations()
    first.controls["n"].value = 7
    assert "7 pairs" in page(first) and "7 pairs" not in page(second)


def test_an_error_in_a_readers_function_shows_in_place_of_the_picture():
    panel = show.explore(lambda n: 1 / n, n=show.Slider("n", 0, 2, start=1))
    with pytest.raises(ZeroDivisionError):
        panel.controls["n"].value = 0
    assert "ZeroDivisionError" in page(panel)


def test_cases_open_and_close_by_button():
    panel = show.derivations(3, 1)
    start = page(panel)
    control(panel, "Open case 2").click()
    assert "3 pairs, 2 known. They play the 2-move" in page(panel)
    for label in ("Open case 4", "Back", "Back"):  # the first and the last are switched off
        control(panel, label).click()
    assert page(panel) == start


def test_labels_are_plain_text():
    for panel in (show.derivations(), show.board(), show.class_experiment(), show.drill()):
        labels = [getattr(c, "description", "") for c in controls(panel.widget)]
        assert any(labels) and not any(re.search(r"[$\\<]", label) for label in labels)


@pytest.mark.parametrize(
    ("games", "chance"), [(1, 0.5), (30, 1 / 3), (200, 0.6), (40, 0.01), (900, 0.5)]
)
def test_the_usual_range_cuts_at_most_two_and_a_half_percent_from_each_end(games, chance):
    low, high = experiment.usual_range(games, chance)
    odds = [comb(games, i) * chance**i * (1 - chance) ** (games - i) for i in range(games + 1)]
    assert sum(odds[:low]) <= 0.025 < sum(odds[: low + 1])
    assert sum(odds[high + 1 :]) <= 0.025 < sum(odds[high:])


def test_the_drill_marks_the_first_answer_and_gives_the_reason():
    panel = show.drill(seed=1)
    for asked in range(1, 60):
        n, k = panel._position.n, panel._position.k
        best = ml.best_moves(n, k)[0]
        control(panel, best.label).click()
        assert f"Right. {drilling.reason(n, k)} You have {asked} of {asked}." in page(panel)
        control(panel, "2-move" if best == 1 else "1-move").click()
        assert "Not the best" in page(panel) and f"{asked} of {asked}" in page(panel)
        control(panel, "Another position").click()


def test_replayed_averages_approach_the_exact_values():
    panel = show.replay(3, 1, after_new_card=True, seed=2)
    for _ in range(5):
        control(panel, "Play 1,000").click()
    averages = {move: totals[-1] / 5001 for move, totals in panel._games._totals.items()}
    assert averages == pytest.approx({1: -1 / 3, 2: -3 / 2}, abs=0.12)

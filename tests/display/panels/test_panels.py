import re
from math import comb

import pytest
from screens import control, page
from sweep import controls

import memorylib as ml
from memorylib import show
from memorylib.common import progress
from memorylib.display.panels import drill as drilling
from memorylib.display.panels import experiment, slices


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
        assert f"Right. {drilling.reason(n, k)} Right so far: {asked} of {asked}." in page(panel)
        control(panel, "2-move" if best == 1 else "1-move").click()
        assert "not the best" in page(panel) and f"{asked} of {asked}" in page(panel)
        control(panel, "Another position").click()


@pytest.mark.slow
def test_replayed_averages_approach_the_exact_values():
    panel = show.replay(3, 1, after_new_card=True, seed=2)
    for _ in range(5):
        control(panel, "Play 1,000").click()
    averages = {move: totals[-1] / 5001 for move, totals in panel._games._totals.items()}
    assert averages == pytest.approx({1: -1 / 3, 2: -3 / 2}, abs=0.12)


def test_the_drill_and_the_explorer_name_every_best_move():
    assert "gives the 2-move. Here the pass is just as good" in drilling.reason(4, 3)
    assert "the pass is just as good" in page(show.derivations(4, 3))
    for n in range(2, 27):
        for k in range(1, n):
            assert all(move.label in drilling.reason(n, k) for move in ml.best_moves(n, k))


def test_a_slider_says_when_it_cannot_start_where_it_was_asked_to():
    panel = show.explore(lambda n: n, n=show.Slider("n", 1, 9, start=20))
    assert "from 1 to 9, so it starts at 9 and not at 20" in page(panel)
    panel.controls["n"].value = 3
    assert page(panel) == "3"
    with pytest.raises(ValueError, match="whole numbers.*step=0.1"):
        show.Slider("chance", 0, 1, step=0.1)


def test_slow_work_shows_its_progress_in_the_panel_and_an_interrupt_is_said(monkeypatch, capsys):
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0)
    seen = []

    def draw(n):
        for step in progress.progress(range(n), "Thinking"):
            seen.append(page(panel))
            if step == 2:
                raise KeyboardInterrupt
        return "done"

    panel = show.explore(draw, n=show.Slider("n", 0, 4))
    with pytest.raises(KeyboardInterrupt):
        panel.controls["n"].value = 4
    assert [text.split("%")[0] for text in seen] == [f"Thinking: {n}" for n in (0, 25, 50)]
    assert page(panel).startswith("Stopped.") and capsys.readouterr() == ("", "")
    panel.controls["n"].value = 1
    assert page(panel) == "done"


def test_a_replay_plays_in_slices_and_can_be_stopped(monkeypatch):
    timers = []
    monkeypatch.setattr(slices, "SLICE_SECONDS", -1)
    monkeypatch.setattr(slices, "later", lambda _, action: timers.append(action) or True)
    panel = show.replay(3, 1, seed=1)
    control(panel, "Play 100").click()
    control(panel, "Play 100").click()
    timers.pop()()
    assert "each move: 4." in page(panel) and "Playing 197 more" in page(panel)
    control(panel, "Stop").click()
    while timers:
        timers.pop()()
    assert "each move: 4." in page(panel) and "Playing" not in page(panel)
    assert control(panel, "Stop").disabled

"""An explorer whose function yields better and better drafts, and may end with a panel."""

import pytest
from screens import page

from memorylib import show
from memorylib.display.panels import explore


def counting(n):
    yield f"rough {n}"
    yield f"better {1 // (9 - n)}"
    yield f"final {n}", show.board(n=n)


def explorer():
    return show.explore(counting, n=show.Slider("n", 1, 9, start=2))


@pytest.fixture
def timers(monkeypatch):
    waiting = []
    monkeypatch.setattr(explore, "later", lambda _, action: not waiting.append(action))
    return waiting


def run(timers):
    while timers:
        timers.pop(0)()


def test_the_first_draft_shows_at_once_and_the_last_brings_its_board(timers):
    panel = explorer()
    assert page(panel) == "rough 2"
    run(timers)
    assert page(panel).startswith("final 2") and "Classic, 2 pairs" in page(panel)


def test_a_control_drops_the_old_drafts_and_the_old_board(timers):
    panel = explorer()
    run(timers)
    panel.controls["n"].value = 3
    panel.controls["n"].value = 4
    assert page(panel) == "rough 4"
    timers.reverse()
    run(timers)
    assert page(panel).startswith("final 4") and page(panel).count("Classic") == 1


def test_an_error_in_a_later_draft_shows_on_the_screen(timers):
    panel = explorer()
    panel.controls["n"].value = 9
    with pytest.raises(ZeroDivisionError):
        run(timers)
    assert "ZeroDivisionError" in page(panel)


def test_with_no_clock_the_drafts_run_to_the_end():
    assert page(explorer()).startswith("final 2")


def test_the_still_is_the_last_draft_with_its_board(timers, monkeypatch):
    monkeypatch.setenv("MEMORYLIB_STILLS", "1")
    still = explorer()._repr_mimebundle_()["text/html"]
    assert "final 2" in still and "<img" in still and not timers

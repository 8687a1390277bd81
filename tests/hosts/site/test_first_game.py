"""The first game starts before sympy has arrived, and a card that is touched early still turns."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect
from reader import PHONE, notices, run, turn_a_card, wait_for_state, wake

from start import ROOT

WITHOUT_SYMPY = """
import inspect, pickle, sys, typing
import memorylib as ml
from memorylib import show
from memorylib.game.play.opponents import COMPUTERS, play_card

for preset in "classic", "survivor", "an ordinary pack":
    show.board(preset, marks=True)._repr_mimebundle_()
for computer in COMPUTERS.values():
    game = ml.Game(6, seed=1)
    while not game.over:
        play_card(game, computer, ml.Rules(goal="win"))
inspect.unwrap(ml.common.lazy_sympy)
assert not {"sympy", "mpmath"} & sys.modules.keys()

value = ml.value(3, 1)
import sympy

assert isinstance(value, sympy.Rational)
assert typing.get_type_hints(ml.value)["return"] is sympy.Rational
assert typing.get_type_hints(ml.branches)["n"] == int | sympy.Symbol
for result in ml.solitaire(3).turns, ml.explain(sympy.Symbol("n"), 1, move=1).expression:
    assert pickle.loads(pickle.dumps(result)) == result
"""
TURNED = "document.querySelector('.ml-card.ml-turned')?.title.startsWith('Card 3:')"

pytestmark = pytest.mark.slow


def test_the_library_imports_sympy_only_for_a_number():
    subprocess.run([sys.executable, "-c", WITHOUT_SYMPY], cwd=ROOT, check=True)


def test_a_card_touched_early_turns_after_a_small_download_and_the_rest_follows(new_reader, host):
    host.python_flows.clear()
    host.sympy_flows.clear()
    page = new_reader(**PHONE)
    page.goto("01-play.html")
    cards = page.locator(".ml-table:visible").first.locator(".ml-card")
    for place in 0, 2:
        cards.nth(place).tap(force=True)
    assert notices(page) == ["Card 3 will turn as soon as the game is ready."]
    assert [path for path, _ in host.sent if "codemirror" in path] == []
    host.python_flows.set()
    page.wait_for_function(TURNED)
    # The editor is asked for as soon as a card can turn, so it may be here by now.
    assert sum(size for path, size in host.sent if "codemirror" not in path) <= 6.3e6
    expect(page.locator(".ml-status").first).to_contain_text("Pick a second card")
    assert notices(page) == []

    cards.nth(0).tap()
    expect(page.locator(".ml-turned")).to_have_count(2)
    host.sympy_flows.set()
    wait_for_state(page)
    assert len([path for path, _ in host.sent if "python/packages" in path]) == 1
    expect(page.locator(".output[inert]")).to_have_count(0)


def test_a_number_that_is_asked_for_early_waits_for_sympy(page, host):
    host.sympy_flows.clear()
    page.goto("index.html")
    turn_a_card(page)
    page.get_by_role("button", name="Ask the coach").click()
    host.sympy_flows.set()
    expect(page.locator(".ml-coach")).to_contain_text("52/105")
    assert notices(wait_for_state(page)) == []


def test_if_sympy_is_cut_short_the_page_is_still_and_says_so_and_a_reload_mends_it(page, host):
    host.cut_short = "python/packages"
    page.goto("01-play.html")
    (notice,) = notices(wait_for_state(page, "still"))
    assert "could not be fetched" in notice
    expect(page.locator(".still svg").first).to_be_visible()
    expect(page.locator(".ml-card:visible")).to_have_count(0)
    host.cut_short = ""
    expect(run(wake(page, "01-play.html").locator(".own"), "ml.value(3, 1).q")).to_have_text("5")

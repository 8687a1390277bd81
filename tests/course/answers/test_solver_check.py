"""`show.check_solver` passes a right solver, names a wrong one's slip, and survives anything."""

import re
import sys
from fractions import Fraction

import numpy as np
import pytest
import sympy

import memorylib as ml
from memorylib import show
from memorylib.course.answers import slips, step_limit

SOLVER = """
from functools import cache
@cache
def V(n, k):
    if k == n:
        return n
    u = 2 * n - k
    new = F(u - k, u)
    second = new / (u - 1)
    match = F(k, u) * (1 + V(n - 1, k - 1)) if k else 0
    lucky = second * (1 + V(n - 1, k))
    gift = second * k * (-1 - V(n - 1, k))
    miss = second * (u - k - 2) * -V(n, k + 2) if k + 2 <= n else 0
    moves = [match + lucky + gift + miss]
    if k >= 1:
        moves.append(match + new * -V(n, k + 1))
    if k >= 2:
        moves.append(0)
    return max(moves)
"""
# (what is right, what is written in its place, the first wrong position, words of the advice)
SLIPS = [
    (" + gift", "", "(2, 1)", "gift is missing"),
    ("+ gift", "- gift", "(2, 1)", "gift has the wrong sign"),
    ("(-1 - V", "(-1 + V", "(2, 1)", "sign in the gift"),
    ("(-1 - V", "(1 - V", "(2, 1)", "sign in the gift"),
    ("(-1 - V", "(-V", "(2, 1)", "gift's pair"),
    ("-V(n, k + 2)", "V(n, k + 2)", "(2, 0)", "sign is wrong after a miss"),
    ("-V(n, k + 1)", "V(n, k + 1)", "(2, 1)", "sign is wrong after the 1-move"),
    ("* -V", "* V", "(2, 1)", "sign is wrong after a turn"),
    ("(1 + V", "(1 - V", "(2, 1)", "you move again"),
    ("1 + V(n - 1, k - 1)", "V(n - 1, k - 1)", "(2, 1)", "not counted after a match"),
    ("1 + V(n - 1, k))", "V(n - 1, k))", "(1, 0)", "not counted after a lucky match"),
    (" + miss", "", "(2, 0)", "miss is missing"),
    ("V(n - 1, k - 1)", "V(n - 1, k)", "(3, 2)", "k − 1"),
    ("V(n, k + 2)", "V(n, k + 1)", "(2, 0)", "k + 2"),
    ("-1 - V(n - 1, k)", "-1 - V(n - 1, max(k - 1, 0))", "(3, 2)", "k stays the same"),
    ("new / (u - 1)", "new / u", "(1, 0)", "already face up"),
    ("new / (u - 1)", "F(1, u - 1)", "(3, 2)", "first card is new"),
    ("k >= 2", "True", "(2, 0)", "no pass here"),
    ("k >= 2", "k >= 1", "(3, 1)", "no pass here"),
    ("k >= 2", "False", "(5, 4)", "pass is missing"),
    ("k >= 1", "True", "(3, 0)", "no 1-move here"),
    ("k >= 1", "False", "(3, 1)", "1-move is missing"),
    ("k >= 1", "k > 1", "(3, 1)", "with one known card"),
    ("max(moves)", "min(moves)", "(2, 1)", "not min"),
    ("F(k, u)", "k / u", "(2, 1)", "float"),
    ("F(k, u)", "F(k / u)", "(2, 1)", "float"),
    ("return n", "return 0", "(1, 1)", "take all n pairs"),
    ("k >= 1", "k >= 1 and (n + k) % 2 == 0", "(6, 1)", "not the best"),
    ("max(moves)", "max(moves) + (n == 29)", "(29, 28)", "Compare your moves"),
    (" if k + 2 <= n else 0", "", "(1, 0)", "skip a branch whose chance is 0"),
    ("return max", "max", "(1, 0)", "Is a return missing?"),
    ("max(moves)", "max({2: moves[0]})", "(1, 0)", ".values()"),
    ("second * (1 + V(n - 1, k))", "second * 1 + V(n - 1, k)", "(2, 1)", "Check your brackets"),
    ("max(moves)", "max(moves.sort())", "(1, 0)", "Is a return missing, in a function"),
    ("u = 2 * n - k", "u = ...", "(1, 0)", "line 8 (V). TypeError"),
]


def written(source, number=Fraction):
    exec(source, names := {"F": number})
    return names["V"]


@pytest.fixture
def few_lines(monkeypatch):
    monkeypatch.setattr(step_limit, "LINES", 2000)


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(step_limit, "SECONDS", 600)


@pytest.mark.parametrize("number", [Fraction, sympy.Rational])
def test_a_right_solver_passes_up_to_thirty_pairs(number):
    verdict = show.check_solver(written(SOLVER, number))
    assert verdict and verdict.pairs == 30 and repr(verdict).startswith("✓")
    assert repr(verdict) in verdict._repr_html_()


@pytest.mark.slow
@pytest.mark.parametrize("number", [Fraction, sympy.Rational])
def test_with_no_cache_it_passes_as_far_as_it_gets(number):
    verdict = show.check_solver(written(SOLVER.replace("@cache", ""), number))
    assert verdict and 6 <= verdict.pairs < 10
    assert repr(verdict).startswith(f"✓ Right at every position with up to {verdict.pairs} pairs")


@pytest.mark.parametrize(("right", "wrong", "position", "advice"), SLIPS)
def test_a_slip_is_named_at_the_first_position_that_it_spoils(right, wrong, position, advice):
    verdict = show.check_solver(written(SOLVER.replace(right, wrong)))
    assert not verdict and "✓" not in repr(verdict)
    assert re.findall(r"\(\d+, \d+\)", repr(verdict))[0] == position and advice in repr(verdict)


def test_every_known_slip_is_tried_above():
    said = [repr(show.check_solver(written(SOLVER.replace(a, b)))) for a, b, *_ in SLIPS[:24]]
    assert all("The likely slip" in text for text in said)
    assert [s.advice for s in slips.SLIPS if not any(s.advice[1:] in text for text in said)] == []


def test_a_slip_is_still_named_among_floats():
    solver = written(SOLVER.replace(" + gift", ""), lambda a, b: a / b)
    assert "gift is missing" in repr(show.check_solver(solver))


@pytest.mark.parametrize(
    "junk",
    [None, "1", [1], True, 1j, float("nan"), float("inf"), sympy.nan, sympy.zoo, np.ones(2)],
    ids=repr,
)
def test_junk_is_not_a_number(junk):
    assert re.search(r"\(1, 1\).*not a number", repr(show.check_solver(lambda n, k: junk)), re.S)


@pytest.mark.parametrize("size", [10**5000, Fraction(1, 10**5000), 1e300], ids=list("abc"))
def test_a_number_of_any_length_gets_a_short_verdict(size):
    verdict = show.check_solver(lambda n, k: n if k == n else size)
    assert "(1, 0)" in repr(verdict) and len(repr(verdict)) < 400


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return ...", "Not written yet"),
        ("return 1 / 0", "line 2 (V). ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("raise ValueError('<b>' * 9999)", "ValueError"),
        ("return V(n, k)", "keeps calling itself"),
        ("try: return V(n, k) + V(n, k)\n except: return 0", "keeps calling itself"),
        ("while True: pass", "never ends"),
        ("while True: print('x' * 1000)", "printed is not shown"),
        ("while True:\n  try: n += F(1, 2)\n  except: pass", "never ends"),
        ("try:\n  while True: pass\n except: return n", "never ends"),
        ("return sum(1 for _ in iter(int, 1))", "never ends"),
    ],
)
def test_it_survives_and_leaves_python_as_it_was(body, words, few_lines, capsys):
    before = sys.gettrace(), sys.stdout
    verdict = show.check_solver(written(f"def V(n, k):\n {body}"))
    assert not verdict and words in repr(verdict) and len(repr(verdict)) < 400
    assert "<b>" not in verdict._repr_html_()
    assert (sys.gettrace(), sys.stdout) == before and capsys.readouterr() == ("", "")


def test_the_clock_ends_a_loop_whose_lines_are_slow(monkeypatch):
    clock = iter(range(0, 10**6, 100))
    monkeypatch.setattr(step_limit, "monotonic", lambda: next(clock))
    assert "never ends" in repr(show.check_solver(written("def V(n, k):\n while True: pass")))


def test_the_stop_button_still_stops_it():
    with pytest.raises(KeyboardInterrupt):
        show.check_solver(written("def V(n, k): raise KeyboardInterrupt"))


def test_a_value_in_place_of_the_function_is_refused():
    with pytest.raises(TypeError, match="the function itself"):
        show.check_solver(ml.value(3, 1))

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
    ("* -V", "* V", "(2, 1)", "gives n for every k"),
    ("F(k, u)", "k / u", "(2, 1)", "float"),
    ("F(k, u)", "F(k / u)", "(2, 1)", "float"),
    ("return n", "return 0", "(1, 1)", "take all n pairs"),
    ("k >= 1", "k >= 1 and (n + k) % 2 == 0", "(6, 1)", "not the best"),
    ("max(moves)", "max(moves) + (n == 29)", "(29, 28)", "the 2-move has the value"),
    (" if k + 2 <= n else 0", "", "(1, 0)", "line 8, in V, with n = 1 and k = 2"),
    ("append(0)", "append(-V(n, k))", "(3, 2)", "calling at line 18, in V, with n = 3 and k = 2."),
    ("return n", "return 1", "(0, 0)", "nothing to take"),
    ("u = 2 * n - k", "u = {}[n]", "(1, 0)", "KeyError: 1. That was at line 7, in V"),
    ("return max", "max", "(1, 0)", "no return"),
    ("max(moves)", "max({2: moves[0]})", "(1, 0)", ".values()"),
    (
        "second * (1 + V(n - 1, k))",
        "second * 1 + V(n - 1, k)",
        "(2, 1)",
        "the 2-move has the value",
    ),
    ("max(moves)", "max(moves.sort())", "(1, 0)", "no return"),
    ("u = 2 * n - k", "u = ...", "(1, 0)", "A ... is still in"),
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


@pytest.mark.parametrize("number", [Fraction, sympy.Rational])
def test_with_no_cache_it_is_right_for_small_decks_and_unfinished_for_large(number, monkeypatch):
    solver = written(SOLVER.replace("@cache", ""), number)
    assert repr(show.check_solver(solver, pairs=5)).startswith("✓")
    monkeypatch.setattr(step_limit, "LINES", 10_000)
    verdict = show.check_solver(solver)
    assert not verdict and verdict.verdict == "unfinished" and 3 <= verdict.pairs < 6


@pytest.mark.parametrize("work", ["while n >= 6: pass", "for _ in range(1500 * (n >= 6)): u = 0"])
def test_a_solver_that_did_not_finish_gets_no_tick_and_no_guess_at_why(work, monkeypatch):
    monkeypatch.setattr(step_limit, "LINES", 5000)
    verdict = show.check_solver(written(SOLVER.replace("if k == n", f"{work}\n    if k == n")))
    assert not verdict and verdict.pairs == 5 and "✓" not in repr(verdict)
    assert "slow, or it does not end" in repr(verdict)


def test_no_slip_is_named_that_gives_only_some_of_the_numbers():
    right, by_pairs = written(SOLVER), {}
    solvers = [
        lambda n, k: by_pairs.setdefault(n, right(n, k)),
        lambda n, k: max(0, right(n, k)),
        written(SOLVER.replace(" + gift", "").replace("k >= 2", "False")),
        written(SOLVER.replace(" + gift", " + 0 // (n - 3)")),
    ]
    for said in (repr(show.check_solver(solver)) for solver in solvers):
        assert said.startswith("Not yet") and "slip" not in said


def test_an_error_quotes_its_line_where_the_code_can_be_found():
    def solver(n, k):
        return {(0, 0): 0}[n, k]

    assert "“return {(0, 0): 0}[n, k]”, with n = 1 and k = 1" in repr(show.check_solver(solver))


@pytest.mark.parametrize(("right", "wrong", "position", "advice"), SLIPS)
def test_a_slip_is_named_at_the_first_position_that_it_spoils(right, wrong, position, advice):
    verdict = show.check_solver(written(SOLVER.replace(right, wrong)))
    assert not verdict and "✓" not in repr(verdict)
    assert re.findall(r"\(\d+, \d+\)", repr(verdict))[0] == position and advice in repr(verdict)


def test_every_known_slip_is_tried_above():
    said = [repr(show.check_solver(written(SOLVER.replace(a, b)))) for a, b, *_ in SLIPS[:23]]
    assert all("exactly your numbers" in text for text in said)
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
    assert re.search(r"\(0, 0\).*not a number", repr(show.check_solver(lambda n, k: junk)), re.S)


@pytest.mark.parametrize("size", [10**5000, Fraction(1, 10**5000), 1e300], ids=list("abc"))
def test_a_number_of_any_length_gets_a_short_verdict(size):
    verdict = show.check_solver(lambda n, k: n if k == n else size)
    assert "(1, 0)" in repr(verdict) and len(repr(verdict)) < 400


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return ...", "Not written yet"),
        ("return 1 / 0", "ZeroDivisionError: division by zero. That was at line 2, in V"),
        ("raise SystemExit", "SystemExit"),
        ("raise ValueError('<b>' * 9999)", "ValueError"),
        ("return V(n, k)", "300 calls deep"),
        ("try: return V(n, k) + V(n, k)\n except: return 0", "300 calls deep"),
        ("while True: pass", "slow, or it does not end"),
        ("while True: print('x' * 1000)", "printed is not shown"),
        ("while True:\n  try: n += F(1, 2)\n  except: pass", "slow, or it does not end"),
        ("while True:\n  try: n += 1\n  except: pass", "slow, or it does not end"),
        ("try:\n  while True: pass\n except: return n", "slow, or it does not end"),
        ("return sum(1 for _ in iter(int, 1))", "slow, or it does not end"),
    ],
)
def test_it_survives_and_leaves_python_as_it_was(body, words, few_lines, capsys):
    before = sys.gettrace(), sys.stdout
    verdict = show.check_solver(written(f"def V(n, k):\n {body}"))
    assert not verdict and words in repr(verdict) and len(repr(verdict)) < 400
    assert "<b>" not in verdict._repr_html_()
    assert (sys.gettrace(), sys.stdout) == before and capsys.readouterr() == (
        "",
        "",
    )


def test_the_clock_ends_a_loop_whose_lines_are_slow(monkeypatch):
    clock = iter(range(0, 10**6, 100))
    monkeypatch.setattr(step_limit, "monotonic", lambda: next(clock))
    assert "slow, or it does not end" in repr(
        show.check_solver(written("def V(n, k):\n while True: pass"))
    )


def test_the_stop_button_still_stops_it():
    with pytest.raises(KeyboardInterrupt):
        show.check_solver(written("def V(n, k): raise KeyboardInterrupt"))


def test_a_value_in_place_of_the_function_is_refused():
    with pytest.raises(TypeError, match="the function itself"):
        show.check_solver(ml.value(3, 1))

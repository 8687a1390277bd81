"""The proof passes as the lesson states it, leaves no position out, and fails when it should."""

import ast
from itertools import product

import numpy as np
import prose
import pytest
import sympy
from arithmetic import evaluate
from figures.lesson_14 import CODE, LESSON, LONG, figures, names
from sympy import QQ, Rational
from sympy.polys.fields import FracElement

import memorylib as ml
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import EXERCISES

pytestmark = pytest.mark.slow  # the lesson's quick cells alone take over 2 s
EVEN, ODD = 0, 1
NEAREST = list(product(range(-3, 1), (EVEN, ODD)))  # the pieces that the reader's controls check


class Lesson:
    """The lesson's names as attributes, so that `monkeypatch` changes what its functions see."""

    def __init__(self):
        self.__dict__ = names()


@pytest.fixture
def proof():
    return Lesson()


@pytest.fixture
def no_floats(proof, monkeypatch):
    """sympy's formulas would silently turn a rounded number into a fraction."""

    def strict(operation):
        def checked(formula, other):
            assert not isinstance(other, float)
            return operation(formula, other)

        return checked

    for side, name in product(("", "r"), ("add", "sub", "mul", "truediv")):
        method = f"__{side}{name}__"
        monkeypatch.setattr(FracElement, method, strict(getattr(FracElement, method)))
    with pytest.raises(AssertionError):
        proof.x + 0.1


def change(proof, monkeypatch, function, old, new):
    """Define one of the lesson's functions again, with a slip in its code."""
    (cell,) = (cell for cell in CODE if f"def {function}(" in cell.source)
    assert cell.source.count(old) == 1
    changed = {}
    exec(cell.source.replace(old, new), vars(proof), changed)
    monkeypatch.setattr(proof, function, changed[function])


def in_band(proof, n, k):
    centre, radius = proof.band(Rational(n), Rational(k), *proof.kind(n, k))
    return abs(ml.value(n, k) - centre) <= radius


# The proof


@pytest.mark.thorough
@pytest.mark.usefixtures("no_floats")
def test_the_step_and_the_base_pass_and_print_what_the_lesson_saved(proof, capsys):
    capsys.readouterr()
    for cell in LONG:
        exec(cell.source, vars(proof))
    printed = capsys.readouterr().out
    assert printed == "".join(output.text for cell in LONG for output in cell.outputs)
    assert [line for line in printed.splitlines() if not line.endswith(" done")] == [
        "The step is proved.",
        "Best moves that differ from the rule: {(4, 3): [0, 2], (6, 1): [1]}",
        "Decks that break the pattern: {3: 'second', 5: 'second', 6: 'first'}",
        "Values of row 600 outside the band: 0",
        "The lowest value of any position: -2/3",
    ]


def test_the_band_settles_first_or_second_and_the_rows_last_position(proof):
    assert proof.opening(ODD) == proof.opening(EVEN) == (1, 1, 1)
    assert proof.band(proof.big, proof.big, EVEN, proof.held(-proof.big)) == (proof.big, 0)


def test_the_recurrence_and_the_rule_are_the_librarys(proof):
    row = {0: 0}
    for n in range(1, 31):
        row, best = proof.next_row(n, row, QQ(7))
        assert [QQ.to_sympy(row[k] / 7) for k in range(n + 1)] == [
            ml.value(n, k) for k in range(n + 1)
        ]
        assert all(tuple(best[k]) == ml.best_moves(n, k) for k in range(n))
    for n in *range(7, 60), *range(598, 610):
        assert all(proof.rule(k, *proof.kind(n, k)) == ml.rule_of_thumb(n, k) for k in range(n))


def test_the_guess_and_the_bases_band_hold_no_float(proof):
    assert {type(number) for number in proof.ripple.values()} == {int}
    for parts in proof.even_parts, proof.odd_parts:
        assert {type(number) for number in parts(3, 2)} == {int}
    for k in 0, 1, 399, 400, 401, 402, 599, 600:
        band = proof.band(QQ(600), QQ(k), *proof.kind(600, k))
        assert all(isinstance(number, int | QQ.dtype) for number in band)


def test_the_sign_test_answers_only_when_it_is_sure(proof):
    x, y = proof.x, proof.y
    sure = [x**2 + 3 * x + 2, (-1 - y) / (5 + x), 1 / (-2 - x * y), x - x, 3, -3]
    assert list(map(proof.sign, sure)) == [1, -1, -1, 0, 1, -1]
    unsure = [x, 1 / x, 1 / (x - 3), 1 / (x + y), 1 + x - y, x**2 - x + 1, (1 - x) / (1 - y)]
    assert list(map(proof.sign, unsure)) == [None] * 7


# The pieces


def holds(proof, name, n, k):
    """Which of the positions (n, k) the shape reaches, for some x, y ≥ 0."""
    x, y = sympy.symbols("x y")
    shape = sympy.Matrix([6 * proof.formula(f).as_expr() for f in proof.shapes[name]])
    (a, b), (c, d) = (map(int, row) for row in shape.jacobian([x, y]).tolist())
    n0, k0 = map(int, shape.subs({x: 0, y: 0}))
    dn, dk = 6 * n - n0, 6 * k - k0
    if b == d == 0:
        return (dn * c == dk * a) & (dn * a >= 0)
    turn = np.sign(a * d - b * c)
    return (turn * (d * dn - b * dk) >= 0) & (turn * (a * dk - c * dn) >= 0)


def test_every_position_beyond_the_base_is_in_a_piece_with_its_own_formulas(proof):
    rows = [*range(601, 901), *range(5000, 5006), 10**5]
    n, k = np.repeat(rows, rows), np.concatenate([np.arange(row) for row in rows])
    covered = np.zeros(len(n), bool)
    for name, (its_n, its_k) in proof.shapes.items():
        parities = [odd for odd in (EVEN, ODD) if (name, odd) in proof.pieces]
        inside = np.flatnonzero(holds(proof, name, n, k))
        inside = inside[np.isin((n[inside] - k[inside]) % 2, parities)]
        covered[inside] = True
        assert {len(proof.allowed(its_k)) - 1} == set(np.minimum(k[inside], 2))
        j = 2 * n[inside] - 3 * k[inside]
        for shift in 1, 0, -2, -3, -6:
            assert {proof.held(2 * its_n - 3 * its_k + shift)} == set(np.clip(j + shift, -9, 32))
    assert covered.all()


def test_a_piece_on_which_a_formula_would_change_is_refused(proof, monkeypatch):
    x, y = proof.x, proof.y
    monkeypatch.setitem(proof.shapes, "too near", proof.from_j_and_k(37 + x, 200 + y))
    with pytest.raises(TypeError):
        proof.faults("too near", ODD)
    monkeypatch.setitem(proof.shapes, "with k = 0", proof.from_j_and_k(600 + x, y))
    with pytest.raises(AssertionError, match="weight"):
        proof.faults("with k = 0", ODD)


def test_the_wedges_reach_into_the_base_and_one_wedge_below_the_edge_would_fail(proof, monkeypatch):
    assert holds(proof, "j ≤ −10, r ≥ 2", 60, 58)
    monkeypatch.setitem(proof.shapes, "one", proof.from_j_and_k(38 + proof.x, 2 + proof.y))
    assert proof.faults("one", EVEN)


def test_true_values_beyond_the_base_lie_in_the_band(proof):
    for n in 601, 602, 603, 604, 605, 606, 800:
        edge = 2 * n // 3
        ks = {*range(4), *range(0, n, 37), *range(edge - 16, edge + 7), *range(n - 4, n + 1)}
        assert [k for k in ks if not in_band(proof, n, k)] == []


# Breaking it


@pytest.mark.parametrize("edge, line, wrong, right", [(-1, "j = -1", 0, 2), (-3, "j = -2", 2, 0)])
def test_the_step_fails_if_the_edge_of_the_passes_moves(proof, edge, line, wrong, right):
    verdict = proof.prove_step(edge=edge)
    assert verdict.startswith(f"NOT PROVED. Could not show that move {wrong} ")
    assert verdict.endswith(f"in the odd positions with {line}.")
    assert f"move {wrong} beats move {right}" in proof.faults(line, ODD, edge)


@pytest.mark.parametrize(
    "old, new", [("-new", "new"), ("-miss", "miss"), ("(1 - k)", "(k - 1)"), ("+ lucky", "- lucky")]
)
def test_the_step_fails_with_a_wrong_sign_in_the_recurrence(proof, monkeypatch, old, new):
    change(proof, monkeypatch, "moves", old, new)
    assert proof.prove_step().startswith("NOT PROVED")


def test_the_step_fails_if_the_band_is_too_narrow_or_too_wide(proof):
    half = proof.formula(1) / 2
    assert proof.prove_step(width=half).endswith("below the band, in the odd positions with j = 6.")
    assert not any(proof.faults(f"j = {j}", odd, width=half) for j, odd in NEAREST)
    assert "move 1 is not below the band" in proof.faults("j = -1", EVEN, width=half / 5)
    assert proof.prove_step(width=2) == (
        "NOT PROVED. Could not show that move 2 beats move 0, in the odd positions with j = -1."
    )


def test_the_step_fails_without_the_ripple(proof, monkeypatch):
    size = abs(proof.ripple[EVEN, -1]) / 1000 / 601**2
    assert size > 10 * proof.band(601, 401, EVEN, -1)[1]
    monkeypatch.setattr(proof, "ripple", {})
    assert proof.prove_step().endswith("in the even positions with j = -2.")
    assert mark(EXERCISES["step-without-the-ripple"], "It fails near the edge").verdict == "right"


def test_the_base_notices_a_value_outside_the_band(proof, capsys):
    proof.check_base(60)
    assert "Values of row 60 outside the band: 1\n" in capsys.readouterr().out
    assert not in_band(proof, 60, 58)


# The words


def test_the_proof_by_hand_is_the_recurrence_with_letters(proof):
    n = sympy.symbols("n")
    later = {(-1, -1): 0, (-1, 0): n - 1, (0, 1): n, (0, 2): sympy.Symbol("absent")}
    values = [
        constant + sum(weight * later[step] for step, weight in weights.items())
        for constant, weights in proof.moves(n, n - 1).values()
    ]
    stated = [0, -1, -(n - 3) / (n + 1)]
    assert [sympy.cancel(a - b) for a, b in zip(values, stated, strict=True)] == [0, 0, 0]
    assert proof.gaps("r = 1", ODD)["move 0 beats move 2"][0] == (proof.big - 3) / (proof.big + 1)


def test_the_better_guess_begins_as_the_posts_estimates_do(proof):
    r, k = proof.r, proof.k
    shorter = (2 * r + k) * (2 * r - k) / (16 * r**3)
    assert list(map(sympy.cancel, proof.second_terms - sympy.Matrix([-shorter, shorter]))) == [0, 0]
    even, odd = proof.better_guess.subs(k, 0)
    for guess, estimate, sign in (-even, 1 / (4 * r - 2), 1), (odd, 1 / (4 * r + 2), -1):
        assert sympy.cancel(guess - 1 / (4 * r) - sign / (8 * r**2)) == 0
        assert sympy.limit(r**2 * sympy.cancel(guess - estimate), r, sympy.oo) == 0
    assert prose.states("0.00602", proof.smooth(41, 0, *proof.kind(41, 0)))


def test_the_ripple_and_the_hard_gap_are_as_described(proof):
    large, small = proof.errors(2000), proof.errors(500)
    assert set(large) == set(small) == set(product((EVEN, ODD), range(-15, 41)))
    assert all(abs(large[each] - small[each]) < 0.1 for each in large)
    assert large[EVEN, -1] < -2 and proof.ripple[ODD, -1] == -2089
    assert all(abs(error) < 0.04 for (_, j), error in large.items() if j >= 25 or j <= -7)
    assert prose.states("0.16", ml.value(604, 403) * 604**2)
    for part in proof.hard_gap.numer, proof.hard_gap.denom:
        assert min(part.coeffs()) > 0 and part.coeff(1) > 0
    for position in (604, 403), (610, 407), (700, 467):
        assert proof.kind(*position) == (ODD, -1) and ml.best_moves(*position) == (2,)


def test_the_radius_is_the_formula_in_the_prose(proof):
    for k in 0, 392, 400, 402, 598:
        j, (odd, J) = 1200 - 3 * k, proof.kind(600, k)
        stated = Rational((600 - k) * (J + 11) + 500 * max(j, 0), 25 * 600**3)
        assert proof.band(Rational(600), k, odd, J)[1] == stated


def test_the_exercises_answers_are_what_the_proof_finds(proof):
    move = proof.rule(467, *proof.kind(700, 467))
    assert mark(EXERCISES["move-near-the-edge"], str(move)).verdict == "right"
    x = proof.x
    tries = {"x − 1": x - 1, "1 + x": 1 + x, "2 + x": 2 + x, "2x": 2 * x}
    found = [new**2 - new + 1 for new in tries.values()]
    assert found == [x**2 - 3 * x + 3, x**2 + x + 1, x**2 + 3 * x + 3, 4 * x**2 - 2 * x + 1]
    assert list(map(proof.sign, found)) == [None, 1, 1, None]
    verdicts = [mark(EXERCISES["start-further-along"], f"Write {new}").verdict for new in tries]
    assert verdicts == ["mistake", "right", "mistake", "mistake"]


def test_every_figure_and_every_written_sum_in_the_prose_is_right():
    text, known = prose.text_of(LESSON), figures()
    assert set(prose.FIGURE.findall(text)) == set(known)
    for figure, value in known.items():
        assert value is None or prose.states(figure, value), f"{figure} should be {value}"
    chains = list(prose.equations(text))
    assert chains and all(len(set(map(evaluate, chain))) == 1 for chain in chains)


def test_the_long_cells_set_no_name_so_no_other_cell_can_need_them():
    assert len(LONG) == 2
    for cell in LONG:
        assert [type(node) for node in ast.parse(cell.source).body] == [ast.Expr]

"""The same branches, with letters for n and k."""

import re

import pytest
import sympy

import memorylib as ml

n, k = sympy.symbols("n k")
V = sympy.Function("V")
KINDS = [{}, {"integer": True}, {"positive": True}, {"integer": True, "nonnegative": True}]
# Every case is possible where two cards are known and two pairs are untouched.
ROOMY = [(pairs, known) for pairs in range(4, 13) for known in range(2, pairs - 1)]
MOVES = [(0, False), (1, False), (2, False), (1, True), (2, True)]


def number(expression, values):
    return expression.subs(values).replace(V, ml.value)


@pytest.mark.parametrize("kind", KINDS, ids=str)
@pytest.mark.parametrize(("move", "new"), MOVES)
def test_numbers_put_into_the_recurrence_give_the_moves_value(kind, move, new):
    letters = sympy.symbols("n k", **kind)
    expression = ml.explain(*letters, move=move, after_new_card=new).expression
    for position in ROOMY[:: 3 if kind else 1]:
        exact = ml.move_values(*position, after_new_card=new)[move]
        assert number(expression, dict(zip(letters, position, strict=True))) == exact


@pytest.mark.parametrize(("move", "new"), MOVES)
def test_numbers_put_into_the_branches_give_the_numeric_branches(move, new):
    found = ml.branches(n, k, move, after_new_card=new)
    assert sympy.cancel(sum(branch.chance for branch in found)) == 1
    for pairs, known in ROOMY[::4]:
        at = {n: pairs, k: known}
        assert [
            (b.event, b.points, b.seats, *sympy.Tuple(b.chance, b.n, b.k).subs(at)) for b in found
        ] == [
            (b.event, b.points, b.seats, b.chance, b.n, b.k)
            for b in ml.branches(pairs, known, move, after_new_card=new)
        ]


def test_either_of_n_and_k_may_be_a_number():
    for known in range(5):
        for move, exact in ml.move_values(7, known).items():
            assert number(ml.explain(n, known, move).expression, {n: 7}) == exact
            assert number(ml.explain(sympy.Integer(7), k, move).expression, {k: known}) == exact
    assert [branch.event for branch in ml.branches(n, 0, 2)] == ["miss", "lucky"]
    assert ml.explain(n).move == 2


def read(formula):
    """Read our own written formula back as an expression."""
    text = formula.replace("−", "-").replace("×", "*")
    return sympy.sympify(re.sub(r"(\d)([nk])", r"\1*\2", text))


@pytest.mark.parametrize("position", [(n, k), (n, 1), (n, 3), (6, k)], ids=str)
@pytest.mark.parametrize(("move", "new"), MOVES[1:])
def test_the_written_sums_are_the_expression(position, move, new):
    steps = ml.explain(*position, move, after_new_card=new)
    (line,) = re.findall("-move is worth (.*)", repr(steps))
    assert sympy.cancel(read(line) - steps.expression) == 0
    for case in steps.cases:
        assert sympy.cancel(read(case.counting) - case.chance) == 0
        assert read(case.working) == case.worth


def test_the_recurrence_is_written_as_a_person_writes_it():
    steps = ml.explain(n, k, move=2)
    assert "Chance k/(2n − k); value 1 + V(n − 1, k − 1)" in repr(steps)
    assert "n pairs and k + 2 known cards. That is worth V(n, k + 2) to them." in repr(steps)
    assert "Cases 3 and 4 have opposite values" in repr(steps)
    assert "× (1 − k)/(2n − k − 1) × (1 + V(n − 1, k))" in repr(steps)
    assert ">2<i>n</i> − <i>k</i></span>" in steps._repr_html_()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ml.explain(n, k), "give move="),
        (lambda: ml.explain(n, k, 2, rules=ml.SURVIVOR), "classic game only"),
        (lambda: ml.branches(n, k, 2, rules=ml.Rules(memory=3)), "memory=3"),
        (lambda: ml.explain(n, k, 2, score=(1, 0)), "score= needs numbers"),
        (lambda: ml.explain(n, k, 2, passed=True), "passed= needs numbers"),
        (lambda: ml.explain(n, k, 2, unknown={(2, 1): "X"}), "unknown= needs numbers"),
        (lambda: ml.explain(n, k, 2).open(1), "cannot be opened"),
        (lambda: ml.explain(2 * n, k, 2), "single symbol"),
        (lambda: ml.branches(n, 2.5, 2), "whole number"),
        (lambda: ml.branches(n, -1, 2), "from 0 to"),
        (lambda: ml.branches(0, k, 2), "game is over"),
        (lambda: ml.branches(n, 1, 0), "not legal"),
        (lambda: ml.branches(n, n, 2), "different symbols"),
        (lambda: ml.branches(sympy.Symbol("n", negative=True), k, 2), "assumptions"),
        (lambda: ml.branches(n, k, sympy.Symbol("m")), "move must be a whole number"),
        (lambda: ml.value(n, k), "only branches and explain take symbols"),
        (lambda: ml.outcomes(n), "whole number"),
    ],
)
def test_what_symbols_cannot_do_is_refused_by_name(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()

"""What the lesson on the two thirds says is what its own cells, and the exact table, give."""

import ast

import prose
import pytest
import sympy
from figures.lesson_04b import even, worst_error

import memorylib as ml
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import EXERCISES, lesson_04b
from tools.lessons import NOTEBOOKS, read

LESSON = read(NOTEBOOKS / "04b-why-two-thirds.ipynb")
n, k = sympy.symbols("n k")
GAMBLE = (2 * n - 3 * k) / ((2 * n - k) * (2 * n - 2 * k - 1))
SHORTER = (2 * n - k) * (2 * n - 3 * k) / (16 * (n - k) ** 3)

# {name: (the answer, {a mistake: words of the reply to it})}
KEY = {
    "guess-at-thirty-twenty": ("20/21", {"0": "odd", "10/11": "first", "20/41": "whole"}),
    "gamble-breaks-even": ("50", {"25": "one third", "52": "exact rule", "100": "cards"}),
    "not-a-proof": ("It rests on a guess", {"There is no mistake": "(6, 1)"}),
    "odd-at-half-way": ("3/400", {"1/147": "first formula", "3/16": "cubed", "1/200": "k = 0"}),
}


@pytest.fixture(scope="module")
def results():
    """What each cell shows, on a web page: there the cells that need matplotlib do not run."""
    names, shown = {}, []
    for cell in LESSON.cells:
        if cell.cell_type == "code" and "matplotlib" not in cell.source:
            code = ast.parse(cell.source)
            last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else None
            exec(compile(code, "cell", "exec"), names)
            shown.append(last and eval(compile(ast.Expression(last), "cell", "eval"), names))
    return shown


def test_the_algebra_gives_the_formulas_of_the_prose(results):
    found = [result for result in results if isinstance(result, sympy.Expr)]
    odd = (2 * n - 3 * k) * (2 * n - k - 1) / (4 * (n - k) * (2 * n - 2 * k - 1) ** 2)
    stated = [
        k / (2 * (n - k) + 1),
        -1 / (2 * (n - k) - 1),
        GAMBLE,
        GAMBLE,
        0,
        odd,
        1 / (4 * n - 2),
    ]
    assert [sympy.cancel(a - b) for a, b in zip(found, stated, strict=True)] == [0] * 7
    assert sympy.cancel(GAMBLE.subs(k, 0)) == 1 / (2 * n - 1)
    assert sympy.limit((odd / SHORTER).subs(k, n / 4), n, sympy.oo) == 1
    assert SHORTER.subs(k, n / 2) == 3 / (8 * n)
    for written in (
        r"\frac{-1}{2(n-k)-1}",
        r"\frac{2n-3k}{(2n-k)(2n-2k-1)}",
        r"\frac{(2n-k)(2n-3k)}{16\,(n-k)^3}",
    ):
        assert written in prose.text_of(LESSON)


def test_the_formula_misplaces_seven_passes_all_on_the_border(results):
    (wrong,) = (result for result in results if isinstance(result, list))
    assert len(wrong) == 7 and all(3 * known == 2 * pairs + 1 for pairs, known in wrong)
    assert ml.best_moves(*wrong[0]) == (0, 2)


def test_the_guess_is_as_close_as_the_lesson_says():
    assert [round(known / ml.value(40, known)) for known in range(40, 31, -2)] == [1, 5, 9, 13, 17]
    assert worst_error(30) < 0.014 and worst_error(60) < 0.007
    assert prose.states("0.952", even(30, 20))
    assert all(ml.value(40, known) < even(40, known) for known in range(2, 21, 2))


@pytest.mark.parametrize("pairs", [30, 45, 60])
def test_the_shorter_formula_fits_best_at_first_and_worst_before_the_passes(pairs):
    row = [j for j in range(1 - pairs % 2, pairs, 2) if ml.value(pairs, j) > 0]
    errors = [abs(SHORTER.subs({n: pairs, k: j}) / ml.value(pairs, j) - 1) for j in row]
    assert errors[0] < 0.03 and max(errors) == errors[-1]


def test_the_opening_is_the_one_move_with_one_card_known():
    assert sympy.cancel(ml.explain(n, 0, 2).expression - ml.explain(n, 1, 1).expression) == 0
    for pairs in range(2, 200):
        sign = 1 if 1 in ml.best_moves(pairs, 1) else -1
        assert ml.value(pairs, 0) == sign * ml.value(pairs, 1)


@pytest.mark.parametrize("name", sorted(lesson_04b.EXERCISES.keys() & EXERCISES))
def test_an_exercise_has_the_answer_and_the_replies_of_the_key(name):
    answer, mistakes = KEY[name]
    assert mark(EXERCISES[name], answer).verdict == "right"
    for mistake, words in mistakes.items():
        reply = mark(EXERCISES[name], mistake)
        assert reply.verdict != "right" and words in reply.text


def test_the_exact_rule_first_passes_at_52_of_75_pairs():
    assert next(known for known in range(75) if ml.best_moves(75, known) == (0,)) == 52

"""The notebook runs with its stubs and with its solutions, and its checks catch a slip."""

import ast
import copy
import io
import re
from contextlib import redirect_stdout
from fractions import Fraction
from inspect import cleandoc

import projects
import prose
import pytest
from arithmetic import evaluate
from figures import lesson_13

import memorylib as ml
from memorylib.course.exercises.lesson_13 import EXERCISES
from tools.lessons import NOTEBOOKS, read, run

LESSON = read(NOTEBOOKS / "13-build-it-yourself.ipynb")
CODE = [cell.source for cell in LESSON.cells if cell.cell_type == "code"]
STUBS = [source for source in CODE if source.startswith("# Your code\n")]
SOLUTIONS = {
    name.removeprefix("build-"): re.search(r"```python\n(.*)```", cleandoc(task.solution), re.S)[1]
    for name, task in EXERCISES.items()
    if name.startswith("build-")
}
SOLVED = dict(zip(STUBS, SOLUTIONS.values(), strict=True))


def verdicts(notebook):
    """The words that each stage's cell printed or showed last."""
    places = [i for i, cell in enumerate(LESSON.cells) if cell.source in STUBS]
    return [
        "".join(
            output.get("text") or output.data["text/plain"]
            for output in notebook.cells[i].outputs
            if output.output_type != "display_data"
        ).strip()
        for i in places
    ]


@pytest.mark.slow
def test_it_runs_untouched_and_then_every_solution_passes_its_check(tmp_path):
    """One kernel goes through the notebook twice. Any error or warning fails it."""
    twice, solved = copy.deepcopy(LESSON), copy.deepcopy(LESSON.cells)
    for cell in solved:
        cell.source, cell.id = SOLVED.get(cell.source, cell.source), f"{cell.id}-solved"
    twice.cells += solved
    done = run(twice, tmp_path, {"MEMORYLIB_STILLS": "1"})
    assert verdicts(done) == verdicts(LESSON)
    assert set(verdicts(done)) == {"Not written yet: replace each ... with your code."}
    del done.cells[: len(solved)]
    assert [text[:7] for text in verdicts(done)] == ["✓ Right"] * 7


@pytest.fixture(scope="module")
def written():
    """Return a function that runs one stage's cell, among the checks and the other solutions."""
    import matplotlib.pyplot as plt

    plt.switch_backend("agg")
    code = [ast.parse(SOLVED.get(source, source)) for source in CODE]
    for tree in code:
        tree.body = [node for node in tree.body if not isinstance(node, ast.Expr)]

    def written(source, without=()):
        names = {}
        for tree in code:
            exec(compile(tree, "<cell>", "exec"), names)
        for name in without:
            del names[name]
        with redirect_stdout(said := io.StringIO()):
            check = "show.check_solver(V, pairs=5)"
            exec(source.replace(check, f"print({check})"), names)
        plt.close("all")
        return said.getvalue().splitlines()[-1]

    return written


@pytest.mark.parametrize(
    ("stage", "right", "wrong", "words"),
    [
        ("count", "return counts", "return", "add up to"),
        ("count", "first < k", "first <= k", "'match' came"),
        ("count", "rng.permutation(cards)[:2]", "cards[rng.integers(0, 5, 2)]", "'lucky' came"),
        ("chances", "Fraction(k, u),", "k / u,", "is a float"),
        ("chances", "new * Fraction(k, u - 1)", "Fraction(k, u - 1)", "should be 3/14, not 2/7"),
        ("chances", "Fraction(1, u - 1)", "Fraction(1 / (u - 1))", "or was one"),
        ("chances", "return {", "{", "Return a dictionary"),
        ("recursion", ' - p["gift"] * pair', "", "gift is missing"),
        pytest.param("cache", "k, fast_V)", "k, V)", "Is @cache there?", marks=pytest.mark.slow),
        ("table", "reversed(range(n))", "range(n)", "later positions are filled in"),
        ("table", "range(top + 1)", "range(top)", "(40, 40) is nan"),
        ("table", ".values()", "", "not 2.0000"),
        ("table", "= max(", "= min(", "(2, 1) should be 0.6667"),
        ("table", "return table\n", "return\n", "whole array"),
        ("map", "grid[k, n]", "grid[n, k]", "grid[0, 1] should be 2, not nan"),
        ("map", ', origin="lower"', "", "at the bottom"),
        ("map", "return image", "return grid", "what plt.imshow returns"),
        ("sliders", "n.value - 1", "29", "from 0 to 2"),
        ("sliders", 'k.observe(update, "value")', "", "should say"),
        ("sliders", "update(None)", "", "starts empty"),
        ("sliders", "[n, k, label]", "[n, k]", "in that order"),
    ],
)
def test_a_check_says_what_is_wrong(written, stage, right, wrong, words):
    assert right in SOLUTIONS[stage]
    said = written(SOLUTIONS[stage].replace(right, wrong))
    assert said.startswith(("Not yet.", "Not finished.")) and words in said


@pytest.mark.slow
@pytest.mark.parametrize("stage", list(SOLUTIONS)[1:])
def test_a_stage_can_be_done_with_none_of_the_others(written, stage):
    """With the stand-ins that the notebook names."""
    source, theirs = (
        SOLUTIONS[stage],
        ["count", "chances", "moves", "V", "fast_V", "make_table", "draw_map"],
    )
    if stage == "recursion":
        source = source.replace("chances(", "our_chances(")
    else:
        source = source.replace("moves(", "our_moves(")
    if stage in ("map", "sliders"):
        source = source.replace("fast_V", "ml.value")
    assert written(source, without=theirs).startswith("✓")


def test_each_stub_ends_with_its_check_and_is_followed_by_its_help():
    for stage, (stub, solution) in zip(SOLUTIONS, SOLVED.items(), strict=True):
        assert "check" in stub.splitlines()[-1] == solution.splitlines()[-1]
        assert f'"build-{stage}"' in CODE[CODE.index(stub) + 1]
    assert sorted(re.findall(r'show\.check\("(.*)"\)', "\n".join(CODE))) == sorted(EXERCISES)


def test_what_it_says_of_the_solver(written):
    lines = "".join(SOLUTIONS[stage] for stage in ("chances", "recursion")).splitlines()
    assert 23 <= sum(bool(line) and "check" not in line for line in lines) <= 27
    assert "`{2: Fraction(-17, 15), 1: Fraction(-1, 5)}`" in "".join(c.source for c in LESSON.cells)
    assert written("print(moves(3, 1, V))") == "{2: Fraction(-17, 15), 1: Fraction(-1, 5)}"
    counting = "seen, plain = [], V\ndef V(n, k): seen.append(1); return plain(n, k)\n"
    assert written(counting + "V(6, 0); print(len(seen))") == str(lesson_13.calls(6, 0))
    assert sum(n + 1 for n in range(11)) == 66
    with pytest.raises(RecursionError):
        written("fast_V(2000, 0)")


def test_every_figure_and_sum_in_the_prose_is_right():
    text, known = prose.text_of(LESSON), lesson_13.figures()
    assert set(prose.FIGURE.findall(text)) == set(known)
    assert [figure for figure, value in known.items() if not prose.states(figure, value)] == []
    assert evaluate("(6/8)(2/7)") == evaluate("3/14")


def table_of(project):
    """{(n,) or (n, k): the number that the project gives for it}"""
    texts = [cell.source for cell in LESSON.cells if cell.cell_type == "markdown"]
    text = "\n".join(texts).split("### Project ")[project]
    rows = [row.split("|")[1:3] for row in text.splitlines() if row.startswith("|")]
    return {
        tuple(map(int, re.findall(r"\d+", head))): Fraction(number.replace("−", "-"))
        for head, number in rows[2:]
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("project", "recurrence", "on_cards"),
    [
        (1, projects.double, lambda n: projects.lead_on_cards(n, last_pair=2)),
        (2, projects.forgetful, projects.forgetful_on_cards),
        (3, projects.blind, projects.blind_on_cards),
        (4, projects.joker, lambda n: projects.lead_on_cards(n, jokers=1)),
    ],
)
def test_a_projects_numbers_are_found_in_two_ways(project, recurrence, on_cards):
    given = table_of(project)
    assert len(given) >= 5
    assert {at: recurrence(*at) for at in given} == {at: on_cards(*at) for at in given} == given


def test_what_the_projects_say_in_words():
    assert projects.lead_on_cards(4) == ml.value(4)
    assert abs(projects.double(20) - ml.value(20)) < 0.001
    assert ml.outcomes(20, players=[ml.perfect] * 2).stalemate > 0.95
    assert all(projects.forgetful(n) == n * n for n in range(31))
    assert all(projects.blind(n) == 2 * n - 1 for n in range(1, 31))
    for n in range(7, 21):
        assert (projects.joker(n) > 0) == (n % 2 == 0) == (ml.value(n) < 0)

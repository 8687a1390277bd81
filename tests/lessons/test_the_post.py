"""The notebook that checks the post runs without the library, and finds the library's values."""

import ast
import json
import re
import sys
from types import SimpleNamespace

import figures
import prose
import pytest
from arithmetic import evaluate
from cases import WIN, positions
from nbformat.v4 import new_code_cell, new_notebook
from sympy import Rational

import memorylib as ml
from memorylib.hosts.site.kernel.runner import CellRunner
from tools.lessons import NOTEBOOKS, read, run, without_widgets

POST = NOTEBOOKS / "12-the-post-line-by-line.ipynb"
NOTEBOOK = read(POST)
CODE = [cell for cell in NOTEBOOK.cells if cell.cell_type == "code"]
TEXT = prose.text_of(NOTEBOOK)
DRAWING = {"matplotlib", "ipywidgets"}
SMALL = [(n, k) for n in range(1, 51) for k in range(n + 1)]
LARGE = [(n, k) for n in (999, 1000) for k in (0, 1, 2, 3, *range(664, 671), n - 2, n - 1)]
BAD = [(1000, 0), (6, 7), (3, -1), (2.5, 0)]
# Each is (slider, where it is put, the position that should then be shown).
MOVES = [
    ("known", 9, (12, 9)),
    ("pairs", 5, (5, 5)),
    ("known", 4, (5, 4)),
    ("known", 30, (5, 5)),
    ("pairs", 1, (1, 1)),
    ("known", 0, (1, 0)),
    ("pairs", 50, (50, 0)),
    ("known", 50, (50, 50)),
    ("pairs", 12, (12, 12)),
    ("known", 4, (12, 4)),  # where they began
]
HIDE_THE_LIBRARY = "import sys; sys.modules['memorylib'] = None"
# The notebook's own names, asked in its kernel once it has run.
QUESTIONS = f"""
import json

def refusal(function, n, k):
    try:
        function(n, k)
    except ValueError as refused:
        return str(refused)

V.cache_clear()
print(json.dumps({{
    "deepest": str(V(50, 0)),
    "refusals": [refusal(f, *x) for f in (V, report, move_values, after_new_card) for x in {BAD}],
    "moves": [{{m: str(v) for m, v in move_values(*p).items()}} for p in {SMALL}],
    "best": [sorted(best[n][k]) for n, k in {LARGE}],
    "edge": [str(edge[n]) for n in range(1, 1001)],
    "endings": [[str(x) for x in play(26, 0, 0, goal)] for goal in (LEAD, WIN)],
}}))
"""
# With the observers' output not captured, each redrawing lands in the cell that moved the slider.
UNCAPTURE = """
widgets.Output.__enter__ = widgets.Output.__exit__ = lambda *_: None
"""


def imported(cell):
    found = set()
    for node in ast.walk(ast.parse(cell.source)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            found.add(node.module)
    return {name.partition(".")[0] for name in found}


def names_set(cell):
    """The names that a cell's top level binds."""
    found = set()
    for node in ast.parse(cell.source).body:
        if isinstance(node, ast.FunctionDef):
            found.add(node.name)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            found |= {alias.asname or alias.name for alias in node.names}
        for target in getattr(node, "targets", ()):
            found |= {part.id for part in ast.walk(target) if isinstance(part, ast.Name)}
    return found


def words(cell):
    """A cell's outputs as text: a picture is its description."""
    return "".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    """One kernel, in an empty folder, in which memorylib cannot be imported."""
    slides = [f"{slider}.value = {to}" for slider, to, _ in MOVES]
    script = [HIDE_THE_LIBRARY, *(cell.source for cell in CODE), QUESTIONS, UNCAPTURE, *slides]
    notebook = new_notebook(cells=list(map(new_code_cell, script)))
    cells = without_widgets(run(notebook, tmp_path_factory.mktemp("alone"))).cells
    answers = json.loads(words(cells[1 + len(CODE)]))
    return SimpleNamespace(cells=cells[1 : 1 + len(CODE)], slid=cells[-len(MOVES) :], **answers)


def test_it_imports_only_the_four_packages_and_the_standard_library():
    assert set().union(*map(imported, CODE)) - sys.stdlib_module_names == {
        "numpy",
        "sympy",
        *DRAWING,
    }


def test_only_drawing_is_folded():
    folded = set().union(*(names_set(cell) for cell in CODE if cell.metadata.get("jupyter")))
    helpers = {"base64", "html", "io", "NAMES", "COLOURS", "show_picture", "show_figure"}
    assert folded == helpers | {"draw_row"} and "<details" not in TEXT


def test_the_verdicts_come_before_the_first_claim():
    top = "".join(cell.source for cell in NOTEBOOK.cells).partition("## The game")[0]
    assert re.findall(r"\| \[(\d)\]\(#Claim-\1", top) == list("1234567")


def test_no_cell_needs_one_that_uses_matplotlib_and_the_sliders_need_no_slow_one():
    """So a page runs all of the mathematics, and its sliders wake at once."""
    cells = CellRunner([(cell.source, bool(cell.outputs)) for cell in CODE])
    for place, cell in enumerate(CODE):
        needs = [CODE[earlier] for earlier in cells.needs(place)]
        assert not any("matplotlib" in imported(other) for other in needs)
        if "ipywidgets" in imported(cell):
            assert not any("solve(1000)" in other.source for other in needs)


def test_it_reads_with_no_kernel_and_every_picture_is_described():
    assert "widget" not in json.dumps([NOTEBOOK.metadata, *(cell.outputs for cell in CODE)])
    outputs = [output.get("data", {}) for cell in CODE for output in cell.outputs]
    pictures = [data for data in outputs if {"image/png", "image/svg+xml"} & data.keys()]
    assert len(pictures) == 3
    assert all(re.match(r'<img alt="[^"]{80}', picture["text/html"]) for picture in pictures)


def test_each_claim_comes_in_order_with_its_code_and_then_its_verdict():
    levels = [len(marks) for marks in re.findall(r"^(#+) ", TEXT, re.M)]
    assert levels[0] == 1 and levels.count(1) == 1
    assert all(b <= a + 1 for a, b in zip(levels, levels[1:], strict=False))
    whole = "\n".join("CODE" if cell in CODE else cell.source for cell in NOTEBOOK.cells)
    found = re.findall(r"## Claim (\d):.*?\*\*The claim\..*?CODE.*?\*\*Verdict: ", whole, re.S)
    assert found == list("1234567")


@pytest.mark.slow
def test_every_figure_and_sum_in_the_prose_is_right():
    known = figures.of(POST)
    assert set(prose.FIGURE.findall(TEXT)) == set(known)
    for figure, value in known.items():
        assert value is None or prose.states(figure, value), f"{figure} should be {value}"
    chains = list(prose.equations(TEXT))
    assert len(chains) >= 3
    assert [chain for chain in chains if len(set(map(evaluate, chain))) > 1] == []


@pytest.mark.slow
def test_what_the_prose_says_in_words():
    assert 120 * ml.value(3, 1) == -24
    assert 0 < ml.move_values(6, 1)[1] - ml.move_values(6, 1)[2] < Rational(1, 100)
    assert next(k for k in range(13) if ml.best_moves(12, k) == (0,)) == 9
    even = [ml.value(12, k) for k in range(2, 13, 2)]
    assert even == sorted(even) and even[0] > max(ml.value(12, k) for k in (0, *range(1, 12, 2)))
    assert all(3 * k > 2 * n for n, k in SMALL if 0 in ml.best_moves(n, k))
    assert ml.value(1000).q > 10**2000, "thousands of digits"
    behind = [p for p in positions(26, WIN) if p.score[0] < p.score[1]]
    assert {ml.perfect(p) for p in behind} == {1, 2}
    assert round(1 / (26 * ml.value(6))) == 22
    for shift, first_good in [(2, 27), (0, 54)]:
        sizes = {n: abs(ml.value(n)) * (4 * n + shift * (-1) ** (n + 1)) for n in range(7, 1001)}
        assert max(n for n, size in sizes.items() if abs(1 / size - 1) > 0.01) == first_good - 1
        assert f"rom {first_good} pairs" in TEXT


@pytest.mark.slow
def test_the_committed_outputs_are_up_to_date(ran):
    assert list(map(words, ran.cells)) == list(map(words, CODE)), "run: python start.py rebuild 12"


def test_the_checks_show_the_results_that_the_verdicts_report():
    def result(code):
        (cell,) = (cell for cell in CODE if code in cell.source)
        return words(cell)

    assert result("best_moves(n, k) for") == "True"
    assert result("rule(n, k) not in") == result("edge[n] <= 0") == "[]"
    assert result("len(best[n][k]) > 1") == "{(4, 3): {2: 0, 1: -4/5, 0: 0}}"
    assert result("two_move =") == "-3/2" and result("one_move =") == "-1/3"
    assert result("first_card_matches =") == "[-17/15, -1/5]"
    assert result("others =") == "{'first': 0, 'second': 501}"


@pytest.mark.slow
def test_the_recurrence_gives_the_librarys_value_for_every_move(ran):
    for position, found in zip(SMALL, ran.moves, strict=True):
        assert {int(m): Rational(v) for m, v in found.items()} == ml.move_values(*position)
    assert Rational(ran.deepest) == ml.value(50)


@pytest.mark.slow
def test_it_is_exact_up_to_a_thousand_pairs(ran):
    assert ran.edge == [str(ml.value(n)) for n in range(1, 1001)]
    assert ran.best == [list(ml.best_moves(*position)) for position in LARGE]


@pytest.mark.slow
def test_a_refusal_names_the_position_that_was_asked_for(ran):
    assert [said.partition(" is not allowed")[0] for said in ran.refusals] == [*map(str, BAD)] * 4


@pytest.mark.slow
def test_the_endings_are_the_librarys_under_both_goals(ran):
    for found, rules in zip(ran.endings, (ml.CLASSIC, WIN), strict=True):
        game = ml.outcomes(26, rules=rules)
        wanted = [game.lead, game.wins[0] - game.wins[1], game.draw, game.stalemate]
        assert list(map(Rational, found)) == wanted


@pytest.mark.slow
def test_the_sliders_redraw_and_k_is_never_above_n(ran):
    for cell, (*_, (n, k)) in zip(ran.slid, MOVES, strict=True):
        assert set(re.findall(r"Position \(\d+, \d+\)", words(cell))) == {f"Position ({n}, {k})"}
        assert f"Its value is {float(ml.value(n, k)):.4f}" in words(cell)
        assert any("image/svg+xml" in output.get("data", {}) for output in cell.outputs)

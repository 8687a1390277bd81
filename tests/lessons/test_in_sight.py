"""The mathematics of the later lessons is in sight, and does what their words say."""

import symtable

import pytest
from figures.lesson_07 import never_stalls_when_behind, points_against_perfect
from figures.lesson_09 import simulated
from table_rules import PACK, stalemates

import memorylib as ml
from memorylib import show
from tools.lessons import HOW_TO_WIN, LESSONS, NOTEBOOKS, read


def code_of(lesson):
    return [cell for cell in read(lesson).cells if cell.cell_type == "code"]


def globals_of(source):
    """The names that a cell sets, and the global names that it reads."""
    scopes = [top := symtable.symtable(source, "cell", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = [symbol for scope in scopes for symbol in scope.get_symbols()]
    return (
        {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()},
        {s.get_name() for s in symbols if s.is_global() and s.is_referenced()},
    )


@pytest.mark.parametrize("lesson", [*LESSONS, HOW_TO_WIN], ids=lambda path: path.stem)
def test_no_cell_in_sight_needs_a_name_from_a_folded_one(lesson):
    folded, in_sight = set(), set()
    for cell in code_of(lesson)[1:]:  # the first loads the library
        sets, reads = globals_of(cell.source)
        if cell.metadata.get("jupyter"):
            folded |= sets - in_sight
        else:
            in_sight |= sets
            assert not reads & folded - in_sight, cell.source


@pytest.mark.slow
def test_the_tournament_takes_any_number_of_strategies_even_with_one_name():
    names = {"ml": ml, "show": show, "THREE": ml.Rules(memory=3)}
    for cell in code_of(NOTEBOOKS / "07-forgetting.ipynb"):
        if cell.source.startswith(("def points", "def tournament")):
            exec(cell.source, names)
    table = names["tournament"](lambda p: 2, never_stalls_when_behind, lambda p: 2)
    head, best, *rest = (line.split(" | ") for line in repr(table).splitlines())
    rows = {name: points for name, *points in rest}
    assert len(rows) == 5 and rows["<lambda> 1"] == rows["<lambda> 3"] == rows["gambler"]
    assert best[0] == "never_stalls_when_behind"
    expected = show.percent(points_against_perfect(never_stalls_when_behind))
    assert best[head.index("against perfect")] == expected


@pytest.mark.slow
def test_what_lesson_9_says_of_its_simulated_games():
    first, second, _, (_, low, high) = simulated().values()
    assert 0.45 < first[0] < 0.5 and 0.45 < second[0] < 0.5
    assert max(first[1], second[1]) < min(first[2], second[2])
    assert low < stalemates(PACK) < high

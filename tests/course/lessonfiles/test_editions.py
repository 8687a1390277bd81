"""Only our own code runs by itself."""

import pytest

from memorylib.course.lessonfiles.cells import read_cells
from memorylib.course.lessonfiles.editions import may_run
from tools.lessons import EVERY, LESSONS


def code_of(lesson):
    return [cell.source for cell in read_cells(lesson.read_bytes()) if cell.is_code]


def test_every_cell_of_every_lesson_may_run_and_so_may_each_releases(stored):
    for lesson in (*EVERY, *stored.glob("*/lessons/*.ipynb")):
        assert all(may_run(code_of(lesson))), lesson


@pytest.mark.parametrize("change", ["{} ", "{}\nopen('x', 'w')", "#\n{}", "%%time\n{}", "{}\ud800"])
def test_any_change_holds_a_cell_back(change):
    setup, *rest = code_of(LESSONS[0])
    assert may_run([setup, change.format(rest[0]), rest[1]]) == [True, False, True]


def test_a_cell_that_needs_a_changed_or_deleted_one_is_held_back_too():
    (three_moves,) = (lesson for lesson in LESSONS if "three-moves" in lesson.name)
    cells = code_of(three_moves)
    solver = next(text for text in cells if "def V(" in text)
    user = next(text for text in cells if text.startswith("V(3, 0)"))
    above = cells[: cells.index(solver)]
    for between in ([solver], [solver + "#"], [], [solver, "def V(n, k): ..."]):
        assert may_run([*above, *between, user])[-1] == (between == [solver])

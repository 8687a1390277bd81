"""The lessons run: anywhere, in any order, and with every control moved."""

import ast
import json
import re
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from memorylib.display.panels.controls.notebook import WIDGET_VIEW
from tools.indexes import indexes
from tools.lessons import EVERY, HOW_TO_WIN, LESSONS, LessonError, read, run

each_lesson = pytest.mark.parametrize("lesson", [*LESSONS, HOW_TO_WIN], ids=lambda path: path.stem)
ASCII = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def comparable(cells):
    """Each cell's outputs, with a still's pixels left out: its digest stands for them."""
    found = []
    for cell in cells:
        printed = "".join(output.get("text", "") for output in cell.outputs)
        shown = [
            output.data.get("text/html") or output.data["text/plain"]
            for output in cell.outputs
            if "data" in output
        ]
        found.append((cell.source, re.sub(r'base64,[^"]*', "", printed + "".join(shown))))
    return found


def is_exercise(cell):
    return "exercise" in cell.metadata.get("tags", [])


@pytest.fixture(scope="module", params=[*LESSONS, HOW_TO_WIN], ids=lambda path: path.stem)
def ran(request, tmp_path_factory):
    """One kernel for all that is asked of a lesson: in a strange folder, with an ASCII locale.

    It makes the stills, with the exercises put off to the end. Then it runs every cell live, from
    the last to the first, and moves every control. Any error or warning fails it.
    """
    folder = tmp_path_factory.mktemp("ma leçon")
    cells = sorted(code_cells(read(request.param)), key=is_exercise)
    sweep = (Path(__file__).parents[1] / "support/sweep.py").read_text(encoding="utf-8")
    strict = "import warnings; warnings.filterwarnings('error', module='memorylib|__main__')"
    go_live = f"import os; del os.environ['MEMORYLIB_STILLS']; _t = {{}}; exec({sweep!r}, _t)"
    sources = [cell.source for cell in cells]
    again = [cell.source for cell in cells if "on-request" not in cell.metadata.get("tags", [])]
    script = [strict, *sources, f"{go_live}; _t['watch']()", *again[::-1], "print(_t['sweep']())"]
    notebook = new_notebook(cells=list(map(new_code_cell, script)))
    done = run(notebook, folder, ASCII | {"MEMORYLIB_STILLS": "1"}).cells
    return SimpleNamespace(
        committed=cells,
        stills=done[1 : 1 + len(cells)],
        live=done[2 + len(cells) : -1],
        swept=ast.literal_eval(done[-1].outputs[-1].text.splitlines()[-1]),
        folder=folder,
    )


@pytest.mark.slow
def test_the_committed_outputs_are_up_to_date(ran):
    assert comparable(ran.committed) == comparable(ran.stills), "run: python start.py rebuild"


@pytest.mark.slow
def test_every_panel_goes_live_and_answers_to_its_controls(ran):
    views = [o for cell in ran.live for o in cell.outputs if WIDGET_VIEW in o.get("data", {})]
    panels, deaf = ran.swept
    assert panels == len(views) >= 5
    assert deaf == []


@pytest.mark.slow
def test_making_the_stills_writes_nothing_beside_the_lesson(ran):
    assert list(ran.folder.iterdir()) == []


def test_the_librarys_lists_of_the_lessons_are_up_to_date():
    for path, content in indexes(EVERY).items():
        assert path.read_bytes() == content, "run: python start.py rebuild"


@each_lesson
def test_a_committed_lesson_reads_well_with_no_kernel(lesson):
    notebook = read(lesson)
    assert "widget" not in json.dumps(
        [notebook.metadata, *(c.outputs for c in code_cells(notebook))]
    )
    for cell in code_cells(notebook):
        html = "".join(output.get("data", {}).get("text/html", "") for output in cell.outputs)
        assert "<svg" not in html
        assert all(re.search(r'alt="[^"]{15}', image) for image in re.findall(r"<img[^>]*>", html))
        if re.search(
            r"show\.(explore|board|derivations|replay|drill|class_experiment)\(", cell.source
        ):
            assert "<img" in html or "<table" in html


@each_lesson
def test_no_name_is_set_in_two_cells(lesson):
    """So running a cell again cannot change what another cell or an earlier slider shows."""
    names = Counter()
    for cell in code_cells(read(lesson)):
        for node in ast.parse(cell.source).body:
            if isinstance(node, ast.FunctionDef):
                names[node.name] += 1
            for target in getattr(node, "targets", ()):
                names.update(n.id for n in ast.walk(target) if isinstance(n, ast.Name))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.slow
def test_a_kernel_without_the_library_gets_one_message_on_how_to_install_it(tmp_path):
    (first,) = {code_cells(read(lesson))[0].source for lesson in LESSONS}
    cells = ["import sys; sys.modules['memorylib'] = None", first]
    with pytest.raises(LessonError, match="python start.py") as caught:
        run(new_notebook(cells=list(map(new_code_cell, cells))), tmp_path)
    assert "During handling" not in str(caught.value)


@pytest.mark.parametrize(
    "code",
    [
        "w.interact(lambda x: 1 / x, x=0)",
        "with w.Output(): 1 / 0",
        "b = w.Button(); b.on_click(lambda _: 1 / 0); b.click()",
    ],
)
@pytest.mark.slow
def test_an_error_inside_a_widget_does_not_hide(code, tmp_path):
    with pytest.raises(LessonError, match="ZeroDivisionError"):
        run(new_notebook(cells=[new_code_cell(f"import ipywidgets as w\n{code}")]), tmp_path)

"""The lessons run: anywhere, in any order, and with every control moved."""

import ast
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools.lessons import LESSONS, LessonError, read, rebuilt, run

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
ASCII = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def comparable(notebook):
    """Each cell's outputs, with a still's pixels left out: its digest stands for them."""
    found = []
    for cell in code_cells(notebook):
        printed = "".join(output.get("text", "") for output in cell.outputs)
        shown = [
            output.data.get("text/html") or output.data["text/plain"]
            for output in cell.outputs
            if "data" in output
        ]
        found.append((cell.source, re.sub(r'base64,[^"]*', "", printed + "".join(shown))))
    return found


@each_lesson
def test_the_committed_outputs_are_up_to_date(lesson):
    assert comparable(read(lesson)) == comparable(rebuilt(lesson)), "run: python start.py rebuild"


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
def test_a_lesson_runs_elsewhere_in_ascii_out_of_order_with_every_control_moved(lesson, tmp_path):
    folder = tmp_path / "ma leçon"
    folder.mkdir()
    notebook = read(lesson)
    body = [
        cell for cell in code_cells(notebook) if "exercise" not in cell.metadata.get("tags", [])
    ]
    sources = [cell.source for cell in body + code_cells(notebook)[::-1]]
    strict = "import warnings; warnings.filterwarnings('error', module='memorylib|__main__')"
    sweep = (Path(__file__).parents[1] / "support/sweep.py").read_text(encoding="utf-8")
    cells = [strict, *sources, f"_tools = {{}}; exec({sweep!r}, _tools); _tools['sweep']()"]
    done = run(new_notebook(cells=list(map(new_code_cell, cells))), folder, ASCII)
    panels, moves = ast.literal_eval(done.cells[-1].outputs[-1].data["text/plain"])
    assert panels >= 5 and moves >= 10 * panels / 2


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
def test_an_error_inside_a_widget_does_not_hide(code, tmp_path):
    with pytest.raises(LessonError, match="ZeroDivisionError"):
        run(new_notebook(cells=[new_code_cell(f"import ipywidgets as w\n{code}")]), tmp_path)

"""What goes into a lesson's file when Jupyter saves it."""

import json
from contextlib import suppress
from typing import Any

from ...course.lessonfiles.cells import Cell
from ...course.lessonfiles.copying import original
from ...course.lessonfiles.editions import may_run
from ...course.lessonfiles.handouts import WITHOUT, Notebook

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# The plugin puts these in the metadata of an open lesson and of its cells. They are never saved.
AWAKE, LOCKED = "memorylib_awake", "memorylib_locked"


def before_saving(model: dict[str, Any], **_: Any) -> None:
    """Save each panel of a lesson as its still: a saved widget reopens as "model not found"."""
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook or not notebook.get("metadata", {}).keys() & {"memorylib", AWAKE}:
        return
    for cell in notebook["cells"]:
        if cell["metadata"].pop(LOCKED, False):
            cell["metadata"].pop("deletable", None)
        for output in cell.get("outputs", ()):
            if "text/html" in output.get("data", ()):
                output["data"].pop(WIDGET_VIEW, None)
    if lesson := notebook["metadata"].pop(AWAKE, None):
        with suppress(ValueError):  # a teacher's own lesson has no original
            ours = json.loads(original(lesson, WITHOUT not in notebook["metadata"]))
            _undo_waking(notebook, ours)


def _undo_waking(notebook: Notebook, ours: Notebook) -> None:
    """Give the cells that run by themselves their first outputs again.

    The file then differs only where the reader changed it, so that git can merge an update.
    """
    first = {(cell.get("id"), Cell.of(cell).source): cell for cell in ours["cells"]}
    cells = ((cell, Cell.of(cell)) for cell in notebook["cells"])
    code = [(cell, read) for cell, read in cells if read.is_code and "on-request" not in read.tags]
    for (cell, read), runs in zip(code, may_run([read.source for _, read in code]), strict=True):
        if runs and (was := first.get((cell.get("id"), read.source))):
            cell.update(outputs=was["outputs"], execution_count=was["execution_count"])
    if notebook["metadata"].get("kernelspec", {}).get("name") == "python3":
        notebook["metadata"] |= {k: ours["metadata"][k] for k in ("kernelspec", "language_info")}

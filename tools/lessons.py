"""Running a lesson so that nothing that goes wrong can hide."""

import copy
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
EVERY = sorted(NOTEBOOKS.glob("*.ipynb"))
LESSONS = [
    path for path in EVERY if path.name < "10"
]  # the rest are for looking up, and for homework
GLOSSARY = NOTEBOOKS / "10-glossary.ipynb"
KEPT = ("tags", "jupyter")  # "jupyter" says whether a cell's code is folded
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


class LessonError(Exception):
    """A lesson raised an error, or wrote a warning."""


class _Watchful(NotebookClient):
    """nbclient passes a cell whose widget callback raises; the kernel's messages still tell."""

    faults: list[str]

    def process_message(self, msg: dict[str, Any], cell: Any, cell_index: int) -> Any:
        content = msg["content"]
        if msg["msg_type"] == "error":
            self.faults.append(f"cell {cell_index}: " + "\n".join(content["traceback"]))
        elif msg["msg_type"] == "stream" and content["name"] == "stderr":
            self.faults.append(f"cell {cell_index}: {content['text']}")
        return super().process_message(msg, cell, cell_index)


def read(path: Path) -> Any:
    """Return a notebook."""
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def run(notebook: Any, folder: Path, environment: Mapping[str, str] | None = None) -> Any:
    """Return a copy of a notebook, run in `folder`; raise if anything errs or warns."""
    client = _Watchful(
        copy.deepcopy(notebook),
        timeout=600,
        allow_errors=True,
        record_timing=False,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
        resources={"metadata": {"path": str(folder)}},
    )
    client.faults = []
    # Whether a progress bar appears depends on the machine, and outputs must not.
    done = client.execute(env={**os.environ, "TQDM_DISABLE": "1", **(environment or {})})
    if client.faults:
        raise LessonError("\n".join(client.faults))
    return done


def rebuilt(path: Path) -> Any:
    """Return a lesson as it should be committed: run, with a still in place of each widget."""
    notebook = run(read(path), path.parent, {"MEMORYLIB_STILLS": "1"})
    notebook.metadata = copy.deepcopy(METADATA)
    for cell in notebook.cells:
        cell.metadata = {key: cell.metadata[key] for key in KEPT if cell.metadata.get(key)}
    return notebook

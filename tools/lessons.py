"""Running a lesson so that nothing that goes wrong can hide."""

import copy
import os
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.output_widget import OutputWidget
from nbformat.v4 import new_output

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
EVERY = sorted(NOTEBOOKS.glob("*.ipynb"))
LESSONS = [
    path for path in EVERY if path.name < "10"
]  # the rest are for looking up, and for homework
HOW_TO_WIN = NOTEBOOKS / "15-how-to-win.ipynb"  # a lesson with no exercises
GLOSSARY = NOTEBOOKS / "10-glossary.ipynb"
KEPT = ("tags", "jupyter", "slideshow")  # "jupyter" says whether a cell's code is folded
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


class LessonError(Exception):
    """A lesson raised an error, or wrote a warning."""


class _QuietOutput(OutputWidget):
    """An Output widget that records what it shows, and does not echo it to the kernel."""

    def sync_state(self) -> None:
        """Send nothing: an echo would share the shell channel with the next cell's request."""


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


def run(
    notebook: Any, folder: Path, environment: Mapping[str, str] | None = None, join: bool = False
) -> Any:
    """Return a copy of a notebook, run in `folder`; raise if anything errs or warns.

    `join` makes one output of all that a cell prints. Its time grows as the square of the longest
    line, so it does not suit a cell that prints data.
    """
    client = _Watchful(
        copy.deepcopy(notebook),
        timeout=600,
        iopub_timeout=600,  # on a busy computer, the output can come long after the reply
        allow_errors=True,
        record_timing=False,
        coalesce_streams=join,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
        resources={"metadata": {"path": str(folder)}},
    )
    client.faults = []
    client.widget_registry["@jupyter-widgets/output"]["OutputModel"] = _QuietOutput
    # Whether a progress bar appears depends on the machine, and outputs must not.
    done = client.execute(env={**os.environ, "TQDM_DISABLE": "1", **(environment or {})})
    if client.faults:
        raise LessonError("\n".join(client.faults))
    return done


def _parts(model_id: str, models: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield the state of a widget, and of every widget inside it, in the order of display."""
    state = models[model_id]["state"]
    yield state
    for child in state.get("children", ()):
        yield from _parts(child.removeprefix("IPY_MODEL_"), models)


def _settings(parts: list[dict[str, Any]]) -> Iterator[str]:
    """Yield "label = value" for each labelled control."""
    for state in parts:
        value = state.get("value")
        if "_options_labels" in state and isinstance(state["index"], int):
            value = state["_options_labels"][state["index"]]
        if state.get("description") and value is not None:
            yield f"{state['description'].rstrip(': ')} = {value}"


def _stills(outputs: list[Any], models: Mapping[str, Any]) -> Iterator[Any]:
    """Yield the outputs, replacing each widget by its settings and what its Output widgets hold."""
    for output in outputs:
        if not (view := output.get("data", {}).get(WIDGET_VIEW)):
            yield nbformat.from_dict(output)
            continue
        parts = list(_parts(view["model_id"], models))
        if settings := ", ".join(_settings(parts)):
            note = f"Shown here: {settings}. The controls appear when this cell runs in Jupyter."
            data = {"text/html": f"<p><i>{escape(note)}</i></p>", "text/plain": note}
            yield new_output("display_data", data)
        for state in parts:
            yield from _stills(state.get("outputs", []), models)


def without_widgets(notebook: Any) -> Any:
    """Return a copy of a notebook that has been run, with no output that needs a kernel."""
    notebook = copy.deepcopy(notebook)
    models = notebook.metadata.pop("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = list(_stills(cell.outputs, models))
    return notebook


def rebuilt(path: Path) -> Any:
    """Return a lesson as it should be committed: run, with a still in place of each widget."""
    notebook = without_widgets(run(read(path), path.parent, {"MEMORYLIB_STILLS": "1"}, join=True))
    notebook.metadata = copy.deepcopy(METADATA) | {"memorylib": {"format": 1, "lesson": path.name}}
    for cell in notebook.cells:
        cell.metadata = {key: cell.metadata[key] for key in KEPT if cell.metadata.get(key)}
    return notebook

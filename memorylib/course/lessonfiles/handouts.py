"""Notebooks for a class: lessons without their solutions, and the notebook of a pack."""

import ast
import copy
import json
import re
from pathlib import Path
from typing import Any

from ..exercises import HELP
from .cells import Cell, parse, replaced, show_calls

Notebook = dict[str, Any]

# In a notebook's metadata, so that it goes wherever the copy goes.
WITHOUT = "memorylib_without_solutions"
FOLD = re.compile(r"<details[^>]*>\s*<summary[^>]*>\s*Solution\s*</summary>.*?</details>", re.S)
HOMEWORK_LESSON = "11-homework.ipynb"
# In the notebook of a pack, this stands for the text of the cell that is tagged "any-pack".
THIS_PACK = (
    "This file needs the Memory course: put it in your folder of lessons, and start the course. "
    "If you do not have the course, ask your teacher for your sheet on paper.\n\n"
    "Type the number that your teacher gave you. For sheet {pack}-7, just 7 will do."
)
PACK_FILE = re.compile(r"homework-[1-5]-[0-9]{1,9}\.ipynb")
PACK_CALL = re.compile(r"show\.homework\('[1-5]-[0-9]{1,9}'\)")


def _code_without_solutions(source: str) -> str:
    """Return code in which each question that has a solution says solution=None."""
    if "solution" in source and not parse(source):
        raise ValueError(f"no solution can be taken out of {source[:40]!r}: not Python")
    changes = {}
    for call in show_calls(source):
        given = call.arguments("name", "answer")
        if "solution" in given:
            changes[given["solution"]] = "None"
        elif given.keys() <= {"name", "blanks", "skip"} and HELP.keys() & call.exercises:
            last = [*given.values()][-1]
            changes[last] = f"{ast.get_source_segment(source, last)}, solution=None"
    return replaced(source, changes)


def without_solutions(notebook: Notebook) -> Notebook:
    """Return a copy of a notebook with no solution in its code, its stills or its text.

    >>> cell = {"cell_type": "code", "source": 'show.check("a", solution="é", hint="b")'}
    >>> without_solutions({"cells": [cell]})["cells"][0]["source"]
    ['show.check("a", solution=None, hint="b")']
    """
    notebook, cells = copy.deepcopy(notebook), []
    for cell in notebook["cells"]:
        before = "".join(cell["source"])
        is_code = cell["cell_type"] == "code"
        after = _code_without_solutions(before) if is_code else FOLD.sub("", before)
        cell["source"] = after.splitlines(keepends=True)
        for output in cell.get("outputs", ()):
            if html := "".join(output.get("data", {}).get("text/html", "")):
                output["data"]["text/html"] = FOLD.sub("", html).splitlines(keepends=True)
        if after.strip() or after == before:
            cells.append(cell)
    metadata = notebook.get("metadata", {}) | {WITHOUT: True}
    metadata.pop("widgets", None)  # their saved state may hold an opened solution
    return notebook | {"cells": cells, "metadata": metadata}


def _encoded(notebook: Notebook) -> bytes:
    """Return the bytes that Jupyter would save, so that git sees no change in a save alone."""
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def edition(lesson: Path, solutions: bool) -> bytes:
    """Return the bytes of a lesson, with its solutions or without."""
    content = lesson.read_bytes()
    return content if solutions else _encoded(without_solutions(json.loads(content)))


def lacks_solutions(file: Path) -> bool:
    """Return whether a lesson's file was made without its solutions, even if it is cut short."""
    return file.is_file() and f'"{WITHOUT}"'.encode() in file.read_bytes()


def _sheets(source: str) -> list[ast.Call]:
    return [call.node for call in show_calls(source) if call.function == "homework"]


def pack_notebook(lesson: Path, pack: object) -> bytes:
    """Return the homework lesson with a pack filled in, so that a student types 7 for 2-4821-7."""
    notebook = json.loads(lesson.read_bytes())
    notebook["metadata"]["memorylib"]["lesson"] = f"homework-{pack}.ipynb"
    for cell in notebook["cells"]:
        read = Cell.of(cell)
        source = THIS_PACK.format(pack=pack) if "any-pack" in read.tags else read.source
        if read.is_code:
            source = replaced(source, dict.fromkeys(_sheets(source), f'show.homework("{pack}")'))
        cell["source"] = source.splitlines(keepends=True)
    return _encoded(notebook)


def for_any_pack(source: str) -> str:
    """Return a cell of a pack's notebook as the homework lesson has it. Only digits can differ."""
    calls = (call for call in _sheets(source) if PACK_CALL.fullmatch(ast.unparse(call)))
    return replaced(source, dict.fromkeys(calls, "show.homework()"))

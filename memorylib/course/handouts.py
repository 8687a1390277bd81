"""Notebooks for a class: lessons without their solutions, and the notebook of a pack."""

import ast
import copy
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

Notebook = dict[str, Any]

# In a notebook's metadata, so that it goes wherever the copy goes.
WITHOUT = "memorylib_without_solutions"
FOLD = re.compile(r"<details[^>]*>\s*<summary[^>]*>\s*Solution\s*</summary>.*?</details>", re.S)
HOMEWORK_LESSON, ANY_PACK = "11-homework.ipynb", "show.homework()"
ANY_SHEET = re.compile(r"If your teacher has given you a sheet.*?questions\.")
THIS_PACK = (
    "This file needs the Memory course: put it in your folder of lessons, and start the course. "
    "If you do not have the course, ask your teacher for your sheet on paper.\n\n"
    "Type the number that your teacher gave you. For sheet {pack}-7, just 7 will do."
)
PACK_FILE = re.compile(r"homework-[123]-[0-9]{1,9}\.ipynb")
PACK_CALL = re.compile(r'show\.homework\("[123]-[0-9]{1,9}"\)\Z')


def _code_without_solutions(source: str) -> str:
    try:
        # Notebook commands are not Python. Blanks of the same length keep every offset true.
        code = re.sub(rb"(?m)^[%!].*", lambda line: b"#" * len(line[0]), source.encode())
        nodes = list(ast.walk(ast.parse(code))) if "solution" in source else []
    except (SyntaxError, ValueError):
        raise ValueError(f"no solution can be taken out of {source[:40]!r}: not Python") from None
    code, starts = source.encode(), [0]  # the parser counts bytes
    for line in code.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    spans = [
        (starts[it.lineno - 1] + it.col_offset, starts[it.end_lineno - 1] + it.end_col_offset)
        for call in nodes
        if isinstance(call, ast.Call) and ast.unparse(call.func).startswith("show.")
        for it in call.keywords
        if it.arg == "solution" and it.end_lineno and it.end_col_offset
    ]
    for start, end in sorted(spans, reverse=True):
        code = code[:start].rstrip() + re.sub(rb"\A\s*,", b"", code[end:])
    return code.decode()


def without_solutions(notebook: Notebook) -> Notebook:
    """Return a copy of a notebook with no solution in its code, its stills or its text.

    >>> cell = {"cell_type": "code", "source": 'show.check("a", solution="é", hint="b")'}
    >>> without_solutions({"cells": [cell]})["cells"][0]["source"]
    ['show.check("a", hint="b")']
    """
    notebook, cells = copy.deepcopy(notebook), []
    for cell in notebook["cells"]:
        before = "".join(cell["source"])
        is_code = cell["cell_type"] == "code"
        after = _code_without_solutions(before) if is_code else FOLD.sub("", before)
        cell["source"] = after.splitlines(keepends=True)
        for output in cell.get("outputs", ()):
            if html := "".join(output.get("data", {}).get("text/html", "")):
                output["data"]["text/html"] = FOLD.sub("", html)
        if after.strip() or after == before:
            cells.append(cell)
    metadata = notebook.get("metadata", {}) | {WITHOUT: True}
    metadata.pop("widgets", None)  # their saved state may hold an opened solution
    return notebook | {"cells": cells, "metadata": metadata}


def _encoded(notebook: Notebook) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def edition(lesson: Path, solutions: bool) -> bytes:
    """Return the bytes of a lesson, with its solutions or without."""
    content = lesson.read_bytes()
    return content if solutions else _encoded(without_solutions(json.loads(content)))


def lacks_solutions(copies: Iterable[Path]) -> bool:
    """Return whether any of these files was made without its solutions."""
    for path in copies:
        with suppress(OSError):
            if f'"{WITHOUT}": true'.encode() in path.read_bytes():
                return True
    return False


def pack_notebook(lesson: Path, pack: object) -> bytes:
    """Return the homework lesson with a pack filled in, so that a student types 7 for 2-4821-7."""
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        source = "".join(cell["source"]).replace(ANY_PACK, f'show.homework("{pack}")')
        source = ANY_SHEET.sub(THIS_PACK.format(pack=pack), source)
        cell["source"] = source.splitlines(keepends=True)
    return _encoded(notebook)


def for_any_pack(source: str) -> str:
    """Return a cell of a pack's notebook as the homework lesson has it. Only digits can differ."""
    return PACK_CALL.sub(ANY_PACK, source)

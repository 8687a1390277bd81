"""Running the lessons once, at build time, in the Python that readers will have.

A page can then show each panel at its living size before Python starts, and its first download
can hold just the modules that a first game imports.
"""

import json
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from .lessons import Lesson
from .library import copy_library
from .programs import run_script
from .runtime import browser_wheels, write_pyodide

PACKAGES = ("sympy", "mpmath", "numpy", "tqdm")
SECONDS_A_CELL = 120
# The room for a picture, in pixels: in a window that fits NARROW, and in any other.
WIDTHS, NARROW = {"narrow": 328, "wide": 832}, "(max-width: 639px)"


@dataclass(frozen=True)
class Rehearsed:
    """What a cell showed, as HTML, in a wide window and in a narrow one."""

    wide: str = ""
    narrow: str = ""
    still: str = ""  # if it showed a panel
    error: str = ""
    lacks: str = ""  # the package that it needs, if pages do not have it
    numpy: bool = False  # whether it, or a cell before it, has imported numpy
    first_game: bool = False  # whether it is the first board, and starts without sympy or numpy


def _unpack(archive: Path, folder: Path) -> None:
    with ZipFile(archive) as files:
        files.extractall(folder, [name for name in files.namelist() if "/tests/" not in name])


def rehearse(lessons: Sequence[Lesson], job: Path) -> list[list[Rehearsed]]:
    """Return each lesson's cells of code. In `job`, leave all that `bundles` packs."""
    for wheel in browser_wheels(write_pyodide(job / "pyodide")):
        _unpack(wheel, job / "packages")
    _unpack(job / "pyodide" / "python_stdlib.zip", job / "stdlib")
    copy_library(job / "ours")
    # As a package of its own, the kernel can start before memorylib is imported.
    shutil.copytree(Path(__file__).with_name("kernel"), job / "ours" / "kernel")
    task = {
        "code": [
            [("", False) if place in x.on_request else cell for place, cell in enumerate(x.code)]
            for x in lessons
        ],
        "lessons": [lesson.file for lesson in lessons],
        "widths": WIDTHS,
        "seconds": SECONDS_A_CELL,
    }
    (job / "job.json").write_text(json.dumps(task), encoding="utf-8")
    run_script("run the lessons in Pyodide", "rehearse.mjs", job)
    done = json.loads((job / "done.json").read_bytes())
    return [[Rehearsed(**cell) for cell in cells] for cells in done]

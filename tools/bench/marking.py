"""Marking 3,000 hand-ins against marking 300, each from a zip and in a fresh process."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from memorylib.course.homework.packs import MOST_SHEETS, Pack, Sheet

FEW, MANY = 300, 3000
# One student is marked first, so that neither time includes loading and solving.
TIMED = """
import sys, time
from memorylib.cli import main
for name in ("1", sys.argv[1]):
    start = time.process_time()
    assert main(["mark", f"{name}.zip", "--out", f"{name}.xlsx"]) == 0
print(time.process_time() - start)
"""


def _zip(path: Path, students: int) -> None:
    """Each student has a sheet of homework, and up to two wrong tries at each question."""
    chance = random.Random(students)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for number in range(students):
            sheet, answers = Sheet(Pack(1, 1), number % MOST_SHEETS + 1), {}
            for ask in (ask for part in sheet.parts for ask in part.asks):
                wrong = [f"{chance.randint(1, 9)}/{chance.randint(10, 60)}" for _ in range(2)]
                answers[sheet.kept_as(ask)] = {"tries": [*wrong, ask.answer][chance.randrange(3) :]}
            work = {"format": 1, "name": f"Student {number}", "answers": answers}
            archive.writestr(f"class/{number}/work.json", json.dumps(work))


def rows() -> Iterator[tuple[str, str, str, str, str]]:
    """Yield (what, ours, baseline, ratio, target)."""
    with TemporaryDirectory() as folder:
        for students in (1, FEW, MANY):
            _zip(Path(folder, f"{students}.zip"), students)
        few, many = (
            float(
                subprocess.check_output([sys.executable, "-c", TIMED, str(n)], cwd=folder).split()[
                    -1
                ]
            )
            for n in (FEW, MANY)
        )
    what = f"`memorylib mark`, {MANY:,} hand-ins against {FEW}"
    yield what, f"{many:.1f} s", f"{few:.2f} s", f"takes {many / few:.1f}× as long", "about 10×"

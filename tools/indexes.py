"""The lists that the library keeps of the lessons. The rebuild writes them."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from memorylib.course.lessonfiles.cells import read_cells, show_calls
from memorylib.course.lessonfiles.editions import EDITIONS, digest, fingerprint
from memorylib.course.lessonfiles.handouts import edition
from memorylib.course.lessonfiles.index import INDEX, IndexEntry


def _entry(lesson: Path) -> IndexEntry:
    headings, questions = list[str](), dict[str, str]()
    for cell in read_cells(lesson.read_bytes()) or ():
        headings += [words for _, words in cell.headings]
        for call in show_calls(cell.source) if cell.is_code else ():
            numbered = headings[-1].partition(" (")[0] if "exercise" in cell.tags else ""
            label = numbered if numbered[-1:].isdigit() else ""
            questions |= dict.fromkeys(call.exercises, label)
    return IndexEntry(lesson.name, headings[0].partition(":")[0], questions)


def _editions(lessons: Sequence[Path]) -> dict[str, list[str]]:
    """Add these lessons to the known ones. None is ever dropped: a reader may still have it."""
    known = json.loads(EDITIONS.read_bytes())
    for content in (
        edition(lesson, solutions) for lesson in lessons for solutions in (True, False)
    ):
        known["lessons"].append(fingerprint(content))
        known["cells"] += [
            digest(cell.source) for cell in read_cells(content) or () if cell.is_code
        ]
    return {kind: sorted(set(digests)) for kind, digests in known.items()}


def indexes(lessons: Sequence[Path]) -> dict[Path, bytes]:
    """Return what each of the files should hold."""
    wanted = {
        INDEX: [asdict(_entry(path)) for path in lessons],
        EDITIONS: _editions(lessons),
    }
    return {path: (json.dumps(data, indent=1) + "\n").encode() for path, data in wanted.items()}

"""The lists that the library keeps of the lessons. The rebuild writes them."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memorylib.course.classroom.marks import PLACES
from memorylib.course.contents import CONTENTS
from memorylib.course.editions import EDITIONS, cells_of, digest, fingerprint
from memorylib.course.handouts import edition

from .places import places


def _contents(lesson: Path) -> dict[str, Any]:
    text = "\n".join(text for _, text in cells_of(lesson.read_bytes()) or ())
    title = re.findall(r"^# ([^:\n]*)", text, re.M)[0]
    calls = re.findall(r'show\.check\(\s*("[\w-]+")|show\.fill_in\(\s*\{(.*?)\}', text, re.S)
    exercises = [
        name for one, many in calls for name in re.findall(r': "(.*?)"', many or f": {one}")
    ]
    return {"file": lesson.name, "title": title, "exercises": exercises}


def _editions(lessons: Sequence[Path]) -> dict[str, list[str]]:
    """Add these lessons to the known ones. None is ever dropped: a reader may still have it."""
    known = json.loads(EDITIONS.read_bytes())
    for content in (
        edition(lesson, solutions) for lesson in lessons for solutions in (True, False)
    ):
        known["lessons"].append(fingerprint(content))
        known["cells"] += [digest(text) for kind, text in cells_of(content) or () if kind == "code"]
    return {kind: sorted(set(digests)) for kind, digests in known.items()}


def indexes(lessons: Sequence[Path]) -> dict[Path, bytes]:
    """Return what each of the files should hold."""
    wanted = {
        CONTENTS: [each for each in map(_contents, lessons) if each["exercises"]],
        EDITIONS: _editions(lessons),
        PLACES: dict(each for lesson in lessons for each in places(lesson)),
    }
    return {path: (json.dumps(data, indent=1) + "\n").encode() for path, data in wanted.items()}

"""The lessons in order, and how far a reader has come through them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .exercises import exercise
from .marking import mark
from .work import Work

# Written from the notebooks by the rebuild, so that a web page need not carry them.
CONTENTS = Path(__file__).with_name("contents.json")


@dataclass(frozen=True)
class Lesson:
    """A lesson's file, its short title, and the names of its marked exercises."""

    file: str
    title: str
    exercises: list[str]

    def solved(self, work: Work) -> int:
        """Return the number of its exercises whose last try is right."""
        tries = {name: work["answers"].get(name, {}).get("tries") for name in self.exercises}
        return sum(mark(exercise(name), t[-1]).verdict == "right" for name, t in tries.items() if t)


@cache
def contents() -> list[Lesson]:
    """Return the lessons, in order."""
    return [Lesson(**lesson) for lesson in json.loads(CONTENTS.read_bytes())]


def next_lesson(work: Work) -> Lesson | None:
    """Return the lesson to go on with: the latest one opened, or once that is done, the next."""
    lessons = contents()[1:]
    when = [work["lessons"].get(lesson.file, {}).get("at", 0) for lesson in lessons]
    for index, lesson in enumerate(lessons):  # not every notebook program tells of a visit
        answered = (work["answers"].get(name, {}).get("at", 0) for name in lesson.exercises)
        when[index] = max(when[index], *answered)
    latest = when.index(max(when))
    in_turn = lessons[latest:] + lessons[:latest]
    return next((each for each in in_turn if each.solved(work) < len(each.exercises)), None)

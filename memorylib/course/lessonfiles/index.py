"""The index of the lessons and their exercises, and how far a reader has come through them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..answers.marking import mark
from ..exercises import EXERCISES, exercise
from ..work.record import Work

# The rebuild writes it from the notebooks, so that a web page need not carry them.
INDEX = Path(__file__).with_name("index.json")


def lesson_number(file: str) -> str:
    """Return "1" for 01-play.ipynb, and "4b" for 04b-why-two-thirds.ipynb."""
    return file.partition("-")[0].removeprefix("0")


@dataclass(frozen=True)
class IndexEntry:
    """A lesson's file, its short title, and {each question: "Exercise 2", or "" in the text}."""

    file: str
    title: str
    questions: dict[str, str]

    @property
    def exercises(self) -> list[str]:
        """The names of its questions that are marked."""
        return [name for name in self.questions if name in EXERCISES]

    def solved(self, work: Work) -> int:
        """Return the number of its exercises whose last try is right."""
        tries = {name: work["answers"].get(name, {}).get("tries") for name in self.exercises}
        return sum(mark(exercise(name), t[-1]).verdict == "right" for name, t in tries.items() if t)


@cache
def index() -> list[IndexEntry]:
    """Return every notebook of the course, in order."""
    return [IndexEntry(**entry) for entry in json.loads(INDEX.read_bytes())]


@cache
def contents() -> list[IndexEntry]:
    """Return the lessons that have marked exercises, in order."""
    return [lesson for lesson in index() if lesson.exercises]


def next_lesson(work: Work) -> IndexEntry | None:
    """Return the lesson to go on with: the latest one opened, or once that is done, the next."""
    lessons = contents()[1:]
    when = [work["lessons"].get(lesson.file, {}).get("at", 0) for lesson in lessons]
    for place, lesson in enumerate(lessons):  # not every notebook program tells of a visit
        answered = (work["answers"].get(name, {}).get("at", 0) for name in lesson.exercises)
        when[place] = max(when[place], *answered)
    latest = when.index(max(when))
    in_turn = lessons[latest:] + lessons[:latest]
    return next((each for each in in_turn if each.solved(work) < len(each.exercises)), None)

"""Grouping hand-ins by student. Files are merged only on evidence."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ...common.notation import natural_order
from ...course.work.record import LONGEST_NAME, Work, answered, tidy_name

MOST_COMPARED = 30  # namesakes, so that the time taken stays in step with the number of files


@dataclass
class Student:
    """A row of the marks: one hand-in, and the files that it replaces."""

    file: str
    work: Work
    earlier: list[str] = field(default_factory=list)
    namesakes: int = 1  # rows with this name, this one included

    @cached_property
    def name(self) -> str:
        """The name that was typed, which may be empty."""
        return tidy_name(self.work["name"][: 2 * LONGEST_NAME])

    @property
    def label(self) -> str:
        """The name, with the file if the name alone would not tell a teacher who it is."""
        is_enough = self.name and self.namesakes == 1 and "\ufffd" not in self.name
        return self.name if is_enough else tidy_name(f"{self.name} ({self.file})")

    @property
    def code(self) -> str:
        """The random code that a computer puts in all its hand-ins, or "" if there is none."""
        return str(self.work.get("id") or "")

    @cached_property
    def tries(self) -> dict[str, list[str]]:
        """The tries at each question that has any."""
        return answered(self.work)

    def when(self, question: str) -> float:
        """Return when a question was last touched, or 0 if the file does not say."""
        return float(self.work["answers"][question].get("at", 0))

    def continues(self, other: "Student") -> bool:
        """Return whether this is a later copy of the other's work."""
        if self.code and other.code:
            return self.code == other.code
        for question, tries in other.tries.items():
            if self.tries.get(question, [])[: len(tries)] != tries:
                return False
        # Two students can give the same answers, but not at the same thousandth of a second.
        times = [(self.when(q), other.when(q)) for q in other.tries if other.when(q)]
        return not times or any(later == earlier for later, earlier in times)


def _latest_first(student: Student) -> tuple[float, int]:
    last = max(map(student.when, student.work["answers"]), default=0)
    return -last, -sum(map(len, student.tries.values()))


def _apart(namesakes: list[Student]) -> list[Student]:
    kept: list[Student] = []
    for student in sorted(namesakes, key=_latest_first):
        later = next((each for each in kept[:MOST_COMPARED] if each.continues(student)), None)
        if later:
            later.earlier.append(student.file)
        else:
            kept.append(student)
    for student in kept:
        student.namesakes = len(kept)
    return kept


def students(works: list[tuple[str, Work]]) -> list[Student]:
    """Return a row for each student, in the order of their names."""
    by_name, nameless = defaultdict(list), []
    for student in (Student(file, work) for file, work in works):
        if student.name:
            by_name[unicodedata.normalize("NFD", student.name.casefold())].append(student)
        else:
            nameless.append(student)
    names = sorted(by_name, key=natural_order)
    return [student for name in names for student in _apart(by_name[name])] + nameless

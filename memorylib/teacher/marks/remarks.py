"""What looks odd in a class's hand-ins. Each thing is said once, with the rows that it concerns."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from ...common.notation import listed
from ...course.homework.packs import Pack, Sheet
from .assignments import SAME_WEEK, Assignment, begun_at, was_set
from .grades import Answered, Grades
from .students import Student

FEW = 3


@dataclass(frozen=True)
class Remark:
    """A note on some rows. One that is not `current` concerns an earlier week's homework."""

    rows: list[int]
    text: str
    current: bool = True

    def with_names(self, students: list[Student]) -> str:
        """Return the text, after the names of those whom it concerns."""
        return f"Check {listed((students[row].label for row in self.rows), 10)}. {self.text}"


def _on_names(students: list[Student]) -> Iterator[Remark]:
    notes, by_code = defaultdict[tuple[str, str], list[int]](list), defaultdict(list)
    for row, student in enumerate(students):
        by_code[student.code].append(row)
        if not student.name:
            notes["", "It has no name, so the name of its file stands in."].append(row)
        if student.namesakes > 1:
            text = "rows have this name: different students, or one on two devices."
            notes[student.name.casefold(), f"{student.namesakes} {text}"].append(row)
        if "\ufffd" in str(student.work):
            text = "The file was saved again, not as Unicode, so \ufffd stands for a lost letter."
            notes["", f"{text} It is marked, but check the name and the answers."].append(row)
    yield from (Remark(rows, text) for (_, text), rows in notes.items())
    for code, rows in by_code.items():
        if code and rows[1:]:
            yield Remark(
                rows,
                "These came from one computer: one student under two names, or students whose "
                "answers are mixed. The report counts the same work once.",
            )


def _score(sheet: Sheet, answers: list[Answered]) -> str:
    return f"{sheet} ({len(answers)} answered, {sum(it.right for it in answers)} right)"


def _on_sheets(grades: Grades, pack: Pack, current: bool) -> Iterator[Remark]:
    sheets, begun = grades.packs[pack].sheets, grades.packs[pack].begun
    takers = defaultdict(list)
    for row, sheet in sheets.items():
        takers[sheet].append(row)
        if others := [_score(*each) for each in begun[row].items() if each[0] != sheet]:
            text = f"Sheet {sheet} was worked on last, and is marked. Not marked:"
            yield Remark([row], f"{text} sheet {listed(others, 5)}.", current)
    shared = {
        sheet: rows
        for sheet, rows in takers.items()
        if len({grades.students[row].code or row for row in rows}) > 1
    }
    if len(shared) > FEW:  # two classes had one pack, perhaps
        text = f"{len(shared)} sheets of {pack} were each taken by more than one student."
        yield Remark(sorted(row for rows in shared.values() for row in rows), text, current)
        return
    for sheet, rows in shared.items():
        text = f"Each took sheet {sheet}, so they had the same questions."
        yield Remark(rows, text, current)


def _on_stray(grades: Grades, pack: Pack, usual: list[str], current: bool) -> Iterator[Remark]:
    near = get_close_matches(str(pack), usual, 1)
    for row, sheet in grades.packs[pack].sheets.items():
        slip = f" The number may be a slip for {near[0]}-{sheet.number}." if near else ""
        score = _score(sheet, grades.packs[pack].begun[row][sheet])
        text = f"Sheet {score} is not from the class’s homework, so the report leaves it out."
        yield Remark([row], text + slip, current)


def remarks(grades: Grades, assignment: Assignment) -> list[Remark]:
    """Return all that a teacher should check."""
    found = list(_on_names(grades.students))
    usual = [str(pack) for pack, it in grades.packs.items() if was_set(grades, it.sheets)]
    for pack in grades.packs:
        if pack != assignment.pack and str(pack) not in usual:
            is_new = begun_at(grades, pack)[0] >= assignment.when[0] - SAME_WEEK
            found += _on_stray(grades, pack, usual, is_new)
        found += _on_sheets(grades, pack, pack == assignment.pack)
    return found

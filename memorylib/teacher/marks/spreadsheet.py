"""The marks as a CSV file in which whatever a student typed stays text."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Mapping

from ...course.exercises import EXERCISES
from ...course.homework.packs import Pack
from ...course.work.journal import LONGEST_TRY
from ...course.work.record import tidy_name
from .assignments import prominence
from .grades import Answered, Grades
from .remarks import Remark

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What begins with a letter, and a spreadsheet would still turn into a date or a truth value.
NOT_WORDS = re.compile(rf"true|false|(?:{MONTHS})[a-z]*\W*\d[\W\d]*", re.IGNORECASE)
HELP = ("", "hint", "solution")
REPLACED = "Taken as the same student’s work, and left out"

Columns = dict[str, Mapping[int, object]]


def as_text(typed: str) -> str:
    """Return text that no spreadsheet takes for a formula, a number or a date.

    >>> [as_text(text) for text in ("Zoë", "=1+1", "1/5", "May 2")]
    ['Zoë', "'=1+1", "'1/5", "'May 2"]
    """
    # Where lists are split at semicolons, each piece becomes a cell.
    text = re.sub(r';(?=[\s"]*[-=+@])', ";'", tidy_name(typed))
    return f"'{text}" if text and (not text[0].isalpha() or NOT_WORDS.fullmatch(text)) else text


def _by_sheet(grades: Grades, pack: Pack) -> Columns:
    """Return a pack's total, and its questions under the numbers and words that the sheet has."""
    questions, rows = grades.packs[pack].questions, grades.packs[pack].sheets
    right = {row: sum(row in q.answers and q.answers[row].right for q in questions) for row in rows}
    return {f"homework-{pack} right": right} | {
        f"{question.name}: {question.words}": {
            row: int(it.right) if question.marked else as_text(it.tries[-1][:LONGEST_TRY])
            for row, it in question.answers.items()
        }
        for question in questions
    }


def _notes(grades: Grades, remarks: list[Remark]) -> dict[int, str]:
    notes = defaultdict(list)
    for remark in sorted(remarks, key=lambda remark: not remark.current):
        text = remark.with_names(grades.students) if remark.rows[1:] else remark.text
        for row in remark.rows:
            notes[row].append(text)
    for row, student in enumerate(grades.students):
        if student.earlier:
            notes[row].append(f"{REPLACED}: {'; '.join(student.earlier)}.")
    return {row: as_text(" ".join(texts)[:2000]) for row, texts in notes.items()}


def spreadsheet(grades: Grades, remarks: list[Remark], only: Pack | None) -> bytes:
    """Return a row for each student. The totals are of everything, or of `only` that pack."""
    students, columns = dict(enumerate(grades.students)), Columns()
    scored = [question for question in grades.questions if question.marked]
    added = [it for it in grades.packs[only].questions if it.marked] if only else scored

    def total(counts: Callable[[Answered], bool]) -> dict[int, int]:
        return {r: sum(counts(q.answers[r]) for q in added if r in q.answers) for r in students}

    columns["name"] = {row: as_text(it.name or it.file) for row, it in students.items()}
    columns["right"] = total(lambda answered: answered.right)
    columns["right at once"] = total(lambda answered: answered.right_at_once)
    columns["answered"] = total(lambda _: True)
    for pack in sorted(
        grades.packs, key=lambda it: (it == only, prominence(grades, it)), reverse=True
    ):
        columns |= _by_sheet(grades, pack)
    for question in scored:
        columns[question.name] = {row: int(it.right) for row, it in question.answers.items()}
    columns["note"] = _notes(grades, remarks)
    for pack, each in grades.packs.items():
        columns[f"homework-{pack} sheet"] = {row: it.number for row, it in each.sheets.items()}
    for question in grades.questions:
        name, answers = question.name, question.answers.items()
        columns[f"{name} answer"] = {r: as_text(it.tries[-1][:LONGEST_TRY]) for r, it in answers}
        if question.marked:
            columns[f"{name} tries"] = {row: len(it.tries) for row, it in answers}
        if any(it.hints for _, it in answers):
            columns[f"{name} help"] = {row: HELP[it.hints] for row, it in answers}
    columns["file"] = {row: as_text(it.file) for row, it in students.items()}
    columns |= {name: {} for name in EXERCISES if name not in columns}
    written = io.StringIO()
    writer = csv.writer(written, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(as_text, columns))
    writer.writerows([cells.get(row, "") for cells in columns.values()] for row in students)
    return written.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents

"""The mark book, as a workbook or as CSV. Whatever a student typed stays text."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import datetime

from xlsxwriter import Workbook

from ...course.work.record import tidy_name
from .grades import Assignment
from .students import Student

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What begins with a letter, and a spreadsheet would still turn into a date or a truth value.
NOT_WORDS = re.compile(rf"true|false|(?:{MONTHS})[a-z]*\W*\d[\W\d]*", re.IGNORECASE)
HELP = ("", "hint", "solution")
MOST_ROWS, WIDEST = 2**20, 60  # as many as a sheet holds; characters

Row = list[str | int]


def marks(
    students: list[Student], assignments: list[Assignment], notes: list[str], at_once: bool = False
) -> list[Row]:
    """Return a heading and a row for each student: their marks, or those for their first tries."""
    marked = [it for it in assignments if it.out_of]
    table: list[Row] = [["name", *(f"{it.name} (out of {it.out_of})" for it in marked), "note"]]
    for row, student in enumerate(students):
        scores: Row = [it.score(row, at_once) if row in it.times else "" for it in marked]
        table.append([student.name, *scores, notes[row]])
    return table


def answers(students: list[Student], assignments: list[Assignment]) -> Iterator[Row]:
    """Yield a heading, and a row for each question of all that each student began."""
    yield ["name", "work", "question", "mark", "answer", "tries", "help", "file"]
    for row, student in enumerate(students):
        for work in (it for it in assignments if row in it.times):
            given = [question.answers[row] for question in work.questions]
            for it in sorted(given, key=lambda it: it.asked_as) if work.pack else given:
                mark = int(it.right) if it.replies else ""
                how: Row = [it.counted, len(it.tries), HELP[it.hints], it.file]
                yield [student.name, work.name, it.asked_as, mark, *how]


def workbook(sheets: dict[str, list[Row]]) -> bytes:
    """Return tables as the sheets of a workbook. The same tables give the same bytes."""
    with Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})
        text, number = book.add_format({"num_format": "@"}), book.add_format({"align": "center"})
        heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#e8eef4"})
        for name, rows in sheets.items():
            if len(rows) > MOST_ROWS:
                raise ValueError("there are more answers than a sheet holds. Mark them in parts")
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            for x, cells in enumerate(zip(*rows, strict=True)):
                sheet.set_column(x, x, min(max(len(str(it)) for it in cells) + 3, WIDEST))
                for y, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(y, x, cell, number)
                    elif (words := tidy_name(cell)).startswith("<r>"):  # or it is taken for XML
                        sheet.write_rich_string(y, x, "<", "r", words[2:], text)
                    elif words:
                        sheet.write_string(y, x, words, text if y else heading)
    return content.getvalue()


def as_text(typed: str) -> str:
    """Return a CSV file's text, which no spreadsheet takes for a formula, a number or a date.

    >>> [as_text(text) for text in ("Zoë", "=1+1", "1/5", "May 2")]
    ['Zoë', "'=1+1", "'1/5", "'May 2"]
    """
    # Where lists are split at semicolons, each piece becomes a cell.
    text = re.sub(r';(?=[\s"]*[-=+@])', ";'", tidy_name(typed))
    return f"'{text}" if text and (not text[0].isalpha() or NOT_WORDS.fullmatch(text)) else text


def as_csv(rows: list[Row]) -> bytes:
    """Return a table as a CSV file. Its heading is ours, and needs no guard."""
    writer = csv.writer(written := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(rows[0])
    writer.writerows([as_text(it) if isinstance(it, str) else it for it in r] for r in rows[1:])
    return written.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents

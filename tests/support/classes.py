"""Making a class's hand-ins, and reading what `memorylib mark` wrote in the current folder."""

import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from bs4 import BeautifulSoup
from openpyxl import load_workbook
from pypdf import PdfReader

from memorylib.course.homework.packs import sheet_called

MATCH, HELP = "first-turn-match", "marks-who-needs-help.html"
DAY = 24 * 3600
NOON = 1_790_000_000 // DAY * DAY + DAY // 2


def hand_in(name, answers=None, **more):
    answers = {MATCH: ["1/5"]} if answers is None else answers
    entries = {key: {"tries": it} if isinstance(it, list) else it for key, it in answers.items()}
    work = {"format": 1, "name": name, "answers": entries, **more}
    return json.dumps(work, ensure_ascii=False).encode(errors="backslashreplace")


def wrong(ask):
    """Return a wrong answer to a sheet's question."""
    return next((it for it in ask.exercise.options if it != ask.answer), "977")


def on_sheet(number, tries=lambda n, ask: [ask.answer], day=0, is_open=False):
    """Return the answers to a sheet, as a hand-in holds them."""
    sheet, at = sheet_called(number), NOON + day * DAY
    answers = {"homework": {"sheet": number, "at": at}} if is_open else {}
    for n, ask in sheet.asks:
        if typed := tries(n, ask):
            answers[sheet.kept_as(ask)] = {"tries": typed, "at": at + n}
    return answers


def only(*numbers):
    return lambda n, ask: [ask.answer] if n in numbers else []


def zipped(files, how=ZIP_DEFLATED):
    with ZipFile(packed := io.BytesIO(), "w", how) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def table(sheet="Marks", file="marks.xlsx"):
    heading, *rows = load_workbook(file)[sheet].values
    return [dict(zip(heading, row, strict=True)) for row in rows]


def report():
    """Return the report's text, without spaces."""
    return "".join("".join(p.extract_text() for p in PdfReader("marks-report.pdf").pages).split())


def page():
    return BeautifulSoup(Path(HELP).read_text(encoding="utf-8"), "html.parser")

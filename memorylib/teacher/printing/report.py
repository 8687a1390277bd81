"""One page on how a class did: the hardest questions, the beliefs behind them, what to teach."""

from collections import Counter
from textwrap import shorten

from ...common.notation import counted
from ...display.pictures.marks import Box, Text
from ..marks.assignments import Assignment, Mistake, mistakes
from ..marks.grades import Grades, QuestionGrades
from .layout import BODY, LEADING, MARGIN, WIDTH, Column, measure, wrapped
from .pdf import Page, can_print
from .sizes import Size

MOST_BARS, MOST_MISTAKES, INDENT = 8, 3, 72
SHADES = {
    "right at once": "#444444",
    "right later": "#b4b4b4",
    "not right": "#ffffff",
    "blank": None,
}
NO_FONT = "(This page’s font lacks these letters. Read them on the page of who needs help.)"


def _printable(text: str, instead: str = NO_FONT) -> str:
    return text if can_print(text) else instead


def _fitted(text: str, size: float, bold: bool = False) -> str:
    text = _printable(text)
    while measure(text, size, bold) > WIDTH:
        text = text[:-2] + "…"
    return text


def _box(x: float, y: float, width: float, height: float, shade: str | None) -> Box:
    return Box(x, y, width, height, shade, "ink", line=0.6, dashed=not shade)


def _chart(column: Column, assignment: Assignment, questions: list[QuestionGrades]) -> None:
    """Set a bar for each question, in which every student who began the work has the same width."""
    x, unit = column.left, WIDTH / len(assignment.rows)
    for words, shade in SHADES.items():
        column.add(_box(x, column.y, 18, 9, shade))
        column.add(Text(x + 22, column.y + 4.5, words, 9, anchor="start"))
        x += measure(words, 9) + 38
    column.y += 17
    for question in questions:
        column.add(Text(column.left, column.y + 5, _fitted(question.title, 9), 9, anchor="start"))
        x, top = column.left, column.y + 12
        for count, shade in zip(assignment.counts(question), SHADES.values(), strict=True):
            if count:
                column.add(_box(x, top, count * unit, 13, shade))
            if count * unit > measure(str(count), 9) + 1:
                ink = "#ffffff" if shade == SHADES["right at once"] else "ink"
                column.add(Text(x + count * unit / 2, top + 6.5, str(count), 9, ink))
            x += count * unit
        column.y += 30


def _said(mistake: Mistake) -> str:
    commonest = (text for text, _ in Counter(mistake.answers.values()).most_common(3))
    answers = " or ".join(f"“{shorten(text, 60, placeholder='…')}”" for text in commonest)
    belief = (
        shorten(mistake.belief, 240, placeholder="…") or "No usual mistake gives this: ask why."
    )
    return _printable(f"{answers}. {belief}", f"{_printable(answers, '…')}. {NO_FONT}")


def _mistakes(column: Column, question: QuestionGrades, blank: int) -> bool:
    """Set a question's commonest wrong answers; return False if the page has no room for them."""
    found = [(len(it.answers), _said(it)) for it in mistakes(question)[:MOST_MISTAKES]]
    found += [(blank, "Left it blank.")] if blank else []
    found.sort(key=lambda each: -each[0])
    if not (rows := [(counted(students, "student"), words) for students, words in found]):
        return True
    if question.teach_again:
        rows.append(("Teach again", question.teach_again))
    lines = [(label, wrapped(words, WIDTH - INDENT)) for label, words in rows]
    height = LEADING * (1 + sum(len(words) for _, words in lines))
    if column.y + height > column.pages[0].size[1] - MARGIN:
        return False
    title = _fitted(question.title, BODY, True)
    column.add(Text(column.left, column.y + 6, title, BODY, anchor="start", bold=True))
    for label, words in lines:
        column.add(Text(column.left, column.y + LEADING + 6, label, BODY, anchor="start"))
        for each in words:
            column.y += LEADING
            column.add(Text(column.left + INDENT, column.y + 6, each, BODY, anchor="start"))
    column.y += LEADING + 7
    return True


def report(size: Size, grades: Grades, assignment: Assignment) -> list[Page]:
    """Return the page. It names no student, so that it can be shown to the class."""
    column, hardest = Column(size, "How the class did"), assignment.hardest()
    if not hardest:
        column.text("The hand-ins hold no question that can be marked.")
        return column.pages
    at_once, later, wrong, blank = map(sum, zip(*map(assignment.counts, hardest), strict=True))
    column.heading(_fitted(f"In {assignment.title}", 12.5, True))
    repeats = sum(map(len, assignment.rows.values()))
    column.text(
        f"{counted(len(grades.students) - repeats, 'student')} handed in, and "
        f"{len(assignment.rows):,} began this work, with its "
        f"{counted(len(hardest), 'marked question')}. Answers right at once: {at_once:,}. "
        f"Right in the end: {at_once + later:,}. Not right: {wrong:,}. Left blank: {blank:,}."
    )
    if not later + wrong + blank:
        column.text("Every answer was right at once.")
    elif len(hardest) > 1:
        label = _printable(hardest[0].label.lower(), "the first one below")
        column.text(f"The hardest was {label}: no other has fewer students right at once.")
    shown = hardest[:MOST_BARS]
    if assignment.pack:
        column.heading("The questions, as the sheets number them")
        _chart(column, assignment, assignment.questions)
    else:
        column.heading("The hardest questions, by the number who did not get them at once")
        _chart(column, assignment, shown)
    if later + wrong + blank:
        column.heading("What went wrong, from the hardest question down")
        column.text(
            "Every try counts. Each mistake is in the words that those students were shown."
        )
        all(_mistakes(column, question, assignment.counts(question)[-1]) for question in shown)
    return column.pages

"""How a class did: the hardest questions, the beliefs behind them, and what to teach again."""

from collections import Counter
from textwrap import shorten

from ...common.notation import counted
from ...display.pictures.marks import Box, Text
from ..marks.grades import Assignment, Item
from ..marks.latest_week import OUTCOMES, hardest_first, mistakes, outcomes
from .layout import WIDTH, Column, measure
from .pdf import Page, can_print
from .sizes import Size

MOST_QUESTIONS, MOST_MISTAKES = 3, 3
SHADES = dict(zip(OUTCOMES, ["#444444", "#999999", "#ffffff", "#dddddd", None], strict=True))
NO_FONT = "(This page’s font lacks these letters. Read them on the page of who needs help.)"


def _printable(text: str, instead: str = NO_FONT) -> str:
    return text if can_print(text) else instead


def _box(x: float, y: float, width: float, height: float, shade: str | None) -> Box:
    return Box(x, y, width, height, shade, "ink", line=0.6, dashed=not shade)


def _chart(column: Column, assignment: Assignment) -> None:
    """Set a bar for each question, in which every student who began the work has the same width."""
    x, unit = column.left, WIDTH / len(assignment.times)
    for words in outcomes(*assignment.questions):
        column.add(_box(x, column.y, 18, 9, SHADES[words]))
        column.add(Text(x + 22, column.y + 4.5, words, 9, anchor="start"))
        x += measure(words, 9) + 38
    column.y += 17
    for question in assignment.questions:
        column.need(60)
        column.text(_printable(question.title))
        x, top = column.left, column.y - 2
        for words, count in outcomes(question).items():
            column.add(_box(x, top, count * unit, 13, SHADES[words]))
            if count * unit > measure(str(count), 9) + 1:
                ink = "#ffffff" if words == OUTCOMES[0] else "ink"
                column.add(Text(x + count * unit / 2, top + 6.5, str(count), 9, ink))
            x += count * unit
        column.y += 18


def _said(belief: str, tries: dict[int, str]) -> str:
    commonest = (text for text, _ in Counter(tries.values()).most_common(3))
    answers = " or ".join(f"“{shorten(text, 60, placeholder='…')}”" for text in commonest)
    belief = shorten(belief, 240, placeholder="…") or "No usual mistake gives this: ask why."
    return _printable(f"{answers}. {belief}", f"{_printable(answers, '…')}. {NO_FONT}")


def _mistakes(column: Column, question: Item) -> None:
    """Set a question's commonest wrong answers, after the number who gave each."""
    found = [(len(it[1]), _said(*it)) for it in mistakes(question)[:MOST_MISTAKES]]
    if blank := outcomes(question).get("blank"):
        found.append((blank, "Left it blank."))
    if found:
        column.need(90)
        column.y += 8
        column.text(_printable(question.title), bold=True)
        for students, words in sorted(found, reverse=True):
            column.text(words, f"{students:,} ×")
        if question.teach_again:
            column.text(question.teach_again, "Go over")


def report(size: Size, week: list[Assignment]) -> list[Page]:
    """Return a section for each assignment. It names no student, so the class can see it."""
    column = Column(size, "How the class did")
    order = "Below each chart are the hardest questions, and how many students made each mistake."
    column.text(order if week else "The hand-ins hold no question that can be marked.")
    for work in week:
        hardest, found = hardest_first(work), outcomes(*work.questions)
        column.need(200 + 34 * len(work.questions))
        column.heading(shorten(_printable(work.title), 70, placeholder="…"))
        totals = ", ".join(f"{number:,} {words}" for words, number in found.items())
        column.text(f"{counted(len(work.times), 'student')} began it. Their answers: {totals}.")
        if hardest[1:] and outcomes(hardest[0]).keys() != {OUTCOMES[0]}:
            column.text(_printable(hardest[0].title), "Hardest")
        _chart(column, work)
        for question in hardest[:MOST_QUESTIONS] + [it for it in work.questions if not it.marked]:
            _mistakes(column, question)
        column.y += 16
    return column.pages

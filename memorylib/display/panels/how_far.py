"""The progress panel: exercises solved, a link to the next lesson, and Start over."""

from html import escape
from typing import Any

from ...course.lessonfiles.index import IndexEntry, contents, next_lesson
from ...course.work.journal import journal
from ...course.work.record import Work, begun
from ..pictures.marks import BLUE, GREEN, ORANGE
from ..pictures.markup import Html, callout, table
from ..pictures.prose import prose
from .controls import button, row
from .panel import Screen
from .remembering import Remembering

QUESTION = "Clear your answers, guesses and tallies in every lesson? You can bring them back."


def _link(lesson: IndexEntry) -> str:
    return f"[{lesson.title}]({lesson.file})"


def _summary(work: Work) -> list[Any]:
    rows, started = [], False
    for lesson in contents():
        if lesson.file in work["lessons"] or work["answers"].keys() & lesson.exercises:
            solved, total = lesson.solved(work), len(lesson.exercises)
            dots = escape("●" * solved + "○" * (total - solved))
            meter = Html(f'<span aria-hidden="true" style="color:{GREEN}">{dots}</span>')
            rows.append((prose(_link(lesson)), f"{solved} of {total}", meter))
            started = started or lesson is not contents()[0]
    following = next_lesson(work)
    if following is None:
        words = "You have solved all the exercises in the lessons after this one."
    else:
        words = f"**{'Continue with' if started else 'After this page comes'}** {_link(following)}."
    shown = [prose(words, BLUE)]
    if started or work["answers"]:
        shown.append(table(["Lesson", "Exercises right", "Progress"], rows))
    return shown


class Progress(Remembering):
    """The lessons begun, a link to go on with, and Start over."""

    def __init__(self) -> None:
        self._screen, self._question, self._asking = Screen(), Screen(), False
        self._start = button("Start over", lambda: self._ask(True))
        self._undo = button("Bring my earlier work back", self._bring_back)
        # "No" takes the place of "Start over", so that a double click clears nothing.
        self._no = button("No, keep my work", lambda: self._ask(False), "primary")
        self._yes = button("Yes, start over", self._start_over)
        buttons = row(self._start, self._no, self._yes, self._undo)
        self._begin(self._screen.control, buttons, self._question.control)

    def _ask(self, asking: bool) -> None:
        self._asking = asking
        self._recall()

    def _start_over(self) -> None:
        if self._asking:
            self._asking = False
            journal().start_over()
            self._recall_all()

    def _bring_back(self) -> None:
        journal().undo()
        self._recall_all()

    def _draw(self) -> None:
        work, asking = journal().work(), self._asking
        self._screen.show(_summary(work))
        self._question.show(callout(QUESTION, ORANGE) if asking else [])
        self._start.set(visible=not asking and begun(work))
        self._undo.set(visible=not asking and "undo" in work)
        for answer in (self._no, self._yes):
            answer.set(visible=asking)

    def _still(self) -> tuple[str, Any]:
        return "see how far you have come", []


def progress() -> Progress:
    """Return the reader's progress through the lessons, with a way to start over.

    >>> '.ipynb"' in progress().widget.children[0].value
    True
    """
    return Progress()

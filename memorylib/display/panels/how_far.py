"""The progress panel: exercises solved, a link to the next lesson, and whose work it is."""

from functools import partial
from html import escape
from time import localtime, strftime
from typing import Any

from ...course.lessonfiles.index import IndexEntry, contents, next_lesson
from ...course.work.journal import journal
from ...course.work.record import SECTIONS, Work, begun
from ..pictures.marks import BLUE, GREEN
from ..pictures.markup import Html, callout, table
from ..pictures.prose import prose
from .controls import button, row
from .panel import Screen
from .remembering import Remembering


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


def _known_as(work: Work) -> str:
    done = (entry for part in SECTIONS if part != "lessons" for entry in work[part].values())
    last = max(entry.get("at", 0) for entry in done)
    return f"{work['name'] or 'No name'} ({strftime('%d %b %Y, %H:%M', localtime(last))})"


class Progress(Remembering):
    """The lessons begun, and a link to go on with. In a folder, it can change the reader too."""

    def __init__(self) -> None:
        self._screen, self._buttons = Screen(), row()
        self._choices: list[tuple[str, dict[str, str]]] = []
        self._begin(self._screen.control, self._buttons)

    def _ask(self, request: dict[str, str]) -> None:
        error = journal().readers(**request).get("error")
        self._told = f"Nothing was changed: {error}." if error else ""
        self._recall_all()

    def _draw(self) -> None:
        shown, choices = _summary(work := journal().work()), []
        if journal().shared:  # a page has My work, but not every notebook program has our bar
            choices += [("Someone else", {"do": "new", "name": ""})] if begun(work) else []
            for file, other in journal().readers(do="list").get("kept", {}).items():
                choices.append((f"Open: {_known_as(other)}", {"do": "choose", "file": file}))
        if choices:
            whose = f"This is the work of {work['name']}. " if work["name"] else ""
            shown.append(callout(f"{whose}Each reader’s work is kept apart.", "transparent"))
        self._screen.show(shown)
        if choices != self._choices:
            self._choices = choices
            self._buttons.set(children=tuple(button(a, partial(self._ask, b)) for a, b in choices))

    def _still(self) -> tuple[str, Any]:
        return "see how far you have come", []


def progress() -> Progress:
    """Return the reader's progress through the lessons.

    >>> '.ipynb"' in progress().widget.children[0].value
    True
    """
    return Progress()

"""Handing in: a name, and then a file that the reader saves and sends. Nothing is sent for them."""

from base64 import b64encode
from html import escape
from typing import Any

from ..course.journal import journal
from ..course.work import LONGEST_NAME, Work, answered, encoded, file_name, handed_in, tidy_name
from ..notation import counted
from ..pictures.marks import GREEN, ORANGE
from ..pictures.markup import Html, callout
from ..typesetting import NOT_MATHS
from .answering import Typed
from .panel import Screen
from .remembering import Remembering

LINK = (
    "display:inline-block;padding:10px 14px;border-radius:4px;background:#1b6e4f;color:#fff;"
    "font-size:15px;line-height:1.4;font-weight:600;text-decoration:none;overflow-wrap:anywhere"
)


def _offer(work: Work) -> list[Html]:
    name, content = escape(file_name(work["name"])), b64encode(encoded(work)).decode()
    link = (
        f'<a {NOT_MATHS} download="{name}" href="data:application/json;base64,{content}" '
        f'style="{LINK}">Save {name}</a>'
    )
    words = (
        f"The file has your name and your tries at {counted(len(answered(work)), 'question')}, "
        "from every lesson and homework. Save it, and send it as your teacher asks. "
        "Nothing has been sent."
    )
    return [callout(words, GREEN), Html(link)]


class HandIn(Remembering):
    """A box for a name, and a button that makes the file."""

    def __init__(self) -> None:
        self._name = Typed("Your name", self._hand_in, self._withdraw, "Hand in")
        self._screen, self._offering, self._kept = Screen(), False, ""
        self._begin(self._name.row, self._screen.control)

    def _withdraw(self) -> None:
        self._offering = False
        self._screen.show([])

    def _hand_in(self, text: str, _: bool) -> bool:
        name, problem = tidy_name(text), ""
        if not name:
            problem = "Type your name first, as your teacher knows it."
        elif len(name) > LONGEST_NAME:
            problem = f"That is too long for a name: keep it to {LONGEST_NAME} characters."
        elif not answered(journal().work()):
            problem = "There is nothing to hand in yet. Answer a question first."
        self._offering = not problem
        if problem:
            self._screen.show(callout(problem, ORANGE))
        else:
            self._kept = name
            journal().sign(name)
            self._recall_all()
        return False  # the last letters may still be on their way

    def _draw(self) -> None:
        work = journal().work()
        if work["name"] != self._kept:
            self._kept, self._offering = work["name"], False
            self._name.box.set(value=self._kept)
        self._screen.show(_offer(handed_in(work)) if self._offering else [])

    def _still(self) -> tuple[str, Any]:
        return "hand in your answers as a file", []


def hand_in() -> HandIn:
    """Return a button that asks for a name, and gives a file of the reader's answers to send.

    >>> journal().add_try("two-pairs", "-2/3")
    >>> panel = hand_in()
    >>> panel.widget.children[0].children[0].value = "Zoë"
    >>> 'download="memory-Zoë.json"' in panel.widget.children[1].value
    True
    """
    return HandIn()

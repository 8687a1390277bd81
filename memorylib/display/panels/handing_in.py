"""Handing in: a name, and then a file that the reader saves and sends. Nothing is sent for them."""

from base64 import b64encode
from html import escape
from typing import Any

from ...common.notation import counted
from ...common.typesetting import NOT_MATHS
from ...course.work.journal import journal
from ...course.work.pasted import as_text
from ...course.work.record import (
    LONGEST_NAME,
    Work,
    answered,
    encoded,
    file_name,
    handed_in,
    new_name,
    tidy_name,
    unchecked,
)
from ..pictures.marks import GREEN, ORANGE
from ..pictures.markup import Html, callout, folded
from .answering import Typed
from .panel import Screen
from .remembering import Remembering

LINK = (
    "display:inline-block;padding:10px 14px;border-radius:4px;background:#1b6e4f;color:#fff;"
    "font-size:15px;line-height:1.4;font-weight:600;text-decoration:none;overflow-wrap:anywhere"
)


def _offer(work: Work, checked: int) -> list[Html]:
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
    if checked:
        words += (
            f" You had not pressed Check for {counted(checked, 'answer')}. All are in the file, "
            "and the reply is now under each box."
        )
    text = Html(
        '<textarea readonly rows="4" aria-label="Your hand-in as text" '
        'style="display:block;box-sizing:border-box;width:100%;margin-bottom:6px;font-size:16px">'
        f"{as_text(work)}</textarea>"
        '<button type="button" class="ml-copy" style="display:none">Copy the text</button>'
    )
    how = "This text holds the same as the file. Copy all of it into a message to your teacher."
    return [callout(words, GREEN), Html(link), folded("If no file is saved", [how, text])]


class HandIn(Remembering):
    """A box for a name, and a button that makes the file."""

    def __init__(self) -> None:
        self._name = Typed("your name", "Your name", self._hand_in, self._withdraw, "Hand in")
        self._screen, self._signed = Screen(), journal().work()["name"]
        self._offering, self._checked, self._problem = False, 0, ""
        self._begin(self._name.row, self._screen.control)

    def _withdraw(self) -> None:
        self._offering, self._problem = False, ""
        self._recall_all()

    def _hand_in(self, text: str) -> None:
        name, work, self._problem = tidy_name(text), journal().work(), ""
        if not name:
            self._problem = "Type your name first, as your teacher knows it."
        elif len(name) > LONGEST_NAME:
            self._problem = f"That is too long for a name: keep it to {LONGEST_NAME} characters."
        elif not answered(handed_in(work)):
            self._problem = "There is nothing to hand in yet. Answer a question first."
        else:
            again = self._checked if self._offering else 0  # as for a double click
            self._signed, self._checked = name, len(unchecked(work)) or again
            journal().hand_in(name)
            self._name.done()
        self._offering = not self._problem
        self._recall_all()

    def _draw(self) -> None:
        work = journal().work()
        if work["name"] != self._signed:
            self._offering, self._problem = False, new_name(self._signed, work["name"])
            self._signed = work["name"]
        self._name.recall(self._signed)
        problem = [callout(self._problem, ORANGE)] if self._problem else []
        self._screen.show(_offer(handed_in(work), self._checked) if self._offering else problem)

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

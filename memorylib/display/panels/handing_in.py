"""Handing in: a name, and then a file that the reader saves and sends. Nothing is sent for them."""

from base64 import b64encode
from functools import partial
from html import escape
from typing import Any

from ...common.notation import counted
from ...common.typesetting import NOT_MATHS
from ...course.homework.counting import counted_sheets
from ...course.work.journal import journal
from ...course.work.pasted import as_text
from ...course.work.record import (
    Work,
    answered,
    checked_name,
    encoded,
    file_name,
    handed_in,
    same_name,
)
from ..pictures.marks import GREEN, ORANGE
from ..pictures.markup import Html, callout, folded
from .answering import Typed
from .controls import button, row
from .panel import Screen
from .remembering import Remembering, panels

LINK = (
    "display:inline-block;padding:10px 14px;border-radius:4px;background:#1b6e4f;color:#fff;"
    "font-size:15px;line-height:1.4;font-weight:600;text-decoration:none;overflow-wrap:anywhere"
)
WHO = (
    "This is the work of {old}. Is “{new}” a correction of that name? "
    "Someone else starts with empty lessons, and {old} keeps this."
)
REMOVE = "Remove all your work from this computer? It cannot be brought back. Save the file first."


def _offer(work: Work) -> list[Html]:
    name, content = escape(file_name(work["name"])), b64encode(encoded(work)).decode()
    link = (
        f'<a {NOT_MATHS} download="{name}" href="data:application/json;base64,{content}" '
        f'style="{LINK}">Save {name}</a>'
    )
    words = (
        f"The file has your name and your tries at {counted(len(answered(work)), 'question')}, "
        "from every lesson and homework, even those that you typed and did not check. "
        "Save it, and send it as your teacher asks. Nothing has been sent."
    )
    for sheet in counted_sheets(work).values():
        words += f" Sheet {sheet} goes in as your homework."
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
        self._name = Typed("your name", "Your name", self._hand_in, self._go, "Hand in")
        self._screen, self._whose = Screen(), journal().work().get("id")
        self._stage, self._words, self._typed = "", "", ""
        ask_to_remove = partial(self._go, "remove", REMOVE)
        # The buttons of each stage. "No" takes the place of "Remove", so a double click is safe.
        self._buttons = {
            "offer": row(button("Remove my work from this computer", ask_to_remove)),
            "remove": row(
                button("No, keep my work on this computer", partial(self._go, "offer"), "primary"),
                button("Yes, remove it", partial(self._change, "remove")),
            ),
            "new": row(
                button("I am someone else", partial(self._change, "new")),
                button("It is a correction", self._correct),
            ),
        }
        self._begin(self._name.row, self._screen.control, *self._buttons.values())

    def _go(self, stage: str = "", words: str = "") -> None:
        self._stage, self._words, self._whose = stage, words, journal().work().get("id")
        self._recall_all()

    def _change(self, do: str) -> None:
        if self._stage == do:
            self._name.done()
            error = journal().readers(do=do, name=self._typed, reader=self._whose).get("error")
            self._go("", f"Nothing was changed: {error}." if error else "")

    def _correct(self) -> None:
        if self._stage == "new":
            self._sign()

    def _hand_in(self, text: str) -> None:
        work = journal().work()
        try:
            self._typed = name = checked_name(text)
        except ValueError as error:
            self._go("", f"Type your name, as your teacher knows it: {error}.")
            return
        if (old := work["name"]) and not same_name(old, name):
            self._go("new", WHO.format(old=old, new=name))
        elif not answered(handed_in(work)):
            self._go("", "There is nothing to hand in yet. Answer a question first.")
        else:
            self._sign()

    def _sign(self) -> None:
        journal().hand_in(self._typed)
        self._name.done()
        self._go("offer")

    def _draw(self) -> None:
        work = journal().work()
        if work.get("id") != self._whose:
            self._whose, self._stage, self._words = work.get("id"), "", ""
        self._name.recall(work["name"])
        stage, shown = self._stage, [callout(self._words, ORANGE)] if self._words else []
        sheet = max((each.finished_sheet() for each in panels), default="")
        if sheet and not (stage or shown):
            # A browser may delete what it stores, so the file does not wait to be asked for.
            stage = "offer" if work["name"] and work["name"] == self._name.box.value else ""
            ask = "" if stage else " Type your name and press Hand in, to get its file."
            shown = [callout(f"Sheet {sheet} is finished.{ask}", GREEN)]
        shown += _offer(handed_in(work)) if stage == "offer" else []
        self._screen.show(shown)
        for name, buttons in self._buttons.items():
            buttons.set(visible=name == stage)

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

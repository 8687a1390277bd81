"""Questions to the reader: a guess to put on record, and an answer to check."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ..checks import quoted
from ..course.exercises import exercise
from ..course.marking import Reply, mark
from ..pictures.marks import BLUE, GREEN, ORANGE
from ..pictures.markup import Html, callout
from .controls import button, column, row, text_box
from .panel import Panel, Screen


class Guess(Panel):
    """Buttons that put a prediction on record, and do not say whether it is right."""

    def __init__(self, question: str, options: Sequence[str]) -> None:
        self._question, self._options = question, options
        asked, self._screen = Screen(), Screen(40)
        asked.show(callout(question, BLUE))
        self._buttons = {option: button(option, partial(self._pick, option)) for option in options}
        self._root = column(asked.control, row(*self._buttons.values()), self._screen.control)

    def _pick(self, choice: str) -> None:
        for option, made in self._buttons.items():
            made.set(accent="primary" if option == choice else "")
        self._screen.show(f"Your guess: {choice}. Read on, and see.")

    def _still(self) -> tuple[str, Any]:
        boxes = "     ".join(f"☐ {option}" for option in self._options)
        return "record your guess, or write it down", [callout(self._question, BLUE), boxes]


def guess(question: str, options: Sequence[str]) -> Guess:
    """Return a question with a button for each option.

    >>> panel = guess("First or second?", ["first", "second"])
    >>> [button.description for button in panel.widget.children[1].children]
    ['first', 'second']
    """
    if not isinstance(options, list | tuple) or not options:
        raise TypeError(f'options must be a list such as ["yes", "no"]; got {quoted(options)}')
    return Guess(str(question), [str(option) for option in options])


def _shown(reply: Reply) -> Html:
    return callout(reply.text, {"right": GREEN, "close": BLUE}.get(reply.verdict, ORANGE))


class AnswerBox(Panel):
    """A box that answers back, on Enter or at the button."""

    def __init__(self, name: str) -> None:
        self._exercise, self._screen = exercise(name), Screen(at_least=40)
        self._typed = text_box("Your answer", self._check)
        self._root = column(row(self._typed, button("Check", self._check)), self._screen.control)

    def _check(self) -> None:
        self._screen.show(_shown(mark(self._exercise, self._typed.value)))

    def _still(self) -> tuple[str, Any]:
        return "type an answer and have it checked", []


def check(name: str, answer: object = None) -> AnswerBox | Html:
    """Return a box that checks answers to an exercise, or given an answer, the reply to it.

    >>> check("one-move-after-b", " -2/6 ")
    ✓ Right: −1/3.
    """
    return AnswerBox(name) if answer is None else _shown(mark(exercise(name), answer))

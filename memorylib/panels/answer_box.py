"""An exercise: a box that answers back, with a hint and a solution for when they are needed."""

from functools import partial
from time import monotonic
from typing import Any

from ..course.exercises import exercise
from ..course.journal import LONGEST_TRY, journal
from ..course.marking import Reply, mark
from ..pictures.marks import BLUE, GREEN, GREY, ORANGE
from ..pictures.markup import Html, callout, markup
from ..pictures.prose import prose
from .controls import Control, answer_box, button, later, row
from .panel import Screen
from .remembering import Remembering

HINT, SOLUTION = 1, 2  # how far the help has been opened
TITLES = {HINT: "Hint", SOLUTION: "Solution"}
OFFERED_AFTER = {HINT: 2, SOLUTION: 3}  # misses
OFFERS = {HINT: "Would the hint help?", SOLUTION: "The solution is there if you want it."}
TRIES_LISTED = 5
# A notebook sends Enter at once, but may still be holding back the last keys before it. A check
# waits a moment for them. On a slow computer they come later still, and then they mend the try.
LAST_KEYS_SECONDS, LATE_KEYS_SECONDS = 0.2, 3


def _shown(reply: Reply, offer: str = "") -> Html:
    colour = {"right": GREEN, "close": BLUE}.get(reply.verdict, ORANGE)
    return callout(f"{reply.text} {offer}".strip(), colour)


class Hints(Remembering):
    """A hint, and after it a solution. What has been opened stays open."""

    def __init__(self, name: str, hint: str, solution: str) -> None:
        self._name = name
        self._texts = {level: text for level, text in ((HINT, hint), (SOLUTION, solution)) if text}
        self._openers = {n: button(TITLES[n], partial(self._open, n)) for n in self._texts}
        self._help = Screen()
        self._begin(*self._parts(), self._help.control)

    def _parts(self) -> list[Control]:
        return [row(*self._openers.values())]

    def _open(self, level: int) -> None:
        if level > journal().entry("answers", self._name).get("hints", 0):
            journal().note("answers", self._name, hints=level)
        self._recall_all()

    def _draw(self) -> None:
        self._draw_help(journal().entry("answers", self._name).get("hints", 0))

    def _draw_help(self, opened: int, offered: int = 0, solved: bool = False) -> None:
        for level, opener in self._openers.items():
            in_reach = solved or level == min(self._texts) or level <= max(opened + 1, offered)
            opener.set(visible=in_reach, accent="info" if level == offered > opened else "")
        self._help.show(
            [
                [Html(f'<b style="font-size:15px">{TITLES[level]}</b>'), prose(text, GREY)]
                for level, text in self._texts.items()
                if level <= opened
            ]
        )

    def _folds(self) -> list[Html]:
        return [
            Html(
                f'<details class="ml-{TITLES[level].lower()}">'
                f'<summary style="display:list-item;cursor:pointer">{TITLES[level]}</summary>'
                f"{markup(prose(text))}</details>"
            )
            for level, text in self._texts.items()
        ]

    def _still(self) -> tuple[str, Any]:
        return "", self._folds()


class AnswerBox(Hints):
    """A box that answers back, on Enter or at the button. Every try is kept."""

    def __init__(self, name: str, hint: str, solution: str) -> None:
        self._exercise, self._screen = exercise(name), Screen(at_least=40)
        self._typed = answer_box("Your answer", "", self._edited, self._entered)
        self._last_try = ""
        self._waiting = 0  # the number of the check that is due; 0 for none
        self._mendable_until = 0.0
        super().__init__(name, hint, solution)

    def _parts(self) -> list[Control]:
        check = button("Check", self._entered, "primary")
        return [row(self._typed, check, *self._openers.values()), self._screen.control]

    def _edited(self) -> None:
        mendable_until, self._mendable_until = self._mendable_until, 0.0
        if not self._typed.in_hand:  # a line of code has no Enter to press
            self._check()
        elif self._waiting:
            self._entered()
        elif monotonic() < mendable_until and self._typed.value.startswith(self._last_try):
            self._check(mending=True)
        else:
            self._screen.show([])

    def _entered(self) -> None:
        self._waiting = number = self._waiting + 1
        if not later(LAST_KEYS_SECONDS, lambda: self._check() if number == self._waiting else None):
            self._check()

    def _check(self, mending: bool = False) -> None:
        self._waiting = 0
        if not self._typed.value.strip():
            self._screen.show(_shown(mark(self._exercise, "")))
            return
        journal().add_try(self._name, self._typed.value, in_place_of_last=mending)
        if not mending and mark(self._exercise, self._typed.value).verdict != "right":
            self._mendable_until = monotonic() + LATE_KEYS_SECONDS
        self._recall_all()

    def _draw(self) -> None:
        entry = journal().entry("answers", self._name)
        tries, opened = entry.get("tries", []), entry.get("hints", 0)
        last = tries[-1] if tries else ""
        if last != self._last_try:  # or the box holds something newer, not yet checked
            self._last_try = last
            self._typed.set(value=last)
        replies = [mark(self._exercise, text) for text in tries]
        missed = [reply.verdict in ("wrong", "mistake") for reply in replies]
        due = [n for n in self._texts if missed and missed[-1] and sum(missed) >= OFFERED_AFTER[n]]
        offered = max(due, default=0)
        self._draw_help(opened, offered, any(reply.verdict == "right" for reply in replies))
        shown = []
        if tries and self._typed.value[:LONGEST_TRY] == last:
            shown.append(_shown(replies[-1], OFFERS[offered] if offered > opened else ""))
            if earlier := tries[-1 - TRIES_LISTED : -1]:
                shown.append(callout(f"You tried before: {';  '.join(earlier)}", "transparent"))
        self._screen.show(shown)

    def _still(self) -> tuple[str, Any]:
        return "type an answer and have it checked", self._folds()


def check(
    name: str, answer: object = None, *, hint: str = "", solution: str = ""
) -> AnswerBox | Html:
    """Return a box that checks answers to an exercise, or given an answer, the reply to it.

    A second miss offers the `hint`, and a third the `solution`.

    >>> repr(check("one-move-after-b", " -2/6 ")).startswith("✓ Right")
    True
    """
    if answer is None:
        return AnswerBox(name, str(hint), str(solution))
    return _shown(mark(exercise(name), answer))


def hints(name: str, *, hint: str = "", solution: str = "") -> Hints:
    """Return the hint and the solution of an open question, kept under any `name`.

    >>> panel = hints("why", hint="Count the cards.", solution="There are five.")
    >>> panel.widget.children[0].children[0].click()
    >>> [words in panel.widget.children[1].value for words in ("Count", "five")]
    [True, False]
    """
    if not hint and not solution:
        raise ValueError('hints needs hint="..." or solution="..."')
    return Hints(str(name), str(hint), str(solution))

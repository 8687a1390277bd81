"""An exercise: a way to answer, with a hint and a solution for when they are needed."""

from collections.abc import Iterable, Mapping
from functools import partial
from inspect import cleandoc
from typing import Any

from ...common.checks import quoted
from ...course.answers.marking import mark
from ...course.answers.model import CodingTask
from ...course.exercises import HELP, Exercise, exercise
from ...course.exercises.own_questions import own_exercise
from ...course.work.journal import journal
from ..pictures.marks import GREY
from ..pictures.markup import Html, folded
from ..pictures.prose import prose
from .answering import Answer, Blank, Options, Sentence, shown
from .controls import button, row
from .panel import Screen
from .remembering import Remembering

HINT, SOLUTION = 1, 2  # how far the help has been opened
TITLES = {HINT: "Hint", SOLUTION: "Solution"}
OFFERED_AFTER = {HINT: 2, SOLUTION: 3}  # misses
OFFERS = {HINT: "Would the hint help?", SOLUTION: "You can now open the solution."}

# {label: (the name that an answer is kept under, its exercise or None for a sentence)}
Asked = Mapping[str, tuple[str, Exercise | None]]


class Question(Remembering):
    """One or more answers, then a hint, and after it a solution. What is opened stays open."""

    def __init__(
        self, asked: Asked, hint: str, solution: str | None, words: str = "", skip: bool = False
    ) -> None:
        self._words = [prose(words)] if words else []
        self._answers = [self._answer(label, *each) for label, each in asked.items()]
        self._labels, self._name = list(asked), self._answers[0].name
        self._texts = {n: str(text) for n, text in ((HINT, hint), (SOLUTION, solution)) if text}
        self._openers = {n: button(TITLES[n], partial(self._open, n)) for n in self._texts}
        self._skip = button("Skip", self._pass_over) if skip else None
        buttons = [*self._openers.values(), *filter(None, [self._skip])]
        self._help = Screen()
        parts = [part for a in self._answers for part in (row(*a.controls), a.screen.control)]
        # Beside a lone box, the buttons stay put when a reply appears.
        if len(self._answers) == 1 and isinstance(self._answers[0], Blank):
            parts[0] = row(*self._answers[0].controls, *buttons)
        else:
            parts.append(row(*buttons))
        if words:
            heading = Screen(spoken=False)
            heading.show(self._words)
            parts.insert(0, heading.control)
        self._begin(*parts, self._help.control)

    def _answer(self, label: str, name: str, asked: Exercise | None) -> Answer:
        if isinstance(HELP.get(name), CodingTask):
            return Answer(name, None, self._recall_all)
        if asked is None:
            return Sentence(name, self._recall_all)
        if asked.options:
            return Options(name, asked, self._recall_all)
        return Blank(name, asked, label, self._recall_all)

    def _open(self, level: int) -> None:
        if level > journal().entry("answers", self._name).get("hints", 0):
            journal().note("answers", self._name, hints=level)
        self._recall_all()

    def _pass_over(self) -> None:
        journal().note("guesses", self._name, choice=None)
        self._recall_all()

    def _draw(self) -> None:
        opened, offered, solved = journal().entry("answers", self._name).get("hints", 0), 0, True
        for answer in self._answers:
            replies = answer.replies()
            missed = [reply.verdict in ("wrong", "mistake") for reply in replies]
            misses = sum(missed) if missed[-1:] == [True] else 0
            due = max((n for n in self._texts if misses >= OFFERED_AFTER[n]), default=0)
            answer.draw(replies, OFFERS[due] if due > opened else "")
            offered = max(offered, due)
            solved = solved and any(reply.verdict == "right" for reply in replies)
        for level, opener in self._openers.items():
            in_reach = solved or level == min(self._texts) or level <= max(opened + 1, offered)
            opener.set(visible=in_reach, accent="info" if level == offered > opened else "")
        if self._skip:
            waiting = not (solved or opened >= SOLUTION or journal().entry("guesses", self._name))
            self._skip.set(visible=waiting)
            self._hold_back(waiting)
        self._help.show(
            [
                [Html(f'<b style="font-size:15px">{TITLES[level]}</b>'), prose(text, GREY)]
                for level, text in self._texts.items()
                if level <= opened
            ]
        )

    def _still(self) -> tuple[str, Any]:
        first = self._answers[0].exercise
        blanks = [f"{label} ________" for label in self._labels if len(self._labels) > 1]
        options = [f"☐ {option}" for option in (first.options if first else ())]
        folds = [
            folded(TITLES[level], prose(text), f"ml-{TITLES[level].lower()}")
            for level, text in self._texts.items()
        ]
        offer = "answer and have it checked" if first else "write an answer and have it kept"
        if not self._answers[0].controls:
            offer = ""  # the folds are all that there is
        return offer, [*self._words, *blanks, *options, *folds]


def _help(names: Iterable[str], hint: str, solution: str | None) -> tuple[str, str | None]:
    """Return the cell's hint and solution if it has either, and otherwise the exercises' own."""
    if hint or solution:
        return hint, solution
    entries = [HELP[name] for name in names if name in HELP]
    hints = "\n\n".join(dict.fromkeys(cleandoc(entry.hint) for entry in entries))
    solutions = "\n\n".join(cleandoc(entry.solution) for entry in entries)
    return hints, None if solution is None else solutions


def check(
    name: str,
    answer: object = None,
    *,
    hint: str = "",
    solution: str | None = "",
    skip: bool = False,
) -> Question | Html:
    """Return a box that checks the exercise `name`, or given an `answer`, the reply to it.

    A second miss offers the hint, and a third the solution. They are the exercise's own, unless
    `hint` or `solution` is given; `solution=None` leaves that out. A choice has buttons for a box.
    With `skip`, cells tagged "after-guess" wait for a right answer, the solution or a Skip button.

    >>> check("one-move-after-b", " -2/6 ")
    ✓ Right: −1/3.
    """
    if answer is None:
        asked = None if isinstance(HELP.get(str(name)), CodingTask) else exercise(name)
        return Question({"Your answer": (name, asked)}, *_help([name], hint, solution), skip=skip)
    return shown(mark(exercise(name), answer))


def fill_in(
    blanks: Mapping[str, str], *, hint: str = "", solution: str | None = "", skip: bool = False
) -> Question:
    """Return a box for each of `blanks`, {label: the name of its exercise}.

    They share one `hint` and one `solution`. Those, and `skip`, are as for `check`.

    >>> panel = fill_in({"V(3, 3)": "table-three-3", "V(3, 2)": "table-three-2"})
    >>> panel.widget.children[0].children[0].value = "3"
    >>> "Right" in panel.widget.children[1].value
    True
    """
    if not isinstance(blanks, Mapping) or not blanks:
        raise TypeError(f'blanks must be {{"label": "exercise"}}; got {quoted(blanks)}')
    asked = {str(label): (name, exercise(name)) for label, name in blanks.items()}
    return Question(asked, *_help(blanks.values(), hint, solution), skip=skip)


def open_question(name: str, *, hint: str = "", solution: str | None = "") -> Question:
    """Return an unmarked box for a sentence, kept under `name`, with any `hint` and `solution`.

    >>> panel = open_question("why", hint="Count the cards.", solution="There are five.")
    >>> panel.widget.children[2].children[0].click()
    >>> [words in panel.widget.children[3].value for words in ("Count", "five")]
    [True, False]
    """
    return Question({"": (str(name), None)}, *_help([str(name)], hint, solution))


def question(
    name: str,
    words: str,
    answer: object,
    *,
    hint: str = "",
    mistakes: Mapping[Any, str] | None = None,
    solution: str = "",
) -> Question:
    """Return a question of your own, which is checked, and kept under its `name`.

    `mistakes` is {a typical wrong answer: your reply}. If they are words, they become buttons.
    `words` is the question, and `answer`, `hint` and `solution` go with it.

    >>> panel = question("ten", "Ten cards: a match?", "1/9", mistakes={"1/10": "Nine are left."})
    >>> panel.widget.children[1].children[0].value = "10%"
    >>> "Nine are left." in panel.widget.children[2].value
    True
    """
    if not isinstance(words, str) or not words.strip():
        raise TypeError(f"after its name, a question needs its words; got {quoted(words)}")
    asked = own_exercise(name, answer, {} if mistakes is None else mistakes).asked_in(words)
    return Question({"Your answer": (name, asked)}, hint, solution, words)

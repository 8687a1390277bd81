"""A derivation, a line at a time: the reader predicts each number, and then sees it."""

from typing import Any, NamedTuple

from ...common import lazy_sympy as sympy
from ...common.checks import quoted
from ...common.notation import as_html
from ...course.answers.kinds import CHANCE, LEAD
from ...course.answers.marking import mark
from ...course.exercises import Exercise
from ...course.work.journal import journal
from ...game.explanations import wording
from ...game.explanations.derivation import Derivation
from ..pictures.cards import cards
from ..pictures.marks import BLUE
from ..pictures.markup import Html, callout, folded, room, table
from .answering import Typed, shown
from .controls import button, row
from .panel import Screen
from .remembering import Remembering


class Prediction(NamedTuple):
    """A question, the cards that go with it, and the number that answers it."""

    question: str
    cards: str
    asked: Exercise


def _steps(derivation: Derivation) -> list[Prediction]:
    kind = LEAD if derivation.position.rules.goal.unit == "lead" else CHANCE
    whom = "you" if derivation.yours else "them"

    def step(question: str, faces: tuple[str, ...], answer: Any, asks: Any = kind) -> Prediction:
        return Prediction(
            question, "".join(face[0] for face in faces), Exercise(asks, lambda: answer)
        )

    steps = []
    for number, case in enumerate(derivation.cases, 1):
        said = f"Case {number}. {case.words}"
        steps += [
            step(f"{said} What is the chance of that?", case.cards, case.chance, CHANCE),
            step(f"{said} {case.why} What is the case worth to {whom}?", case.cards, case.worth),
        ]
    return [
        *steps,
        step(
            "Multiply each chance by its value, and add. What is the total?", (), derivation.value
        ),
    ]


class Stepper(Remembering):
    """The lines found so far, above a question about the next."""

    def __init__(self, derivation: Derivation) -> None:
        self._derivation, self._steps = derivation, _steps(derivation)
        self._title = wording.title(derivation)
        self._key = f"{self._title} {derivation.position.rules}"
        self._lines, self._reply = Screen(), Screen(at_least=32)
        self._typed = Typed(self._key, "Your prediction", self._submit, self._edited)
        asking = [
            *self._typed.controls,
            button("Show me", lambda: self._go(self._at + 1)),
            button("Skip", lambda: self._go(len(self._steps))),
        ]
        self._asking = row(*asking)
        self._again = button("Step through it again", lambda: self._go(0))
        for control in (*asking[1:], self._again):  # keys.js drops the second click of a double one
            control.set(look=("ml-once", "ml-submit") if control is asking[1] else ("ml-once",))
        self._begin(self._lines.control, self._asking, self._reply.control, row(self._again))

    @property
    def _at(self) -> int:
        step = journal().entry("guesses", self._key).get("step")
        return max(0, min(step, len(self._steps))) if isinstance(step, int) else 0

    def _go(self, step: int) -> None:
        journal().note("guesses", self._key, step=step)
        self._typed.done()
        self._edited()

    def _edited(self) -> None:
        self._reply.show([])
        self._recall_all()

    def _submit(self, text: str) -> None:
        if self._at == len(self._steps):
            return
        reply = mark(self._steps[self._at].asked, text)
        if reply.verdict == "right":
            self._go(self._at + 1)
        more = reply.verdict == "right" and self._at < len(self._steps)
        self._reply.show(shown(reply, "The next question is above." if more else ""))

    def _so_far(self, at: int) -> list[Any]:
        def cell(step: int, formula: str) -> Any:
            return Html(as_html(formula), formula) if step < at else "?"

        rows = [
            (
                index + 1,
                case.words,
                cell(2 * index, case.counting),
                cell(2 * index + 1, wording.in_full(case.working, case.worth)),
            )
            for index, case in enumerate(self._derivation.cases)
        ]
        step = self._steps[at]
        asked = [cards(step.cards)] if step.cards else []
        return [
            callout(self._title, "transparent"),
            table(["Case", "What happens", "Chance", "Value"], rows),
            room([*asked, callout(step.question, BLUE)], 150),
        ]

    def _draw(self) -> None:
        self._typed.recall("")
        done = self._at == len(self._steps)
        self._lines.show(self._derivation if done else self._so_far(self._at))
        self._asking.set(visible=not done)
        self._again.set(visible=done)
        self._hold_back(not done)

    def _still(self) -> tuple[str, Any]:
        whole = folded("The whole derivation", self._derivation, "ml-solution")
        return "predict each line and then see it", [self._so_far(0), whole]


def step_through(derivation: Derivation) -> Stepper:
    """Return a derivation that asks for each chance and each value before it shows them.

    >>> from memorylib import explain
    >>> "What is the chance of that?" in step_through(explain(2, 1)).widget.children[0].value
    True
    """
    if not isinstance(derivation, Derivation):
        raise TypeError(
            f"step_through needs a derivation from ml.explain; got {quoted(derivation)}"
        )
    if not all(isinstance(case.expression, sympy.Rational) for case in derivation.cases):
        raise ValueError("step_through asks for numbers, so it needs a derivation with no letters")
    return Stepper(derivation)

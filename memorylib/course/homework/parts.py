"""What a sheet is made of: parts with questions, and worked examples."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...common.notation import fraction
from ...game.explanations.derivation import Derivation
from ...game.rules import Move
from ..answers.kinds import AnswerKind
from ..answers.model import Exercise, choice

Place = tuple[int, int]  # (n, k)


class Note(NamedTuple):
    """A paragraph with a short label."""

    label: str
    words: str


class TextTable(NamedTuple):
    """Rows of text under headings. Only the first column may be long."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


Block = str | Note | TextTable


@dataclass(frozen=True)
class Ask:
    """A question, with no exercise if it wants a sentence. A lesson's exercise is `like` it."""

    name: str
    words: str
    exercise: Exercise | None
    answer: str
    hint: str
    like: str = ""
    last_step: str = ""  # for the key, where the part's working does not end in the answer


@dataclass(frozen=True)
class Part:
    """A situation, what a student is `told` about it, its questions, and the key's `working`."""

    situation: str
    asks: tuple[Ask, ...]
    working: tuple[Block, ...]
    told: tuple[Block, ...] = ()
    cards: str = ""  # as `pictures.cards` spells them
    place: Place | None = None
    given: tuple[Place, ...] = ()  # the positions whose values are told

    def __post_init__(self) -> None:
        """Let each answer repeat the words of its question, and of the situation."""
        asks = (
            replace(ask, exercise=ask.exercise.asked_in(f"{self.situation} {ask.words}"))
            if ask.exercise
            else ask
            for ask in self.asks
        )
        object.__setattr__(self, "asks", tuple(asks))


@dataclass(frozen=True)
class Example:
    """A worked example or a rule, which is the same on every sheet of a level."""

    heading: str
    blocks: tuple[Block, ...]
    cards: str = ""


def number(kind: AnswerKind, right: Any, mistakes: list[tuple[Any, str]]) -> tuple[Exercise, str]:
    """Return an exercise and its answer. A mistake may happen to be right, or to equal another."""
    replies = {wrong: reply for wrong, reply in reversed(mistakes) if wrong != right}
    return Exercise(kind, lambda: right, lambda: replies), fraction(right)


def one_of(right: str, replies: dict[str, str]) -> tuple[Exercise, str]:
    """Return a choice and its answer, from {option: the reply to it where it is wrong}."""
    return choice(right, replies | {right: ""}), right


def reached(*moves: Derivation) -> tuple[Place, ...]:
    """Return the (n, k) that the cases of these moves lead to, other than by a pass."""
    cases = (case for steps in moves if steps.move != Move.ZERO for case in steps.cases)
    return tuple(sorted({(case.after.n, case.after.k) for case in cases if case.after}))

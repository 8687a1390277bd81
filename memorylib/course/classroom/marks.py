"""Every answer of a class marked afresh, question by question."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...progress import progress
from ..exercises import EXERCISES, Exercise
from ..homework.packs import Pack, Sheet, asked_as, on_any_sheet
from ..marking import Reply, mark
from ..work import MOST_TRIES, tidy_name
from .students import Student

# {exercise: [its lesson, its heading there, the section that teaches it]}, from the rebuild
PLACES = Path(__file__).with_name("places.json")
MOST_QUESTIONS = 1000


@dataclass(frozen=True)
class Answered:
    """One student's tries at one question, with the replies if it can be marked."""

    tries: list[str]
    replies: list[Reply]
    hints: int

    @property
    def right(self) -> bool:
        """Whether the last try is right."""
        return bool(self.replies) and self.replies[-1].verdict == "right"

    @property
    def right_at_once(self) -> bool:
        """Whether it is right, and so was the first try that could be read."""
        read = (reply for reply in self.replies if reply.verdict != "unreadable")
        return self.right and next(read).verdict == "right"


@dataclass
class Question:
    """A column of the marks: what it is called, what to teach again, and the answers by row."""

    name: str
    title: str
    teach_again: str = ""
    marked: bool = False
    answers: dict[int, Answered] = field(default_factory=dict)

    def share(self, at_once: bool) -> float:
        """Return the share of those who tried it that got it right, at once or in the end."""
        right = (it.right_at_once if at_once else it.right for it in self.answers.values())
        return sum(right) / len(self.answers)

    def slips(self) -> list["Slip"]:
        """Return its wrong answers, the commonest first. A student counts once for each."""
        rows, examples = defaultdict(set), defaultdict[tuple[str, str], Counter[str]](Counter)
        for row, answered in self.answers.items():
            for reply in answered.replies:
                if reply.verdict in ("wrong", "mistake", "close"):
                    # One belief gives different numbers on different sheets.
                    key = reply.advice, "" if reply.advice else reply.read_as
                    rows[key].add(row)
                    examples[key][reply.read_as] += 1
        found = (
            Slip(len(rows[key]), [text for text, _ in examples[key].most_common(3)], key[0])
            for key in rows
        )
        return sorted(found, key=lambda slip: (-slip.students, not slip.belief))


@dataclass(frozen=True)
class Slip:
    """How many made one mistake, what they answered, and the belief behind it if that is known."""

    students: int
    answers: list[str]
    belief: str


@dataclass(frozen=True)
class Marks:
    """The rows, the questions that anybody tried, and the sheet that each row had of each pack."""

    students: list[Student]
    questions: list[Question]
    sheets: dict[Pack, dict[int, Sheet]]
    left_out: int  # questions beyond MOST_QUESTIONS

    def hardest(self) -> list[Question]:
        """Return the marked questions. First is the one that the most did not get at once."""

        def difficulty(question: Question) -> tuple[int, float]:
            missed = sum(not it.right_at_once for it in question.answers.values())
            return -missed, question.share(at_once=False)

        return sorted((question for question in self.questions if question.marked), key=difficulty)


@cache
def _places() -> dict[str, list[str]]:
    return dict(json.loads(PLACES.read_bytes()))


def _teach_again(exercise: str) -> str:
    lesson, _, section = _places().get(exercise, ("", "", ""))
    return lesson and f"Lesson {lesson}" + (section and f", “{section}”")


def _described(column: str, kept_as: str, own: Mapping[str, Exercise]) -> Question:
    if asked := asked_as(kept_as):
        sheet, ask = asked
        title = f"Homework {sheet.pack}: {ask.name.replace('-', ' ')}"
        return Question(column, title, _teach_again(ask.like), ask.exercise is not None)
    if column in _places():
        lesson, heading, _ = _places()[column]
        title = f"Lesson {lesson}{heading and ', '}{heading.lower()}: {column}"
        return Question(column, title, _teach_again(column), column in EXERCISES)
    return Question(column, column, "", column in EXERCISES or column in own)


def _own_sheets(student: Student, names: list[str]) -> dict[Pack, Sheet]:
    """Return the sheet of each pack that counts: the one with the most answers, then the latest."""
    tried = defaultdict[Pack, dict[Sheet, list[float]]](dict)
    for name in names:
        if asked := asked_as(name):
            tried[asked[0].pack].setdefault(asked[0], []).append(student.when(name))
    own = {}
    for pack, sheets in tried.items():
        own[pack] = max(sheets, key=lambda sheet: (len(sheets[sheet]), max(sheets[sheet])))
        if len(sheets) > 1:
            student.notes.append(f"Of {len(sheets)} sheets begun, {own[pack]} is marked.")
    return own


def marked(students: list[Student], own: Mapping[str, Exercise]) -> Marks:
    """Mark the course's exercises, any homework, and the teacher's `own` questions."""

    def column_of(name: str) -> str:
        return tidy_name(on_any_sheet(name)[:100])

    tried = Counter(column_of(name) for student in students for name in student.tries)
    columns = dict(tried.most_common(MOST_QUESTIONS))
    questions: dict[str, Question] = {}
    sheets = defaultdict[Pack, dict[int, Sheet]](dict)
    known = {**own, **EXERCISES}
    for row, student in enumerate(progress(students, "Marking")):
        names = [name for name in student.tries if column_of(name) in columns]
        for pack, sheet in _own_sheets(student, names).items():
            sheets[pack][row] = sheet
        for name in names:
            column, exercise = column_of(name), known.get(name)
            if asked := asked_as(name):
                if sheets[asked[0].pack][row] != asked[0]:
                    continue
                exercise = asked[1].exercise
            if column not in questions or exercise and not questions[column].marked:
                questions[column] = _described(column, name, own)
            tries = student.tries[name][-MOST_TRIES:]
            replies = [mark(exercise, text) for text in tries] if exercise else []
            hints = min(max(student.work["answers"][name].get("hints", 0), 0), 2)
            questions[column].answers[row] = Answered(tries, replies, hints)
    order = {name: place for place, name in enumerate([*_places(), *known])}
    in_order = sorted(questions.values(), key=lambda it: (order.get(it.name, -1), it.name))
    return Marks(students, in_order, dict(sorted(sheets.items())), len(tried) - len(columns))

"""Marking every answer of a class."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from ...common.progress import progress
from ...course.answers.marking import Reply, mark
from ...course.exercises import EXERCISES, HELP, Exercise
from ...course.homework.packs import Pack, Sheet, asked_as, on_any_sheet
from ...course.lessonfiles.index import IndexEntry, index, lesson_number
from ...course.work.record import MOST_TRIES, tidy_name
from .students import Student

MOST_QUESTIONS = 1000

# Seconds since 1970, or 0 if a file does not say; then the answer's place in its file.
Moment = tuple[float, int]


@dataclass(frozen=True)
class Answered:
    """One student's tries at one question, with the replies if it can be marked."""

    kept_as: str
    tries: list[str]
    replies: list[Reply]
    hints: int
    when: Moment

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
class QuestionGrades:
    """One question, and the answers to it by row."""

    name: str  # of its column in the marks
    label: str  # as a student would find it: "Question 2", "Lesson 3, exercise 1"
    words: str = ""
    lesson: str = ""
    teach_again: str = ""
    marked: bool = False
    answers: dict[int, Answered] = field(default_factory=dict)

    @property
    def title(self) -> str:
        """Its label and its words."""
        return f"{self.label}: {self.words}" if self.words else self.label


@dataclass
class PackGrades:
    """By row: the sheet that is marked, and the answers to every sheet that was begun."""

    sheets: dict[int, Sheet] = field(default_factory=dict)
    begun: dict[int, dict[Sheet, list[Answered]]] = field(default_factory=dict)
    questions: list[QuestionGrades] = field(default_factory=list)  # by their number on the sheet


@dataclass(frozen=True)
class Grades:
    """The rows, the questions that anybody tried, and the same homework again by pack."""

    students: list[Student]
    questions: list[QuestionGrades]
    packs: dict[Pack, PackGrades]
    left_out: int  # questions beyond MOST_QUESTIONS


@cache
def _lesson_of() -> dict[str, IndexEntry]:
    return {name: lesson for lesson in index() for name in lesson.questions}


def _teach_again(name: str) -> str:
    return f"Lesson {lesson_number(_lesson_of()[name].file)}, “{HELP[name].section}”"


def _described(column: str) -> QuestionGrades:
    if not (lesson := _lesson_of().get(column)):
        return QuestionGrades(column, column)
    number = lesson_number(lesson.file)
    label = f"Lesson {number}, {lesson.questions[column].lower() or column}"
    words = column if lesson.questions[column] else f"under “{HELP[column].section}”"
    return QuestionGrades(column, label, words, number, _teach_again(column))


def _answered(student: Student, name: str, place: int, exercise: Exercise | None) -> Answered:
    tries = student.tries[name][-MOST_TRIES:]
    replies = [mark(exercise, text) for text in tries] if exercise else []
    hints = min(max(student.work["answers"][name].get("hints", 0), 0), 2)
    return Answered(name, tries, replies, hints, (student.when(name), place))


def _by_number(pack: Pack, grades: PackGrades) -> list[QuestionGrades]:
    """Return a pack's questions as its sheets number them, in the words of the first sheet."""
    questions: dict[int, QuestionGrades] = {}
    first = min(sheet.number for sheet in grades.sheets.values())
    for row, sheet in sorted(grades.sheets.items(), key=lambda each: each[1].number):
        answers = {it.kept_as: it for it in grades.begun[row][sheet]}
        for number, ask in (each for *_, asks in sheet.numbered() for each in asks):
            if number not in questions:
                name, label = f"homework-{pack} question {number}", f"Question {number}"
                questions[number] = QuestionGrades(
                    name, label, ask.words, "", _teach_again(ask.like), ask.exercise is not None
                )
            question = questions[number]
            if question.words != ask.words and not question.words.startswith("(sheet"):
                question.words = f"(sheet {first}) {question.words}"
            if answered := answers.get(sheet.kept_as(ask)):
                question.answers[row] = answered
    return list(questions.values())


def graded(students: list[Student], own: Mapping[str, Exercise]) -> Grades:
    """Mark the course's exercises, any homework, and the teacher's `own` questions."""

    def column_of(name: str) -> str:
        return tidy_name(on_any_sheet(name)[:100])

    tried = Counter(column_of(name) for student in students for name in student.tries)
    columns = {column: _described(column) for column, _ in tried.most_common(MOST_QUESTIONS)}
    packs, known = defaultdict[Pack, PackGrades](PackGrades), {**own, **EXERCISES}
    for row, student in enumerate(progress(students, "Marking")):
        counted = []
        for place, name in enumerate(student.tries):
            if column_of(name) not in columns:
                continue
            if asked := asked_as(name):
                sheet, ask = asked
                begun = packs[sheet.pack].begun.setdefault(row, {}).setdefault(sheet, [])
                begun.append(_answered(student, name, place, ask.exercise))
            else:
                counted.append(_answered(student, name, place, known.get(name)))
        for pack in packs.values():
            if sheets := pack.begun.get(row):
                pack.sheets[row] = max(sheets, key=lambda s: max(it.when for it in sheets[s]))
                counted += sheets[pack.sheets[row]]
        for answered in counted:
            question = columns[column_of(answered.kept_as)]
            question.answers[row] = answered
            question.marked |= bool(answered.replies)
    for pack_name, pack in packs.items():
        pack.questions = _by_number(pack_name, pack)
    order = {name: place for place, name in enumerate([*_lesson_of(), *known])}
    questions = [question for question in columns.values() if question.answers]
    questions.sort(key=lambda it: (order.get(it.name, -1), it.name))
    return Grades(students, questions, dict(sorted(packs.items())), len(tried) - len(columns))

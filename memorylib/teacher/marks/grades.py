"""Marking every answer of a class, as assignments: each a pack, a lesson or one other question."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from statistics import median_low

from ...common.progress import progress
from ...course.answers.marking import Reply, mark
from ...course.exercises import EXERCISES, HELP, Exercise
from ...course.homework.counting import counted_tries
from ...course.homework.packs import TITLES, Pack, Sheet, sheet_of
from ...course.lessonfiles.index import index, lesson_number
from ...course.work.journal import LONGEST_TRY
from ...course.work.record import MOST_TRIES, answered, tidy_name
from .students import Student

MOST_ASSIGNMENTS = 1000
LESSON_OF = {name: lesson for lesson in index() for name in lesson.questions}


@dataclass
class Answered:
    """One student's tries at one question, from all their files. A blank has none."""

    tries: list[str] = field(default_factory=list)
    hints: int = 0
    when: float = 0  # seconds since 1970, or 0 if no file says
    file: str = ""
    asked_as: int | str = ""  # its number on the student's sheet, or an exercise's name
    counted: str = ""  # the try that gives the mark
    replies: list[Reply] = field(default_factory=list)  # up to that try, if it can be marked
    right: bool = False
    right_at_once: bool = False


@dataclass
class Item:
    """One question, and by row the answer of every student who began its assignment."""

    label: str  # as a student would find it: "Question 2", "Exercise 1"
    words: str
    like: str  # the exercise whose section of a lesson teaches it, or ""
    marked: bool
    answers: dict[int, Answered] = field(default_factory=dict)

    @property
    def title(self) -> str:
        """Its label and its words."""
        return f"{self.label}: {self.words}" if self.words else self.label

    @property
    def teach_again(self) -> str:
        """The section that teaches it, or "" for a teacher's own."""
        lesson = LESSON_OF.get(self.like)
        return f"Lesson {lesson_number(lesson.file)}, “{HELP[self.like].section}”" if lesson else ""


@dataclass
class Assignment:
    """A column of the marks. `times` says when each row that began it answered what."""

    name: str
    title: str
    times: dict[int, list[float]]
    questions: list[Item]
    pack: Pack | None = None

    @property
    def out_of(self) -> int:
        """The number of its questions that are marked."""
        return sum(question.marked for question in self.questions)

    def score(self, row: int, at_once: bool = False) -> int:
        """Return a student's mark, or with `at_once` the mark for their first tries."""
        answers = (question.answers[row] for question in self.questions)
        return sum(it.right_at_once if at_once else it.right for it in answers)


def _added_up(student: Student) -> dict[str, Answered]:
    """Return the tries in all a student's files, oldest first. Those that two hold count once."""
    entries = [
        (it.work["answers"][name], name, tries[:1] + tries[1:][-MOST_TRIES:], it.file)
        for it in student.hand_ins
        for name, tries in answered(it.work).items()
    ]
    entries.sort(key=lambda each: (each[0].get("at", 0), len(each[2])))
    answers, seen = defaultdict[str, Answered](Answered), set[tuple[str, ...]]()
    for entry, name, tries, file in entries:
        answer, histories = answers[name], [(name, *tries[: n + 1]) for n in range(len(tries))]
        answer.tries += [each[-1][:LONGEST_TRY] for each in histories if each not in seen]
        if answer.tries[-1] != (last := tries[-1][:LONGEST_TRY]):
            answer.tries.append(last)
        seen.update(histories)
        answer.hints = min(max(answer.hints, entry.get("hints", 0)), 2)
        answer.when, answer.file = entry.get("at", 0), file
    return answers


def _marked(answer: Answered, asked_as: int | str, exercise: Exercise | None) -> Answered:
    """Fill in an answer's marks."""
    tries = counted_tries(exercise, answer.tries) if isinstance(asked_as, int) else answer.tries
    answer.asked_as, answer.counted = asked_as, "".join(tries[-1:])
    answer.replies = [mark(exercise, text) for text in tries] if exercise else []
    read = [reply.verdict for reply in answer.replies if reply.verdict != "unreadable"]
    answer.right = bool(read) and answer.replies[-1].verdict == "right"
    answer.right_at_once = read[:1] == ["right"]
    return answer


def _on_sheets(sheets: dict[int, Sheet], answers: list[dict[str, Answered]]) -> list[Item]:
    """Return a pack's questions, each the same question whatever its number on a sheet."""
    questions = dict[str, Item]()
    for row, sheet in sorted(sheets.items(), key=lambda each: each[1].number):
        for number, ask in sheet.asks:
            new = Item(f"Question {number}", ask.words, ask.like, bool(ask.exercise))
            answer = _marked(answers[row][sheet.kept_as(ask)], number, ask.exercise)
            questions.setdefault(ask.name, new).answers[row] = answer
    for question in questions.values():
        first, *others = dict.fromkeys(it.asked_as for it in question.answers.values())
        if others:
            lowest = min(sheet.number for sheet in sheets.values())
            question.label = f"Question {first} on sheet {lowest} ({others[0]} on some sheets)"
    return list(questions.values())


def graded(students: list[Student], own: Mapping[str, Exercise]) -> tuple[list[Assignment], int]:
    """Return the assignments that anybody began, newest first, and how many more are left out.

    `own` holds the teacher's own questions, by name.
    """
    answers = [_added_up(student) for student in students]
    begun = defaultdict[Pack | tuple[str, ...], dict[int, list[float]]](dict)
    for row, student in enumerate(students):
        for name, answer in answers[row].items():
            sheet, lesson = sheet_of(name), LESSON_OF.get(name)
            if not sheet or sheet == student.sheets[sheet.pack]:
                key = sheet.pack if sheet else tuple(lesson.questions if lesson else [name])
                begun[key].setdefault(row, []).append(answer.when)

    def in_lesson(name: str, rows: Iterable[int]) -> Item:
        exercise, label, words = EXERCISES.get(name) or own.get(name), name, ""
        if lesson := LESSON_OF.get(name):
            label, words = lesson.questions[name] or f"Under “{HELP[name].section}”", name
        marked = {row: _marked(answers[row][name], name, exercise) for row in rows}
        return Item(label, words, name, bool(exercise), marked)

    def assignment(key: Pack | tuple[str, ...], times: dict[int, list[float]]) -> Assignment:
        if isinstance(key, Pack):
            questions = _on_sheets({row: students[row].sheets[key] for row in times}, answers)
            title = f"Homework {key}: {TITLES[key.level]}"
            return Assignment(str(key), title, times, questions, key)
        name, title = tidy_name(key[0][:100]), f"Your question {key[0]}"
        if lesson := LESSON_OF.get(key[0]):
            name = f"Lesson {lesson_number(lesson.file)}"
            title = f"{name}: {lesson.title.split('. ')[-1]}"
        return Assignment(name, title, times, [in_lesson(each, times) for each in key])

    kept = sorted(begun, key=lambda key: len(begun[key]))[::-1][:MOST_ASSIGNMENTS]
    kept.sort(key=lambda key: -median_low(map(min, begun[key].values())))
    return [assignment(it, begun[it]) for it in progress(kept, "Marking")], len(begun) - len(kept)

"""Choosing the work that a report is about, out of a term's hand-ins, and its statistics."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from statistics import median_low

from ...common.notation import listed
from ...course.homework.packs import TITLES, Pack, asked_as
from .grades import Answered, Grades, Moment, QuestionGrades
from .students import MOST_COMPARED

SAME_WEEK = 5 * 24 * 3600  # seconds: shorter than the time from one week's lesson to the next


@dataclass(frozen=True)
class Mistake:
    """The belief behind some wrong answers, or "" if none is known; and by row, what was read."""

    belief: str
    answers: dict[int, str]


def mistakes(question: QuestionGrades) -> list[Mistake]:
    """Return a question's wrong answers, the commonest first. Every try counts, a student once."""
    found = defaultdict[tuple[str, str], dict[int, str]](dict)
    for row, answered in question.answers.items():
        for reply in answered.replies:
            if reply.verdict in ("wrong", "mistake", "close"):
                # One belief gives different numbers on different sheets.
                found[reply.advice, "" if reply.advice else reply.read_as][row] = reply.read_as
    each = (Mistake(belief, answers) for (belief, _), answers in found.items())
    return sorted(each, key=lambda mistake: (-len(mistake.answers), not mistake.belief))


@dataclass(frozen=True)
class Assignment:
    """A pack, or a week's exercises: its marked questions, with the same work counted once."""

    title: str
    pack: Pack | None
    when: Moment
    questions: list[QuestionGrades]
    rows: dict[int, list[int]]  # {a row that has begun it: other rows with that very work}

    def counts(self, question: QuestionGrades) -> tuple[int, int, int, int]:
        """Return how many were right at once, right later, not right, and left it blank."""
        answers = question.answers.values()
        at_once, right = sum(it.right_at_once for it in answers), sum(it.right for it in answers)
        return at_once, right - at_once, len(answers) - right, len(self.rows) - len(answers)

    def hardest(self) -> list[QuestionGrades]:
        """Return the questions, first the one that the fewest got right at once."""
        return sorted(self.questions, key=lambda question: self.counts(question)[:2])


def was_set(grades: Grades, rows: Collection[int]) -> bool:
    """Return whether enough students did some work that it is not a slip, or one racing ahead."""
    most = max((len(question.answers) for question in grades.questions), default=0)
    return len(rows) >= min(2, most) and 10 * len(rows) > most


def begun_at(grades: Grades, pack: Pack) -> Moment:
    """Return when the middle student began a pack. A few wrong clocks do not move it."""
    each = grades.packs[pack]
    starts = (min(it.when for it in each.begun[row][s]) for row, s in each.sheets.items())
    return median_low(starts)


def prominence(grades: Grades, pack: Pack) -> tuple[bool, Moment]:
    """Return a sorting key that is largest for the newest pack that was set."""
    return was_set(grades, grades.packs[pack].sheets), begun_at(grades, pack)


def _holds(later: Answered | None, earlier: Answered) -> bool:
    if later is None or later.kept_as != earlier.kept_as:
        return False
    return later.tries[: len(earlier.tries)] == earlier.tries


def _assignment(
    grades: Grades, title: str, pack: Pack | None, when: Moment, questions: list[QuestionGrades]
) -> Assignment:
    work = defaultdict[int, dict[str, Answered]](dict)
    for question in questions:
        for row, answered in question.answers.items():
            work[row][question.name] = answered
    rows, by_code = dict[int, list[int]](), defaultdict[str, list[int]](list)
    for row in sorted(work, key=lambda row: -sum(len(it.tries) for it in work[row].values())):
        code = grades.students[row].code
        for fuller in by_code[code][:MOST_COMPARED] if code else ():
            if all(_holds(work[fuller].get(name), it) for name, it in work[row].items()):
                rows[fuller].append(row)
                break
        else:
            rows[row] = []
            by_code[code].append(row)
    once = [
        replace(it, answers={row: it.answers[row] for row in it.answers if row in rows})
        for it in questions
        if it.marked
    ]
    return Assignment(title, pack, when, once, dict(sorted(rows.items())))


def of_pack(grades: Grades, pack: Pack) -> Assignment:
    """Return one pack as an assignment, or raise an error that names the packs that there are."""
    if pack not in grades.packs:
        found = f"they hold {listed(grades.packs, 10)}" if grades.packs else "they hold no homework"
        raise ValueError(f"no hand-in has an answer to pack {pack}; {found}")
    title, questions = f"homework {pack}, “{TITLES[pack.level]}”", grades.packs[pack].questions
    return _assignment(grades, title, pack, begun_at(grades, pack), questions)


def _latest_exercises(grades: Grades) -> Assignment:
    dated = [
        (median_low(it.when for it in question.answers.values()), question)
        for question in grades.questions
        if question.marked
        and was_set(grades, question.answers)
        and not asked_as(next(iter(question.answers.values())).kept_as)
    ]
    latest = max((when for when, _ in dated), default=(0, 0))
    questions = [question for when, question in dated if when[0] >= latest[0] - SAME_WEEK]
    lessons = [*dict.fromkeys(question.lesson for question in questions if question.lesson)]
    parts = [f"lesson{'s' * (len(lessons) > 1)} {listed(lessons)}"] if lessons else []
    parts += ["your own questions"] * any(not question.lesson for question in questions)
    return _assignment(grades, ", and ".join(parts), None, latest, questions)


def latest(grades: Grades) -> Assignment:
    """Return the work most recently set. A pack goes before the lessons of its own week."""
    exercises = _latest_exercises(grades)
    if pack := max(grades.packs, key=lambda pack: prominence(grades, pack), default=None):
        is_set, (seconds, _) = prominence(grades, pack)
        if not exercises.questions or (is_set and exercises.when[0] <= seconds + SAME_WEEK):
            return of_pack(grades, pack)
    return exercises

"""What the two reports are about: the latest week's assignments, and what went wrong in them."""

import time
from collections import Counter, defaultdict
from statistics import median_low

from ...course.homework.packs import EXAMPLE
from .grades import Answered, Assignment, Item
from .students import Student

MOST_SECTIONS = 20
OUTCOMES = "right at once", "right later", "not right", "written", "blank"


def _day(seconds: float) -> float:
    return (seconds - time.timezone) // (24 * 3600)


def latest_week(assignments: list[Assignment], students: list[Student]) -> list[Assignment]:
    """Return those worked on in the seven days to the newest answer, the most widely done first.

    The week always holds the middle student's last answer, so a few wrong clocks cannot move it.
    """

    def is_example(it: Assignment) -> bool:
        return {str(students[row].sheets[it.pack]) for row in it.times if it.pack} == {EXAMPLE}

    marked = [it for it in assignments if it.out_of and not is_example(it)]
    days = [{row: _day(max(times)) for row, times in it.times.items()} for it in marked]
    if not (last := dict(sorted(pair for each in days for pair in each.items())).values()):
        return [it for it in assignments if it.out_of]
    middle = median_low(last)
    end = max(day for day in last if day < middle + 7)
    takers = [
        (sum(day > end - 7 for day in each.values()), it)
        for each, it in zip(days, marked, strict=True)
    ]
    takers.sort(key=lambda each: (-each[0], not each[1].pack))
    return [it for number, it in takers if number]


def _outcome(answer: Answered) -> str:
    if not answer.replies:
        return "written" if answer.tries else "blank"
    if not answer.right:
        return "not right"
    return "right at once" if answer.right_at_once else "right later"


def outcomes(*questions: Item) -> dict[str, int]:
    """Return how many answers have each of the OUTCOMES. Words are "written", and not marked."""
    found = Counter(_outcome(it) for question in questions for it in question.answers.values())
    return {outcome: found[outcome] for outcome in OUTCOMES if found[outcome]}


def hardest_first(assignment: Assignment) -> list[Item]:
    """Return the marked questions, first the one that the fewest got right at once."""
    marked = (question for question in assignment.questions if question.marked)
    return sorted(marked, key=lambda it: [outcomes(it).get(each, 0) for each in OUTCOMES[:2]])


def mistakes(question: Item) -> list[tuple[str, dict[int, str]]]:
    """Return (a belief or "", {row: a wrong try as it was read}), the commonest first."""
    found = defaultdict[str, dict[int, str]](dict)
    for row, answer in question.answers.items():
        for reply in answer.replies:
            if reply.verdict in ("wrong", "mistake", "close"):
                found[reply.advice][row] = reply.read_as
    return sorted(found.items(), key=lambda each: (-len(each[1]), not each[0]))

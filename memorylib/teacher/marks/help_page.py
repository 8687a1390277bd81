"""Who needs help with what, for the teacher alone. It is HTML, which shows a name in any script."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html import escape

from ...common.notation import counted, listed
from ...course.work.record import tidy_name
from .assignments import Assignment, mistakes
from .grades import Grades, QuestionGrades

STYLE = """
body { font: 17px/1.45 system-ui, sans-serif; max-width: 46em; margin: 1.5em auto; padding: 0 1em;
  overflow-wrap: anywhere }
h2 { margin-top: 1.6em; border-bottom: 1px solid #999 }
h3 { margin: 0; font-size: 1.05em }
section { border-left: 4px solid #2f83c9; padding-left: .8em; margin: 1.3em 0; break-inside: avoid }
section p { margin: .25em 0 }
b, span { display: inline-block }
small { color: #555; font-size: .88em }
"""


@dataclass
class _Group:
    """The students who made one mistake: by row, where they made it, and whether it is mended."""

    questions: list[QuestionGrades] = field(default_factory=list)
    answers: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    stuck: set[int] = field(default_factory=set)


def _tag(name: str, text: str) -> str:
    # Isolated, or a name that runs from right to left would take its neighbours with it.
    return f"<{name}><bdi>{escape(tidy_name(text))}</bdi></{name}>"


def _line(label: str, items: Iterable[str]) -> str:
    html = ", ".join(items)
    return f"<p>{label}: {html}</p>" if html else ""


def _groups(assignment: Assignment) -> dict[str, _Group]:
    groups = defaultdict[str, _Group](_Group)
    for question in assignment.questions:
        unread = {
            row: it.tries[-1][:60]
            for row, it in question.answers.items()
            if it.replies and it.replies[-1].verdict == "unreadable"
        }
        found = [
            (f"“{it.belief}”" if it.belief else "Wrong, but not by a usual mistake", it.answers)
            for it in mistakes(question)
        ]
        for heading, answers in [*found, ("An answer that could not be read", unread)]:
            for row, answer in answers.items():
                group = groups[heading]
                group.questions += [question] * all(it is not question for it in group.questions)
                group.answers[row].append(f"{question.label.lower()}: {answer}")
                group.stuck |= set() if question.answers[row].right else {row}
    order = sorted(
        groups, key=lambda key: (key[0] != "“", -len(groups[key].stuck), -len(groups[key].answers))
    )
    return {heading: groups[heading] for heading in order}


def _sections(grades: Grades, assignment: Assignment) -> Iterator[str]:
    def name(row: int, tag: str = "span") -> str:
        rows = row, *assignment.rows.get(row, ())
        return _tag(tag, " / ".join(grades.students[each].label for each in rows))

    def with_answers(group: _Group, rows: Iterable[int], tag: str) -> Iterator[str]:
        for row in sorted(rows):
            yield f"{name(row, tag)} {_tag('small', '(' + '; '.join(group.answers[row][:4]) + ')')}"

    if groups := _groups(assignment):
        yield "<h2>Who made which mistake</h2>"
        yield "<p>Each mistake is in the words that those students were shown.</p>"
    for heading, group in groups.items():
        yield f"<section>{_tag('h3', heading)}"
        yield _line("Still not right", with_answers(group, group.stuck, "b"))
        mended = group.answers.keys() - group.stuck
        yield _line("Put it right later", with_answers(group, mended, "span"))
        again = dict.fromkeys(it.teach_again for it in group.questions if it.teach_again)
        yield _line("Teach again", (_tag("span", it) for it in again)) + "</section>"
    yield "<h2>The questions</h2>"
    for question in assignment.questions:
        at_once, later, wrong, blank = assignment.counts(question)
        counts = f"Right at once {at_once}, right later {later}, not right {wrong}, blank {blank}."
        yield f"<section>{_tag('h3', question.title)}<p>{_tag('small', counts)}</p>"
        yield _line(
            "Left it blank", (name(r) for r in assignment.rows if r not in question.answers)
        )
        helped = (row for row, it in question.answers.items() if it.hints == 2)
        yield _line("Opened the solution", map(name, helped)) + "</section>"
    begun = {row for first, same in assignment.rows.items() for row in (first, *same)}
    unaided = (
        row
        for row in assignment.rows
        if all((it := q.answers.get(row)) and it.right_at_once for q in assignment.questions)
    )
    absent = (row for row in range(len(grades.students)) if row not in begun)
    yield "<h2>The others</h2>"
    yield _line("Handed in, with none of this work", map(name, absent))
    yield _line("Every answer right at once", map(name, unaided))
    yield "<p>A student who handed in nothing is not on this page.</p>"


def help_page(
    grades: Grades, assignment: Assignment, to_check: list[str], others: list[str]
) -> bytes:
    """Return the page. `to_check` comes first, and the `others` files last."""
    about = f"It is about {assignment.title}." if assignment.questions else "Nothing is marked."
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Who needs help</title>',
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style>',
        "<h1>Who needs help with what</h1>",
        _tag("p", f"This page names students, so do not show it to the class. {about}"),
    ]
    if to_check:
        parts += ["<h2>Check these first</h2><ul>", *(_tag("li", it) for it in to_check), "</ul>"]
    if assignment.questions:
        parts += _sections(grades, assignment)
    if others:
        summary = _tag("summary", f"Not hand-ins, so not used: {counted(len(others), 'file')}")
        parts += ["<details>", summary, _tag("p", listed(others)), "</details>"]
    return "\n".join(filter(None, parts)).encode()

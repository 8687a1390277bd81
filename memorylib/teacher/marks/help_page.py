"""Who needs help with what, for the teacher alone. It is HTML, which shows a name in any script."""

from collections.abc import Iterable, Iterator
from html import escape

from ...common.notation import listed
from ...course.work.record import tidy_name
from .grades import Assignment, Item
from .latest_week import mistakes, outcomes
from .students import Student

STYLE = """
body { font: 17px/1.45 system-ui, sans-serif; max-width: 46em; margin: 1.5em auto; padding: 0 1em;
  overflow-wrap: anywhere }
h2 { margin-top: 1.6em; border-bottom: 1px solid #999 }
h3 { margin: 0; font-size: 1.05em }
section { border-left: 4px solid #2f83c9; padding-left: .8em; margin: 1.3em 0; break-inside: avoid }
section p { margin: .4em 0 }
th, td { text-align: left; vertical-align: top; padding: .2em 1em .2em 0 }
tr { border-top: 1px solid #ddd }
table { border-collapse: collapse }
b, span, small { display: inline-block }
small { color: #555; font-size: .88em }
"""


def _tag(name: str, text: str) -> str:
    # Isolated, or a name that runs from right to left would take its neighbours with it.
    return f"<{name}><bdi>{escape(tidy_name(text))}</bdi></{name}>"


def _line(label: str, items: Iterable[str]) -> str:
    html = ", ".join(items)
    return f"<p>{_tag('i', label)} {html}</p>" if html else ""


def _by_student(students: list[Student], week: list[Assignment]) -> Iterator[str]:
    begun = [[it for it in week if row in it.times] for row in range(len(students))]

    def shares_right(row: int) -> list[float]:
        ranked_by = [it for it in begun[row] if it.pack] or begun[row]
        out_of = sum(it.out_of for it in ranked_by)
        return [sum(it.score(row, first) for it in ranked_by) / out_of for first in (False, True)]

    def result(row: int, work: Assignment) -> str:
        name = f"Sheet {students[row].sheets[work.pack]}" if work.pack else work.name
        at_once = _tag("small", f"({work.score(row, at_once=True)} on first tries)")
        return f"{_tag('span', f'{name}: {work.score(row)} of {work.out_of}')} {at_once}"

    yield "<h2>The students, weakest first</h2><table>"
    for row in sorted((row for row, works in enumerate(begun) if works), key=shares_right):
        results = "<br>".join(result(row, work) for work in begun[row])
        yield f"<tr>{_tag('th', students[row].name)}<td>{results}</td></tr>"
    absent = (_tag("b", it.name) for it, works in zip(students, begun, strict=True) if not works)
    yield "</table>" + _line("Handed in, with none of this work:", absent)
    yield "<p>A student who handed in nothing is not on this page.</p>"


def _question(students: list[Student], question: Item) -> Iterator[str]:
    def name(row: int, typed: str = "") -> str:
        tag = "span" if question.answers[row].right else "b"
        return _tag(tag, students[row].name) + (f" {_tag('small', f'({typed})')}" if typed else "")

    counts = ", ".join(f"{number} {words}" for words, number in outcomes(question).items())
    yield f"<section>{_tag('h3', question.title)}{_tag('small', counts)}"
    for belief, tries in mistakes(question):
        words = f"“{belief}”" if belief else "Wrong, but not by a usual mistake:"
        yield _line(words, (name(row, typed) for row, typed in tries.items()))
    answers = question.answers.items()
    unread = ((r, it) for r, it in answers if it.replies and it.replies[-1].verdict == "unreadable")
    yield _line("Could not be read:", (name(row, it.counted[:60]) for row, it in unread))
    yield _line("Left it blank:", (name(row) for row, it in answers if not it.tries))
    yield _line("Opened the solution:", (name(row) for row, it in answers if it.hints == 2))
    if not question.marked:
        for row, it in answers:
            yield _line(f"{students[row].name}:", [_tag("q", it.counted)] if it.tries else [])
    elif question.teach_again and mistakes(question):
        yield _tag("p", f"Go over: {question.teach_again}")
    yield "</section>"


def help_page(
    students: list[Student],
    week: list[Assignment],
    to_check: list[str],
    folds: dict[str, list[str]],
) -> bytes:
    """Return the page: the students, what `to_check`, some folded lists, and each assignment."""
    about = f"It covers {listed(it.name for it in week)}." if week else "Nothing is marked."
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Who needs help</title>',
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style>',
        "<h1>Who needs help with what</h1>",
        _tag("p", f"This page names students, so do not show it to the class. {about}"),
        *_by_student(students, week),
    ]
    if to_check:
        parts += ["<h2>Check these</h2><ul>", *(_tag("li", it) for it in to_check), "</ul>"]
    for summary, lines in folds.items():
        if items := "".join(_tag("p", it) for it in lines[:1000]):
            parts.append(f"<details><summary>{summary}: {len(lines):,}</summary>{items}</details>")
    for work in week:
        parts.append(_tag("h2", work.title))
        parts.append("<p>Mistakes are in the words that students saw. Bold names got no mark.</p>")
        parts += (part for question in work.questions for part in _question(students, question))
    return "\n".join(filter(None, parts)).encode()

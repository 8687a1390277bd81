"""Finding a teacher's own questions in a notebook, for marking. No code is run."""

import ast
from typing import Any

from ...common.checks import quoted
from ...course.exercises import Exercise
from ...course.exercises.own_questions import exact_number, own_exercise
from ...course.lessonfiles.cells import parse, show_calls


def _written(node: ast.expr | None) -> Any:
    """Return what some code says, where that can be told without running it."""
    match node:
        case ast.Constant(value=value):
            return value
        case ast.Dict(keys=keys, values=values):
            return dict(zip(map(_written, keys), map(_written, values), strict=True))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -exact_number(_written(operand))
        case (
            ast.BinOp(left=top, op=ast.Div(), right=bottom)
            | ast.Call(
                func=ast.Name(id="Fraction" | "Rational")
                | ast.Attribute(attr="Fraction" | "Rational"),
                args=[top, bottom],
            )
        ):
            return exact_number(_written(top)) / exact_number(_written(bottom))
    code = quoted(ast.unparse(node)) if node else "its name or its answer"
    raise ValueError(f'marking runs no code, so write out {code} in full, such as "4/35"')


def questions_in(sources: list[str]) -> dict[str, Exercise]:
    """Return {name: exercise} for each `show.question` in some cells of code, none of which is run.

    >>> questions_in(['show.question("ours", "How likely?", answer=1 / 9)'])["ours"].target
    Fraction(1, 9)
    """
    found: dict[str, Exercise] = {}
    for source in sources:
        if "question" in source and not parse(source):
            raise ValueError(f"the cell {quoted(source)} is not Python")
        for call in show_calls(source):
            if call.function != "question":
                continue
            given = call.arguments("name", "words", "answer")
            name, answer = _written(given.get("name")), _written(given.get("answer"))
            mistakes = _written(given["mistakes"]) if "mistakes" in given else None
            words = ast.unparse(given["words"]).replace("\\n", " ") if "words" in given else ""
            asked = own_exercise(name, answer, mistakes or {}).asked_in(words)
            if found.setdefault(name, asked).target != asked.target:
                raise ValueError(f'two questions are called "{name}"')
    return found

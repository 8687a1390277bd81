"""A teacher's own questions: making an exercise of one, and finding them again in a notebook."""

import ast
import re
from collections.abc import Mapping
from fractions import Fraction
from math import isfinite
from typing import Any

from ..checks import quoted
from .answers import read
from .exercises import EXERCISES
from .exercises.model import Exercise, choice
from .kinds import NUMBER

# The marks have columns of these names already, and homework has a question for each of its own.
TAKEN = re.compile(r"name|right|answered|note|file|homework(-\d.*)?")
ARGUMENTS = ("name", "words", "answer")


def _number(written: object) -> Fraction:
    if isinstance(written, float) and isfinite(written):  # 1/3, which Python has already divided
        written = Fraction(written).limit_denominator(10**7)
    return read(written, NUMBER, {}).number.value


def own_exercise(name: object, answer: object, mistakes: object) -> Exercise:
    """Return a question's exercise. An answer in words makes it a choice among its mistakes.

    >>> own_exercise("ours", 1 / 3, {"25%": "Three cards are left."}).replies
    {Fraction(1, 4): 'Three cards are left.'}
    """
    if not isinstance(name, str) or not re.fullmatch(r"[^\W\d_][\w-]{0,59}", name):
        raise ValueError(
            'a question needs a name such as "ten-cards": a letter, then up to 59 letters, digits '
            f"and hyphens; got {quoted(name)}"
        )
    if name in EXERCISES or TAKEN.fullmatch(name):
        raise ValueError(f'the course already uses the name "{name}"; choose another')
    if not isinstance(mistakes, Mapping) or not all(isinstance(x, str) for x in mistakes.values()):
        raise TypeError(f'mistakes must be {{"1/6": "your reply"}}; got {quoted(mistakes)}')
    try:
        right = _number(answer)
    except ValueError as error:
        if not mistakes or not all(
            isinstance(it, str) and it.strip() for it in (answer, *mistakes)
        ):
            raise ValueError(f"{error} For a choice, give the other options as mistakes.") from None
        words = " ".join(str(answer).split())
        options = {" ".join(wrong.split()): reply for wrong, reply in mistakes.items()}
        if words.casefold() not in map(str.casefold, options):
            # In the order of the alphabet, so that the right one is not always first.
            return choice(words, dict(sorted((options | {words: ""}).items())))
    else:
        replies = {_number(wrong): reply for wrong, reply in mistakes.items()}
        if right not in replies:
            return Exercise(NUMBER, lambda: right, lambda: replies)
    raise ValueError(f"the answer {quoted(answer)} is also among the mistakes")


def _written(node: ast.expr | None) -> Any:
    """Return what some code says, where that can be told without running it."""
    match node:
        case ast.Constant(value=value):
            return value
        case ast.Dict(keys=keys, values=values):
            return dict(zip(map(_written, keys), map(_written, values), strict=True))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_number(_written(operand))
        case (
            ast.BinOp(left=top, op=ast.Div(), right=bottom)
            | ast.Call(
                func=ast.Name(id="Fraction" | "Rational")
                | ast.Attribute(attr="Fraction" | "Rational"),
                args=[top, bottom],
            )
        ):
            return _number(_written(top)) / _number(_written(bottom))
    code = quoted(ast.unparse(node)) if node else "its name or its answer"
    raise ValueError(f'marking runs no code, so write out {code} in full, such as "4/35"')


def questions_in(sources: list[str]) -> dict[str, Exercise]:
    """Return {name: exercise} for each `show.question` in some cells of code, none of which is run.

    >>> questions_in(['show.question("ours", "How likely?", answer=1 / 9)'])["ours"].target
    Fraction(1, 9)
    """
    found: dict[str, Exercise] = {}
    for source in (source for source in sources if "question(" in source):
        try:
            tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise ValueError(f"the cell {quoted(source)} is not Python") from None
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            if ast.unparse(call.func).rpartition(".")[2] != "question":
                continue
            given = dict(zip(ARGUMENTS, call.args, strict=False))
            given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
            name, answer = _written(given.get("name")), _written(given.get("answer"))
            mistakes = _written(given["mistakes"]) if "mistakes" in given else None
            asked = own_exercise(name, answer, mistakes or {})
            if found.setdefault(name, asked).target != asked.target:
                raise ValueError(f'two questions are called "{name}"')
    return found

"""Reading the figures out of a lesson's text."""

import ast
import re
from fractions import Fraction
from inspect import cleandoc

from memorylib.course.exercises import HELP
from memorylib.course.lessonfiles.cells import ShowCall

FIGURE = re.compile(
    r"(?<![\w./])−?(?:\d+/\d+|\d+(?:\.\d+)?%|\d+\.\d+|\d{1,3}(?:,\d{3})+|\d{3,})(?![\w/])"
)


def panels_of(notebook):
    """Each call that carries a lesson's words: (function, its first argument, {part: words})."""
    for cell in notebook.cells:
        for call in ast.walk(ast.parse(cell.source)) if cell.cell_type == "code" else ():
            name = getattr(getattr(call, "func", None), "attr", "")
            if name in ("check", "fill_in", "open_question", "guess", "reveal"):
                given = [ast.literal_eval(argument) for argument in call.args]
                texts = [k for k in call.keywords if k.arg != "skip"]
                words = {k.arg: cleandoc(ast.literal_eval(k.value)) for k in texts}
                if entries := [HELP[each] for each in ShowCall(name, call).exercises]:
                    assert not words, "a hint and a solution stand with their exercise"
                    for part in "hint", "solution":
                        words[part] = "\n".join(cleandoc(getattr(each, part)) for each in entries)
                replies = [
                    text for each in given if isinstance(each, dict) for text in each.values()
                ]
                yield name, given[0], words | {"replies": "\n".join(replies * (name != "fill_in"))}


def text_of(notebook):
    """The prose, with typeset fractions written flat, and without code or addresses."""
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    text += "".join(f"\n{part}" for *_, words in panels_of(notebook) for part in words.values())
    text = re.sub(r"```.*?```|`[^`]*`|\]\([^)]*\)|\*\*", "", text, flags=re.S)
    return re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r" \1/\2 ", text)


def states(figure, value):
    """Whether a figure is this value: exactly, or if it is a decimal, rounded."""
    digits = figure.replace("−", "-").replace(",", "")
    number, value = Fraction(digits.rstrip("%")), Fraction(str(value))
    if figure.endswith("%"):
        value *= 100
    elif "." not in figure:
        return number == value
    return abs(number - value) * 2 * 10 ** len(digits.rstrip("%").partition(".")[2]) <= 1


def equations(text):
    """Each chain such as "(2/4)(−3) = −3/2" in which every side is plain arithmetic."""
    for run in re.findall(r"(?:[−+×÷/() =]|\d)+", text):
        sides = [side.strip() for side in run.split("=")]
        whole = [s for s in sides if re.fullmatch(r"[−(]*\d(.*[\d)])?", s) and balanced(s)]
        if len(whole) > 1:
            yield whole


def balanced(side):
    return side.count("(") == side.count(")")

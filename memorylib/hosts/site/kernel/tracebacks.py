"""An error as a short traceback, with only the lines that are on the page."""

import linecache
import re
import traceback
from html import escape

from .outputs import MOST_CHARACTERS

MOST_LINES = 5


def register(place: int, source: str) -> str:
    """Return the file name to compile a cell under, by which a traceback can quote its lines."""
    name = f"<cell {place + 1}>"
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    return name


def summary(error: BaseException) -> str:
    """Return an error's kind and message."""
    if isinstance(error, KeyboardInterrupt):
        return "Stopped."
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {said}".removesuffix(": ")[:MOST_CHARACTERS]


def failure(error: BaseException, place: int, lead: str = "") -> str:
    """Return HTML for the cell at `place`: the error with its line, and then the calls to it."""
    frames = traceback.walk_tb(error.__traceback__)
    spots = [(frame.f_code.co_filename, line) for frame, line in frames]
    if isinstance(error, SyntaxError):
        spots.append((error.filename or "", error.lineno or 1))
    lines: list[str] = []
    for file, line in dict.fromkeys(reversed(spots)):  # a recursion repeats its lines
        if cell := re.fullmatch(r"<cell (\d+)>", file):
            there = int(cell[1]) - 1
            words = f"{'line' if lines else 'Line'} {line}"
            words += "" if there == place else " of an earlier cell"
            link = f'<button type="button" data-go="{there} {line}">{words}</button>'
            head = f"Called from {link}:" if lines else f"{link}: {escape(summary(error))}"
            lines.append(f"{head}<code>{escape(linecache.getline(file, line).strip())}</code>")
    if isinstance(error, KeyboardInterrupt) or not lines:
        return f'<pre class="fault">{escape(summary(error))}</pre>'
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 2 : -1] = ["…\n"]
    return f'<pre class="fault">{lead}{"".join(lines)}</pre>'

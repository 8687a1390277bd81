"""What a cell shows, as HTML."""

import base64
import re
import traceback
from collections.abc import Callable
from html import escape
from pprint import pformat
from typing import Any

from memorylib.display.panels.panel import Panel

CELL = "<cell>"
MOST_CHARACTERS, MOST_OUTPUTS = 20_000, 200
MORE = "\n… and more, which is not shown."
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def plain(text: str, look: str = "printed") -> str:
    """Return text that stays text."""
    if len(text) > MOST_CHARACTERS:
        text = text[:MOST_CHARACTERS] + MORE
    return f'<pre class="{look}">{escape(TERMINAL_COLOUR.sub("", text))}</pre>'


def tex(source: str, *, display: bool = False) -> str:
    """Return a formula, for KaTeX to set."""
    return f'<span class="tex"{" data-display" * display}>{escape(source)}</span>'


def _png(data: bytes | str) -> str:
    text = data if isinstance(data, str) else base64.b64encode(data).decode()
    return f'<img alt="A picture" src="data:image/png;base64,{escape(text)}">'


# Best first: {MIME type: (the method that gives it, how to show it)}
FORMATS: dict[str, tuple[str, Callable[[Any], str]]] = {
    "text/html": ("_repr_html_", str),
    "image/svg+xml": ("_repr_svg_", str),
    "text/latex": ("_repr_latex_", lambda latex: tex(latex.strip().strip("$"))),
    "image/png": ("_repr_png_", _png),
}


def bundle(thing: Any) -> dict[str, Any]:
    """Return the {MIME type: data} that an object offers all at once."""
    offered = thing._repr_mimebundle_() if hasattr(thing, "_repr_mimebundle_") else {}  # noqa: SLF001
    return dict(offered[0] if isinstance(offered, tuple) else offered or {})


def shown(thing: Any) -> str:
    """Return an object as a notebook would show it."""
    if isinstance(thing, Panel):
        return f'<div class="panel">{thing.widget.html()}</div>'
    if not isinstance(thing, type):
        offered = bundle(thing)
        for kind, (method, show) in FORMATS.items():
            if data := offered.get(kind) or getattr(thing, method, lambda: None)():
                return show(data[0] if isinstance(data, tuple) else data)
    return plain(pformat(thing, compact=True, sort_dicts=False))


def failure(error: BaseException) -> str:
    """Return an error in a line or two, with the line of the cell where it arose."""
    if isinstance(error, KeyboardInterrupt):
        return "Stopped."
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == CELL]
    said = str(error)
    if isinstance(error, SyntaxError) and error.filename == CELL:
        lines, said = [error.lineno or 1], error.msg
    where = f"Line {lines[0]}: " if lines else ""
    return f"{where}{type(error).__name__}: {said}".removesuffix(": ")

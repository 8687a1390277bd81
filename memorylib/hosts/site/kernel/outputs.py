"""What a cell shows, as HTML."""

import base64
import io
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from pprint import pformat
from types import SimpleNamespace
from typing import Any

from memorylib.display.panels.panel import Panel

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
    return f'<span class="tex"{" data-display" if display else ""}>{escape(source)}</span>'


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


@dataclass
class Result(io.TextIOBase):
    """What a cell has shown so far. While the cell runs, it also stands in for sys.stdout."""

    watcher: Callable[[str], object] = lambda html: None
    printer: Callable[[str], object] = lambda text: None  # is given what is added to `printed`
    room: int = MOST_CHARACTERS - len(MORE)
    things: list[Any] = field(default_factory=list)  # kept, so that their controls go on working
    parts: list[str] = field(default_factory=list)
    printed: str = ""
    error: str = ""
    lacks: str = ""  # the package that it needs, if pages do not have it

    @property
    def html(self) -> str:
        return "".join(self.parts) + (plain(self.printed) if self.printed.strip() else "")

    def write(self, text: str) -> int:
        """Pass on only what is new, and nothing past the limit, so that a loop stays quick."""
        if self.room > 0:
            kept, begun = text[: self.room], bool(self.printed.strip())
            self.room -= len(kept)
            kept += "" if self.room else MORE
            self.printed += kept
            if begun:
                self.printer(kept)
            elif self.printed.strip():
                self.watcher(self.html)
        return len(text)

    def add(self, html: str) -> None:
        self.parts, self.printed = [self.html, html], ""

    def display(self, thing: Any) -> None:
        if len(self.things) < MOST_OUTPUTS:
            self.things.append(thing)
            self.add(shown(thing) + (plain(MORE) if len(self.things) == MOST_OUTPUTS else ""))

    def progress(self, task: str, share: float) -> None:
        self.watcher(f'{self.html}<label>{escape(task)} <progress value="{share:.2f}"></label>')


def display(*things: Any, raw: bool = False) -> None:
    """Show objects where `print` would write. With `raw`, each is {MIME type: data}."""
    for thing in things:
        if isinstance(sys.stdout, Result):
            sys.stdout.display(SimpleNamespace(_repr_mimebundle_=thing.copy) if raw else thing)

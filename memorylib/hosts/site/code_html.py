"""A cell of code as HTML: its code, and what it shows until Python starts."""

from collections.abc import Callable
from html import escape
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ...course.lessonfiles.cells import Cell, asks_a_question, only_shows
from .kernel.outputs import FORMATS as LIVE_FORMATS
from .kernel.outputs import plain
from .prose import prose
from .rehearsal import Rehearsed

# Best first. A widget's own view is not here: it needs a kernel, and its still is the HTML.
FORMATS: dict[str, Callable[[str], str]] = {
    "text/html": str,
    "text/markdown": prose,
    **{kind: show for kind, (_, show) in LIVE_FORMATS.items()},
    "text/plain": plain,
}


def _saved(output: dict[str, Any]) -> str:
    if output["output_type"] == "stream":
        return plain("".join(output["text"]))
    if output["output_type"] == "error":
        return plain(f"{output['ename']}: {output['evalue']}", "fault")
    data = output["data"]
    return next((show("".join(data[kind])) for kind, show in FORMATS.items() if kind in data), "")


def _code(cell: Cell, place: int) -> str:
    """Return the code. It is folded away if it is the set-up, is hidden, or only shows."""
    source, setup = cell.source, "setup" in cell.tags
    folded = setup or cell.collapsed or only_shows(source)
    if folded and asks_a_question(source):  # it is only the question's words, with its answer
        return ""
    coloured = highlight(f"{source}\n", PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    code = (
        f'<div class="editor"><div class="code" data-label="Code of cell {place + 1}" tabindex="0">'
        f"<div><pre><code>{coloured}</code></pre></div></div>"
        '<div class="buttons"><button type="button" disabled>Run</button>'
        '<button type="button" hidden>Reset</button><span class="note" role="status"></span></div>'
        "</div>"
    )
    if folded:
        label = "Set-up code" if setup else "Code"
        return f'<details class="folded-code"><summary>{label}</summary>{code}</details>'
    return code


def _note(rehearsed: Rehearsed, saved: str) -> str:
    if not rehearsed.error:
        return ""
    why = f"needs {rehearsed.lacks}, which is not available" if rehearsed.lacks else "does not run"
    kept = " Above is what it showed in the notebook." if saved else ""
    return f'<p class="kept">This code {escape(why)} on this page.{kept}</p>'


def code_html(cell: Cell, outputs: list[Any], place: int, rehearsed: Rehearsed) -> str:
    """Return a cell of code. If it was not rehearsed, or failed, it shows its saved `outputs`."""
    as_saved = bool(rehearsed.error) or "on-request" in cell.tags
    saved = "".join(map(_saved, outputs)) if as_saved else ""
    note, shown = _note(rehearsed, saved), rehearsed.wide
    if as_saved:
        shown = saved
    elif rehearsed.narrow != rehearsed.wide:
        shown = f'<div class="if-wide">{shown}</div><div class="if-narrow">{rehearsed.narrow}</div>'
    panel, inert = "", ""
    if rehearsed.still:
        panel, inert, note = " data-panel", " inert", f'<div class="still">{rehearsed.still}</div>'
    return (
        f'<div class="cell" data-cell="{place}"{panel}>{_code(cell, place)}'
        f'<div class="output"{inert}>{shown}</div>{note}</div>'
    )

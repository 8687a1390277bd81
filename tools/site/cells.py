"""A notebook's cells as HTML, with the outputs that were saved in it."""

import ast
import re
from collections.abc import Callable
from html import escape
from typing import Any

from nbconvert.filters.markdown_mistune import markdown2html_mistune
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from .lessons import joined

FORMATTER = HtmlFormatter(style="xcode", cssclass="code", wrapcode=True)
CODE_STYLE = "\n".join(FORMATTER.get_token_style_defs(".code"))  # type: ignore[no-untyped-call]
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def _prose(markdown: str) -> str:
    return f'<div class="prose">{markdown2html_mistune(markdown)}</div>'


def _plain(text: str) -> str:
    return f"<pre>{escape(TERMINAL_COLOUR.sub('', text))}</pre>"


# Best first. A widget's own view is not here: it needs a kernel, and its still is the HTML.
FORMATS: dict[str, Callable[[str], str]] = {
    "text/html": str,
    "text/markdown": _prose,
    "text/latex": lambda latex: f'<div class="prose">{escape(latex)}</div>',
    "image/png": lambda data: f'<img alt="A picture" src="data:image/png;base64,{escape(data)}">',
    "text/plain": _plain,
}


def _output(output: dict[str, Any]) -> str:
    if output["output_type"] == "stream":
        return _plain(joined(output["text"]))
    if output["output_type"] == "error":
        return _plain(f"{output['ename']}: {output['evalue']}")
    data = output["data"]
    return next((show(joined(data[kind])) for kind, show in FORMATS.items() if kind in data), "")


def _only_shows(source: str) -> bool:
    """Whether code is one call such as show.cards(...), which says no more than its output."""
    try:
        code = ast.parse(source, mode="eval").body
    except SyntaxError:
        return False
    return isinstance(code, ast.Call) and ast.unparse(code.func).startswith("show.")


def cell_html(cell: dict[str, Any]) -> str:
    """Return one cell. Code is folded away if it is the set-up, is hidden, or only shows."""
    source, metadata = joined(cell["source"]), cell.get("metadata", {})
    if cell["cell_type"] == "markdown":
        return _prose(source)
    if cell["cell_type"] != "code" or not source.strip():
        return ""
    code: str = highlight(source, PythonLexer(), FORMATTER)
    setup = "setup" in metadata.get("tags", [])
    if setup or metadata.get("jupyter", {}).get("source_hidden") or _only_shows(source):
        label = "Set-up code" if setup else "Code"
        code = f'<details class="folded-code"><summary>{label}</summary>{code}</details>'
    return code + "".join(f'<div class="output">{_output(o)}</div>' for o in cell["outputs"])

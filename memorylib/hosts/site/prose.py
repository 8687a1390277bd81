"""Markdown and its formulas as finished HTML, which needs no script."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from . import downloads
from .kernel.outputs import tex
from .programs import run_script

KATEX = "katex", "0.19.1"
ON_ONE_LINE = re.compile(r"\(\w+, \w+\)|\b\d-move")  # a position, or a move's name


class _Renderer(IPythonRenderer):
    """Jupyter's Markdown, with each formula marked for `typeset`."""

    def text(self, text: str) -> str:
        return ON_ONE_LINE.sub(r'<span class="one-line">\g<0></span>', super().text(text))

    def inline_math(self, body: str) -> str:
        return tex(body)

    def block_math(self, body: str) -> str:
        return tex(body, display=True)

    def latex_environment(self, name: str, body: str) -> str:
        name = name.replace("eqnarray", "align")  # KaTeX has only the newer one
        return tex(rf"\begin{{{name}}}{body}\end{{{name}}}", display=True)


def prose(markdown: str) -> str:
    """Return Markdown as HTML."""
    html = MarkdownWithMath(renderer=_Renderer(escape=False)).render(markdown)
    return f'<div class="prose">{html}</div>'


def typeset(soup: BeautifulSoup) -> None:
    """Set each formula that is marked."""
    if not (marked := soup.select(".tex")):
        return
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        downloads.unpack_npm(*KATEX, ["dist/katex.mjs"], folder)
        formulas = [(span.get_text(), span.has_attr("data-display")) for span in marked]
        (folder / "formulas.json").write_text(json.dumps(formulas), encoding="utf-8")
        run_script("set the formulas", "typeset.mjs", folder)
        done = json.loads((folder / "formulas.json").read_bytes())
    for span, html in zip(marked, done, strict=True):
        span.replace_with(BeautifulSoup(html, "html.parser"))

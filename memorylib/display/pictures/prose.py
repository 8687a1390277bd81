"""A lesson's words inside a panel: paragraphs, **bold**, *italics*, `code` and links to lessons."""

import re
from html import escape
from inspect import cleandoc

from ...common.typesetting import NOT_MATHS
from .markup import Html

CODE = "font-family:monospace;font-size:13px"
INLINE = re.compile(
    r"`(?P<code>[^`]+)`|\*\*(?P<b>.+?)\*\*|\*(?P<i>\S.*?)\*"
    r"|\[(?P<a>[^]]+)\]\((?P<lesson>[\w-]+\.ipynb)\)"
)


def _tag(found: re.Match[str]) -> str:
    if found["a"]:
        style = "color:var(--jp-content-link-color,#2f83c9);text-decoration:underline"
        return f'<a href="{found["lesson"]}" style="{style}">{found["a"]}</a>'
    if found["code"]:
        return f'<code style="{CODE}">{found["code"]}</code>'
    return f"<b>{found['b']}</b>" if found["b"] else f"<i>{found['i']}</i>"


def prose(text: str, rule: str | None = None) -> Html:
    """Return that much of Markdown as HTML, beside a coloured `rule`. All else stays text.

    >>> "<b>1/5</b> &lt; 1" in prose("So **1/5** < 1.").html
    True
    """
    text, parts = cleandoc(text), []
    for index, piece in enumerate(re.split(r"```\w*\n?", escape(text))):
        if index % 2:
            parts.append(f'<pre style="{CODE};margin:6px 0;overflow-x:auto">{piece.rstrip()}</pre>')
            continue
        for paragraph in filter(str.strip, piece.split("\n\n")):
            words = INLINE.sub(_tag, " ".join(paragraph.split()))
            parts.append(f'<div style="margin:6px 0">{words}</div>')
    edge = f";padding:0 10px;border-left:4px solid {rule}" if rule else ""
    style = f"font-size:15px;line-height:1.45;max-width:760px{edge}"
    return Html(f'<div {NOT_MATHS} style="{style}">{"".join(parts)}</div>', text)

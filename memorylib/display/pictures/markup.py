"""Tables and sentences as HTML that reads well in both themes and in an untrusted notebook."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from numbers import Rational
from typing import Any

from ...common import notation
from ...common.checks import quoted
from ...common.typesetting import CELL, NOT_MATHS, narrow, sideways
from ...game.rules import Move


@dataclass(frozen=True, repr=False)
class Html:
    """Finished HTML, and the same in plain text."""

    html: str
    text: str = ""
    holds: tuple[Any, ...] = ()  # what it was made from, where that may be a picture

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.text


def markup(thing: Any) -> str:
    """Return a picture, a table, a derivation, a sentence or a list of them as HTML."""
    if isinstance(thing, list | tuple):
        return "".join(map(markup, thing))
    if hasattr(thing, "_repr_html_"):
        return f'<div style="margin:4px 0">{thing._repr_html_()}</div>'
    return (
        f'<div {NOT_MATHS} style="margin:6px 0;font-size:15px;white-space:pre-wrap;'
        f'overflow-wrap:anywhere">{_cell(thing).html}</div>'
    )


def _cell(thing: Any) -> Html:
    if isinstance(thing, Move):
        thing = thing.label
    elif isinstance(thing, tuple) and thing and all(isinstance(move, Move) for move in thing):
        thing = " or ".join(move.label for move in thing)
    elif isinstance(thing, bool):
        thing = "yes" if thing else "no"
    elif isinstance(thing, float):
        digits = ".1e" if 0 < abs(thing) < 0.00005 else ".4f"
        thing = format(thing, digits).replace("-", notation.MINUS)
    elif isinstance(thing, Rational):
        short = int(thing.denominator) < notation.SHORT
        text = notation.with_decimal(thing) if short else f"≈ {notation.decimal(thing)}"
        return Html(notation.as_html(text) if int(thing.denominator) > 1 else text, text)
    if hasattr(thing, "_repr_html_"):
        return Html(thing._repr_html_(), repr(thing))
    return Html(escape(str(thing)), str(thing))


def table(headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> Html:
    """Return a table of `rows` under `headings`. Exact numbers show as fractions with decimals.

    >>> import memorylib as ml
    >>> table(["move", "worth"], ml.move_values(3, 1).items())
    move | worth
    1-move | −1/5 = −0.2
    2-move | −17/15 ≈ −1.133
    """
    cells = [[_cell(thing) for thing in row] for row in rows]
    for row in cells:
        if len(row) != len(headings):
            raise ValueError(f"there are {len(headings)} headings, but a row is {quoted(row)}")
    style = CELL.replace("5px 10px", "3px 5px" if narrow() else "3px 14px")
    head = "".join(f'<th scope="col" style="{style}">{_cell(h).html}</th>' for h in headings)
    body = "".join(
        "<tr>" + "".join(f'<td style="{style}">{cell.html}</td>' for cell in row) + "</tr>"
        for row in cells
    )
    lines = [map(str, headings), *([cell.text for cell in row] for row in cells)]
    return Html(
        sideways(
            f'<table {NOT_MATHS} style="border-collapse:collapse;table-layout:auto;font-size:14px;'
            'line-height:1.4;margin:0;border-bottom:1px solid #999999">'
            f"<tr>{head}</tr>{body}</table>"
        ),
        "\n".join(" | ".join(line) for line in lines),
    )


def folded(summary: str, content: Any, look: str = "") -> Html:
    """Return something that stays hidden until the reader opens it. `look` is its CSS class."""
    attribute = f' class="{look}"' if look else ""
    return Html(
        f'<details{attribute}><summary style="display:list-item;cursor:pointer">'
        f"{escape(summary)}</summary>{markup(content)}</details>"
    )


def callout(text: str, colour: str) -> Html:
    """Return a sentence with a coloured rule beside it. Whatever it holds stays text."""
    return Html(
        f'<div {NOT_MATHS} style="padding:6px 10px;border-left:4px solid {colour};'
        f'font-size:15px;line-height:1.4;overflow-wrap:anywhere">{escape(text)}</div>',
        text,
    )


def room(content: Any, height: int) -> Html:
    """Return something in a space at least that high, so that what follows it stays put."""
    html = f'<div style="display:flow-root;min-height:{height}px">{markup(content)}</div>'
    return Html(html, holds=(content,))

"""A derivation laid out as text, as HTML and as LaTeX."""

import html
import re
from dataclasses import dataclass
from textwrap import wrap

from ...common.notation import as_html, as_latex, terms_of, words_as_latex
from ...common.typesetting import CELL, face_colour, narrow, sideways

PAGE = 66  # letters in a line of LaTeX


def _card(face: str) -> str:
    colour = face_colour(face)
    return (
        '<span style="display:inline-block;width:26px;line-height:34px;text-align:center;'
        f"font-weight:bold;font-size:{17 if len(face) == 1 else 12}px;border-radius:5px;"
        f'background-color:#fffdf7;color:{colour};border:2px solid {colour}">'
        f"{html.escape(face)}</span>"
    )


def _unbroken(words: str) -> str:
    """Return words as HTML in which a line never ends inside n − 1, or V(n, k)."""
    return re.sub(
        r"V\([^)]*\)| [+−] ", lambda value: value[0].replace(" ", "&nbsp;"), html.escape(words)
    )


@dataclass(frozen=True)
class CaseLine:
    """One case, with its chance and its value as plain-text formulas."""

    cards: tuple[str, ...]
    words: str
    why: str
    chance: str
    worth: str


@dataclass(frozen=True)
class WriteUp:
    """A derivation ready to be written out. `sums` holds (words, formula) pairs."""

    title: str
    legend: str
    lines: list[CaseLine]
    sums: list[tuple[str, str]]
    tie: str = ""  # a sentence about moves that are worth the same
    in_symbols: bool = False  # then the result is long, and is given only once

    def text(self) -> str:
        """Return the derivation for a terminal."""
        out = [self.title, self.legend, ""]
        for number, line in enumerate(self.lines, 1):
            cards = "".join(f"[{face}]" for face in line.cards)
            out += [
                f"{number}. {cards} {line.words}",
                f"   {line.why}",
                f"   Chance {line.chance}; value {line.worth}",
            ]
        out += ["", *(f"{words or ' '} {formula}".rstrip() for words, formula in self.sums)]
        return "\n".join([*out, self.tie] if self.tie else out)

    def html(self) -> str:
        """Return the derivation for a screen, with the result first."""
        *steps, (words, value) = self.sums
        if steps[-1][1].startswith("= "):  # the last sum ends on its result
            exact, *rounded = value.split()
            end = " ".join(rounded) if "…" in exact and rounded else f"= {exact}"
            steps[-1] = (steps[-1][0], f"{steps[-1][1]} {end}")
        elif not steps[-1][1].endswith(value) and not self.in_symbols:
            steps.append((words, value))
        sums = "".join(
            f'<div style="margin:6px 10px">{html.escape(said)} {as_html(formula)}</div>'
            for said, formula in steps
        )
        return sideways(
            '<div style="max-width:820px;font-size:14px;line-height:1.4">'
            f'<div style="font-size:16px"><b>{html.escape(self.title)}</b></div>'
            '<div style="margin:4px 0;padding:2px 10px;border-left:4px solid #2f83c9">'
            f"<b>{html.escape(words)} {as_html(value)}</b>{self.tie and '. '}{self.tie}</div>"
            f'<div style="margin-bottom:6px">{html.escape(self.legend)}</div>'
            f"{self._list() if narrow() else self._table()}{sums}</div>"
        )

    def _table(self) -> str:
        head = "".join(
            f'<th scope="col" style="{CELL}">{name}</th>'
            for name in ("Case", "Cards", "What happens", "Chance", "Value")
        )
        rows = "".join(
            f'<tr style="background-color:transparent"><td style="{CELL}">{number}</td>'
            f'<td style="{CELL};white-space:nowrap">{" ".join(map(_card, line.cards))}</td>'
            f'<td style="{CELL}"><b>{html.escape(line.words)}</b><br>{_unbroken(line.why)}</td>'
            f'<td style="{CELL};white-space:nowrap">{as_html(line.chance)}</td>'
            f'<td style="{CELL};white-space:nowrap">{as_html(line.worth)}</td></tr>'
            for number, line in enumerate(self.lines, 1)
        )
        return (
            '<table style="border-collapse:collapse;table-layout:auto;font-size:14px;margin:0;'
            f'width:100%;border-bottom:1px solid #999999"><tr>{head}</tr>{rows}</table>'
        )

    def _list(self) -> str:
        cases = "".join(
            '<div style="padding:6px 0;border-top:1px solid #999999">'
            f'<div style="float:right;margin-left:8px">{" ".join(map(_card, line.cards))}</div>'
            f"<b>Case {number}. {html.escape(line.words)}</b> {_unbroken(line.why)}"
            f'<div style="clear:both">Chance {as_html(line.chance)}; '
            f"value {as_html(line.worth)}</div></div>"
            for number, line in enumerate(self.lines, 1)
        )
        return f'<div style="border-bottom:1px solid #999999">{cases}</div>'

    def latex(self) -> str:
        """Return the derivation for LaTeX's maths mode, in lines that fit a page."""

        def said(words: str, indent: str = "") -> list[str]:
            return [indent + words_as_latex(line) for line in wrap(words, PAGE)]

        def written(formula: str, label: str = "") -> list[str]:
            first, *rest = map(as_latex, terms_of(formula, PAGE))
            rows = [label + first, *(f"{{}}{row}" for row in rest)]
            return [rf"\quad {row}" for row in rows if row]

        rows = said(self.title) + said(self.legend)
        for number, line in enumerate(self.lines, 1):
            rows += said(f"{number}. {line.words}") + said(line.why, r"\quad")
            rows += written(line.chance, r"\textrm{Chance }")
            rows += written(line.worth, r"\textrm{Value }")
        for words, formula in self.sums:
            rows += said(words) + written(formula)
        body = [row + (r" \\[1ex]" if r"\frac" in row else r" \\") for row in rows + said(self.tie)]
        return "\n".join([r"\begin{array}{l}", *body, r"\end{array}"])

"""The layout of a derivation: for a terminal, for a notebook and for LaTeX."""

import html
from dataclasses import dataclass

from .notation import as_html, as_latex

# Dark enough to read on a white card, in colour or in grey.
FACE_COLOURS = ("#c2352b", "#1d66b0", "#1b7a4b", "#8347ad", "#a85a00", "#0b7285", "#b8317a")
CELL = "padding:5px 10px;text-align:left;vertical-align:middle;border-top:1px solid #999999"


def face_colour(face: str) -> str:
    """Return the colour of a picture, the same wherever it appears."""
    return FACE_COLOURS[(ord(face[0]) - ord("A")) % len(FACE_COLOURS)]


def _card(face: str) -> str:
    colour = face_colour(face)
    return (
        '<span style="display:inline-block;width:26px;line-height:34px;text-align:center;'
        f"font-weight:bold;font-size:{17 if len(face) == 1 else 11}px;border-radius:5px;"
        f'background-color:#fffdf7;color:{colour};border:2px solid {colour}">'
        f"{html.escape(face)}</span>"
    )


@dataclass(frozen=True)
class Line:
    """One case, with its chance and its worth as plain-text formulas."""

    cards: tuple[str, ...]
    words: str
    why: str
    chance: str
    worth: str


@dataclass(frozen=True)
class Board:
    """A derivation ready to be written out. `sums` holds (words, formula) pairs."""

    title: str
    legend: str
    lines: list[Line]
    sums: list[tuple[str, str]]

    def text(self) -> str:
        """Return the derivation for a terminal."""
        out = [self.title, self.legend, ""]
        for number, line in enumerate(self.lines, 1):
            cards = "".join(f"[{face}]" for face in line.cards)
            out += [
                f"{number}. {cards} {line.words}",
                f"   {line.why}",
                f"   Chance {line.chance}; worth {line.worth}",
            ]
        return "\n".join(
            [*out, "", *(f"{w or ' '} {formula}".rstrip() for w, formula in self.sums)]
        )

    def html(self) -> str:
        """Return the derivation for a notebook."""
        head = "".join(
            f'<th scope="col" style="{CELL}">{name}</th>'
            for name in ("Case", "Cards", "What happens", "Chance", "Worth")
        )
        rows = "".join(
            f'<tr style="background-color:transparent"><td style="{CELL}">{number}</td>'
            f'<td style="{CELL};white-space:nowrap">{" ".join(map(_card, line.cards))}</td>'
            f'<td style="{CELL}"><b>{html.escape(line.words)}</b><br>{html.escape(line.why)}</td>'
            f'<td style="{CELL};white-space:nowrap">{as_html(line.chance)}</td>'
            f'<td style="{CELL};white-space:nowrap">{as_html(line.worth)}</td></tr>'
            for number, line in enumerate(self.lines, 1)
        )
        *steps, result = [f"{html.escape(words)} {as_html(f)}" for words, f in self.sums]
        sums = "".join(f'<div style="margin:6px 10px">{step}</div>' for step in steps)
        return (
            '<div style="max-width:820px;font-size:14px;line-height:1.4">'
            f'<div style="font-size:16px"><b>{html.escape(self.title)}</b></div>'
            f'<div style="margin-bottom:6px">{html.escape(self.legend)}</div>'
            '<table style="border-collapse:collapse;table-layout:auto;font-size:14px;margin:0;'
            f'width:100%;border-bottom:1px solid #999999"><tr>{head}</tr>{rows}</table>{sums}'
            '<div style="margin-top:6px;padding:4px 10px;border-left:4px solid #2f83c9">'
            f"<b>{result}</b></div></div>"
        )

    def latex(self) -> str:
        """Return the derivation for a LaTeX document."""
        rows = [rf"\text{{{self.title}}}"]
        for number, line in enumerate(self.lines, 1):
            rows += [
                rf"\text{{{number}. {line.words}}}",
                rf"\quad\text{{Chance }}{as_latex(line.chance)}"
                rf"\text{{; worth }}{as_latex(line.worth)}",
            ]
        rows += [rf"\text{{{words} }}{as_latex(formula)}" for words, formula in self.sums]
        return r"$$\begin{array}{l}" + r" \\ ".join(rows) + r"\end{array}$$"

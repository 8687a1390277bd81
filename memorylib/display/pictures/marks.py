"""The marks that every picture is made of: boxes, lines and text. Each writes itself as SVG."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from textwrap import wrap
from typing import Any, Literal

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

# Colours that follow the theme: (on screen, on paper). Text takes its colour from the words round
# it, which is right in any program. "page" is only a guess, so no text may stand on it: VS Code,
# for one, puts widgets on white in a dark theme.
THEMED = {
    "ink": ("currentColor", "#1f2430"),
    "soft": ("currentColor", "#5f6672"),
    "page": ("var(--jp-layout-color0,var(--vscode-editor-background,#fff))", "#ffffff"),
    "faint": ("rgba(128,128,128,.28)", "#dcdcdc"),
    "wash": ("rgba(128,128,128,.1)", "#f3f3f3"),
}
# Mid-tones, which show on white and on black alike.
BLUE, ORANGE, GREEN, PURPLE, GREY = "#2f83c9", "#d9730d", "#1f9d6e", "#a068cf", "#8a8f98"
COLOURS = (BLUE, ORANGE, GREEN, PURPLE, GREY)  # in the order that a chart uses them
# For text on a fill that stays the same in both themes.
DARK, WHITE = "#1f2430", "#ffffff"
FONT = "system-ui,Segoe UI,Helvetica,Arial,sans-serif"
FONT_SCALE = 0.93  # for stills and paper, whose DejaVu Sans is wider than screen fonts
SMALLEST = 12  # pixels of text


def _paint(part: str, colour: str | None) -> str:
    paint = THEMED[colour][0] if colour in THEMED else colour or "none"
    return f"{part}:{paint}" + (f";{part}-opacity:.75" if colour == "soft" else "")


def _style(fill: str | None, stroke: str | None, width: float, dashed: bool) -> str:
    edge = f";{_paint('stroke', stroke)};stroke-width:{width:g}" if stroke else ""
    return f'style="{_paint("fill", fill)}{edge}{";stroke-dasharray:5 4" if dashed else ""}"'


@dataclass(frozen=True)
class Box:
    """A rectangle, with rounded corners if it has a radius."""

    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0
    line: float = 1
    dashed: bool = False

    @cached_property
    def svg(self) -> str:
        return (
            f'<rect x="{self.x:.1f}" y="{self.y:.1f}" width="{self.width:.1f}" '
            f'height="{self.height:.1f}" rx="{self.radius:.1f}" '
            f"{_style(self.fill, self.stroke, self.line, self.dashed)}/>"
        )


@dataclass(frozen=True)
class Path:
    """Lines through points, or with a fill, polygons. One that runs the other way cuts a hole."""

    contours: Sequence[Sequence[Point]]
    fill: str | None = None
    stroke: str | None = None
    line: float = 1
    dashed: bool = False

    @cached_property
    def svg(self) -> str:
        route = "".join(
            "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + ("Z" if self.fill else "")
            for points in self.contours
        )
        return f'<path d="{route}" {_style(self.fill, self.stroke, self.line, self.dashed)}/>'


@dataclass(frozen=True)
class Text:
    """One line of text, centred on y."""

    x: float
    y: float
    text: str
    size: float = 13
    colour: str = "ink"
    anchor: Anchor = "middle"
    bold: bool = False

    @cached_property
    def svg(self) -> str:
        weight = ";font-weight:600" if self.bold else ""
        return (
            f'<text x="{self.x:.1f}" y="{self.y + 0.35 * self.size:.1f}" '
            f'text-anchor="{self.anchor}" style="font-size:{self.size:.1f}px;'
            f'{_paint("fill", self.colour)}{weight}">{escape(self.text)}</text>'
        )


@dataclass(frozen=True)
class Cells:
    """Equal boxes of one colour, each with the same text. A big map is quick to paint this way."""

    centres: Sequence[Point]
    width: float
    height: float
    fill: str
    text: str
    size: float
    colour: str

    @property
    def parts(self) -> list[Box | Text]:
        """The same cells, one by one."""
        w, h = self.width, self.height
        return [
            *(Box(x - w / 2, y - h / 2, w, h, self.fill) for x, y in self.centres),
            *(Text(x, y, self.text, self.size, self.colour) for x, y in self.centres if self.text),
        ]

    @cached_property
    def svg(self) -> str:
        route = "".join(
            f"M{x - self.width / 2:.1f} {y:.1f}h{self.width:.1f}" for x, y in self.centres
        )
        boxes = f'<path d="{route}" {_style(None, self.fill, self.height, False)}/>'
        if len(self.text) != 1:
            return boxes + "".join(part.svg for part in self.parts[len(self.centres) :])
        xs = " ".join(f"{x:.0f}" for x, _ in self.centres)
        ys = " ".join(f"{y + 0.35 * self.size:.0f}" for _, y in self.centres)
        return (
            f'{boxes}<text x="{xs}" y="{ys}" text-anchor="middle" '
            f'style="font-size:{self.size:.1f}px;fill:{self.colour}">'
            f"{escape(self.text) * len(self.centres)}</text>"
        )


Mark = Box | Path | Text | Cells


def on_paper(marks: Iterable[Mark]) -> Iterator[Box | Path | Text]:
    """Yield the marks one by one, in colours that need no theme."""
    for mark in marks:
        for part in mark.parts if isinstance(mark, Cells) else [mark]:
            paints = {name: getattr(part, name, None) for name in ("fill", "stroke", "colour")}
            fixed: dict[str, Any] = {key: THEMED[c][1] for key, c in paints.items() if c in THEMED}
            yield replace(part, **fixed) if fixed else part


def text_width(text: str, size: float = 13) -> float:
    """Return a generous guess at a text's width: the reader's font is not known."""
    return 0.58 * size * len(text)


def wrapped(text: str, width: float, size: float = 13) -> list[str]:
    """Return a text as lines that fit a width."""
    letters = max(1, int(width / text_width("x", size)))
    return [text] if len(text) <= letters else wrap(text, letters, break_long_words=False) or [""]


def chip(x: float, y: float, height: float, text: str) -> list[Mark]:
    """Return a label centred on (x, y) that hides what is behind it."""
    width = text_width(text, SMALLEST) + 8
    box = Box(x - width / 2, y - height / 2, width, height, WHITE, radius=4)
    return [box, Text(x, y, text, SMALLEST, DARK)]


def stacked(x: float, y: float, text: str, size: float = 13, bold: bool = False) -> list[Mark]:
    """Return the marks of "−2/4" as a stacked fraction centred on (x, y); other text as it is."""
    top, slash, bottom = text.partition("/")
    if not slash:
        return [Text(x, y, text, size + 1, bold=bold)]
    sign, top = (top[0], top[1:]) if top[0] in "+−" else ("", top)
    half = text_width(max(top, bottom, key=len), size) / 2 + 2
    marks: list[Mark] = [
        Text(x, y - 0.65 * size, top, size, bold=bold),
        Path([[(x - half, y), (x + half, y)]], stroke="ink"),
        Text(x, y + 0.7 * size, bottom, size, bold=bold),
    ]
    return [*marks, Text(x - half - 2, y - 0.5, sign, size, "ink", "end", bold)] if sign else marks

"""A drawing made of marks, written once and shown in two ways.

In a running notebook it is inline SVG, which is quick, follows the theme and needs no matplotlib.
For committed notebooks and for paper, `stills` draws the same marks with matplotlib.
"""

import base64
import hashlib
import pathlib
from collections.abc import Iterable
from functools import partial
from html import escape
from math import ceil
from typing import Any

from ...common.settings import stills_wanted
from ...common.typesetting import sideways, width_for
from .marks import FONT, SMALLEST, WHITE, Box, Cells, Mark, Text, on_paper
from .saving import FileName, save


class Picture:
    """Marks on a canvas whose y runs downwards, and a description for a screen reader."""

    def __init__(
        self, width: float, height: float, description: str, marks: Iterable[Mark] = ()
    ) -> None:
        self.width, self.height, self.description = width, height, description
        self.marks = list(marks)

    def add(self, *marks: Mark) -> None:
        """Draw more marks, on top of those so far."""
        self.marks += marks

    def svg(self) -> str:
        """Return the picture as an SVG element."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" '
            f'aria-label="{escape(self.description)}" width="{self.width:.0f}" '
            f'viewBox="0 0 {self.width:.0f} {self.height:.0f}" style="display:block;'
            f'max-width:100%;height:auto;stroke-linejoin:round;font-family:{FONT}">'
            f"{''.join(mark.svg for mark in self.marks)}</svg>"
        )

    def save(self, path: FileName) -> pathlib.Path:
        """Write a .svg, .png or .pdf file, dark on white, and return its path."""
        drawn = {f".{kind}": partial(self._drawn, kind) for kind in ("png", "pdf")}
        return save(path, {".svg": self._svg_file, **drawn})

    def plot(self, ax: Any = None) -> Any:
        """Draw on a matplotlib Axes, or on a new figure, and return the Axes."""
        from .stills import plot

        return plot(self._on_white(), self.width, self.height, ax)

    def _on_white(self) -> list[Mark]:
        return [Box(0, 0, self.width, self.height, WHITE), *self.marks]

    def _svg_file(self) -> bytes:
        size = f'width="{self.width:.0f}" height="{self.height:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} '
            f'viewBox="0 0 {self.width:.0f} {self.height:.0f}" '
            f'style="stroke-linejoin:round;font-family:{FONT}">'
            f"<title>{escape(self.description)}</title>"
            f"{''.join(mark.svg for mark in on_paper(self._on_white()))}</svg>"
        ).encode()

    def _drawn(self, kind: str) -> bytes:
        from .stills import file

        return file(self.marks, self.width, self.height, kind, self.description)

    def _legible(self, html: str) -> str:
        """Let the picture shrink only as far as its text can, and then scroll."""
        sizes = [mark.size for mark in self.marks if isinstance(mark, Text | Cells) and mark.text]
        narrowest = ceil(round(self.width) * min(1, SMALLEST / min(sizes, default=2 * SMALLEST)))
        html = sideways(f'<div style="min-width:{narrowest}px">{html}</div>')
        hint = '<i class="on-screen">Scroll sideways for the rest →</i>'
        fits = width_for(narrowest) >= narrowest
        return html if fits else f'<div style="font-size:13px">{hint}</div>{html}'

    def _repr_html_(self) -> str:
        svg = self.svg()
        if not stills_wanted():
            return self._legible(svg)
        from .stills import png

        # The digest lets a test see that a still is out of date without comparing pixels.
        digest = hashlib.sha256(svg.encode()).hexdigest()[:12]
        pixels = base64.b64encode(png(self.marks, self.width, self.height)).decode()
        return self._legible(
            f'<img alt="{escape(self.description)}" width="{self.width:.0f}" '
            f'data-drawing="{digest}" style="max-width:100%;height:auto;border-radius:6px" '
            f'src="data:image/png;base64,{pixels}">'
        )

    def _repr_png_(self) -> bytes | None:
        """Return a still for viewers that drop an image inside HTML. It is a spare, so small."""
        if not stills_wanted():
            return None
        from .stills import png

        return png(self.marks, self.width, self.height, spare=True)

    def __repr__(self) -> str:
        return self.description


def still_png(content: object) -> bytes | None:
    """Return the first picture in some content as a PNG, if there is one and stills are wanted."""
    if isinstance(content, Picture):
        return content._repr_png_()  # noqa: SLF001
    parts = content if isinstance(content, list | tuple) else getattr(content, "holds", ())
    return next(filter(None, map(still_png, parts)), None)

"""A drawing made of marks, written once and shown in two ways.

In a running notebook it is inline SVG, which is quick, follows the theme and needs no matplotlib.
For committed notebooks and for paper, `stills` draws the same marks with matplotlib.
"""

import base64
import hashlib
from collections.abc import Iterable
from html import escape

from ..settings import stills_wanted
from .marks import FONT, Mark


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

    def _repr_html_(self) -> str:
        svg = self.svg()
        if not stills_wanted():
            return svg
        from .stills import png

        # The digest lets a test see that a still is out of date without comparing pixels.
        digest = hashlib.sha256(svg.encode()).hexdigest()[:12]
        pixels = base64.b64encode(png(self.marks, self.width, self.height)).decode()
        return (
            f'<div><img alt="{escape(self.description)}" width="{self.width:.0f}" '
            f'data-drawing="{digest}" style="max-width:100%;height:auto;border-radius:6px" '
            f'src="data:image/png;base64,{pixels}"></div>'
        )

    def __repr__(self) -> str:
        return self.description

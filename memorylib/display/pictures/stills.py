"""Pictures drawn with matplotlib: the stills of committed notebooks, and saved pictures."""

import io
from collections.abc import Iterable
from typing import Any

from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Patch, PathPatch, Rectangle
from matplotlib.path import Path as Outline
from matplotlib.text import Text as Lettering
from PIL import Image

from ...common.checks import quoted
from .marks import FONT_SCALE, Box, Mark, Path, Text, on_paper

ALIGN = {"start": "left", "middle": "center", "end": "right"}


def _patch(mark: Box | Path) -> Patch:
    if isinstance(mark, Path):
        outlines = [
            Outline([*points, points[0]], closed=True) if mark.fill else Outline(list(points))
            for points in mark.contours
        ]
        return PathPatch(Outline.make_compound_path(*outlines))
    corner = (mark.x, mark.y)
    if not mark.radius:
        return Rectangle(corner, mark.width, mark.height)
    return FancyBboxPatch(
        corner, mark.width, mark.height, f"round,pad=0,rounding_size={mark.radius}"
    )


def draw(marks: Iterable[Mark], width: float, height: float, axes: Axes) -> list[Artist]:
    """Fill `axes` with a picture. Text and lines are sized for a point to a unit."""
    axes.set(xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    artists: list[Artist] = []
    for order, mark in enumerate(on_paper(marks)):
        if isinstance(mark, Text):
            text = axes.text(
                mark.x,
                mark.y + 0.35 * mark.size,
                mark.text,
                fontsize=mark.size * FONT_SCALE,
                fontfamily="DejaVu Sans",
                fontweight="bold" if mark.bold else "normal",
                color=mark.colour,
                ha=ALIGN[mark.anchor],
                zorder=order,
                parse_math=False,
            )
            artists.append(text)
            continue
        patch = _patch(mark)
        patch.set(
            facecolor=mark.fill or "none",
            edgecolor=mark.stroke or "none",
            linewidth=mark.line,
            linestyle=(0, (5 / mark.line, 4 / mark.line)) if mark.dashed else "solid",
            joinstyle="round",
            zorder=order,
            clip_on=False,
        )
        artists.append(axes.add_artist(patch))
    return artists


class _Fitter(Artist):
    """Keeps text and lines in proportion to their axes, which a layout may resize at any time."""

    def __init__(self, artists: list[Artist]) -> None:
        super().__init__()
        self._texts = [(a, float(a.get_fontsize())) for a in artists if isinstance(a, Lettering)]
        self._patches = [(a, a.get_linewidth()) for a in artists if isinstance(a, Patch)]
        self.set(zorder=-1, in_layout=False)

    def draw(self, renderer: Any) -> None:
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        points = (right - left) / renderer.points_to_pixels(1)
        for text, size in self._texts:
            text.set_fontsize(max(1, size * points))
        for patch, line in self._patches:
            patch.set_linewidth(line * points)


def plot(marks: Iterable[Mark], width: float, height: float, axes: Any) -> Axes:
    """Fit a picture into a reader's axes, or into a new pyplot figure of its own size."""
    if axes is None:
        from matplotlib import pyplot

        axes = pyplot.figure(figsize=(width / 96, height / 96)).add_axes((0, 0, 1, 1))
    if not isinstance(axes, Axes):
        raise TypeError(f"ax must be one matplotlib Axes; got {quoted(axes)}")
    artists = draw(marks, width, height, axes)
    for artist in artists:
        artist.set_in_layout(False)
    axes.set_aspect("equal")
    axes.add_artist(_Fitter(artists))
    return axes


def file(
    marks: Iterable[Mark], width: float, height: float, kind: str, title: str, dpi: int = 216
) -> bytes:
    """Return a picture on white as a "png" or "pdf" file, with its description as the title."""
    content = io.BytesIO()
    with style.context(["default", {"pdf.fonttype": 42}]):  # whatever the reader's own style
        figure = Figure(figsize=(width / 72, height / 72))
        draw(marks, width, height, figure.add_axes((0, 0, 1, 1)))
        figure.savefig(content, format=kind, dpi=dpi, metadata={"Title": title})
    return content.getvalue()


def png(marks: Iterable[Mark], width: float, height: float, *, spare: bool = False) -> bytes:
    """Return a picture on white as a small PNG: twice its size for sharp screens, unless spare."""
    raw = io.BytesIO(file(marks, width, height, "png", "", dpi=72 if spare else 144))
    packed = io.BytesIO()
    colours = (64, Image.Quantize.MAXCOVERAGE) if spare else (256, Image.Quantize.MEDIANCUT)
    Image.open(raw).convert("RGB").quantize(*colours).save(packed, format="png", optimize=True)
    return packed.getvalue()

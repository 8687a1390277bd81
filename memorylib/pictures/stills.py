"""Pictures drawn with matplotlib: the stills of committed notebooks, and anything printed."""

import io
from collections.abc import Iterable

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Patch, PathPatch, Rectangle
from matplotlib.path import Path as Outline
from PIL import Image

from .marks import THEMED, Box, Cells, Mark, Path, Text

ALIGN = {"start": "left", "middle": "center", "end": "right"}
FONT_SCALE = 0.93  # DejaVu Sans, which comes with matplotlib, is wider than screen fonts


def _ink(colour: str | None) -> str:
    return THEMED[colour][1] if colour in THEMED else colour or "none"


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


def draw(
    marks: Iterable[Mark], width: float, height: float, axes: Axes, points_per_unit: float = 1
) -> None:
    """Fill `axes` with a picture. Text and lines are sized for that many points to a unit."""
    axes.set(xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    parts = [part for m in marks for part in (m.parts if isinstance(m, Cells) else [m])]
    for order, mark in enumerate(parts):
        if isinstance(mark, Text):
            axes.text(
                mark.x,
                mark.y + 0.35 * mark.size,
                mark.text,
                fontsize=mark.size * FONT_SCALE * points_per_unit,
                fontfamily="DejaVu Sans",
                fontweight="bold" if mark.bold else "normal",
                color=_ink(mark.colour),
                ha=ALIGN[mark.anchor],
                zorder=order,
                parse_math=False,
            )
            continue
        patch = _patch(mark)
        patch.set(
            facecolor=_ink(mark.fill),
            edgecolor=_ink(mark.stroke),
            linewidth=mark.line * points_per_unit,
            linestyle=(0, (5 / mark.line, 4 / mark.line)) if mark.dashed else "solid",
            joinstyle="round",
            zorder=order,
            clip_on=False,
        )
        axes.add_artist(patch)


def png(marks: Iterable[Mark], width: float, height: float, *, spare: bool = False) -> bytes:
    """Return a picture on white as a small PNG: twice its size for sharp screens, unless spare."""
    dpi = 72 if spare else 144
    figure = Figure(figsize=(width / 72, height / 72), dpi=dpi, facecolor="white")
    draw(marks, width, height, figure.add_axes((0, 0, 1, 1)))
    raw, packed = io.BytesIO(), io.BytesIO()
    FigureCanvasAgg(figure)
    figure.savefig(raw, format="png", dpi=dpi, facecolor="white")
    colours = (64, Image.Quantize.MAXCOVERAGE) if spare else (256, Image.Quantize.MEDIANCUT)
    Image.open(raw).convert("RGB").quantize(*colours).save(packed, format="png", optimize=True)
    return packed.getvalue()

"""Pages of pictures and photos, measured in points from the top left, as the bytes of a PDF."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from matplotlib import style
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from PIL.Image import Image

from ..pictures.marks import THEMED, Cells, Mark, Text
from ..pictures.picture import Picture
from ..pictures.stills import draw

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * 72, 11.0 * 72)}

Size = tuple[float, float]


@dataclass(frozen=True)
class Placed:
    """A picture or a photo, with its top left corner and the points to one of its units."""

    what: Picture | Image
    x: float = 0
    y: float = 0
    scale: float = 1


@dataclass(frozen=True)
class Page:
    """One side of a sheet: its own marks, and what is placed on top of them."""

    size: Size
    marks: list[Mark] = field(default_factory=list)
    placed: list[Placed] = field(default_factory=list)


def _grey(colour: str, black_below: float) -> str:
    red, green, blue = to_rgb(THEMED[colour][1] if colour in THEMED else colour)
    light = 0.299 * red + 0.587 * green + 0.114 * blue
    return to_hex((light, light, light)) if light >= black_below else "#000000"


def _in_grey(mark: Mark) -> Mark:
    # A printer makes grey from dots, which frays letters and thin lines: those go black sooner.
    if isinstance(mark, Cells):
        return replace(mark, fill=_grey(mark.fill, 0.2), colour=_grey(mark.colour, 0.5))
    if isinstance(mark, Text):
        return replace(mark, colour=_grey(mark.colour, 0.5))
    return replace(
        mark,
        fill=mark.fill and _grey(mark.fill, 0.2),
        stroke=mark.stroke and _grey(mark.stroke, 0.5),
    )


def _figure(page: Page) -> Figure:
    width, height = page.size
    figure = Figure(figsize=(width / 72, height / 72))
    for item in (Placed(Picture(width, height, "", page.marks)), *page.placed):
        what = item.what
        wide, high = what.width * item.scale, what.height * item.scale
        axes = figure.add_axes(
            (item.x / width, 1 - (item.y + high) / height, wide / width, high / height)
        )
        if isinstance(what, Picture):
            draw(map(_in_grey, what.marks), what.width, what.height, axes, item.scale)
        else:
            axes.imshow(what, interpolation="none", aspect="auto")
            axes.set_axis_off()
    return figure


def pdf(title: str, pages: Iterable[Page]) -> bytes:
    """Return pages as a PDF, with all but photos in grey. The same pages give the same bytes."""
    content = io.BytesIO()
    metadata = {"Title": title, "Creator": "memorylib", "CreationDate": None}
    # A reader's own matplotlibrc could crop the page. Type 42 keeps the text searchable.
    with (
        style.context(["default", {"pdf.fonttype": 42}]),
        PdfPages(content, metadata=metadata) as file,
    ):
        for page in pages:
            file.savefig(_figure(page))
    return content.getvalue()

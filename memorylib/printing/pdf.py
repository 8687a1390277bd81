"""Pages of pictures and photos, measured in points from the top left, as the bytes of a PDF."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

import numpy as np
from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D
from PIL.Image import Image

from ..pictures.marks import THEMED, Cells, Mark, Text
from ..pictures.picture import Picture
from ..pictures.stills import draw
from ..progress import Task
from .sizes import Size

FEW_PAGES = 4  # which are done before a bar could be read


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


class _Photos(Artist):
    """A page's photos. Each is stored once, where `imshow` would store it for both of its cards."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def draw(self, renderer: RendererBase) -> None:
        pixels: dict[int, Any] = {}
        for item in self._page.placed:
            if isinstance(photo := item.what, Image):
                if id(photo) not in pixels:
                    pixels[id(photo)] = np.asarray(photo.convert("RGBA"))[::-1]
                wide, high = photo.width * item.scale, photo.height * item.scale
                bottom = self._page.size[1] - item.y - high
                stretch = Affine2D().scale(wide, high)
                renderer.draw_image(renderer.new_gc(), item.x, bottom, pixels[id(photo)], stretch)


class _Content(io.BytesIO):
    """A file that reports each photo: matplotlib packs them all at the end, which is slow."""

    def __init__(self, step: Callable[[], None]) -> None:
        super().__init__()
        self._step = step

    def write(self, data: Any) -> int:
        if b"/Subtype /Image" in data:
            self._step()
        return super().write(data)


def _figure(page: Page) -> Figure:
    width, height = page.size
    figure = Figure(figsize=(width / 72, height / 72))
    for item in (Placed(Picture(width, height, "", page.marks)), *page.placed):
        if isinstance(what := item.what, Picture):
            wide, high = what.width * item.scale, what.height * item.scale
            axes = figure.add_axes(
                (item.x / width, 1 - (item.y + high) / height, wide / width, high / height)
            )
            draw(map(_in_grey, what.marks), what.width, what.height, axes, item.scale)
    figure.add_artist(_Photos(page))
    return figure


def pdf(title: str, pages: Sequence[Page]) -> bytes:
    """Return pages as a PDF, with all but photos in grey. The same pages give the same bytes."""
    metadata = {"Title": title, "Creator": "memorylib", "CreationDate": None}
    photos = {id(it.what) for page in pages for it in page.placed if isinstance(it.what, Image)}
    steps = count(1)
    # A reader's own matplotlibrc could crop the page. Type 42 keeps the text searchable.
    with (
        style.context(["default", {"pdf.fonttype": 42}]),
        Task("Making a PDF", len(pages) + len(photos)) as task,
    ):
        content = _Content(lambda: task.reach(next(steps)))
        # Not a `with`: after Ctrl+C, that would still pack every photo. It is only in memory.
        file: Any = PdfPages(content, metadata=metadata)
        for page in pages:
            file.savefig(_figure(page))
            if photos or len(pages) > FEW_PAGES:
                task.reach(next(steps))
        file.close()
    return content.getvalue()

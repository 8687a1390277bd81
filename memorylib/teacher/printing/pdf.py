"""Pages of pictures and photos, measured in points from the top left, as the bytes of a PDF.

ReportLab writes the file, because matplotlib sets text a letter at a time, which takes minutes for
a large pack of homework. The font is matplotlib's, so that sheets and stills look alike.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO

from matplotlib import get_data_path
from PIL.Image import Image
from PIL.ImageColor import getrgb
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from ...common.progress import progress
from ...display.pictures.marks import FONT_SCALE, Box, Mark, Path, Text, on_paper
from ...display.pictures.picture import Picture
from .sizes import Size

rl_config.useA85 = 0  # or every stream is spelt out in ASCII, which is slow and a quarter larger
REGULAR, BOLD = (
    TTFont(name, f"{get_data_path()}/fonts/ttf/{name}.ttf")
    for name in ("DejaVuSans", "DejaVuSans-Bold")
)
registerFont(REGULAR)
registerFont(BOLD)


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


def can_print(text: str) -> bool:
    """Return whether the font has every letter of a text, and all run from left to right.

    >>> can_print("Ζωή, 2 × −3"), can_print("確率"), can_print("שלום")
    (True, False, False)
    """
    return all(
        ord(letter) in BOLD.face.charToGlyph
        and unicodedata.bidirectional(letter) not in ("R", "AL")
        for letter in text
    )


def _grey(colour: str, black_below: float) -> float:
    # A printer makes grey from dots, which frays letters and thin lines: those go black sooner.
    red, green, blue = getrgb(colour)[:3]
    light = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    return light if light >= black_below else 0


def _write(canvas: Canvas, mark: Text) -> None:
    draw = {"middle": canvas.drawCentredString, "end": canvas.drawRightString}
    canvas.setFont((BOLD if mark.bold else REGULAR).fontName, mark.size * FONT_SCALE)
    canvas.setFillGray(_grey(mark.colour, 0.5))
    draw.get(mark.anchor, canvas.drawString)(mark.x, -mark.y - 0.35 * mark.size, mark.text)


def _draw(canvas: Canvas, mark: Box | Path) -> None:
    outline = canvas.beginPath()
    if isinstance(mark, Box):
        outline.roundRect(mark.x, -mark.y - mark.height, mark.width, mark.height, mark.radius)
    else:
        for points in mark.contours:
            for place, (x, y) in enumerate(points):
                (outline.lineTo if place else outline.moveTo)(x, -y)
            if mark.fill:
                outline.close()
    canvas.setFillGray(_grey(mark.fill or "white", 0.2))
    canvas.setStrokeGray(_grey(mark.stroke or "white", 0.5))
    canvas.setLineWidth(mark.line)
    canvas.setDash([5, 4] if mark.dashed else [])
    canvas.drawPath(outline, bool(mark.stroke), bool(mark.fill), FILL_NON_ZERO)


def _place(canvas: Canvas, item: Placed, height: float) -> None:
    canvas.saveState()
    canvas.transform(item.scale, 0, 0, item.scale, item.x, height - item.y)
    canvas.setLineJoin(1)  # round
    if isinstance(what := item.what, Image):
        canvas.drawImage(ImageReader(what), 0, -what.height)
    else:
        for mark in on_paper(what.marks):
            if isinstance(mark, Text):
                _write(canvas, mark)
            else:
                _draw(canvas, mark)
    canvas.restoreState()


def pdf(title: str, pages: Sequence[Page]) -> bytes:
    """Return pages as a PDF, with all but photos in grey. The same pages give the same bytes."""
    canvas = Canvas(content := BytesIO(), invariant=True, initialFontName=REGULAR.fontName)
    canvas.setTitle(title)
    canvas.setCreator("memorylib")
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in progress(pages, "Making a PDF"):
        canvas.setPageSize(page.size)
        for item in (Placed(Picture(*page.size, "", page.marks)), *page.placed):
            _place(canvas, item, page.size[1])
        canvas.showPage()
    canvas.save()
    return content.getvalue()

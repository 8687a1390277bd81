"""Sheets of cards to cut out."""

from collections.abc import Sequence
from math import ceil

from PIL.Image import Image

from ...display.pictures.marks import Box, Path, Text
from ...display.pictures.shapes import NAMES, shape
from .pdf import Page, Placed
from .sizes import MM, Size

COLUMNS = ROWS = 4
PAIRS_A_SHEET = COLUMNS * ROWS // 2
# The same on both papers, and the shape of an upright phone photo.
CARD_WIDTH, CARD_HEIGHT = 45 * MM, 60 * MM
# Room for scissors that wander.
BORDER = 3 * MM
# Of the pattern on the backs. It divides both sides of a card, so that no back gives a card away.
DIAMOND = 5 * MM


def _face(page: Page, face: Image | int, x: float, y: float) -> None:
    """Draw a photo, or the built-in shape of that number, on the card centred on (x, y)."""
    wide, high = CARD_WIDTH - 2 * BORDER, CARD_HEIGHT - 2 * BORDER
    if isinstance(face, int):
        page.marks.append(Box(x - wide / 2, y - high / 2, wide, high, None, "ink", 9, 1.2))
        page.marks.append(shape(face, x, y - 12, 0.7 * wide, "ink"))
        page.marks.append(Text(x, y + 54, NAMES[face], 14, bold=True))
        return
    # The whole photo, since a crop could cut somebody out of it.
    scale = min(wide / face.width, high / face.height)
    page.placed.append(Placed(face, x - scale * face.width / 2, y - scale * face.height / 2, scale))


def _sheet(size: Size, faces: Sequence[Image | int], title: str, backs: bool) -> Page:
    left, top = (size[0] - COLUMNS * CARD_WIDTH) / 2, (size[1] - ROWS * CARD_HEIGHT) / 2
    xs = [left + column * CARD_WIDTH for column in range(COLUMNS + 1)]
    ys = [top + row * CARD_HEIGHT for row in range(ROWS + 1)]
    # The lines overshoot, to line a ruler or a guillotine up with.
    cuts = [[(x, top - 9), (x, ys[-1] + 9)] for x in xs]
    cuts += [[(left - 9, y), (xs[-1] + 9, y)] for y in ys]
    advice = "Cut along the dashed lines. On thick paper the pictures will not show through."
    if backs:
        advice = "Print on both sides, at actual size. Cut along the dashed lines."
    page = Page(size)
    page.marks.append(Path(cuts, stroke="ink", line=0.5, dashed=True))
    page.marks.append(Text(left, top - 22, title, 12, anchor="start", bold=True))
    page.marks.append(Text(size[0] / 2, ys[-1] + 21, advice, 9))
    for index in range(2 * len(faces)):
        row, column = divmod(index, COLUMNS)
        _face(page, faces[index // 2], xs[column] + CARD_WIDTH / 2, ys[row] + CARD_HEIGHT / 2)
    return page


def _backs(size: Size) -> Page:
    """Return the other side of a sheet, which lines up whichever edge the printer turns it on.

    Printers shift that side by a few millimetres, so the pattern has no edges between the cards,
    and runs one diamond past the outer cuts.
    """
    wide, high = COLUMNS * CARD_WIDTH + 2 * DIAMOND, ROWS * CARD_HEIGHT + 2 * DIAMOND
    left, top, half = (size[0] - wide) / 2, (size[1] - high) / 2, DIAMOND / 2
    zigzag = [(left + step * half, step % 2 * half) for step in range(round(wide / half) + 1)]
    rows = [
        [(x, y - rise) for x, rise in zigzag] + [(x, y + rise) for x, rise in reversed(zigzag)]
        for y in (top + half + row * DIAMOND for row in range(round(high / DIAMOND)))
    ]
    return Page(size, [Box(left, top, wide, high, "#d0d0d0"), Path(rows, fill="#505050")])


def deck(size: Size, photos: Sequence[Image] = (), backs: bool = False) -> list[Page]:
    """Return full sheets with two cards of each photo, and built-in shapes in the places left.

    With `backs`, a page of card backs follows each sheet.
    """
    sheets = max(1, ceil(len(photos) / PAIRS_A_SHEET))
    faces: list[Image | int] = [*photos, *range(sheets * PAIRS_A_SHEET - len(photos))]
    pages = []
    for index in range(sheets):
        title = "Memory" if sheets == 1 else f"Memory: sheet {index + 1} of {sheets}"
        pages.append(_sheet(size, faces[index * PAIRS_A_SHEET :][:PAIRS_A_SHEET], title, backs))
        if backs:
            pages.append(_backs(size))
    return pages

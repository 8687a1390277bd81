"""Cards drawn as cards."""

import re
from collections.abc import Mapping
from math import ceil

from ..checks import quoted, whole
from ..typesetting import face_colour
from .marks import WHITE, Box, Mark, Text, text_width
from .picture import Picture
from .shapes import shape

FACE, BACK, BACK_EDGE, KNOWN = "#fffdf7", "#27496d", "#7fa3c7", "#d5e2ef"
ASPECT = 1.36


def card(x: float, y: float, width: float, face: str) -> list[Mark]:
    """Return one card centred on (x, y): "A" face up, "a" known, "?" unseen or "_" taken."""
    height = width * ASPECT
    frame = (x - width / 2, y - height / 2, width, height)
    radius = width / 8
    if face == "_":
        return [Box(*frame, None, "faint", radius, 1.5, dashed=True)]
    if face == "?":
        return [Box(*frame, BACK, BACK_EDGE, radius, 1.5), Text(x, y, "?", width / 2, WHITE)]
    colour, known = face_colour(face.upper()), face.islower()
    return [
        Box(*frame, KNOWN if known else FACE, BACK_EDGE if known else colour, radius, 1.5),
        *([Box(*frame, None, BACK, radius, 2, dashed=True)] if known else []),
        shape(ord(face[0].upper()) - ord("A"), x, y - 0.17 * height, 0.58 * width, colour),
        Text(x, y + 0.29 * height, face.upper(), 0.4 * width, colour, bold=True),
    ]


def _spoken(row: str) -> str:
    names = [f"{c} face up" if c.isupper() else f"{c.upper()} known" for c in row if c.isalpha()]
    names += [f"{row.count(c)} {word}" for c, word in (("?", "unseen"), ("_", "taken")) if c in row]
    return ", ".join(names)


def cards(rows: str | Mapping[str, str], *, columns: int = 1) -> Picture:
    """Return a picture of a row of cards, or of several: {caption: row}.

    In a row, a capital is a card face up, a small letter a known card lying face down, "?" an
    unseen card, "_" the place of a card taken, a space a gap, and a line break starts a new line.

    >>> cards("aB????")
    Cards: A known, B face up, 4 unseen.
    """
    captioned = {"": rows} if isinstance(rows, str) else rows
    if not isinstance(captioned, Mapping) or not captioned:
        raise TypeError(f'cards needs text such as "aB????"; got {quoted(rows)}')
    for row in captioned.values():
        if not isinstance(row, str) or not re.fullmatch(r"[A-Za-z?_ \n]+", row):
            raise ValueError(f'a row holds letters, "?", "_" and spaces; got {quoted(row)}')
    columns = whole(columns, "columns", 1, 8)
    lines = [line for row in captioned.values() for line in row.split("\n")]
    longest = max(1.0, *(len(line) - 0.6 * line.count(" ") for line in lines))
    pitch = min(56, (760 / columns - 24) / longest)
    width = 0.86 * pitch
    tall = width * ASPECT + 8
    caption_height = 24 if any(captioned) else 0
    cell_width = max(longest * pitch, *(text_width(str(caption), 14) for caption in captioned)) + 24
    cell_height = tall * max(row.count("\n") + 1 for row in captioned.values()) + caption_height + 8
    spoken = [f"{str(c).rstrip('.') or 'Cards'}: {_spoken(row)}." for c, row in captioned.items()]
    height = cell_height * ceil(len(captioned) / columns) + 4
    picture = Picture(cell_width * columns, height, " ".join(spoken))
    for index, (caption, row) in enumerate(captioned.items()):
        left, top = 10 + index % columns * cell_width, 10 + index // columns * cell_height
        if caption:
            picture.add(Text(left, top + 8, str(caption), 14, anchor="start"))
        x, y = left, top + caption_height + width * ASPECT / 2
        for face in row:
            if face == "\n":
                x, y = left, y + tall
            elif face == " ":
                x += 0.4 * pitch
            else:
                picture.add(*card(x + width / 2, y, width, face))
                x += pitch
    return picture

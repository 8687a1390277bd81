"""Cards drawn as cards."""

import re
from collections.abc import Mapping
from math import ceil

from ...common.checks import checked_int, quoted
from ...common.typesetting import face_colour, width_for
from .marks import SMALLEST, WHITE, Box, Mark, Text, text_width, wrapped
from .picture import Picture
from .shapes import shape

FACE, BACK, BACK_EDGE, KNOWN = "#fffdf7", "#27496d", "#7fa3c7", "#d5e2ef"
ASPECT = 1.36
WIDTH, CLOSEST = 760, 30  # from one card to the next; a row that needs less is broken


def card(x: float, y: float, width: float, face: str) -> list[Mark]:
    """Return one card centred on (x, y): "A" face up, "a" known, "?" unseen or "_" taken."""
    height = width * ASPECT
    frame = (x - width / 2, y - height / 2, width, height)
    radius = width / 8
    if face == "_":
        return [Box(*frame, None, "faint", radius, 1.5, dashed=True)]
    if face == "?":
        return [
            Box(*frame, BACK, BACK_EDGE, radius, 1.5),
            Text(x, y, "?", max(SMALLEST, width / 2), WHITE),
        ]
    colour, known = face_colour(face.upper()), face.islower()
    return [
        Box(*frame, KNOWN if known else FACE, BACK_EDGE if known else colour, radius, 1.5),
        *([Box(*frame, None, BACK, radius, 2, dashed=True)] if known else []),
        shape(ord(face[0].upper()) - ord("A"), x, y - 0.17 * height, 0.58 * width, colour),
        Text(x, y + 0.29 * height, face.upper(), max(SMALLEST, 0.4 * width), colour, bold=True),
    ]


def _spoken(row: str) -> str:
    names = [f"{c} face up" if c.isupper() else f"{c.upper()} known" for c in row if c.isalpha()]
    names += [f"{row.count(c)} {word}" for c, word in (("?", "unseen"), ("_", "taken")) if c in row]
    return ", ".join(names)


def _length(line: str) -> float:
    return len(line) - 0.6 * line.count(" ")


def _broken(row: str, most: float) -> list[str]:
    """Return a row's lines, with any that is longer than `most` cards cut into equal parts."""
    lines = []
    for line in row.split("\n"):
        size = ceil(len(line) / ceil(_length(line) / most)) if _length(line) > most else None
        lines += [line[at : at + size] for at in range(0, len(line), size)] if size else [line]
    return lines


def cards(rows: str | Mapping[str, str], *, columns: int = 1) -> Picture:
    """Return a picture of `rows`: one row of cards, or {caption: row} laid out in `columns`.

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
    room = width_for(WIDTH)
    columns = checked_int(columns, "columns", 1, 8)
    if room < WIDTH:
        columns = min(columns, max(1, room // 160))
    inside = room / columns - 24
    lines = {caption: _broken(row, inside // CLOSEST + 0.4) for caption, row in captioned.items()}
    words = {caption: wrapped(str(caption), inside, 14) for caption in captioned}
    longest = max(1.0, *(_length(line) for row in lines.values() for line in row))
    pitch = min(56, inside / longest)
    width = 0.86 * pitch
    tall = width * ASPECT + 8
    caption_height = 6 + 18 * max(map(len, words.values())) if any(captioned) else 0
    widest = max(text_width(line, 14) for caption in words.values() for line in caption)
    cell_width = max(longest * pitch, widest) + 24
    cell_height = tall * max(map(len, lines.values())) + caption_height + 8
    spoken = [f"{str(c).rstrip('.') or 'Cards'}: {_spoken(row)}." for c, row in captioned.items()]
    height = cell_height * ceil(len(captioned) / columns) + 4
    picture = Picture(cell_width * columns, height, " ".join(spoken))
    for index, caption in enumerate(captioned):
        left, top = 10 + index % columns * cell_width, 10 + index // columns * cell_height
        for number, line in enumerate(words[caption] if caption else (), -len(words[caption])):
            at = top + caption_height + 2 + 18 * number  # a short caption stays next to its cards
            picture.add(Text(left, at, line, 14, anchor="start"))
        x, y = left, top + caption_height + width * ASPECT / 2
        for face in "\n".join(lines[caption]):
            if face == "\n":
                x, y = left, y + tall
            elif face == " ":
                x += 0.4 * pitch
            else:
                picture.add(*card(x + width / 2, y, width, face))
                x += pitch
    return picture

"""The board's style sheet: `board.css`, and the rules that follow from the drawn cards."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from ...common.typesetting import face_colour
from ...game.deck_text import RANKS
from ...game.rules import face_name
from ..pictures.cards import BACK, BACK_EDGE, FACE, KNOWN
from ..pictures.marks import DARK
from ..pictures.picture import Picture
from ..pictures.shapes import NAMES, shape

MOST_COLUMNS = 13
COLOURS = {"back": BACK, "back-edge": BACK_EDGE, "paper": FACE, "known": KNOWN, "dark": DARK}


@cache
def style_sheet() -> str:
    """Return the board's styles, with a class for each picture and for each width of grid."""
    rules = [
        f".ml-{width}-{columns} {{ --ml-{width}:{columns} }}"
        for width in ("wide", "medium", "narrow")
        for columns in range(1, MOST_COLUMNS + 1)
    ]
    for index in range(len(NAMES)):
        drawing = Picture(44, 44, "", [shape(index, 22, 22, 40, face_colour(face_name(index)))])
        image = f'url("data:image/svg+xml,{quote(drawing.svg(), safe=" ,=:/;")}")'
        rules.append(f".ml-face-{index} {{ --ml-face:{image} }}")
    rules += [f'.ml-rank-{rank} {{ --ml-rank:"{rank}" }}' for rank in RANKS]
    rules += [f".ml-board {{ --ml-{name}:{colour} }}" for name, colour in COLOURS.items()]
    fixed = Path(__file__).with_name("board.css").read_text(encoding="utf-8")
    return f"<style>{fixed}{''.join(rules)}</style>"

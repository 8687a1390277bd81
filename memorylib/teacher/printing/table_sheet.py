"""A table of values to fill in, each from those before it, and its answer key."""

from ...common.notation import fraction, signed
from ...display.pictures.marks import Box, Text
from ...game.exact.values import move_values, value
from ...game.explanations.derivation import explain
from ...game.rules import Move
from .by_hand import Numbers
from .layout import BODY, LEADING, wrapped
from .pdf import Page
from .sheet import BOX, Worksheet
from .sizes import Size
from .worksheet import move_to_work, worked_example

PAIRS, CELL = 4, 50
ASKED = [(3, 3), (3, 2), (3, 1), (3, 0), (4, 0)]
ABOUT = (
    f"The position (2, 1) has n = 2 pairs and k = 1 known card. Its value is "
    f"{fraction(value(2, 1))}: the average lead of the player who moves, when both play "
    "their best.",
    "Fill in (3, 3) first. There, every card that you turn is a match.",
    "Questions 1 to 4 give the other boxes. Copy each answer here: later questions use it.",
)


def _table(sheet: Worksheet) -> None:
    """Draw the table, with what it means beside it."""
    top, pitch = sheet.y + 16, BOX + 2
    for k in range(PAIRS + 1):
        sheet.add(Text(sheet.left + 62 + CELL * k, top - 9, f"k = {k}", BODY, bold=True))
    for n in range(1, PAIRS + 1):
        y = top + pitch * (n - 0.5)
        sheet.write(sheet.left, y, f"n = {n}", bold=True)
        for k in range(n + 1):
            x = sheet.left + 62 + CELL * k
            sheet.add(Box(x - CELL / 2 + 1, y - BOX / 2, CELL - 2, BOX, "wash", radius=4))
            sheet.box(x, y, CELL - 2, signed(fraction(value(n, k))), given=(n, k) not in ASKED)
    x, y = sheet.left + 50 + CELL * (PAIRS + 1), sheet.y + 7
    for paragraph in ABOUT:
        lines = wrapped(paragraph, sheet.right - x)
        sheet.write(x, y, *lines)
        y += LEADING * len(lines) + 5
    sheet.y = top + pitch * PAIRS


def _work(sheet: Worksheet, title: str, words: str, n: int, k: int, move: Move) -> None:
    steps = explain(n, k, move)
    move_to_work(sheet, title, words, Numbers([steps], 0), steps)


def _compare(sheet: Worksheet, number: int, n: int, k: int, unseen: str) -> None:
    words = (
        f"The unseen cards are {unseen}. The 2-move is worth "
        f"{fraction(move_values(n, k)[Move.TWO])}. Now work out the 1-move: after a new card, you "
        "play safe and turn a known card. Copy the larger of the two values into the table."
    )
    _work(sheet, f"{number}. The position ({n}, {k})", words, n, k, Move.ONE)


def table_sheet(size: Size, *, key: bool) -> list[Page]:
    """Return the pages of the table of values, or of its answer key."""
    sheet = Worksheet(size, "A table of values", key)
    _table(sheet)
    sheet.section("Worked example: the 2-move at (3, 2), where an A and a B are known")
    worked_example(sheet, explain(3, 2, Move.TWO))
    _compare(sheet, 1, 3, 2, "A, B, C, C")
    _compare(sheet, 2, 3, 1, "A, B, B, C, C")
    start = "No card is known, so you must play the 2-move. After your first card,"
    _work(sheet, "3. The position (3, 0)", f"{start} 5 cards are unseen.", 3, 0, Move.TWO)
    sheet.fill(
        "A game of 3 pairs starts at (3, 0). Is it better to go first or second? ___",
        "first" if value(3) > 0 else "second",
        width=80,
    )
    _work(sheet, "4. If you have time: (4, 0)", f"{start} 7 cards are unseen.", 4, 0, Move.TWO)
    return sheet.pages

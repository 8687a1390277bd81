"""A map of the best moves to colour, questions on the rule and on who starts, and their key."""

from typing import Any

from ...common.notation import MINUS, signed
from ...course.homework.definitions import MOVES
from ...course.homework.the_rule import RULE, working_of_rule
from ...display.pictures.marks import Box, Path, Text
from ...game.exact.published_rule import EXCEPTIONS
from ...game.exact.values import best_moves, move_values, value
from ...game.rules import Move
from .layout import BODY, LEADING, WIDTH, wrapped
from .pdf import Page
from .sheet import BOX, Worksheet
from .sizes import Size

PAIRS = 12  # with fewer, the passes look like one line of squares
SQUARES = [(n, k) for n in range(3, PAIRS + 1) for k in range(1, n)]
WIDE, HIGH = 49, 31
# The worked examples: one for each move, and the tie.
EXAMPLES = {
    (3, 1): "The 1-move has the larger value. Draw stripes.",
    (3, 2): "The 2-move has the larger value. Leave the square white.",
    (5, 4): "Both values are below 0, and k is 2 or more. So pass, which is then worth 0. "
    "Shade the whole square.",
    (4, 3): "The 2-move and the pass are both worth 0. Leave this tie white.",
}
(EXCEPTION,) = EXCEPTIONS
BEYOND = [(13, 5), (14, 9), (14, 11)]


def rounded(number: Any) -> str:
    """Return a value with its sign and three decimal places, which tell the best move at (6, 1)."""
    return signed(f"{float(number):.3f}".replace("-", MINUS)) if number else "0"


def _square(sheet: Worksheet, x: float, y: float, n: int, k: int, coloured: bool) -> None:
    """Draw a position's square from its top left corner, with the values of two moves."""
    move = max(best_moves(n, k)) if coloured else Move.TWO
    sheet.add(Box(x, y, WIDE, HIGH, "#b0b0b0" if move == Move.ZERO else None, "ink", line=0.7))
    if move == Move.ONE:
        stripes = [[(x + at, y + HIGH), (x + at + 9, y)] for at in range(0, WIDE - 8, 8)]
        sheet.add(Path(stripes, stroke="#a0a0a0", line=0.8))
    values = move_values(n, k)
    for down, each in ((9, Move.ONE), (22, Move.TWO)):
        sheet.add(Text(x + WIDE / 2, y + down, rounded(values[each]), 9))


def _examples(sheet: Worksheet) -> None:
    sheet.section(
        "Worked examples",
        "Each square is a position (n, k), with n pairs on the table and k known cards. The top "
        "number is the value of the 1-move. The bottom number is the value of the 2-move.",
    )
    for index, ((n, k), words) in enumerate(EXAMPLES.items()):
        x, y = sheet.left + index % 2 * (WIDTH / 2 + 4), sheet.y + index // 2 * (HIGH + 14) + 3
        _square(sheet, x, y, n, k, True)
        lines = wrapped(f"At ({n}, {k}): {words[0].lower()}{words[1:]}", WIDTH / 2 - WIDE - 16)
        sheet.write(x + WIDE + 7, y + (HIGH - LEADING * (len(lines) - 1)) / 2, *lines)
    sheet.y += 2 * (HIGH + 12) + 2


def _map(sheet: Worksheet) -> None:
    sheet.section(
        "1. Colour the map",
        "Mark the best move in every square, with a pencil or in two colours. Take care with "
        "numbers below 0: −0.1 is larger than −0.3. In the bottom row only 1 card is known, so you "
        "cannot pass there.",
    )
    left, bottom = sheet.right - WIDE * (PAIRS - 2), sheet.y + HIGH * (PAIRS - 1) + 2
    for n, k in SQUARES:
        coloured = sheet.key or (n, k) in EXAMPLES
        _square(sheet, left + WIDE * (n - 3), bottom - HIGH * k, n, k, coloured)
    for n in range(3, PAIRS + 1):
        sheet.add(Text(left + WIDE * (n - 2.5), bottom + 10, f"n = {n}", 9, bold=True))
    for k in range(1, PAIRS):
        x = left + WIDE * max(0, k - 2) - 3
        sheet.add(Text(x, bottom - HIGH * (k - 0.5), f"k={k}", 9, anchor="end", bold=True))
    y = sheet.y + 12
    for move, look in ((Move.ONE, "stripes"), (Move.TWO, "white"), (Move.ZERO, "shaded")):
        lines = wrapped(MOVES[move], 270 - (y - sheet.y) * 0.9)
        sheet.write(sheet.left, y, f"{move.label}: {look}", bold=True)
        sheet.write(sheet.left, y + LEADING, *lines)
        y += LEADING * (len(lines) + 1) + 5
    sheet.y = bottom + 20


def _pattern(sheet: Worksheet) -> None:
    sheet.section("2. Find the pattern")
    sheet.ask(
        "Work out n + k for some squares with stripes. What do you notice? "
        "Which square does not fit?",
        f"In the squares with stripes, n + k is even. Only {EXCEPTION} does not fit.",
    )


def _rule(sheet: Worksheet) -> None:
    # Overleaf, because it answers the question before.
    sheet.section("3. Use the rule", "Use the first line that fits.", keep=200)
    for label, words in RULE:
        sheet.text(words, label)
    sheet.text(f"At (11, 8): {working_of_rule(11, 8)}", "Example")
    for n, k in BEYOND:
        sheet.ask(f"Which move is best at ({n}, {k})? Show your working.", working_of_rule(n, k))
    sheet.ask(
        "The passes are near the top of each column. "
        "Why is a gamble bad when many cards are known?",
        "Each known card has an unseen partner. So your second card is likely to be a gift for "
        "your opponent.",
        lines=2,
    )


def _first_or_second(sheet: Worksheet) -> None:
    sheet.section(
        "4. First or second?",
        "A game starts at (n, 0), and the first player moves. With 2 pairs the value is below 0, "
        "so it is better to go second. For each deck, write 1st or 2nd.",
    )
    pitch = (WIDTH - 36) / (PAIRS - 1)
    for label, down in (("Pairs", 8), ("Value", 24), ("Go", 34 + BOX / 2)):
        sheet.write(sheet.left, sheet.y + down, label, bold=True)
    for n in range(2, PAIRS + 1):
        x = sheet.left + 36 + pitch * (n - 1.5)
        sheet.add(Text(x, sheet.y + 8, str(n), BODY, bold=True))
        sheet.add(Text(x, sheet.y + 24, rounded(value(n)), 9))
        sheet.box(x, sheet.y + 34 + BOX / 2, pitch - 4, "1st" if value(n) > 0 else "2nd", n == 2)
    sheet.y += 42 + BOX
    sheet.ask(
        "From 7 pairs on there is a pattern. What is it? "
        "Would you go first or second with 26 pairs?",
        "Go first if the number of pairs is odd, and second if it is even. With 26 pairs, go "
        f"{'first' if value(26) > 0 else 'second'}.",
        lines=2,
    )


def map_sheet(size: Size, *, key: bool) -> list[Page]:
    """Return the pages of the map of moves, or of its answer key."""
    sheet = Worksheet(size, "A map of the best moves", key)
    _examples(sheet)
    _map(sheet)
    _pattern(sheet)
    _rule(sheet)
    _first_or_second(sheet)
    return sheet.pages

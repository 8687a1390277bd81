"""A sheet on which two students count who wins, and a key with the exact chances."""

from ...common.notation import fraction, percent
from ...display.pictures.cards import cards
from ...display.pictures.marks import Box, Text
from ...game.exact.strategies.basic import gambler, perfect
from ...game.exact.strategies.outcomes import outcomes
from .layout import BODY, WIDTH
from .pdf import Page
from .sheet import Worksheet
from .sizes import Size

RESULTS = ("First player wins", "Second player wins", "Draw")
LABELS, HIGH = 105, 26
EXAMPLE = {
    "1. Shuffle, and lay the cards face down.": "????",
    "2. The first player misses. The cards stay face up.": "AB??",
    "3. The second player turns a moon, and takes both.": "ABB?",
}
GAMBLE = "If your first card is new, always turn a second unseen card."
SAFE = (
    "Count before each move. With 4 pairs and 2 cards face up, or 3 pairs and 1 card face up, play "
    "safe: if your first card is new, your turn ends. In every other position, gamble."
)
# (heading, how to play, pairs, the strategy of both players)
EXPERIMENTS = (
    ("A. 2 pairs, 10 games: always gamble", GAMBLE, 2, gambler),
    ("B. 4 pairs, 4 games: always gamble", GAMBLE, 4, gambler),
    ("C. 4 pairs, 4 games: play by the rule", SAFE, 4, perfect),
)


def _grid(sheet: Worksheet, rows: dict[str, list[str]]) -> None:
    wide = (WIDTH - LABELS) / len(RESULTS)
    for column, result in enumerate(RESULTS):
        sheet.add(Text(sheet.left + LABELS + wide * (column + 0.5), sheet.y + 6, result, BODY))
    sheet.y += 15
    for label, cells in rows.items():
        sheet.write(sheet.left, sheet.y + HIGH / 2, label)
        for column, words in enumerate(cells):
            x = sheet.left + LABELS + wide * column
            sheet.add(Box(x, sheet.y, wide, HIGH, None, "ink", line=0.7))
            sheet.add(Text(x + wide / 2, sheet.y + HIGH / 2, words, 11, bold=True))
        sheet.y += HIGH
    sheet.y += 3


def tally_sheet(size: Size, *, key: bool) -> list[Page]:
    """Return the page of the tally sheet, or of its key."""
    sheet = Worksheet(size, "Who wins: first or second?", key)
    sheet.section("Worked example: one game with 2 pairs")
    sheet.picture(cards(EXAMPLE, columns=3), 0.7)
    sheet.text(
        "The second player moves again and takes the stars too. The second player has more pairs, "
        "so put one mark under “Second player wins”."
    )
    sheet.section(
        "How to play",
        "Play in twos, and take turns to be the first player. Shuffle, and lay the cards face "
        "down. Leave each card face up once it is turned, so that nobody forgets it. If your first "
        "card matches a face-up card, take that pair. If your first card is new and your second "
        "card is its partner, take that pair. If your second card matches an older face-up card, "
        "your opponent takes that pair. Whoever takes a pair moves next. If nobody takes a pair, "
        "the other player moves. A card is new if it matches no face-up card.",
    )
    for title, words, pairs, strategy in EXPERIMENTS:
        sheet.section(title, words)
        result = outcomes(pairs, players=[strategy] * 2)
        chances = [*result.wins, result.draw]
        rows = dict.fromkeys(("Our games", "The whole class"), [""] * len(RESULTS))
        if key:
            rows = {
                "Exact chance": [fraction(chance) for chance in chances],
                "Share of games": [percent(chance, 0) for chance in chances],
            }
        _grid(sheet, rows)
    sheet.y += 8
    sheet.ask(
        "Compare the class’s totals in B and C. "
        "Does the way of playing change who should go first?",
        "Yes. If both always gamble, the first player wins more often. By the rule, the second "
        "player does, but only a little: one class may well see the opposite.",
        lines=2,
    )
    return sheet.pages

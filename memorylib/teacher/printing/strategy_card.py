"""The strategy card: the rule for winning and the map of best moves, on one page."""

from ...display.pictures.maps import move_map
from ...display.pictures.marks import Box, Text
from ...game.exact.values import value
from ...game.rules import Move, Rules
from .layout import WIDTH, Column
from .pdf import Page
from .sizes import Size

PAIRS = 16  # two sheets of the printed deck
TO_WIN = Rules(goal="win")
NAMES = {Move.ONE: "play safe", Move.TWO: "gamble", Move.ZERO: "pass"}
# Lesson 6 finds this rule. The first line that is true gives the move.
LINES = {
    "No card is known": Move.TWO,
    "The number of untouched pairs is even": Move.ONE,
    "k is more than twice the untouched pairs, and you are not behind": Move.ZERO,
    "None of these": Move.TWO,
}


def _rule(column: Column) -> None:
    column.heading("The rule for winning: use the first line that is true")
    column.text(
        "Before your first card, count the pairs on the table, n, and the known cards, k. "
        "Then n − k pairs are untouched: neither of their cards has been seen. "
        "You are behind if you have taken fewer pairs than your opponent."
    )
    for number, (words, move) in enumerate(LINES.items(), 1):
        middle = column.y + 9
        column.add(
            Box(column.left, column.y, WIDTH, 18, "wash", radius=4),
            Text(column.left + 10, middle, str(number), 12, anchor="start", bold=True),
            Text(column.left + 30, middle, words, 12, anchor="start"),
            Text(column.right - 96, middle, f"→  {NAMES[move]}", 12, anchor="start", bold=True),
        )
        column.y += 21
    column.text(
        "With 6 pairs on the table and 1 known card, play safe. "
        "If you are ahead and your opponent passes, pass too: you have won.",
        "Exceptions",
    )
    column.text(
        "With n = 7 and k = 4, 3 pairs are untouched. That is odd, and 4 is less than 2 × 3. "
        "So gamble.",
        "Example",
    )


def _advice(column: Column) -> None:
    first = [str(n) for n in range(1, PAIRS + 1) if 2 * value(n, rules=TO_WIN) > 1]
    column.text(
        f"With {', '.join(first[:-1])} or {first[-1]} pairs, go first. "
        f"With any other deck of up to {PAIRS} pairs, go second.",
        "To start",
    )
    column.text(
        "If you forget cards, k is the number that you remember. Leave out line 3. "
        "When you cannot hold one more card in mind, play safe.",
        "Memory",
    )
    column.text(
        "For the largest average lead, use this line 3: pass if 3 × k is at least 2 × (n + 1), "
        "whatever the score. That rule is from U. Zwick and M. S. Paterson, “The memory game”, "
        "Theoretical Computer Science 110 (1993).",
        "The lead",
    )


def strategy_card(size: Size) -> list[Page]:
    """Return the card's one page."""
    column = Column(size, "Memory: how to win")
    column.heading("Your three moves")
    column.text(
        "Whenever you know where both cards of a pair are, take that pair. A known card has been "
        "seen by both players, and is still on the table. A new card matches no known card."
    )
    for move, second in (Move.ONE, "a known card"), (Move.TWO, "another unseen card"):
        words = f"The {move.label}. Turn an unseen card. If it is new, turn {second}."
        column.text(words, NAMES[move].capitalize())
    column.text("Turn two known cards that differ. Two passes in a row end the game.", "Pass")
    _rule(column)
    column.heading("The best move when the scores are level, and nobody forgets a card")
    column.picture(move_map(PAIRS, rules=TO_WIN, height=325), 1)
    column.y += 4
    column.text("Two moves are equally good, and the rule gives one of them.", "A tie")
    _advice(column)
    column.text("The rule for winning is checked by computer. It is very close to perfect play.")
    return column.pages

"""The strategy card: Zwick and Paterson's rule and the map of best moves, on one page."""

from ...common.notation import fraction
from ...course.homework.definitions import CARDS, MOVES
from ...display.pictures.maps import move_map
from ...display.pictures.marks import Box, Text
from ...game.exact.published_rule import CLAUSES, EXCEPTIONS, pass_sides, rule_of_thumb
from ...game.exact.strategies.outcomes import outcomes
from ...game.exact.values import best_moves, move_values, value
from ...game.rules import Move, Rules
from .layout import BODY, WIDTH, Column
from .pdf import Page
from .sizes import Size

CONDITIONS = (
    "No card is known: k = 0",
    "n + k is even",
    "3 × k is at least 2 × (n + 1)",
    "None of these",
)
PAIRS = 16  # two sheets of the printed deck
POSITIONS = [(n, k) for n in range(1, PAIRS + 1) for k in range(n + 1)]


def by_the_rule(n: int, k: int) -> str:
    """Return the rule's working for a position that has a known card and is no exception.

    >>> by_the_rule(13, 5)
    '13 + 5 = 18 is even. So play the 1-move.'
    """
    words = f"{n} + {k} = {n + k} is {'odd' if (n + k) % 2 else 'even'}"
    if (n + k) % 2:
        known, enough = pass_sides(n, k)
        compared = "less than" if known < enough else "at least"
        words += f", and 3 × {k} = {known} is {compared} 2 × {n + 1} = {enough}"
    move = rule_of_thumb(n, k)
    return f"{words}. So {f'play the {move.label}' if move else 'pass'}."


def _rule(column: Column) -> None:
    column.heading("The rule: use the first line that is true")
    for number, (words, (_, move)) in enumerate(zip(CONDITIONS, CLAUSES, strict=True), 1):
        middle = column.y + 9
        column.add(
            Box(column.left, column.y, WIDTH, 18, "wash", radius=4),
            Text(column.left + 10, middle, str(number), 12, anchor="start", bold=True),
            Text(column.left + 30, middle, words, 12, anchor="start"),
            Text(column.left + 290, middle, f"→   {move.label}", 12, anchor="start", bold=True),
        )
        column.y += 21
    for (n, k), move in EXCEPTIONS.items():
        column.text(f"With {n} pairs and {k} known, play the {move.label}.", "Exception")


def _first_or_second(column: Column) -> None:
    first = [str(n) for n in range(1, PAIRS + 1) if value(n) > 0]
    column.text(
        f"With {', '.join(first[:-1])} or {first[-1]} pairs, go first. "
        f"With any other deck of up to {PAIRS} pairs, go second.",
        "To start",
    )


def _if_behind(column: Column) -> None:
    n, k = next(position for position in POSITIONS if best_moves(*position) == (Move.ZERO,))
    mine, theirs = score = (0, 1)
    to_win = Rules(goal="win")
    values = move_values(n, k, rules=to_win, score=score)
    best = max(values, key=values.__getitem__)
    endings = outcomes(n, k, rules=to_win, score=score)
    column.text(
        "The rule gives the largest average lead: your pairs minus your opponent’s pairs. That is "
        "not always the best chance of winning. If you are behind and want to win, do not pass: "
        f"your opponent passes too, and wins. At ({n}, {k}), with {mine} pairs against {theirs}, "
        f"the {best.label} wins with chance {fraction(endings.wins[0])} and draws with chance "
        f"{fraction(endings.draw)}.",
        "Behind?",
    )


def strategy_card(size: Size) -> list[Page]:
    """Return the card's one page."""
    column = Column(size, "Memory: how to play it best")
    n, k = 8, 5
    column.text(
        f"It is your turn. There are {n} pairs on the table, so n = {n}. Both players know {k} "
        f"cards, all different, so k = {k}. This position is ({n}, {k}). Use the rule below: "
        f"{by_the_rule(n, k)}",
        "Example",
    )
    _rule(column)
    column.heading("Your three moves")
    column.text(f"If you know where both cards of a pair are, take that pair first. {CARDS}")
    for move in reversed(Move):
        column.text(MOVES[move], move.label)
    column.heading("The best move in every position, if neither player forgets a card")
    column.picture(move_map(PAIRS, height=370), 1)
    column.y += 4
    column.text("Two moves have the same value, and the rule gives one of them.", "A tie")
    _first_or_second(column)
    _if_behind(column)
    credit = (
        "The rule is from U. Zwick and M. S. Paterson, “The memory game”, "
        "Theoretical Computer Science 110 (1993)."
    )
    column.add(Text(column.left, column.y + 8, credit, BODY - 1.5, anchor="start"))
    return column.pages

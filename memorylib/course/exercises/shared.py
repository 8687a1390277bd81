"""What the exercises of several lessons have in common."""

from typing import Any

from ...game.exact.branches import branches
from ...game.exact.values import move_values
from ...game.rules import Move

BEFORE = "That is the move's value before the first card. Here the first card is already face up."
AFTER = "That is the move's value after a new first card. Here no card has been turned over yet."
OTHER_PLAYER = "That is the other player's chance."

# Words of a question that an answer may repeat. In another exercise they could reverse its sense.
MATCH = (
    r"(?<!no )(?<!not )(?:match(?:es|ing)?|scor(?:e|ing))|(?:getting|of) a pair"
    r"|(?:first|second) (?:turn|card|tile)"
)
WINNING = r"(?<!not )win(?:s|ning)?"
FIRST = r"(?:first|1st) players?|player 1"


def chance_that(n: int, k: int, *events: str, after_new_card: bool = False) -> Any:
    """Return the chance that a 2-move brings one of these events."""
    found = branches(n, k, Move.TWO, after_new_card=after_new_card)
    return sum(branch.chance for branch in found if branch.event in events)


def worth_of(n: int, k: int, move: int, **options: Any) -> Any:
    """Return the value of one move."""
    return move_values(n, k, **options)[Move(move)]

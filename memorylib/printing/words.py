"""What the strategy card and the worksheets both say, so that they say it alike."""

from ..rules import Move

POSITION = (
    "On your turn, turn two cards. A match scores a pair and earns another turn. Neither player "
    "forgets a card. The position (n, k) has n pairs on the table and k known cards, no two alike."
)
MOVES = {
    Move.TWO: "Turn an unseen card. If it matches a known card, take the pair. "
    "If it is new, gamble: turn a second unseen card.",
    Move.ONE: "Turn an unseen card. If it matches a known card, take the pair. "
    "If it is new, play safe: turn a known card, which gives nothing away.",
    Move.ZERO: "Turn two known cards. If your opponent passes too, the game ends as it stands.",
}
# Once a new card shows, only the second half of a move is left to choose.
SECOND_CARDS = {
    Move.TWO: "Gamble: turn an unseen card as your second card.",
    Move.ONE: "Play safe: turn a known card as your second card, which gives nothing away.",
}

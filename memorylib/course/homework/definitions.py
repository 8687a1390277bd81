"""The definitions that the homework shares with the other printed sheets."""

from ...game.rules import Move

POSITION = (
    "On your turn, turn two cards. If they match, take the pair and move again. Nobody forgets a "
    "card. The position (n, k) has n pairs on the table and k known cards, all different."
)
MOVES = {
    Move.TWO: "Turn an unseen card. If it matches a known card, take the pair. "
    "If it is new, gamble: turn a second unseen card.",
    Move.ONE: "Turn an unseen card. If it matches a known card, take the pair. "
    "If it is new, play safe: turn a known card.",
    Move.ZERO: "Turn two known cards. If your opponent passes too, the game ends.",
}
# Once a new card shows, only the second half of a move is left to choose.
SECOND_CARDS = {
    Move.TWO: "Gamble: turn an unseen card as your second card.",
    Move.ONE: "Play safe: turn a known card as your second card.",
}
CARDS = "An unseen card is one that nobody has seen. It is new if it matches no known card."
VALUE = (
    "Your lead is your pairs minus your opponent’s pairs. A value is the average lead from here "
    "on, when both players play their best."
)
# The value of the position after a pass is the answer itself, so it cannot be among those given.
PASS = (
    "If the best other move is worth 2, your opponent plays it, so your pass is worth −2. "
    "If no other move is worth more than 0, your opponent passes too, so your pass is worth 0."
)

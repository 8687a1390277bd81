"""The exercises of lesson 4b: why two thirds."""

from fractions import Fraction as F

from ..kinds import CARDS, LEAD
from .model import Exercise, choice


def _even(n: int, k: int) -> F:
    return F(k, 2 * (n - k) + 1)


def _gamble(n: int, k: int) -> F:
    return F(2 * n - 3 * k, (2 * n - k) * (2 * n - 2 * k - 1))


def _odd(n: int, k: int) -> F:
    return F((2 * n - k) * (2 * n - 3 * k), 16 * (n - k) ** 3)


EXERCISES = {
    "guess-at-thirty-twenty": Exercise(
        LEAD,
        lambda: _even(30, 20),
        lambda: {
            0: "That is the guess for an odd position, and 30 + 20 is even.",
            F(20, 22): "Double n − k first, and then add 1.",
            F(20, 41): "Double the whole of n − k, and not only n.",
        },
    ),
    "gamble-breaks-even": Exercise(
        CARDS,
        lambda: next(k for k in range(75) if _gamble(75, k) == 0),
        lambda: {
            25: "That is one third of the pairs. Solve 2n − 3k = 0 for k.",
            52: "That is where the exact rule first passes. The question asks about our formula.",
            100: "That is two thirds of the cards, but n counts pairs.",
        },
    ),
    "not-a-proof": choice(
        "It rests on a guess",
        {
            "The algebra is wrong": "The algebra is right. Look at what went into it.",
            "It rests on a guess": "",
            "It is not always negative": "In an odd position n − k is at least 1, so it is.",
            "There is no mistake": "Then what about (6, 1), where the 1-move is best?",
        },
    ),
    "odd-at-half-way": Exercise(
        LEAD,
        lambda: _odd(50, 25),
        lambda: {
            _gamble(
                50, 25
            ): "That is our first formula for the gamble. Use the shorter, later one.",
            _even(50, 25): "That is the guess for an even position, and 50 + 25 is odd.",
            25 * _odd(50, 25): "The bracket underneath is cubed, not squared.",
            F(1, 200): "That is 1/(4n), which is for k = 0.",
        },
    ),
}

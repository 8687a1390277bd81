"""The exercises of lesson 9: other decks."""

from fractions import Fraction as F

from ...exact.deck import Deck
from ...exact.published_rule import rule_of_thumb
from ...exact.values import value
from ...rules import Move
from ..kinds import CHANCE, LEAD, MOVE
from .model import Exercise
from .shared import MATCH


def _first_turn_matches(cards: tuple[str, ...]) -> F:
    first, *others = cards
    return F(others.count(first), len(others))


EXERCISES = {
    "pack-first-match": Exercise(
        CHANCE,
        lambda: _first_turn_matches(Deck.standard().cards),
        lambda: {
            F(1, 51): "Any card of the same rank will do, and there are three of them.",
            F(3, 52): "One card is already face up, so the second is one of only 51.",
            F(1, 13): "The card that is showing cannot be its own partner.",
            F(4, 51): "The card that is showing cannot be its own partner.",
        },
        about=MATCH,
    ),
    "pack-rule-move": Exercise(
        MOVE,
        lambda: rule_of_thumb(20, 6),  # far from a pass, the two rules are the same
        lambda: {
            Move.TWO: "The rule gambles when n + k is odd. Here n = 20.",
            Move.ZERO: "The rule passes only when k = n − 1. Here n = 20.",
        },
    ),
    "six-cards-two-known": Exercise(
        LEAD,
        lambda: Deck("AAAABB", known="AB").choices["an unseen card first"],
        lambda: {
            1 + value(2, 1): "That is its worth if the card is an A. It might be the B.",
            3: "That is its worth if the card is the B. It might be an A.",
            F(7, 3): "An A and the B are not equally likely: three of the unseen cards are As.",
            value(3, 2): "That is (3, 2) with two of each picture. Here there are four As.",
        },
    ),
    "trap-of-seven": Exercise(
        LEAD,
        lambda: Deck("ABCDEFG" * 2, known="ABCDEF", passing=False).value,
        lambda: {
            value(7, 6): "That is its value if you may pass. Here you must move.",
            -5: "That is its value after a new card. The first card might match instead.",
            F(-7, 4): "Remember the pair that a match scores.",
        },
    ),
}

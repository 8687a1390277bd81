"""The exercises of lesson 9: Your own pack."""

from fractions import Fraction as F

from ...game.exact.decks.deck import Deck
from ...game.exact.published_rule import rule_of_thumb
from ...game.exact.values import value
from ...game.rules import Move
from ..answers.kinds import CHANCE, LEAD, MOVE
from ..answers.model import Exercise, OpenQuestion
from .shared import MATCH


def _first_turn_matches(cards: tuple[str, ...]) -> F:
    first, *others = cards
    return F(others.count(first), len(others))


EXERCISES = {
    "pack-first-match": Exercise(
        CHANCE,
        lambda: _first_turn_matches(Deck.standard().cards),
        lambda: {
            F(1, 51): "Any card of the same rank matches, and there are three of them.",
            F(3, 52): "One card is already face up, so the second is one of only 51.",
            F(1, 13): "The card that is showing cannot be its own partner.",
            F(4, 51): "The card that is showing cannot be its own partner.",
        },
        about=MATCH,
        hint="One card is showing. How many are left, and how many of those have its rank?",
        solution="Three of the other 51 cards match, and 3/51 = **1/17**.",
        section="Six cards, by hand",
    ),
    "pack-rule-move": Exercise(
        MOVE,
        lambda: rule_of_thumb(20, 6),  # far from a pass, the two rules are the same
        lambda: {
            Move.TWO: "The rule gambles when n + k is odd. Here n = 20.",
            Move.ZERO: "The rule passes only when k = n − 1. Here n = 20.",
        },
        hint="n counts pairs, not cards or ranks.",
        solution="With n = 20 and k = 6, n + k is even. So do not gamble: play the **1-move**.",
        section="Short rules for a real game",
    ),
    "six-cards-two-known": Exercise(
        LEAD,
        lambda: Deck("AAAABB", known="AB").choices["an unseen card first"],
        lambda: {
            1 + value(2, 1): "That is the value if the card is an A. It might be the B.",
            3: "That is the value if the card is the B. It might be an A.",
            F(7, 3): "An A and the B are not equally likely: three of the unseen cards are As.",
            value(3, 2): "That is (3, 2) with two of each picture. Here there are four As.",
        },
        hint="""
        The unseen cards are A, A, A and B. What is left on the table after each kind of pair?
        """,
        solution="""
        An A leaves the position (2, 1), so it is worth 1 + 2/3 = 5/3. The B leaves four As, so it
        is worth 3. The mean is (3/4)(5/3) + (1/4)(3) = **2**.
        """,
        section="Six cards, by hand",
    ),
    "trap-of-seven": Exercise(
        LEAD,
        lambda: Deck("ABCDEFG" * 2, known="ABCDEF", passing=False).value,
        lambda: {
            value(7, 6): "That is its value if you may pass. Here you must move.",
            -5: "That is its value after a new card. The first card might match instead.",
            F(-7, 4): "Remember the pair that a match scores.",
        },
        hint="Six of the eight unseen cards match. After a new card, somebody takes all 7 pairs.",
        solution="""
        A match is worth 1 − 2/3 = 1/3. After a new card, seven cards are unseen. One of them
        gives you all 7 pairs, and the other six give them to your opponent. That is worth
        (1/7)(7) + (6/7)(−7) = −5. So the trap is worth (6/8)(1/3) + (2/8)(−5) = **−1**.
        """,
        section="No passing",
    ),
    "open-own-pack": OpenQuestion(
        hint="There are only ten such decks. Try those with very many of one picture.",
        solution="""
        The best is AAAAAAAABBCC, worth about 0.35. The worst looks almost the same: AAAAAAAAAABB,
        worth −2/3. There is no simple pattern, which is why it is good to have a solver.
        """,
        section="Why three moves are not enough",
    ),
}

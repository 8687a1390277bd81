"""The exercises of lesson 2: Three pairs."""

from fractions import Fraction as F
from functools import partial
from typing import Any

from ...game.exact.values import value
from ..answers.kinds import CHANCE, LEAD
from ..answers.model import Exercise, OpenQuestion, choice
from .shared import BEFORE, FIRST, chance_that, worth_of

_FIRST_CARD_IS_NEW = """
    In all three endings the first card is new, which has chance 6/8. Then 7 cards are unseen.
    Count the cards that give each ending, and multiply the two chances.
    """


def _left_out_the_first_card(event: str) -> dict[Any, str]:
    second = chance_that(5, 2, event, after_new_card=True)
    return {
        second: "That is only the second card's chance. Multiply it by the first card's chance."
    }


EXERCISES = {
    "two-pairs": Exercise(
        LEAD,
        lambda: value(2),
        lambda: {
            0: "Your two cards may match or not, but those two cases are not equally likely.",
            chance_that(
                2, 0, "lucky"
            ): "That is your chance of winning. The question asks for your average lead.",
        },
        about=FIRST,
        hint="""
        After your first card, three cards are left. How many of them match it? If your two cards
        do not match, your opponent knows one card of each pair.
        """,
        solution="""
        With chance 1/3, your cards match. You take both pairs, so your lead is 2. With chance 2/3,
        they do not match. Your opponent takes both pairs, so your lead is −2. The value is
        (1/3)(2) + (2/3)(−2) = **−2/3**.
        """,
        section="Expected value",
    ),
    "one-move-after-b": Exercise(
        LEAD,
        lambda: worth_of(3, 1, 1, after_new_card=True),
        lambda: {
            worth_of(3, 1, 1): BEFORE,
            worth_of(3, 1, 2, after_new_card=True): "That is the 2-move's value.",
        },
        about="1.move(?= is| =)",
        hint="""
        Use the two columns of numbers in the tree. Three endings are worth −3, and each of them
        has chance 1/6. Add the other two endings too.
        """,
        solution="(1/6)(−3) + (1/6)(−3) + (1/6)(1) + (1/6)(−3) + (1/3)(3) = **−1/3**.",
        section="The 1-move",
    ),
    "second-card-gift": Exercise(
        CHANCE,
        lambda: chance_that(4, 2, "gift", after_new_card=True),
        lambda: {
            F(1, 3): "The three cases are not equally likely, so count the cards. "
            "Do not count your first card: it is already face up.",
            chance_that(
                4, 2, "gift"
            ): "That is the chance before the first card. Here the first card is already face up.",
            F(1, 5): "Two cards are known, so more than one card makes a gift.",
        },
        about="gift|second card",
        hint="""
        How many cards are still unseen, and how many of them match one of the two known cards?
        """,
        solution="""
        There are 8 cards. 2 are known and 1 is face up, so 5 are unseen. 2 of those 5 match a known
        card. So the chance is **2/5**.
        """,
        section="The 2-move",
    ),
    "tree-five-two-miss": Exercise(
        CHANCE,
        partial(chance_that, 5, 2, "miss"),
        partial(_left_out_the_first_card, "miss"),
        about="(?<!no )miss",
        hint=_FIRST_CARD_IS_NEW,
        solution="For a miss, 4 of the 7 cards are new too: (6/8)(4/7) = **3/7**.",
        section="The 2-move",
    ),
    "tree-five-two-lucky": Exercise(
        CHANCE,
        partial(chance_that, 5, 2, "lucky"),
        partial(_left_out_the_first_card, "lucky"),
        about="(?<!no )lucky(?: match)?",
        hint=_FIRST_CARD_IS_NEW,
        solution="For a lucky match, only 1 of the 7 cards is right: (6/8)(1/7) = **3/28**.",
        section="The 2-move",
    ),
    "tree-five-two-gift": Exercise(
        CHANCE,
        partial(chance_that, 5, 2, "gift"),
        partial(_left_out_the_first_card, "gift"),
        about="(?<!no )gift",
        hint=_FIRST_CARD_IS_NEW,
        solution="For a gift, 2 of the 7 cards match a known card: (6/8)(2/7) = **3/14**.",
        section="The 2-move",
    ),
    "mistake-in-the-working": choice(
        "line 3",
        {
            "line 1": "Line 1 is right. Six cards are unseen, and four of them are new.",
            "line 2": "Line 2 is right. You take a pair, and you move next.",
            "line 3": "After a gift your opponent moves next, so subtract the value.",
            "line 4": "Line 4 adds correctly. But one of its numbers comes from a wrong line.",
        },
        hint="After a gift, whose turn is it?",
        solution="""
        The mistake is in **line 3**. After a gift, your opponent moves. So −1/5 is the value for
        your opponent, and you must subtract it. The gift is worth −1 − (−1/5) = −4/5.
        """,
        section="The 2-move",
    ),
    "two-move-after-card": Exercise(
        LEAD,
        lambda: worth_of(4, 2, 2, after_new_card=True),
        lambda: {worth_of(4, 2, 2): BEFORE},
        about="2.move(?= is| =)",
        hint="There are three cases: a miss, a lucky match and a gift. Five cards are unseen.",
        solution="""
        Two of the five cards make a miss, which is worth −4. One card makes a lucky match, which is
        worth 1 + 1/3 = 4/3. Two cards make a gift, which is worth −4/3. So the 2-move is worth
        (2/5)(−4) + (1/5)(4/3) + (2/5)(−4/3) = **−28/15**.
        """,
        section="The 2-move",
    ),
    "open-three-pairs": OpenQuestion(
        hint="Count the cards that make a lucky match, and the cards that make a gift.",
        solution="""
        The two cases always have opposite values. One card makes a lucky match, and k cards make a
        gift. So when k = 1 the two cases have the same chance, and they cancel. This is true for
        any number of pairs. When k is larger, a gift is more likely than a lucky match.
        """,
        section="The 2-move",
    ),
}

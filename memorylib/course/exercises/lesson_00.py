"""The exercises of lesson 0: Start here."""

from fractions import Fraction as F

from ..answers.kinds import CHANCE
from ..answers.model import Exercise, OpenQuestion
from .shared import MATCH, chance_that

EXERCISES = {
    "first-turn-match": Exercise(
        CHANCE,
        lambda: chance_that(3, 0, "lucky"),
        lambda: {
            F(1, 6): "One card is already face up, so the second is one of only five.",
            F(1, 2): "“Match” and “no match” are two outcomes, but they are not equally likely.",
            F(1, 3): "There are three pictures, but only one of the five face-down cards matches.",
        },
        about=MATCH,
        hint="Turn the first card. How many are still face down, and how many of those match it?",
        solution="Five cards are left and one matches, so the chance is **1/5**.",
        section="A first chance",
    ),
    "four-card-miss": Exercise(
        CHANCE,
        lambda: chance_that(2, 0, "miss"),
        lambda: {
            chance_that(
                2, 0, "lucky"
            ): "That is the chance of a match. The question asks for a miss.",
            F(1, 2): "After the first card, three cards are face down. How many do not match it?",
        },
        about=r"(?<!no )(?<!not )miss(?:es|ing)?|not? (?:a )?match(?:ing)?|first turn",
        hint="Turn the first card. Three cards are still face down. How many do not match it?",
        solution="Three cards are left. One matches and two do not, so the chance is **2/3**.",
        section="A first chance",
    ),
    "full-deck-match": Exercise(
        CHANCE,
        lambda: chance_that(26, 0, "lucky"),
        lambda: {
            F(1, 52): "The first card is face up, so it cannot be the second.",
            F(1, 25): "You counted pairs. Count the cards that are still face down.",
            F(1, 26): "You counted pairs. Count the cards that are still face down.",
        },
        about=MATCH,
        hint="Count cards, not pairs.",
        solution="51 cards are left and one matches, so the chance is **1/51**, or about 2%.",
        section="A first chance",
    ),
    "open-start-here": OpenQuestion(
        hint="You know two cards. Four are unseen. How many of those match a card that you know?",
        solution="""
        Yes. Two of the four unseen cards match a known card. So your first card gives you a pair
        with chance 2/4. Your opponent's chance of a pair was only 1/5. After a miss, both players
        know the two cards, but the other player can use them first. The next lessons use this fact.
        """,
        section="A first chance",
    ),
}

"""The exercises of lesson 1: Play."""

from fractions import Fraction as F

from ...game.exact.branches import branches
from ...game.exact.values import value
from ...game.rules import Move
from ..answers.kinds import CARDS, CHANCE, PAIRS
from ..answers.model import Exercise, OpenQuestion, choice
from .shared import MATCH, chance_that

EXERCISES = {
    "count-unseen": Exercise(
        CARDS,
        lambda: branches(8, 3, Move.ONE)[0].draws[0][1],
        lambda: {
            8 - 3: "Eight pairs are sixteen cards.",
            16 - 6: "The partners of the known cards have not been seen, so they count too.",
        },
        about=r"unseen|left|face.down|known(?= ?=)|(?:out )?of (?:the )?16|2n ?- ?k(?= ?=)",
        hint="How many cards make eight pairs?",
        solution="There are 16 cards, and 3 are known, which leaves **13**.",
        section="Only two numbers matter",
    ),
    "all-known": Exercise(
        PAIRS,
        lambda: value(5, 5),
        lambda: {1: "A match earns another turn. What happens then?"},
        about=r"all(?: of the)?|(?<=5 )(?:out )?of (?:the )?5",
        in_words="all of them|all (?:of )?the pairs|every pair|^all$|5/5(?= pairs)",
        hint="Can any unseen card be new?",
        solution="""
        All **5**. Each unseen card matches a known one, and each match earns another turn.
        """,
        section="Only two numbers matter",
    ),
    "same-position": choice(
        "Table C",
        {
            "Table A": "It has three pairs, but only one card is known.",
            "Table B": "Two cards are known, but count the cards: it has four pairs.",
            "Table C": "The gaps and the pictures do not matter: three pairs, and two known.",
        },
        hint="Count the cards that are left.",
        solution="**Table C** has six cards, two of them known.",
        section="Only two numbers matter",
    ),
    "first-card-matches": Exercise(
        CHANCE,
        lambda: chance_that(8, 3, "match"),
        lambda: {
            F(3, 16): "You would not pick a known card, so leave those three out of the count.",
            F(3, 8): "You counted pairs. Count the unseen cards.",
            F(1, 13): "Each of the three known cards has a partner.",
        },
        about=MATCH,
        hint="Each known card has one partner among the unseen cards.",
        solution="There are 3 partners among 13 unseen cards: **3/13**.",
        section="Only two numbers matter",
    ),
    "open-play": OpenQuestion(
        hint="When is a stalemate good for you?",
        solution="""
        Get one pair ahead, and wait. The computer passes whenever turning a card is worth less
        than 0, even when it is behind. Then you pass too, and you have won. A computer that plays
        to win does not make that pass, as [lesson 6](06-playing-to-win.ipynb) explains.
        """,
        section="A hard choice",
    ),
}

"""The exercises of lesson 7b: A fair game."""

from fractions import Fraction as F
from statistics import median

from ..answers.kinds import CHANCE, PAIRS
from ..answers.model import Exercise, OpenQuestion
from .shared import WINNING, chance_that

LEADS = (8, -10, 10, 2, 6, 4, 8)
MEAN = F(sum(LEADS), len(LEADS))

EXERCISES = {
    "median-of-seven": Exercise(
        PAIRS,
        lambda: median(LEADS),
        lambda: {
            MEAN: "That is the mean. How many leads lie below it, and how many above?",
            LEADS[3]: "That is the middle of the list as it is written. Put the leads in order.",
            8: "That is the commonest lead. How many leads lie below it, and how many above?",
        },
        about="head start(?: of)?|median",
        hint="Put the leads in order first.",
        solution="""
        In order, the leads are −10, 2, 4, 6, 8, 8, 10. Three lie on each side of the median, **6**.
        """,
        section="The head start that splits the games",
    ),
    "head-start-of-the-mean": Exercise(
        CHANCE,
        lambda: F(sum(lead > MEAN for lead in LEADS), len(LEADS)),
        lambda: {
            F(5, 7): "A lead of exactly 4 makes a draw.",
            F(2, 7): "That is the child's share.",
            F(6, 7): "That is the parent's share with no head start.",
        },
        about=WINNING,
        hint="The parent wins when the lead is larger than the head start.",
        solution="The leads 6, 8, 8 and 10 are larger than 4, so the share is **4/7**.",
        section="The head start that splits the games",
    ),
    "head-start-with-two-pairs": Exercise(
        CHANCE,
        lambda: chance_that(2, 0, "lucky"),
        lambda: {
            F(1, 2): "After the first card, three are face down, and only one of them matches.",
            chance_that(2, 0, "miss"): "That is the parent's chance.",
            1: "After a miss the parent takes both pairs, and 2 is more than the child's 1.",
        },
        about=WINNING,
        hint="If the child's first two cards do not match, what does the parent know?",
        solution="""
        If the first two cards match, the child takes both pairs. If not, the parent takes both, and
        wins by 2 to 1. So the head start changes nothing, and the chance is still **1/3**.
        """,
        section="The head start that splits the games",
    ),
    "open-fair-game": OpenQuestion(
        hint="The parent wins by remembering more cards. Can a rule change that?",
        solution="""
        One idea is that the parent looks away during the child's turns. Another is that only the
        child gets an extra turn after a match. To test a rule, play some games with it, and write
        down the parent's leads. The rule is fair if their median is near 0.
        """,
        section="How far can you trust this?",
    ),
}

"""The exercises of lesson 4: First or second."""

from fractions import Fraction as F
from math import prod

from ...game.exact.strategies.outcomes import outcomes
from ...game.exact.values import value
from ..answers.kinds import CHANCE, LEAD, PAIRS
from ..answers.model import Exercise, OpenQuestion
from .shared import FIRST, WINNING

EXERCISES = {
    "second-with-four": Exercise(
        LEAD,
        lambda: -value(4),
        lambda: {value(4): "That is the value for the first player. You go second."},
        about="(?:second|2nd) players?|player 2",
        hint="Work out the value for the first player. Then change its sign.",
        solution="""
        The value for the first player is (1/7)(1 − 1/5) + (6/7)(−4/15) = −4/35. You are the other
        player, so change the sign. The value for you is **4/35**.
        """,
        section="The smallest decks",
    ),
    "estimate-fifteen": Exercise(
        LEAD,
        lambda: F(1, 4 * 15 + 2),
        lambda: {
            F(1, 4 * 30 + 2): "You used the number of cards. But n is the number of pairs.",
            F(-1, 4 * 30 - 2): "You used the number of cards. But n is the number of pairs.",
            F(-1, 4 * 15 - 2): "That estimate is for a deck where you should go second.",
            F(1, 4 * 15 - 2): "Use 4n − 2 only for a deck where you should go second.",
            F(1, 4 * 15): "That is the rough estimate, 1/(4n). Use the closer estimate.",
        },
        about=rf"{FIRST}|1/\(4n ?\+ ?2\)(?= ?=)",
        hint="How many pairs are in 30 cards? Should you go first or second with that deck?",
        solution="""
        There are 15 pairs. That number is odd and is 7 or more, so you should go first. Work out
        4 × 15 + 2 = 62. The estimate is **1/62**.
        """,
        section="How large is the value?",
    ),
    "best-deck-to-start": Exercise(
        PAIRS,
        lambda: max(range(2, 51), key=value),
        lambda: {
            2 * max(range(2, 51), key=value): "That is the number of cards. Give the pairs.",
            2: "That value is far from 0, but it is below 0. It is good for the second player.",
        },
        about="deck",
        hint="In the chart with the slider, look for the tallest bar above 0.",
        solution="""
        Choose **7** pairs. The value is 61/1155, which is about 0.053. No other bar in the chart
        goes as high.
        """,
        section="The smallest decks",
    ),
    "win-both": Exercise(
        CHANCE,
        lambda: prod(outcomes(2).wins),
        lambda: {
            F(1, 4): "In each game, winning and losing are not equally likely.",
            outcomes(2).wins[0] ** 2: "You start only one of the two games.",
            1: "You need both wins, so multiply the two chances. Do not add them.",
        },
        about=f"{WINNING}|both(?: games)?",
        hint="The tree near the top of this lesson shows the chance that each player wins.",
        solution="""
        When you start, you win with chance 1/3. When your friend starts, you win with chance 2/3.
        So you win both games with chance (1/3)(2/3) = **2/9**. Your friend has the same chance.
        """,
        section="The smallest decks",
    ),
    "open-first-or-second": OpenQuestion(
        hint="""
        In which position does the second player usually begin? Which move is best there?
        """,
        solution="""
        The second player usually begins at (4, 2). There the 1-move is worth 4/15, and the 2-move
        is worth −44/45. So gambling is a large mistake there. It often shows cards of the last two
        untouched pairs, and then the first player takes all the pairs. The first player cannot make
        this mistake on the first turn, because the 2-move is then the only move.
        """,
        section="The deck in your cupboard",
    ),
}

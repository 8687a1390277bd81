"""The exercises of lesson 7: Forgetting."""

from fractions import Fraction as F

from ...game.exact.values import value
from ...game.rules import Rules
from ..answers.kinds import CHANCE, GAMES, LEAD
from ..answers.model import Exercise, OpenQuestion
from .shared import FIRST, MATCH, chance_that

EXERCISES = {
    "no-memory-match": Exercise(
        CHANCE,
        lambda: chance_that(8, 0, "lucky"),
        lambda: {
            F(1, 7): "You counted pairs. Count the cards that are face down.",
            F(1, 16): "The first card is face up, so it cannot be the second.",
        },
        about=MATCH,
        hint="For you, every turn is the first turn.",
        solution="After the first card, 15 are face down and one matches: **1/15**.",
        section="A simple kind of forgetting",
    ),
    "four-times-as-sure": Exercise(
        GAMES,
        lambda: 1000 * 4**2,
        lambda: {
            1000 * 4: "Four times the games makes the interval only half as wide.",
            4**2: "That is how many times as many. How many games is that?",
        },
        about="(?<=16 )times(?: as many)?",
        hint="A hundred times as many games made the interval ten times narrower.",
        solution="""
        The width shrinks with the square root of the number of games, so you need 4 × 4 = 16 times
        as many: **16,000**.
        """,
        section="One game, a hundred, a hundred thousand",
    ),
    "no-memory-three": Exercise(
        LEAD,
        lambda: value(3, rules=Rules(memory=0)),
        lambda: {
            value(3): "That is the value with perfect memory.",
            F(1, 5) * (1 + value(2, rules=Rules(memory=0))): "That is the match alone. A miss is "
            "worth −V, so V is on both sides.",
        },
        about=FIRST,
        hint="Call it V. A match has chance 1/5, and a miss is worth −V.",
        solution="V = (1/5)(1 + 2/5) + (4/5)(−V). Collect the Vs: (9/5)V = 7/25. So V is **7/45**.",
        section="A position that leads back to itself",
    ),
    "open-forgetting": OpenQuestion(
        hint="`perfect` never looks at the score. When is a stalemate bad for you?",
        solution="""
        Play as `perfect` does, but never agree to a stalemate while you are behind:

        ```python
        def challenger(position):
            move = ml.perfect(position)
            behind = position.score[0] < position.score[1]
            return 2 if move == 0 and behind else move
        ```

        That takes 58.3% of the points, and no strategy does much better.
        """,
        section="Your own strategy",
    ),
}

"""The exercises of lesson 5: Survivor."""

from fractions import Fraction as F

from ...game.exact.strategies.basic import cautious, gambler
from ...game.exact.strategies.outcomes import outcomes
from ...game.exact.values import value
from ...game.rules import SURVIVOR
from ..answers.kinds import CHANCE, PERCENTAGE
from ..answers.model import Exercise, OpenQuestion
from .shared import FIRST, MATCH, OTHER_PLAYER, WINNING, chance_that

SURVIVING = rf"win\([^()]*\)(?= ?=)|{WINNING}|{FIRST}"

EXERCISES = {
    "blind-second-tile": Exercise(
        CHANCE,
        lambda: chance_that(10, 4, "lucky", after_new_card=True),
        lambda: {
            F(1, 16): "The first tile is showing, so it is no longer one of the unseen.",
            F(1, 5): "That uses 10 pairs where the formula needs 20 tiles.",
            F(1, 35): "That uses 20 pairs. There are 20 tiles.",
        },
        about=MATCH,
        hint="Use the second finding.",
        solution="20 − 4 − 1 = 15 tiles are unseen, so the chance is **1/15**.",
        section="Three findings",
    ),
    "score-this-turn": Exercise(
        CHANCE,
        lambda: chance_that(6, 3, "match", "lucky"),
        lambda: {
            chance_that(
                6, 3, "match"
            ): "That is the first tile alone. The second can be lucky too.",
            chance_that(
                12, 3, "match", "lucky"
            ): "That is for 12 pairs. There are 12 tiles: 6 pairs.",
            F(3, 9) + F(1, 8): "The second tile matters only if the first one is new.",
        },
        about=MATCH,
        hint="The second tile matters only when the first tile is new.",
        solution="3/9 + (6/9)(1/8) = **5/12**.",
        section="The table that the post only mentions",
    ),
    "survivor-twelve": Exercise(
        PERCENTAGE,
        lambda: value(6, rules=SURVIVOR),
        lambda: {
            value(12, rules=SURVIVOR): "That is for 12 pairs. The library counts pairs, not tiles.",
            1 - value(6, rules=SURVIVOR): OTHER_PLAYER,
        },
        within=F(1, 1000),
        about=SURVIVING,
        hint="How many pairs does each player need?",
        solution="`win(12, 0, 3, 3)` gives 5177/10395, which is **49.8%**.",
        section="First or second, with 20 tiles?",
    ),
    "survivor-cautious": Exercise(
        PERCENTAGE,
        lambda: outcomes(10, players=(cautious, gambler), rules=SURVIVOR).wins[0],
        lambda: {
            outcomes(10, players=(cautious, gambler), rules=SURVIVOR).wins[1]: OTHER_PLAYER,
            outcomes(20, players=(cautious, gambler), rules=SURVIVOR).wins[0]: "That is for 20 "
            "pairs. The library counts pairs, not tiles.",
        },
        within=F(1, 1000),
        about=SURVIVING,
        hint="`win` takes the two styles after the four numbers.",
        solution="""
        `win(20, 0, 5, 5, "safe", "gamble")` gives **54.9%**. So this very simple rule beats the
        gambler. It gains about half as much as choosing the best second tile every time.
        """,
        section="A known second tile, or an unseen one?",
    ),
    "open-survivor": OpenQuestion(
        hint="Read the chart, but remember that it is for perfect players.",
        solution="""
        For perfect players 12 tiles is the fairest, at 49.8%. But real players are not perfect.
        If both always gamble, the first player wins 48.2%. With 24 tiles the game is nearly fair
        for both kinds of player: 49.8% and 49.7%. Real players also forget, which is the subject
        of [lesson 7](07-forgetting.ipynb).
        """,
        section="First or second, with 20 tiles?",
    ),
}

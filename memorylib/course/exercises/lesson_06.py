"""The exercises of lesson 6: Playing to win."""

from fractions import Fraction as F

from ...game.exact.values import value
from ...game.rules import TODDLER, Rules
from ..answers.kinds import CHANCE, LEAD
from ..answers.model import Exercise, OpenQuestion, choice
from .shared import FIRST, OTHER_PLAYER, WINNING, worth_of

WIN = Rules(goal="win")

EXERCISES = {
    "lead-and-win": Exercise(
        LEAD,
        lambda: F(1, 5) * 6 + F(4, 5) * -1,
        lambda: {
            F(1, 5): "That is the chance of winning. The question asks for the expected lead.",
            F(6 - 1, 2): "The two results are not equally likely.",
        },
        hint="Multiply each lead by its chance, and add.",
        solution="""
        (1/5)(6) + (4/5)(−1) = **2/5**. The expected lead is positive, though the move loses four
        times in five.
        """,
        section="Two goals",
    ),
    "lost-with-the-best-move": choice(
        "Very little",
        {
            "The strategy is wrong": "Even the best reply loses nearly one game in four.",
            "You must have slipped": "Perfect play loses games too, when the cards are unlucky.",
            "Very little": "One game is mostly luck. Judge a strategy by many.",
        },
        hint="How often does the gambler beat the best reply?",
        solution="**Very little**: it loses nearly one game in four.",
        section="Against somebody who always gambles",
    ),
    "level-at-five-four": Exercise(
        CHANCE,
        lambda: value(5, 4, rules=WIN, score=(1, 1)),
        lambda: {
            worth_of(
                5, 4, 2, rules=WIN, score=(1, 1)
            ): "That is the 2-move. Is there a better move?",
            value(5, 4): "That is the value for the lead. For the win, a draw counts as a half.",
        },
        about=f"{WINNING}|draw|pass",
        hint="If you pass, what will your opponent do?",
        solution="""
        The 2-move is worth only 7/15. So you pass, your opponent passes for the same reason, and
        the game is drawn: **1/2**.
        """,
        section="Two goals",
    ),
    "toddler-five": Exercise(
        LEAD,
        lambda: value(5, rules=TODDLER),
        lambda: {value(5): "That is the classic game, where a match earns another turn."},
        about=FIRST,
        hint="Write TODDLER in capital letters.",
        solution="""
        `ml.value(5, rules=ml.TODDLER)` is **13/945**. So if both players are perfect, it is better
        to go first. This does not tell you who should start when one player forgets.
        """,
        section="House rules",
    ),
    "win-with-three": Exercise(
        CHANCE,
        lambda: value(3, rules=WIN),
        lambda: {value(3): "That is the expected lead.", 1 - value(3, rules=WIN): OTHER_PLAYER},
        about=f"{WINNING}|{FIRST}",
        hint="""
        The first turn matches with chance 1/5. After a miss, your opponent moves at (3, 2).
        Lesson 2 has a tree for that.
        """,
        solution="""
        After a match you need one more pair, and get it with chance 1/3. After a miss you win with
        chance 1/2, as in the tree of lesson 2. (1/5)(1/3) + (4/5)(1/2) = **7/15**.
        """,
        section="Two goals",
    ),
    "open-playing-to-win": OpenQuestion(
        hint="Why does the second player agree to pass too?",
        solution="""
        One idea is to give the cards left on the table to the player who passed first. Then the
        other player will not want to pass too. So a pass forces your opponent to turn a card, and
        you can give your opponent any bad position in which you may pass.
        """,
        section="How do perfect games end?",
    ),
}

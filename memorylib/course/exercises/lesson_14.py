"""The exercises of lesson 14: The proof."""

from ...game.exact.published_rule import rule_of_thumb
from ..answers.kinds import MOVE
from ..answers.model import Exercise, OpenQuestion, choice

EXERCISES = {
    "move-near-the-edge": Exercise(
        MOVE,
        lambda: rule_of_thumb(700, 467).value,
        lambda: {
            0: "The position is odd, but the passes begin at j = −2. What is j here?",
            1: "The 1-move is for an even position. Is r even here?",
        },
        hint="Work out j = 2n − 3k and r = n − k.",
        solution="""
        Here j = 2 × 700 − 3 × 467 = −1, and r = 233 is odd. So the position is in the odd piece of
        the line j = −1. That is just outside the passes, so the rule plays the **2-move**.
        """,
        section="The recurrence",
    ),
    "start-further-along": choice(
        "Write 1 + x",
        {
            "Write x − 1": "That gives x² − 3x + 3, which still has a minus sign.",
            "Write 1 + x": "",
            "Write 2 + x": "That passes the test, but it leaves out the numbers between 1 and 2.",
            "Write 2x": "That gives 4x² − 2x + 1, which still has a minus sign.",
        },
        hint="The test needs a letter that starts at 0. How did we write the numbers from 601 up?",
        solution="""
        **Write 1 + x**. As the new x goes up from 0, 1 + x goes through every number from 1 up.
        The formula becomes x² + x + 1, which passes the test. Starting further along often helps
        in this way, and our lines start at 601 pairs.
        """,
        section="The step",
    ),
    "step-without-the-ripple": choice(
        "It fails near the edge",
        {
            "It is still proved": "Did you run the changed cell before you ran the step?",
            "It fails near the edge": "",
            "It fails at the opening": "Where k = 0, j is very large, and the ripple was 0 anyway.",
        },
        hint="Compare the height of the ripple with the height of the band.",
        solution="""
        **It fails near the edge**, first in the even positions of the line j = −2. A match there
        leads to j = −1, where the error of the smooth guess is many times the radius of the band.
        """,
        section="The ripple",
    ),
    "open-smaller-base": OpenQuestion(
        hint="""
        Change `big`, and see which piece fails first. A further term from `next_terms` may help.
        """,
        solution="""
        We do not know how small the base can be. If your lines start earlier, move the wedges too,
        and show again that no position is left out. Then run the base up to the row before your
        lines start.
        """,
        section="The base",
    ),
}

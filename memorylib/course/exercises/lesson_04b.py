"""The exercises of lesson 4b: Why two thirds."""

from fractions import Fraction as F

from ..answers.kinds import CARDS, LEAD
from ..answers.model import Exercise, OpenQuestion, choice


def _even(n: int, k: int) -> F:
    return F(k, 2 * (n - k) + 1)


def _gamble(n: int, k: int) -> F:
    return F(2 * n - 3 * k, (2 * n - k) * (2 * n - 2 * k - 1))


def _odd(n: int, k: int) -> F:
    return F((2 * n - k) * (2 * n - 3 * k), 16 * (n - k) ** 3)


EXERCISES = {
    "guess-at-thirty-twenty": Exercise(
        LEAD,
        lambda: _even(30, 20),
        lambda: {
            0: "That is the guess for an odd position, and 30 + 20 is even.",
            F(20, 22): "Double n − k first, and then add 1.",
            F(20, 41): "Double the whole of n − k, and not only n.",
        },
        hint="Is the position odd or even? Then put the numbers in.",
        solution="""
        30 + 20 is even, and 2 × 10 + 1 = 21, so the guess is **20/21**. That is about 0.952, and
        the exact value is about 0.952 too.
        """,
        section="Guess a formula",
    ),
    "gamble-breaks-even": Exercise(
        CARDS,
        lambda: next(k for k in range(75) if _gamble(75, k) == 0),
        lambda: {
            25: "That is one third of the pairs. Solve 2n − 3k = 0 for k.",
            52: "That is where the exact rule first passes. The question asks about our formula.",
            100: "That is two thirds of the cards, but n counts pairs.",
        },
        hint="A fraction is 0 when its top is 0.",
        solution="2n − 3k is 0 when k is two thirds of 75, which is **50**.",
        section="Two thirds",
    ),
    "not-a-proof": choice(
        "It rests on a guess",
        {
            "The algebra is wrong": "The algebra is right. Look at the values that we put into it.",
            "It rests on a guess": "",
            "It is not always negative": "In an odd position n − k is at least 1, so it is.",
            "There is no mistake": "Then what about (6, 1), where the 1-move is best?",
        },
        hint="What did we put into the recurrence, to get that formula?",
        solution="""
        **It rests on a guess**. The algebra is right, but the values that we put in were only
        close to the true ones. At (6, 1) the formula gives −1/9, but the 1-move is worth 2/1155.
        """,
        section="What have we shown?",
    ),
    "odd-at-half-way": Exercise(
        LEAD,
        lambda: _odd(50, 25),
        lambda: {
            _gamble(
                50, 25
            ): "That is our first formula for the 2-move. Use the shorter, later one.",
            _even(50, 25): "That is the guess for an even position, and 50 + 25 is odd.",
            25 * _odd(50, 25): "The bracket at the bottom is cubed, not squared.",
            F(1, 200): "That is 1/(4n), which is for k = 0.",
        },
        hint="The three brackets become 3n/2, n/2 and n/2. Remember that the last is cubed.",
        solution="""
        The top is 3n²/4 and the bottom is 2n³, which leaves 3/(8n). For 50 pairs that is
        **3/400**, or 0.0075. The exact value is about 0.0079.
        """,
        section="Odd and even",
    ),
    "open-two-thirds": OpenQuestion(
        hint="Use `ml.explain(n, 1, move=1)`. Then think of a game's first card, once turned.",
        solution="""
        The two are the same. Once the first card of a game is face up, one card is known and you
        turn one unseen card, which is just what the 1-move does. No guess went in, so this is
        *proved*, for every deck of 2 pairs or more. So V(n, 0) = V(n, 1) wherever the 1-move is
        best at (n, 1). In the other decks V(n, 0) = −V(n, 1), which we have only *checked*, up to
        199 pairs.
        """,
        section="The opening",
    ),
}

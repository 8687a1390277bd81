"""The exercises of lesson 3: Three moves."""

from functools import partial
from typing import Any

from ...game.exact.values import best_moves, move_values, value
from ...game.rules import Move, can_pass
from ..answers.kinds import CARDS, LEAD, MOVE
from ..answers.model import Exercise, OpenQuestion, choice
from .shared import AFTER, chance_that, worth_of


def _first_pass(n: int) -> int:
    return next(k for k in range(n) if best_moves(n, k) == (Move.ZERO,))


def _not_the_best(n: int, k: int) -> dict[Any, str]:
    worse = {move: worth for move, worth in move_values(n, k).items() if worth < value(n, k)}
    replies = {
        worth: f"That is the value of the {move.label}. Another move has a larger value."
        for move, worth in worse.items()
        if move != Move.ZERO
    }
    if not can_pass(k):
        return replies | {0: "You cannot pass here, so leave out the 0. A pass needs k ≥ 2."}
    return replies | {
        0: "Here the 1-move or the 2-move is worth more than 0.",
        -value(n, k): "Check the sign. Give the value for the player who moves.",
    }


EXERCISES = {
    "table-three-3": Exercise(
        LEAD,
        partial(value, 3, 3),
        partial(_not_the_best, 3, 3),
        hint="At (3, 3), every unseen card matches a known card.",
        solution="At (3, 3), the player who moves takes all the pairs, so the value is **3**.",
        section="A table, by hand",
    ),
    "table-three-2": Exercise(
        LEAD,
        partial(value, 3, 2),
        partial(_not_the_best, 3, 2),
        hint="""
        At (3, 2), u = 4 and L = 3. No card makes a miss.
        The match term is (2/4)(1 + 2/3) = 5/6.
        """,
        solution="""
        At (3, 2), the 1-move is worth 5/6 − (2/4)(3) = −2/3. The second card is worth −1, so the
        2-move is better: 5/6 + (2/4)(−1) = **1/3**.
        """,
        section="A table, by hand",
    ),
    "table-three-1": Exercise(
        LEAD,
        partial(value, 3, 1),
        partial(_not_the_best, 3, 1),
        hint="At (3, 1), u = 5. The match term is (1/5)(1 − 2/3) = 1/15. You cannot pass.",
        solution="""
        At (3, 1), the 2-move is worth −17/15, as in lesson 2. The 1-move is better:
        1/15 − (4/5)(1/3) = **−1/5**.
        """,
        section="A table, by hand",
    ),
    "table-three-0": Exercise(
        LEAD,
        partial(value, 3, 0),
        partial(_not_the_best, 3, 0),
        hint="At (3, 0), u = 6. The match term is 0, and only the 2-move is allowed.",
        solution="""
        At (3, 0), a lucky match is worth 1 − 2/3 = 1/3. After a miss, your opponent moves at
        (3, 2). So the 2-move is worth (1/5)(1/3) − (4/5)(1/3) = **−1/5**.
        """,
        section="A table, by hand",
    ),
    "what-a-check-shows": choice(
        "It is right for every deck that we checked",
        {
            "It is right for every deck": "A rule can be right for many decks, and then be wrong "
            "for a larger deck.",
            "It is right for every deck that we checked": "For all decks, we need a proof.",
            "It is probably right for the decks that we checked": "We know more than that. "
            "The computer worked out every one of those positions exactly.",
        },
        hint="Did the computer guess, or did it calculate exactly? Did it check every deck?",
        solution="**It is right for every deck that we checked**. We have shown no more.",
        section="The rule",
    ),
    "move-at-ten-five": Exercise(
        MOVE,
        lambda: max(best_moves(10, 5)).value,
        lambda: {
            0: "n + k is odd, but is k large enough for a pass?",
            1: "The 1-move is for an even n + k.",
        },
        hint="Read the rule from the top, and use the first line that fits.",
        solution="""
        The sum 10 + 5 = 15 is odd. For a pass, k must be at least two thirds of 11, which is 22/3.
        But k is only 5. So the best move is the **2-move**.
        """,
        section="The rule",
    ),
    "first-pass-of-a-pack": Exercise(
        CARDS,
        lambda: _first_pass(26),
        lambda: {18: "That k is large enough. But for a pass, n + k must also be odd."},
        about=r"known|smallest|pass (?:at|when)|26 ?,|n ?= ?26|k ?(?:≥|>=)|at least|or more",
        hint="For a pass, k must be large enough. What must be true of n + k?",
        solution="""
        For a pass, k must be at least 2 × 27 ÷ 3 = 18. Also, n + k must be odd. The sum 26 + 18 is
        even, and the sum 26 + 19 is odd. So the smallest k is **19**.
        """,
        section="When to pass",
    ),
    "one-move-at-five-three": Exercise(
        LEAD,
        lambda: worth_of(5, 3, 1),
        lambda: {
            worth_of(5, 3, 1, after_new_card=True): AFTER,
            chance_that(5, 3, "match") * value(4, 2): "Add 1 for the pair that you take.",
        },
        about="1.move(?= is| =)",
        hint="There are 7 unseen cards, and 3 of them match a known card.",
        solution="""
        The first card matches with chance 3/7, and is new with chance 4/7. So the 1-move is worth
        (3/7)(1 + 4/15) − (4/7)(0) = **19/35**.
        """,
        section="One formula, a term at a time",
    ),
    "gamble-at-six-five": Exercise(
        LEAD,
        lambda: worth_of(6, 5, 2),
        lambda: {
            worth_of(6, 5, 2, after_new_card=True): AFTER,
            worth_of(6, 5, 1): "That is the 1-move's value.",
        },
        about="2.move(?= is| =)",
        hint="""
        If your first card is new, one card of every pair has been seen. Then the player who takes
        the next pair takes all six pairs.
        """,
        solution="""
        With chance 5/7, your first card matches. You take a pair and move at (5, 4), which is
        worth 0. With chance 2/7, your first card is new. Then your second card is a lucky match
        with chance 1/6, or a gift with chance 5/6. So the 2-move is worth
        (5/7)(1 + 0) + (2/7)((1/6)(6) + (5/6)(−6)) = **−3/7**.
        """,
        section="One formula, a term at a time",
    ),
    "open-three-moves": OpenQuestion(
        hint="In the last line of `W`, `Rational(0)` stands for the pass. Take it out.",
        solution="""
        At (5, 4), the player must now turn over an unseen card. So the value falls from 0 to −1/3.
        Positions that can lead to (5, 4) can change too. The value of (5, 0) goes from −1/35 to
        −7/45. The value of (4, 0) does not change. [Lesson 9](09-your-own-pack.ipynb) has more
        about games with no passing.
        """,
        section="The solver",
    ),
}

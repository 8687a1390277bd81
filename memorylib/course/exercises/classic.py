"""The exercises of lessons 0 to 4: the classic game."""

from fractions import Fraction as F
from functools import partial
from math import prod
from typing import Any

from ...exact.branches import branches
from ...exact.outcomes import outcomes
from ...exact.values import best_moves, move_values, value
from ...rules import Move, can_pass
from ..kinds import CARDS, CHANCE, LEAD, MOVE, PAIRS
from .model import Exercise, choice
from .shared import AFTER, BEFORE, FIRST, MATCH, WINNING, chance_that, worth_of


def _first_pass(n: int) -> int:
    return next(k for k in range(n) if best_moves(n, k) == (Move.ZERO,))


def _left_out_the_first_card(event: str) -> dict[Any, str]:
    second = chance_that(5, 2, event, after_new_card=True)
    return {second: "That is the second card alone. Multiply along the whole path."}


def _not_the_best(n: int, k: int) -> dict[Any, str]:
    worse = {move: worth for move, worth in move_values(n, k).items() if worth < value(n, k)}
    early = {} if can_pass(k) else {0: "That would be a pass, which needs two known cards."}
    return early | {
        worth: f"That is the {move.label}. Another move is better." for move, worth in worse.items()
    }


EXERCISES = {
    # 00
    "first-turn-match": Exercise(
        CHANCE,
        lambda: chance_that(3, 0, "lucky"),
        lambda: {
            F(1, 6): "One card is already face up, so the second is one of only five.",
            F(1, 2): "Match or no match is two outcomes, but they are not equally likely.",
            F(1, 3): "There are three pictures, but only one card is left of the one you need.",
        },
        about=MATCH,
    ),
    "four-card-miss": Exercise(
        CHANCE,
        lambda: chance_that(2, 0, "miss"),
        lambda: {
            chance_that(
                2, 0, "lucky"
            ): "That is the chance of a match. The question asks for a miss.",
            F(1, 2): "Three cards are left face down, not two or four. How many of them miss?",
        },
        about=r"(?<!no )(?<!not )miss(?:es|ing)?|not? (?:a )?match(?:ing)?|first turn",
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
    ),
    # 01
    "count-unseen": Exercise(
        CARDS,
        lambda: branches(8, 3, Move.ONE)[0].draws[0][1],
        lambda: {
            8 - 3: "Eight pairs are sixteen cards.",
            16 - 6: "The partners of the known cards have not been seen, so they count too.",
        },
        about=r"unseen|left|face.down|known(?= ?=)|(?:out )?of (?:the )?16|2n ?- ?k(?= ?=)",
    ),
    "first-card-matches": Exercise(
        CHANCE,
        lambda: chance_that(8, 3, "match"),
        lambda: {
            F(3, 16): "You would not pick a known card, so leave those three out of the count.",
            F(3, 8): "You counted pairs. Count the unseen cards.",
            F(1, 13): "Any of the three partners will do.",
        },
        about=MATCH,
    ),
    "all-known": Exercise(
        PAIRS,
        lambda: value(5, 5),
        lambda: {1: "A match earns another turn. What happens then?"},
        about=r"all(?: of the)?|(?<=5 )(?:out )?of (?:the )?5",
        in_words="all of them|all (?:of )?the pairs|every pair|^all$|5/5(?= pairs)",
    ),
    # 02
    "second-card-gift": Exercise(
        CHANCE,
        lambda: chance_that(4, 2, "gift", after_new_card=True),
        lambda: {
            F(1, 3): "There are three kinds of outcome, but they are not equally likely. Also, "
            "the new card is no longer unseen.",
            chance_that(
                4, 2, "gift"
            ): "That is the chance before the first card. It is showing now.",
            F(1, 5): "Either known card's partner is a gift.",
        },
        about="gift|second card",
    ),
    "two-pairs": Exercise(
        LEAD,
        lambda: value(2),
        lambda: {
            0: "Match and miss are not equally likely.",
            chance_that(
                2, 0, "lucky"
            ): "That is your chance of winning. The question asks for the lead.",
        },
        about=FIRST,
    ),
    "one-move-after-b": Exercise(
        LEAD,
        lambda: worth_of(3, 1, 1, after_new_card=True),
        lambda: {
            worth_of(3, 1, 1): BEFORE,
            worth_of(3, 1, 2, after_new_card=True): "That is the 2-move's value.",
        },
        about="1.move(?= is| =)",
    ),
    "two-move-after-card": Exercise(
        LEAD,
        lambda: worth_of(4, 2, 2, after_new_card=True),
        lambda: {worth_of(4, 2, 2): BEFORE},
        about="2.move(?= is| =)",
    ),
    # 03
    "move-at-ten-five": Exercise(
        MOVE,
        lambda: max(best_moves(10, 5)).value,
        lambda: {
            0: "n + k is odd, but is k large enough for a pass?",
            1: "The 1-move is for an even n + k.",
        },
    ),
    "first-pass-of-a-pack": Exercise(
        CARDS,
        lambda: _first_pass(26),
        lambda: {18: "That is on the boundary, but a pass also needs n + k to be odd."},
        about="known|smallest|pass (?:at|when)",
    ),
    "one-move-at-five-three": Exercise(
        LEAD,
        lambda: worth_of(5, 3, 1),
        lambda: {
            worth_of(5, 3, 1, after_new_card=True): AFTER,
            chance_that(5, 3, "match") * value(4, 2): "Count the pair that you take, as well.",
        },
        about="1.move(?= is| =)",
    ),
    "gamble-at-six-five": Exercise(
        LEAD,
        lambda: worth_of(6, 5, 2),
        lambda: {
            worth_of(6, 5, 2, after_new_card=True): AFTER,
            worth_of(6, 5, 1): "That is the 1-move's value.",
        },
        about="2.move(?= is| =)",
    ),
    # 04
    "second-with-four": Exercise(
        LEAD,
        lambda: -value(4),
        lambda: {value(4): "That is the first player's lead. You go second."},
        about="(?:second|2nd) players?|player 2",
    ),
    "estimate-fifteen": Exercise(
        LEAD,
        lambda: F(1, 4 * 15 + 2),
        lambda: {
            F(1, 4 * 30 + 2): "You put in the number of cards. n counts pairs.",
            F(-1, 4 * 30 - 2): "You put in the number of cards. n counts pairs.",
            F(-1, 4 * 15 - 2): "That is the estimate for an even n.",
            F(1, 4 * 15 - 2): "That is the size of the estimate for an even n.",
            F(1, 4 * 15): "That is the post's rougher estimate, 1/(4n). Use its closer one.",
        },
        about=rf"{FIRST}|1/\(4n ?\+ ?2\)(?= ?=)",
    ),
    "best-deck-to-start": Exercise(
        PAIRS,
        lambda: max(range(2, 51), key=value),
        lambda: {
            2 * max(range(2, 51), key=value): "That is the number of cards. Give the pairs.",
            2: "That edge is the largest, but it belongs to the second player.",
        },
        about="deck",
    ),
    "win-both": Exercise(
        CHANCE,
        lambda: prod(outcomes(2).wins),
        lambda: {
            F(1, 4): "Neither game is an even chance.",
            outcomes(2).wins[0] ** 2: "You start only one of the two games.",
            1: "For both to happen, multiply the chances.",
        },
        about=f"{WINNING}|both(?: games)?",
    ),
    # Choices, trees and tables
    "same-position": choice(
        "Table C",
        {
            "Table A": "It has three pairs, but only one card is known.",
            "Table B": "Two cards are known, but count the cards: it has four pairs.",
            "Table C": "The gaps and the pictures do not matter: three pairs, and two known.",
        },
    ),
    **{
        f"tree-five-two-{event}": Exercise(
            CHANCE,
            partial(chance_that, 5, 2, event),
            partial(_left_out_the_first_card, event),
        )
        for event in ("miss", "lucky", "gift")
    },
    "mistake-in-the-working": choice(
        "line 3",
        {
            "line 1": "Count again: of the six unseen cards, four are new.",
            "line 2": "That line is sound: you score, and you move next.",
            "line 3": "After a gift they move next, so the position's value counts against you.",
            "line 4": "The sum is sound. It adds up what the lines above give it.",
        },
    ),
    **{
        f"table-three-{k}": Exercise(LEAD, partial(value, 3, k), partial(_not_the_best, 3, k))
        for k in range(4)
    },
    "what-a-check-shows": choice(
        "It is right for every deck that we checked",
        {
            "It is right for every deck": "A pattern can hold for a long time, and then fail.",
            "It is right for every deck that we checked": "For all decks, it takes a proof.",
            "It is probably right for the decks that we checked": "Nothing was left to chance: "
            "every position was worked out exactly.",
        },
    ),
}

"""The answers to the lessons' exercises, and the replies to their typical wrong answers.

Readers' own copies of the lessons call these by name: never rename one, or change what it asks.
"""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction as F
from functools import cached_property
from math import log, prod
from typing import Any

from ..checks import quoted
from ..exact.branches import branches
from ..exact.outcomes import outcomes
from ..exact.solitaire import solitaire
from ..exact.strategies import cautious, gambler
from ..exact.values import best_moves, move_values, value
from ..play.engine import Game
from ..rules import SURVIVOR, TODDLER, Move, Rules
from .kinds import CARDS, CHANCE, GAMES, LEAD, MEAN_TURNS, MOVE, PAIRS, PERCENTAGE, TURNS, Kind

WIN = Rules(goal="win")
BEFORE = "That is its value before the first card. Here the new card is already showing."
AFTER = "That is its value after a new card has shown. Here no card has been turned yet."
OTHER_PLAYER = "That is the other player's chance."


# Words of a question that an answer may repeat. In another exercise they could reverse its sense.
MATCH = (
    r"(?<!no )(?<!not )(?:match(?:es|ing)?|scor(?:e|ing))|(?:getting|of) a pair"
    r"|(?:first|second) (?:turn|card|tile)"
)
WINNING = r"(?<!not )win(?:s|ning)?"
FIRST = r"(?:first|1st) players?|player 1"
SURVIVING = rf"win\([^()]*\)(?= ?=)|{WINNING}|{FIRST}"


@dataclass(frozen=True)
class Exercise:
    """What is asked for, its answer and {wrong answer: reply}. Each is worked out when needed.

    `about` is a pattern for the question's own words, and `in_words` one for a phrase that is the
    answer. `within` is the size of the last digit asked for, or 0 for an exact answer; `also` holds
    what other fair methods give, before rounding.
    """

    kind: Kind
    answer: Callable[[], Any]
    mistakes: Callable[[], dict[Any, str]] = dict
    about: str = ""
    in_words: str = ""
    within: F = F(0)
    also: tuple[F, ...] = ()

    @cached_property
    def target(self) -> F:
        """The answer, worked out once."""
        return _fraction(self.answer())

    @cached_property
    def phrases(self) -> dict[str, str]:
        """{pattern: what it means}, for the words that make sense in this question alone."""
        meanings = {self.in_words: str(self.target), self.about: " "}
        return {pattern: meaning for pattern, meaning in meanings.items() if pattern}

    @cached_property
    def replies(self) -> dict[F, str]:
        """The mistakes, worked out once."""
        return {_fraction(wrong): text for wrong, text in self.mistakes().items()}


def _fraction(number: Any) -> F:
    return F(int(number.numerator), int(number.denominator))


def _mean_by_formula(n: int, ln2: F) -> F:
    return (3 - 2 * ln2) * n + F(7, 8) - 2 * ln2


def _chance(n: int, k: int, *events: str, after_new_card: bool = False) -> Any:
    found = branches(n, k, Move.TWO, after_new_card=after_new_card)
    return sum(branch.chance for branch in found if branch.event in events)


def _move(n: int, k: int, move: int, **options: Any) -> Any:
    return move_values(n, k, **options)[Move(move)]


def _first_pass(n: int) -> int:
    return next(k for k in range(n) if best_moves(n, k) == (Move.ZERO,))


EXERCISES = {
    # 00
    "first-turn-match": Exercise(
        CHANCE,
        lambda: _chance(3, 0, "lucky"),
        lambda: {
            F(1, 6): "One card is already face up, so the second is one of only five.",
            F(1, 2): "Match or no match is two outcomes, but they are not equally likely.",
            F(1, 3): "There are three pictures, but only one card is left of the one you need.",
        },
        about=MATCH,
    ),
    "four-card-miss": Exercise(
        CHANCE,
        lambda: _chance(2, 0, "miss"),
        lambda: {
            _chance(2, 0, "lucky"): "That is the chance of a match. The question asks for a miss.",
            F(1, 2): "Three cards are left face down, not two or four. How many of them miss?",
        },
        about=r"(?<!no )(?<!not )miss(?:es|ing)?|not? (?:a )?match(?:ing)?|first turn",
    ),
    "full-deck-match": Exercise(
        CHANCE,
        lambda: _chance(26, 0, "lucky"),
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
        lambda: _chance(8, 3, "match"),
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
        lambda: _chance(4, 2, "gift", after_new_card=True),
        lambda: {
            F(1, 3): "There are three kinds of outcome, but they are not equally likely. Also, "
            "the new card is no longer unseen.",
            _chance(4, 2, "gift"): "That is the chance before the first card. It is showing now.",
            F(1, 5): "Either known card's partner is a gift.",
        },
        about="gift|second card",
    ),
    "two-pairs": Exercise(
        LEAD,
        lambda: value(2),
        lambda: {
            0: "Match and miss are not equally likely.",
            _chance(
                2, 0, "lucky"
            ): "That is your chance of winning. The question asks for the lead.",
        },
        about=FIRST,
    ),
    "one-move-after-b": Exercise(
        LEAD,
        lambda: _move(3, 1, 1, after_new_card=True),
        lambda: {
            _move(3, 1, 1): BEFORE,
            _move(3, 1, 2, after_new_card=True): "That is the 2-move's value.",
        },
        about="1.move(?= is| =)",
    ),
    "two-move-after-card": Exercise(
        LEAD,
        lambda: _move(4, 2, 2, after_new_card=True),
        lambda: {_move(4, 2, 2): BEFORE},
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
        lambda: _move(5, 3, 1),
        lambda: {
            _move(5, 3, 1, after_new_card=True): AFTER,
            _chance(5, 3, "match") * value(4, 2): "Count the pair that you take, as well.",
        },
        about="1.move(?= is| =)",
    ),
    "gamble-at-six-five": Exercise(
        LEAD,
        lambda: _move(6, 5, 2),
        lambda: {
            _move(6, 5, 2, after_new_card=True): AFTER,
            _move(6, 5, 1): "That is the 1-move's value.",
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
    # 05
    "blind-second-tile": Exercise(
        CHANCE,
        lambda: _chance(10, 4, "lucky", after_new_card=True),
        lambda: {
            F(1, 16): "The first tile is showing, so it is no longer one of the unseen.",
            F(1, 5): "That uses 10 pairs where the formula wants 20 tiles.",
            F(1, 35): "That uses 20 pairs. There are 20 tiles.",
        },
        about=MATCH,
    ),
    "score-this-turn": Exercise(
        CHANCE,
        lambda: _chance(6, 3, "match", "lucky"),
        lambda: {
            _chance(6, 3, "match"): "That is the first tile alone. The second can be lucky too.",
            _chance(12, 3, "match", "lucky"): "That is for 12 pairs. There are 12 tiles: 6 pairs.",
            F(3, 9) + F(1, 8): "The second tile gets its chance only if the first one fails.",
        },
        about=MATCH,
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
    ),
    # 06
    "lead-and-win": Exercise(
        LEAD,
        lambda: F(1, 5) * 6 + F(4, 5) * -1,
        lambda: {
            F(1, 5): "That is the chance of winning. The question asks for the expected lead.",
            F(6 - 1, 2): "The two results are not equally likely.",
        },
    ),
    "win-with-three": Exercise(
        CHANCE,
        lambda: value(3, rules=WIN),
        lambda: {value(3): "That is the expected lead.", 1 - value(3, rules=WIN): OTHER_PLAYER},
        about=f"{WINNING}|{FIRST}",
    ),
    "level-at-five-four": Exercise(
        CHANCE,
        lambda: value(5, 4, rules=WIN, score=(1, 1)),
        lambda: {
            _move(
                5, 4, 2, rules=WIN, score=(1, 1)
            ): "That is the gamble. Is there anything better?",
            value(5, 4): "That is the expected lead. As a chance, a draw counts a half.",
        },
        about=f"{WINNING}|draw|pass",
    ),
    "toddler-five": Exercise(
        LEAD,
        lambda: value(5, rules=TODDLER),
        lambda: {value(5): "That is the classic game, where a match earns another turn."},
        about=FIRST,
    ),
    # 07
    "no-memory-match": Exercise(
        CHANCE,
        lambda: _chance(8, 0, "lucky"),
        lambda: {
            F(1, 7): "You counted pairs. Count the cards that are face down.",
            F(1, 16): "The first card is face up, so it cannot be the second.",
        },
        about=MATCH,
    ),
    "no-memory-three": Exercise(
        LEAD,
        lambda: value(3, rules=Rules(memory=0)),
        lambda: {
            value(3): "That is the value with perfect memory.",
            F(1, 5) * (1 + value(2, rules=Rules(memory=0))): "That is the match alone. A miss is "
            "worth −V, so V stands on both sides.",
        },
        about=FIRST,
    ),
    "four-times-as-sure": Exercise(
        GAMES,
        lambda: 1000 * 4**2,
        lambda: {
            1000 * 4: "Four times the games makes the interval only half as wide.",
            4**2: "That is how many times as many. How many games is that?",
        },
        about="(?<=16 )times(?: as many)?",
    ),
    # 08
    "deal-abcabc": Exercise(
        TURNS,
        lambda: _turns_for("ABCABC"),
        lambda: {
            3: "Misses count as turns too.",
            4: "When the second card of a turn matches an old one, the pair costs another turn.",
        },
        about="moves",
    ),
    "four-turns-or-fewer": Exercise(
        CHANCE,
        lambda: sum(chance for turns, chance in solitaire(3).turns.items() if turns <= 4),
        lambda: {
            solitaire(3).turns[4]: "That is exactly four turns. Three turns counts as well.",
            F(2, 3): "Three, four and five turns are not equally likely.",
        },
        about="finishing|4 (?:turns )?or (?:fewer|less)",
    ),
    "no-miss-of-five": Exercise(
        CHANCE,
        lambda: solitaire(5).turns[5],
        lambda: {
            F(1, prod(range(1, 6))): "You counted pairs. Count the cards that are face down.",
            F(1, 9): "That is the first turn alone. Every turn has to match.",
        },
        about="no miss(?:es)?",
    ),
    "mean-of-ten": Exercise(
        MEAN_TURNS,
        lambda: solitaire(10).mean,
        lambda: {solitaire(20).mean: "That is for 20 pairs. There are 20 cards: 10 pairs."},
        about="moves",
        within=F(1, 10),
        # The question names the formula, and the lesson gives ln 2 as about 0.693.
        also=(_mean_by_formula(10, F(log(2))), _mean_by_formula(10, F("0.693"))),
    ),
}


def _turns_for(deal: str) -> int:
    """Return the turns that one player needs, turning unseen cards from left to right."""
    game = Game(deal=deal, players=1)
    while not game.over:
        view = game.view()
        showing = view.showing
        pair = (
            view.pairs.get(showing.face or "") if showing else next(iter(view.pairs.values()), None)
        )
        places = pair or view.unseen
        game.flip(next(place for place in places if not showing or place != showing.place))
    return game.turns


def exercise(name: str) -> Exercise:
    """Return the exercise with this name, or raise an error that suggests one."""
    if not isinstance(name, str) or name not in EXERCISES:
        near = get_close_matches(name, EXERCISES, 1) if isinstance(name, str) else []
        hint = f'; did you mean "{near[0]}"?' if near else ""
        raise ValueError(f"there is no exercise called {quoted(name)}{hint}")
    return EXERCISES[name]

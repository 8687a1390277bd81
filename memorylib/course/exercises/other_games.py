"""The exercises of lessons 5 to 8: Survivor, playing to win, forgetting and solitaire."""

from fractions import Fraction as F
from math import log, prod

from ...exact.outcomes import outcomes
from ...exact.solitaire import solitaire
from ...exact.strategies import cautious, gambler
from ...exact.values import value
from ...play.engine import Game
from ...rules import SURVIVOR, TODDLER, Rules
from ..kinds import CHANCE, GAMES, LEAD, MEAN_TURNS, PERCENTAGE, TURNS
from .model import Exercise, choice
from .shared import FIRST, MATCH, WINNING, chance_that, worth_of

WIN = Rules(goal="win")
OTHER_PLAYER = "That is the other player's chance."
SURVIVING = rf"win\([^()]*\)(?= ?=)|{WINNING}|{FIRST}"


def _mean_by_formula(n: int, ln2: F) -> F:
    return (3 - 2 * ln2) * n + F(7, 8) - 2 * ln2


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


EXERCISES = {
    # 05
    "blind-second-tile": Exercise(
        CHANCE,
        lambda: chance_that(10, 4, "lucky", after_new_card=True),
        lambda: {
            F(1, 16): "The first tile is showing, so it is no longer one of the unseen.",
            F(1, 5): "That uses 10 pairs where the formula wants 20 tiles.",
            F(1, 35): "That uses 20 pairs. There are 20 tiles.",
        },
        about=MATCH,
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
            worth_of(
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
    "lost-with-the-best-move": choice(
        "Very little",
        {
            "The strategy is wrong": "Even the best reply loses nearly one game in four.",
            "You must have slipped": "Perfect play loses games too: the cards have their say.",
            "Very little": "One game is mostly luck. Judge a strategy by many.",
        },
    ),
    # 07
    "no-memory-match": Exercise(
        CHANCE,
        lambda: chance_that(8, 0, "lucky"),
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

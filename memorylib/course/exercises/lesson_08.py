"""The exercises of lesson 8: Solitaire."""

from fractions import Fraction as F
from math import log, prod

from ...game.exact.solitaire import solitaire
from ...game.play.engine import Game
from ..answers.kinds import CHANCE, MEAN_TURNS, TURNS
from ..answers.model import Exercise, OpenQuestion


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
    "deal-abcabc": Exercise(
        TURNS,
        lambda: _turns_for("ABCABC"),
        lambda: {
            3: "Misses count as turns too.",
            4: "If your second card matches a known card, taking that pair needs another turn.",
        },
        about="moves",
        hint="The second turn shows C and then A. Can you take the As on that turn?",
        solution="The turns are AB, CA, AA, BB and CC, which makes **5**.",
        section="Two pairs, on paper",
    ),
    "four-turns-or-fewer": Exercise(
        CHANCE,
        lambda: sum(chance for turns, chance in solitaire(3).turns.items() if turns <= 4),
        lambda: {
            solitaire(3).turns[4]: "That is exactly four turns. Three turns counts as well.",
            F(2, 3): "Three, four and five turns are not equally likely.",
        },
        about="finishing|4 (?:turns )?or (?:fewer|less)",
        hint="Add two chances from the distribution.",
        solution="1/15 + 8/15 = **3/5**.",
        section="Three pairs",
    ),
    "no-miss-of-five": Exercise(
        CHANCE,
        lambda: solitaire(5).turns[5],
        lambda: {
            F(1, prod(range(1, 6))): "You counted pairs. Count the cards that are face down.",
            F(1, 9): "That is the first turn alone. Every turn has to match.",
        },
        about="no miss(?:es)?",
        hint="After your first card, nine cards are face down, and one of them matches.",
        solution="(1/9)(1/7)(1/5)(1/3) = **1/945**.",
        section="Never missing",
    ),
    "mean-of-ten": Exercise(
        MEAN_TURNS,
        lambda: solitaire(10).mean,
        lambda: {solitaire(20).mean: "That is for 20 pairs. There are 20 cards: 10 pairs."},
        about="moves",
        within=F(1, 10),
        # The question names the formula, and the lesson gives ln 2 as about 0.693.
        also=(_mean_by_formula(10, F(log(2))), _mean_by_formula(10, F("0.693"))),
        hint="n counts pairs.",
        solution="With n = 10 the formula gives about **15.6**, and so does the exact mean.",
        section="Very big decks",
    ),
    "open-solitaire": OpenQuestion(
        hint="Taking a pair needs one turn. How many misses can there be?",
        solution="""
        It is 2n − 1. Each miss shows two unseen cards, and the last two unseen cards can never
        make a miss: either they are a pair, or each matches a known card. So there are at most
        n − 1 misses. Add the n turns that take a pair. With 4 pairs, the deal AB CA DB CD takes
        7 turns.
        """,
        section="Three pairs",
    ),
}

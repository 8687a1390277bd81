import memorylib as ml
from memorylib import value

from . import GAMBLERS, THREE, chance, given


def points_against_perfect(strategy):
    first = ml.outcomes(8, players=(strategy, ml.perfect), rules=THREE)
    other = ml.outcomes(8, players=(ml.perfect, strategy), rules=THREE)
    return (first.wins[0] + other.wins[1] + (first.draw + other.draw) / 2) / 2


def never_stalls_when_behind(position):
    move = ml.perfect(position)
    return 2 if move == 0 and position.score[0] < position.score[1] else move


def figures():
    wins, none = ml.outcomes(8, players=GAMBLERS, rules=THREE).wins, ml.Rules(memory=0)
    return given("95%", "100", "1,000", "2,000", "10,000") | {
        "41.6%": wins[0],
        "40.9%": wins[1],
        "1/3": chance(2, 0, "lucky"),
        "2/3": chance(2, 0, "miss"),
        "−2/3": value(2),
        "2/5": value(2, rules=none),
        "1/15": chance(8, 0, "lucky"),
        "16,000": 1000 * 4**2,
        "1/5": chance(3, 0, "lucky"),
        "4/5": chance(3, 0, "miss"),
        "9/5": 1 + chance(3, 0, "miss"),
        "7/25": chance(3, 0, "lucky") * (1 + value(2, rules=none)),
        "7/45": value(3, rules=none),
        "58.3%": points_against_perfect(never_stalls_when_behind),
    }

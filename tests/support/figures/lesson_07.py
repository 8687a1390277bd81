from functools import cache

import memorylib as ml
from memorylib import value
from tools.lessons import NOTEBOOKS, read

from . import GAMBLERS, THREE, chance, given

LESSON = read(NOTEBOOKS / "07-forgetting.ipynb")


@cache
def lesson():
    """The names that the lesson's cells on habits set."""
    names = {"ml": ml}
    for cell in LESSON.cells:
        if "def odd_and_even(" in cell.source or "def share_of_points(" in cell.source:
            exec(cell.source, names)
    return names


def ways():
    names = lesson()
    return {
        "Gamble": ml.gambler,
        "Odd and even": names["odd_and_even"],
        "Safe when full": names["safe_when_full"],
        "Both": names["both"],
    }


def exact_points(pairs, strategy, opponent):
    first = ml.outcomes(pairs, players=(strategy, opponent), rules=THREE)
    other = ml.outcomes(pairs, players=(opponent, strategy), rules=THREE)
    return (first.wins[0] + other.wins[1] + (first.draw + other.draw) / 2) / 2


def points_against_perfect(strategy):
    return exact_points(8, strategy, ml.perfect)


def never_stalls_when_behind(position):
    move = ml.perfect(position)
    return 2 if move == 0 and position.score[0] < position.score[1] else move


def figures():
    wins, none = ml.outcomes(8, players=GAMBLERS, rules=THREE).wins, ml.Rules(memory=0)
    exact = [exact_points(12, way, ml.gambler) for way in ways().values()]
    simulated = "56%", "60%", "65%", "24%", "30%", "27%", "31%"  # test_forgetting.py holds these
    return given("95%", "100", "1,000", "2,000", "2,500", "10,000", *simulated) | {
        **dict(zip(("50%", "55.8%", "60.4%", "62.6%"), exact, strict=True)),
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

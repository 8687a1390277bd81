from functools import cache

from cases import WIN, positions
from sympy import Rational as R

import memorylib as ml
from memorylib import value

from . import chance, given, names_of


@cache
def lesson():
    return names_of("06-playing-to-win.ipynb")


def points(result):
    return result.wins[0] + result.draw / 2


def goals_disagree(p):
    for_the_win = ml.best_moves(p.n, p.k, rules=WIN, score=p.score)
    return set(ml.best_moves(p.n, p.k)).isdisjoint(for_the_win)


def figures():
    names = lesson()
    before, after_two, duels = names["before"], names["after_two"], names["duels"]
    lead = names["endings"]["for the lead"]
    disagree = [goals_disagree(p) for p in positions(26, WIN) if not p.passed]
    behind = ml.outcomes(5, 4, score=(0, 1), rules=WIN)
    return given("1/4", "3/4", "7/4") | {
        "1/2": value(5, 4, rules=WIN, score=(1, 1)),
        "2/5": value(5, 4, rules=WIN, score=(0, 1)),
        "1/15": behind.wins[0],
        "2/3": behind.draw,
        "4/15": behind.wins[1],
        "6%": R(sum(disagree), len(disagree)),
        "99.7%": lead.stalemate,
        "11.6%": lead.draw,
        "70.3%": names["endings"]["for the win"].draw,
        "19.0%": before.wins[0],
        "80.4%": before.wins[1],
        "77.7%": before.stalemate,
        "19.31%": points(before),
        "49.87%": points(names["after_one"]),
        "49.95%": points(after_two),
        "49.96%": value(26, rules=WIN),
        "14.8%": after_two.wins[0],
        "14.9%": after_two.wins[1],
        "46.6%": duels["always the 2-move"].wins[0],
        "63.0%": duels["the rule for winning"].wins[0],
        "64.1%": duels["the post's rule"].wins[0],
        "70.7%": duels["the best reply"].wins[0],
        "−8/105": value(4, rules=ml.TODDLER),
        "13/945": value(5, rules=ml.TODDLER),
        "1/5": chance(3, 0, "lucky"),
        "4/5": chance(3, 0, "miss"),
        "1/3": value(2, rules=WIN),
        "7/15": value(3, rules=WIN),
    }

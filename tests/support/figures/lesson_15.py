from collections import namedtuple
from functools import cache

from cases import WIN

import memorylib as ml

from . import given, names_of, worth

Shares = namedtuple("Shares", "win draw lose")


@cache
def lesson():
    return names_of("15-how-to-win.ipynb")


def shares(you, opponent, memory=None):
    """With 12 pairs, where each player starts half of the games."""
    first = ml.outcomes(12, players=(you, opponent), rules=ml.Rules(memory=memory))
    second = ml.outcomes(12, players=(opponent, you), rules=ml.Rules(memory=memory))
    win, draw = (first.wins[0] + second.wins[1]) / 2, (first.draw + second.draw) / 2
    return Shares(win, draw, 1 - win - draw)


def without_the_pass(position):
    if position.k == position.rules.memory:
        return 1
    return lesson()["rule"](position.n, position.k, behind=True)


def figures():
    rule = lesson()["follow_the_rule"]
    return given("1993", "51%") | {  # 51% is a bound, which test_winning.py holds
        "1/4": worth(3, 1, 2, new=True, rules=WIN),
        "1/2": worth(3, 1, 1, new=True, rules=WIN),
        "59%": shares(rule, ml.gambler).win,
        **dict(zip(["56%", "14%", "30%"], shares(without_the_pass, ml.gambler, 4), strict=True)),
    }

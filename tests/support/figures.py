"""Where each figure in the lessons' prose comes from: {figure as written: its value}.

Fractions that only stand for a card count appear as the chance of the branch that they count.
"""

from functools import cache
from math import log

from cases import WIN, positions
from sympy import Rational as R

import memorylib as ml
from memorylib import value
from memorylib.exact.branches import follow

GAMBLERS = (ml.gambler, ml.gambler)
THREE = ml.Rules(memory=3)


def chance(n, k, *events, move=2, new=False):
    found = ml.branches(n, k, move, after_new_card=new)
    return sum(branch.chance for branch in found if branch.event in events)


def second(n, k, *events):
    return chance(n, k, *events, new=True)


def worth(n, k, move, new=False, **game):
    return ml.move_values(n, k, after_new_card=new, **game)[move]


def survivor(pairs, *players):
    return ml.outcomes(pairs, players=players or [ml.perfect] * 2, rules=ml.SURVIVOR).wins


def given(*figures):
    """Dates, sizes and made-up examples, which state no result."""
    return dict.fromkeys(figures)


def lesson_00():
    return given("1993", "2011", "5%") | {
        "1/7": chance(4, 0, "lucky"),
        "1/5": chance(3, 0, "lucky"),
        "2/3": chance(2, 0, "miss"),
        "1/51": chance(26, 0, "lucky"),
        "2%": chance(26, 0, "lucky"),
        "2/4": chance(3, 2, "match"),
    }


def lesson_01():
    return {"3/13": chance(8, 3, "match")}


def lesson_02():
    return {
        "1/2": ml.outcomes(3, 2).wins[1],
        "2/4": second(3, 1, "miss"),
        "1/4": second(3, 1, "lucky"),
        "−3/2": worth(3, 1, 2, new=True),
        "−18/12": worth(3, 1, 2, new=True),
        "−1/3": worth(3, 1, 1, new=True),
        "−4/12": worth(3, 1, 1, new=True),
        "1/3": value(3, 2),
        "2/3": value(2, 1),
        "−2/3": value(2),
        "1/5": chance(3, 1, "match"),
        "4/5": chance(3, 1, "safe", move=1),
        "−17/15": worth(3, 1, 2),
        "−1/5": value(3, 1),
        "4/35": worth(4, 1, 2),
        "−4/35": worth(4, 1, 1),
        "4/15": worth(4, 2, 1),
        "−44/45": worth(4, 2, 2),
        "2/5": second(4, 2, "gift"),
        "1/6": chance(3, 2, "lucky"),
        "4/3": 1 + value(3, 2),
        "−4/3": -1 - value(3, 2),
        "−28/15": worth(4, 2, 2, new=True),
    }


def lesson_03():
    return given("1993", "110", "1,000") | {
        "2/1155": worth(6, 1, 1),
        "−2/1155": worth(6, 1, 2),
        "22/3": R(2 * (10 + 1), 3),
        "4/15": value(4, 2),
        "3/7": chance(5, 3, "match"),
        "4/7": chance(5, 3, "safe", move=1),
        "19/35": worth(5, 3, 1),
        "5/7": chance(6, 5, "match"),
        "2/7": chance(6, 5, "lucky", "gift"),
        "1/6": second(6, 5, "lucky"),
        "5/6": second(6, 5, "gift"),
        "−3/7": worth(6, 5, 2),
    }


def lesson_04():
    two, four = ml.outcomes(2, players=GAMBLERS), ml.outcomes(4, players=GAMBLERS)
    return given("1,000", "1%", "95%") | {
        "1/3": two.wins[0],
        "2/3": two.wins[1],
        "2/9": two.wins[0] * two.wins[1],
        "−2/3": value(2),
        "2/1155": value(6),
        "1/26": R(1, 4 * 6 + 2),
        "1/62": R(1, 4 * 15 + 2),
        "103": round(-1 / value(26)),
        "3/5": four.wins[0],
        "128/105": four.lead,
        "−4/35": value(4),
        "4/35": -value(4),
        "61/1155": value(7),
        "0.053": value(7),
        "4/15": worth(4, 2, 1),
    }


def lesson_05():
    reply = ml.best_reply(ml.gambler)
    return given("54%", "50%") | {
        "1/8": second(6, 3, "lucky"),
        "3/9": chance(6, 3, "match"),
        "6/9": 1 - chance(6, 3, "match"),
        "5/12": chance(6, 3, "match", "lucky"),
        **dict.fromkeys(["1/19", "5%"], chance(10, 0, "lucky")),
        "100%": survivor(1)[0],
        **dict.fromkeys(["1/3", "33%"], survivor(2)[0]),
        **dict.fromkeys(["7/15", "47%"], survivor(3)[0]),
        "4/5": chance(3, 0, "miss"),
        "1/5": chance(3, 0, "lucky"),
        "4/15": chance(3, 0, "miss") * chance(3, 2, "gift"),
        "2/15": chance(3, 0, "lucky") * chance(2, 0, "miss"),
        "1/15": chance(3, 0, "lucky") * chance(2, 0, "lucky"),
        "13/15": 1 - value(3, rules=ml.SURVIVOR, score=(0, 1)),
        **dict.fromkeys(["11/21", "52.4%"], survivor(4)[0]),
        "13/21": survivor(4, *GAMBLERS)[0],
        **dict.fromkeys(["19/35", "54.3%"], survivor(4, ml.gambler, ml.cautious)[0]),
        "49.42%": survivor(10)[0],
        "50.87%": survivor(10, *GAMBLERS)[0],
        "59.56%": best_without_passing(10, 0, (0, 0), True),
        "59.95%": 1 - best_without_passing(10, 0, (0, 0), False),
        "59.71%": survivor(10, reply, ml.gambler)[0],
        "60.13%": survivor(10, ml.gambler, reply)[1],
        **dict.fromkeys(["5177/10395", "49.8%"], survivor(6)[0]),
        "54.9%": survivor(10, ml.cautious, ml.gambler)[0],
        "48.2%": survivor(6, *GAMBLERS)[0],
        "49.7%": survivor(12, *GAMBLERS)[0],
    }


@cache
def best_without_passing(n, k, score, chooses):
    """The mover's chance on Survivor, when one player chooses well and the other gambles."""
    position = ml.Position(n, k, score, rules=ml.SURVIVOR)
    if not position.legal_moves:
        return value(n, k, score=score, rules=ml.SURVIVOR)

    def after(branch):
        p, swap = follow(position, branch), bool(branch.seats % 2)
        later = best_without_passing(p.n, p.k, p.score, chooses != swap)
        return 1 - later if swap else later

    return max(
        sum(branch.chance * after(branch) for branch in ml.branches(n, k, move, rules=ml.SURVIVOR))
        for move in ([1, 2] if k and chooses else [2])
    )


def lesson_06():
    lead, rule = ml.outcomes(26), ml.outcomes(26, players=(ml.perfect, ml.gambler))
    reply = ml.best_reply(ml.gambler, rules=WIN)
    pairs = ml.outcomes(3, players=[ml.gambler] * 3).pairs
    disagree = [
        not set(ml.best_moves(p.n, p.k)) & set(ml.best_moves(p.n, p.k, rules=WIN, score=p.score))
        for p in positions(26, WIN)
        if not p.passed
    ]
    return given("1/4", "3/4", "7/4") | {
        "1/2": value(5, 4, rules=WIN, score=(1, 1)),
        "2/5": value(5, 4, rules=WIN, score=(0, 1)),
        "6%": R(sum(disagree), len(disagree)),
        "99.7%": lead.stalemate,
        "11.6%": lead.draw,
        "70.3%": ml.outcomes(26, rules=WIN).draw,
        "46.6%": ml.outcomes(26, players=GAMBLERS).wins[0],
        "64.1%": rule.wins[0],
        "3.7": rule.lead,
        "70.7%": ml.outcomes(26, players=(reply, ml.gambler)).wins[0],
        **dict(zip(["1/3", "8/5", "16/15"], pairs, strict=True)),
        "−8/105": value(4, rules=ml.TODDLER),
        "13/945": value(5, rules=ml.TODDLER),
        "1/5": chance(3, 0, "lucky"),
        "4/5": chance(3, 0, "miss"),
        "7/15": value(3, rules=WIN),
    }


def points_against_perfect(strategy):
    first = ml.outcomes(8, players=(strategy, ml.perfect), rules=THREE)
    other = ml.outcomes(8, players=(ml.perfect, strategy), rules=THREE)
    return (first.wins[0] + other.wins[1] + (first.draw + other.draw) / 2) / 2


def never_stalls_when_behind(position):
    move = ml.perfect(position)
    return 2 if move == 0 and position.score[0] < position.score[1] else move


def lesson_07():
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


def lesson_08():
    def between(n, low, high):
        return sum(p for turns, p in ml.solitaire(n).turns.items() if low <= turns <= high)

    return given("7/8") | {
        "4/5": chance(3, 0, "miss"),
        "2/4": chance(3, 2, "match"),
        "1/3": chance(2, 1, "match"),
        "2/15": chance(3, 0, "miss") * chance(3, 2, "match") * chance(2, 1, "match"),
        "4/15": chance(3, 0, "miss") * chance(3, 2, "gift"),
        "1/15": between(3, 3, 3),
        "8/15": between(3, 4, 4),
        "6/15": between(3, 5, 5),
        "3/5": between(3, 3, 4),
        **dict.fromkeys(["65/15", "13/3"], ml.solitaire(3).mean),
        **{f"1/{2 * n - 1}": chance(n, 0, "lucky") for n in (3, 4, 5)},
        "1/945": between(5, 5, 5),
        "2,027,025": 1 / between(8, 8, 8),
        "12.4": ml.solitaire(8).mean,
        "9.1%": between(8, 8, 11),
        "87%": between(8, 12, 13),
        "95%": between(26, 40, 43),
        "1.6": ml.solitaire(26).mean - ml.solitaire(25).mean,
        "0.693": log(2),
        "15.6": ml.solitaire(10).mean,
    }

from functools import cache

import memorylib as ml
from memorylib import value
from memorylib.game.exact.branches import follow

from . import GAMBLERS, chance, given, second, survivor


def figures():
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

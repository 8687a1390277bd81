from math import log

import memorylib as ml

from . import chance, given


def figures():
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

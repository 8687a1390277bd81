from functools import cache

from cases import WIN

import memorylib as ml

from . import given, names_of, worth


@cache
def lesson():
    return names_of("15-how-to-win.ipynb")


def figures():
    names = lesson()
    results, rule, expert = names["results"], names["follow_the_rule"], names["against_an_expert"]
    return given("1993", "51%") | {  # 51% is a bound, which test_winning.py holds
        "1/4": worth(3, 1, 2, new=True, rules=WIN),
        "1/2": worth(3, 1, 1, new=True, rules=WIN),
        "2/3": ml.value(2, 1, rules=WIN, score=(1, 0)),
        "1/3": 1 - ml.value(2, 1, rules=WIN, score=(1, 0)),
        "45%": results(ml.gambler, ml.gambler)["you win"],
        "59%": results(rule, ml.gambler)["you win"],
        "65%": expert(ml.gambler)["you lose"],
        "18%": expert(rule)["you lose"],
        "42%": results(ml.gambler, ml.gambler, memory=4)["you win"],
        "56%": results(names["two_habits"], ml.gambler, memory=4)["you win"],
    }

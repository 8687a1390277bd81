from fractions import Fraction
from functools import cache

import memorylib as ml
from tools.lessons import NOTEBOOKS, read

from . import chance, given

SEVEN = (8, -10, 10, 2, 6, 4, 8)


@cache
def lesson():
    """The names that the lesson's code cells set, but for those of its questions."""
    names = {}
    for cell in read(NOTEBOOKS / "07b-a-fair-game.ipynb").cells:
        code = cell.cell_type == "code" and "exercise" not in cell.metadata.get("tags", [])
        if code and "how_large" not in cell.source:
            exec(cell.source, names)
    return names


def share(games):
    return Fraction(int(games.sum()), len(games))


def figures():
    decks = lesson()["decks"]
    return given("95%", "100", "1,000", "10,000") | {
        "2%": share(decks[12] < 0),
        "31%": share(decks[8] < 4),
        "48%": share(decks[8] > 4),
        "54%": share(decks[12] > 7),
        "14.3%": 1 - ml.value(12, rules=ml.Rules(goal="win"), score=(7, 0)),
        "30/5": Fraction(sum([-4, 6, 8, 10, 10]), 5),
        "2/10": 2 / 100**0.5,
        "2/100": 2 / 10_000**0.5,
        "4/7": Fraction(sum(lead > 4 for lead in SEVEN), 7),
        "1/3": chance(2, 0, "lucky"),
    }

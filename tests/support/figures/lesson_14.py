from functools import cache

from sympy import Rational as R

import memorylib as ml
from tools.lessons import NOTEBOOKS, read

from . import chance, given, second, worth

LESSON = read(NOTEBOOKS / "14-the-proof.ipynb")
CODE = [cell for cell in LESSON.cells if cell.cell_type == "code"]
LONG = [cell for cell in CODE if "on-request" in cell.metadata.get("tags", [])]


def is_folded(cell):
    return cell.metadata.get("jupyter", {}).get("source_hidden", False)


@cache
def names():
    """What the lesson's quick cells define. No folded cell is run: the proof must need none."""
    found = {"ml": ml, "display": lambda shown: None}
    for cell in CODE:
        if cell not in LONG and not is_folded(cell):
            exec(cell.source, found)
    return found


def figures():
    constant, weights = names()["moves"](R(5), 4)[2]
    sizes = "1,000", "2,000", "500", "200", "600", "601", "602", "700", "467", "604", "610"
    return given("1993", "110", "0.5", "−1/2", *sizes) | {
        "4/6": chance(5, 4, "match"),
        "2/6": 1 - chance(5, 4, "match"),
        "1/5": second(5, 4, "lucky"),
        "4/5": second(5, 4, "gift"),
        "−1/3": worth(5, 4, 2),
        "1/3": ml.value(3, 2),
        "3/5": chance(4, 3, "match"),
        "2/5": 1 - chance(4, 3, "match"),
        "−4/5": worth(4, 3, 1),
        "7/15": constant,
        "2/3": weights[-1, -1],
        "0.00602": ml.value(41),
        "105": len(names()["pieces"]),
        "1,200": 2 * 600,
        "407": R(2 * 610 + 1, 3),  # where j = −1
        "403": R(2 * 604 + 1, 3),
        "233": 700 - 467,
        "−1/5": ml.value(3, 1),
        "9/5": ml.Deck("AABBCCDDEE", known="AABBC").value,
        "−2/3": min(ml.value(n, k) for n in range(1, 30) for k in range(n)),
        "−4/3": ml.Deck("ABCDEFGH" * 2, known="ABCDEFG", passing=False).value,
    }

import memorylib as ml
from memorylib import value

from . import chance, second, worth


def figures():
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
        # the tree of (5, 2)
        "2/8": chance(5, 2, "match"),
        "6/8": 1 - chance(5, 2, "match"),
        "4/7": second(5, 2, "miss"),
        "1/7": second(5, 2, "lucky"),
        "2/7": second(5, 2, "gift"),
        "3/7": chance(5, 2, "miss"),
        "3/28": chance(5, 2, "lucky"),
        "3/14": chance(5, 2, "gift"),
        # the working with a mistake in it
        "4/6": second(4, 1, "miss"),
        "−4/5": -1 - value(3, 1),
        "−6/5": -1 + value(3, 1),
        "−1/15": worth(4, 1, 2, new=True) + second(4, 1, "gift") * 2 * value(3, 1),
        "−28/15": worth(4, 2, 2, new=True),
    }

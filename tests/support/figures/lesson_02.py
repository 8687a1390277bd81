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
        "−28/15": worth(4, 2, 2, new=True),
    }

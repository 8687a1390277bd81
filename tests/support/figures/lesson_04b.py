from sympy import Rational as R

import memorylib as ml

from . import given, worth


def even(n, k):
    return R(k, 2 * (n - k) + 1)


def worst_error(n):
    return max(abs(even(n, k) - ml.value(n, k)) for k in range(n % 2, n + 1, 2))


def figures():
    last_gamble = max(k for k in range(1, 30, 2) if worth(30, k, 2) > 0)
    half_way = R(75 * 25, 16 * 25**3)
    return given("199") | {
        "2/3": R(last_gamble + 1, 30),  # half way to the first pass
        "0.014": worst_error(30),
        "0.007": worst_error(60),
        "380": sum((n + k) % 2 for n in range(41) for k in range(2, n)),
        "20/21": even(30, 20),
        "0.952": ml.value(30, 20),
        "−1/9": R(-1, 2 * (6 - 1) - 1),
        "2/1155": worth(6, 1, 1),
        "3/400": half_way,
        "0.0075": half_way,
        "0.0079": ml.value(50, 25),
    }

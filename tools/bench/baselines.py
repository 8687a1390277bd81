"""The plain ways to solve the game and to play it: what the library is measured against."""

import random
from collections.abc import Callable
from fractions import Fraction
from functools import cache


def classic(pairs: int) -> Fraction:
    """Return the classic game's value, filling in the recurrence row by row."""
    below = [Fraction(0)]
    for n in range(1, pairs + 1):
        row = [Fraction(0)] * (n + 2)
        row[n] = Fraction(n)
        for k in range(n - 1, -1, -1):
            u = 2 * n - k
            match = Fraction(k, u) * (1 + below[k - 1]) if k else 0
            new = Fraction(u - k, u)
            second = ((1 - k) * (1 + below[k]) - (u - k - 2) * row[k + 2]) / (u - 1)
            options = [match + new * second, match - new * row[k + 1], Fraction(0)]
            row[k] = max(options[: k + 1])
        below = row
    return below[0]


def to_win(pairs: int) -> Fraction:
    """Return the first player's chance, by memoised recursion that stops at a decided game."""

    def stalled(lead: int) -> Fraction:
        return Fraction(1 + (lead > 0) - (lead < 0), 2)

    @cache
    def moving(n: int, k: int, lead: int) -> Fraction:
        u = 2 * n - k
        match = Fraction(k, u) * value(n - 1, k - 1, lead + 1) if k else Fraction(0)
        if k == n:
            return match
        second = value(n - 1, k, lead + 1) + k * (1 - value(n - 1, k, 1 - lead))
        if k + 2 <= n:
            second += (u - k - 2) * (1 - value(n, k + 2, -lead))
        best = second / (u - 1)
        if k:
            best = max(best, 1 - value(n, k + 1, -lead))
        return match + Fraction(u - k, u) * best

    @cache
    def value(n: int, k: int, lead: int) -> Fraction:
        if n == 0 or abs(lead) > n:
            return stalled(lead)
        if k < 2:
            return moving(n, k, lead)
        return max(moving(n, k, lead), min(stalled(lead), 1 - moving(n, k, -lead)))

    return value(pairs, 0, 0)


def play(pairs: int, move: Callable[[int, int], int], games: int) -> float:
    """Return the mean lead of games in a bare loop, with no passing, no checks and no record."""
    total = 0
    for _ in range(games):
        unseen = list(range(pairs)) * 2
        random.shuffle(unseen)
        known: set[int] = set()
        n, sign = pairs, 1
        while n:
            gambles, first = move(n, len(known)) == 2, unseen.pop()
            if first in known:
                known.remove(first)
            elif not gambles:
                known.add(first)
                sign = -sign
                continue
            elif (second := unseen.pop()) != first:
                sign, gift = -sign, second in known
                known ^= {first, second}
                if not gift:
                    continue
            n, total = n - 1, total + sign
    return total / games

"""The value of every position under best play, filled in from the end of the game.

With perfect memory the tables count instead of dividing: a value times the number of ways to
arrange the unseen cards is a whole number, so no step needs a gcd.
"""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from math import factorial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .model import Branch, branch_list, chance_of
from .rows import Rows
from .rules import Move, Position, Rules, final_value

Counts = NDArray[Any]
LeadRow = tuple[list[int], list[int]]


def table_value(position: Position) -> Fraction:
    """Return the mover's value in a game that is not over, where nobody has just passed."""
    n, k, rules = position.n, position.k, position.rules
    if rules.forgets(n):
        return _forgetful_table(rules)[n][k]
    if rules.goal == "lead":
        totals, pairings = lead_table(rules.extra_turn)[n]
        return Fraction(totals[k], pairings[k])
    lead = position.score[0] - position.score[1]
    if abs(lead) > n:
        return final_value(position)
    odd = (n + lead) % 2
    counts = _chance_table(replace(rules, memory=None), odd)[n][k]
    return Fraction(counts[(lead + n + odd) // 2], 2 * factorial(2 * n - k))


@lru_cache(maxsize=2)
def lead_table(extra_turn: bool) -> Rows[LeadRow]:
    """Return rows of (value times W, W), where W counts the pairings of the unseen cards."""
    return Rows(([0], [1]), partial(_lead_row, extra_turn))


def _lead_row(extra_turn: bool, n: int, below: LeadRow) -> LeadRow:
    # The branch list, unrolled for speed; a test holds the two together at every position.
    # In units of pairings a match and a gift each count k times, and the other branches once.
    totals, pairings = below
    scored = [w + t if extra_turn else w - t for t, w in zip(totals, pairings, strict=True)]
    row = [0] * (n + 2)
    row[n] = n * scored[n - 1]
    for k in range(n - 1, 0, -1):
        # What each move gives away once the first card is new.
        one, two = row[k + 1], (k - 1) * scored[k] + row[k + 2]
        best = k * scored[k - 1] - (one if one < two else two)
        row[k] = best if best > 0 or k < 2 else 0
    row[0] = scored[0] - row[2]
    above = [(2 * n - k) * w for k, w in enumerate(pairings, 1)]
    return row[:-1], [(2 * n - 1) * pairings[0], *above]


@lru_cache(maxsize=8)
def _chance_table(rules: Rules, odd: int) -> Rows[list[Counts]]:
    """Return rows of chances times 2 (2n - k)!, for decks with an odd or an even number of pairs.

    Entry [n][k] holds every score at once: place i is a lead of 2i - n - odd.
    """
    last = np.array([0, 2] if odd else [1], dtype=object)
    return Rows([last], partial(_chance_row, rules, odd))


def _chance_row(rules: Rules, odd: int, n: int, below: list[Counts]) -> list[Counts]:
    row: dict[int, Counts] = {}
    leads = np.arange(-n - odd, n + odd + 1, 2)
    # In halves: what a stalemate is worth at each lead.
    stalled = (np.sign(leads) + 1 if rules.goal == "win" else np.ones_like(leads)).astype(object)

    def counted(branch: Branch) -> Counts:
        certain = 2 * factorial(2 * branch.n - branch.k)
        after = (row if branch.n == n else below)[branch.k]
        if branch.seats % 2:
            after = certain - after[::-1]
        if branch.n < n:  # a pair has gone, which puts one lead beyond catching
            wider = np.empty(len(leads), dtype=object)
            if branch.points[0]:
                wider[:-1], wider[-1] = after, certain
            else:
                wider[0], wider[1:] = 0, after
            after = wider
        return branch.ways * after

    for k in range(n, -1, -1):
        orders = factorial(2 * n - k)
        two = [counted(b) for b in branch_list(n, k, Move.TWO, rules)]
        best = sum(two[1:], two[0])
        if 0 < k < n:  # both moves start with the same branch, the match
            best = np.maximum(best, two[0] + counted(branch_list(n, k, Move.ONE, rules)[1]))
        if k >= 2:  # after a pass, the opponent ends the game or moves, whichever hurts more
            best = np.maximum(best, np.minimum(stalled * orders, 2 * orders - best[::-1]))
        if rules.goal == "race":
            best[0], best[-1] = 0, 2 * orders
        row[k] = best
    return [row[k] for k in range(n + 1)]


@lru_cache(maxsize=32)
def _forgetful_table(rules: Rules) -> Rows[dict[int, Fraction]]:
    return Rows({0: Fraction(0)}, partial(_forgetful_row, rules))


def _forgetful_row(rules: Rules, n: int, below: dict[int, Fraction]) -> dict[int, Fraction]:
    assert rules.memory is not None
    row: dict[int, Fraction] = {}
    for k in range(min(n, rules.memory), -1, -1):
        options = [Fraction(0)] if k >= 2 else []
        for move in (Move.ONE, Move.TWO) if k else (Move.TWO,):
            # With a full memory a move can hand over this very position: V = rest - back * V.
            rest = back = Fraction(0)
            for branch in branch_list(n, k, move, rules):
                if (branch.n, branch.k) == (n, k):
                    back += chance_of(branch)
                else:
                    after = (row if branch.n == n else below)[branch.k]
                    gain = branch.points[0] - branch.points[1]
                    rest += chance_of(branch) * (gain + (-after if branch.seats % 2 else after))
            options.append(rest / (1 + back))
        row[k] = max(options)
    return row

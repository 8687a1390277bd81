"""The value of every position under best play, filled in from the end of the game.

With perfect memory the tables count instead of dividing: a value times the number of ways to
arrange the unseen cards is a whole number, so no step needs a gcd.
"""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..checkpoints import Rows
from ..rules import Move, Position, Rules, final_value
from .branches import Branch, branch_list, chance_of

Counts = NDArray[Any]
SHARED_DECKS = (52, 104, 208, 416)  # one table serves every smaller deck of the same parity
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
    deck = next(size for size in SHARED_DECKS if size >= n + abs(lead)) + (n + lead) % 2
    chances = _chance_table(replace(rules, memory=None), deck)[n][k]
    return Fraction(chances.movers[(lead + len(chances.movers)) // 2], 2 * chances.pairings)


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


class _Chances(NamedTuple):
    """A position's chances times 2W at every lead, from the lowest to the highest in twos."""

    movers: Counts
    others: Counts  # the same, for the player who is not to move
    pairings: int  # W


@lru_cache(maxsize=8)
def _chance_table(rules: Rules, deck: int) -> Rows[dict[int, _Chances]]:
    """Return rows of chances, for every score that a game of `deck` pairs can reach."""
    last = np.array([0, 2] if deck % 2 else [1], dtype=object)
    return Rows({0: _Chances(last, last, 1)}, partial(_chance_row, rules, deck))


def _chance_row(rules: Rules, deck: int, n: int, below: dict[int, _Chances]) -> dict[int, _Chances]:
    row: dict[int, _Chances] = {}
    decisive = n + deck % 2  # any larger lead is simply a win
    widest = min(decisive, deck - n)
    leads = np.arange(-widest, widest + 1, 2)
    halves_if_stalled = np.sign(leads) + 1 if rules.goal == "win" else np.ones_like(leads)

    def counted(branch: Branch, pairings: int) -> Counts:
        after = (row if branch.n == n else below)[branch.k]
        counts = after.others if branch.seats % 2 else after.movers
        if len(counts) > len(leads):  # a pair has gone, and the lead has moved by one
            counts = counts[1:] if branch.points[0] else counts[:-1]
        elif len(counts) < len(leads):  # the same, and one lead is now beyond catching
            wider = np.empty(len(leads), dtype=object)
            if branch.points[0]:
                wider[:-1], wider[-1] = counts, 2 * after.pairings
            else:
                wider[0], wider[1:] = 0, counts
            counts = wider
        for ways, unseen in branch.draws:
            pairings = pairings * ways // unseen
        return counts if pairings == after.pairings else pairings // after.pairings * counts

    for k in range(n, -1, -1):
        w = (2 * n - k) * below[k - 1].pairings if k else (2 * n - 1) * below[0].pairings
        best, *rest = [counted(branch, w) for branch in branch_list(n, k, Move.TWO, rules)]
        if rest:
            second = sum(rest[1:], rest[0])
            if k:  # both moves start with the same branch, the match
                second = np.maximum(second, counted(branch_list(n, k, Move.ONE, rules)[1], w))
            best = best + second
        if k >= 2:  # after a pass, the opponent ends the game or moves, whichever hurts more
            stalled = np.array([0, w, 2 * w], dtype=object)[halves_if_stalled]
            best = np.maximum(best, np.minimum(stalled, 2 * w - best[::-1]))
        if rules.goal == "race" and widest == decisive:
            best[0], best[-1] = 0, 2 * w
        row[k] = _Chances(best, 2 * w - best[::-1], w)
    return row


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

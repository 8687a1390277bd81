"""`recurrence.value` for whole decks at once, by dynamic programming on integers.

For the classic game, with u = 2n − k cards unseen, the branches add up to:

    match   = 1 + V(n − 1, k − 1)
    1-move  = (k/u) match − ((u − k)/u) V(n, k + 1)
    gamble  = [(k − 1)(1 + V(n − 1, k)) + (u − k − 2) V(n, k + 2)] / (u − 1)
    2-move  = (k/u) match − ((u − k)/u) gamble
    V(n, k) = the largest of the 2-move, the 1-move if k ≥ 1, and 0 if k ≥ 2

V(0, 0) = 0, and a term whose factor k, u − k or u − k − 2 is 0 is left out. The lucky match cancels
one of the k gifts, which leaves the k − 1. The 0 is the pass: where moving loses, the opponent
passes too. Where moving gains, a pass is worth less than 0, but then it is not the largest anyway.

With perfect memory the tables count instead of dividing. The unseen cards can be paired up, with
each other and with the known cards, in W equally likely ways. A value times W is a whole number, so
no step needs a gcd. In those units a match and a gift each count k times, and every other branch
once. `checkpoints.Rows` makes each row from the one below when it is needed.
"""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from ..rules import Move, Position, Rules, can_pass, final_value, most_known, moves_with
from .branches import branch_list, carried_back, chance_of
from .checkpoints import Rows

SHARED_DECKS = (52, 104, 208, 416)  # one table serves every smaller deck of the same parity


class ScaledRow(NamedTuple):
    """The positions with n pairs: for each k, the value times W, and W."""

    totals: list[int]
    pairings: list[int]


EMPTY_TABLE = ScaledRow([0], [1])


def table_value(position: Position) -> Fraction:
    """Return the mover's value in a game that is not over, where nobody has just passed."""
    n, k, rules = position.n, position.k, position.rules
    if rules.forgets(n):
        return _forgetful_table(rules)[n][k]
    if not rules.goal.needs_score:
        totals, pairings = lead_table(rules.extra_turn)[n]
        return Fraction(totals[k], pairings[k])
    lead = position.score[0] - position.score[1]
    if abs(lead) > n:
        return final_value(position)
    deck = next(size for size in SHARED_DECKS if size >= n + abs(lead)) + (n + lead) % 2
    halves, pairings = _chance_table(replace(rules, memory=None), deck)[n]
    return Fraction(halves[k][(lead + len(halves[k])) // 2], 2 * pairings[k])


def pairings_above(below: list[int]) -> list[int]:
    """Return W for each k with one pair more: the partner of one card, then the pairings left."""
    n = len(below)
    return [(2 * n - 1) * below[0], *((2 * n - k) * w for k, w in enumerate(below, 1))]


# 1. The lead. The branch list is unrolled for speed, and a test holds the two together.


@lru_cache(maxsize=2)
def lead_table(extra_turn: bool) -> Rows[ScaledRow]:
    """Return the table of expected leads."""
    return Rows(EMPTY_TABLE, partial(_lead_row, extra_turn))


def _lead_row(extra_turn: bool, n: int, below: ScaledRow) -> ScaledRow:
    # What it is worth to take a pair and leave each position of the row below.
    scored = [w + t if extra_turn else w - t for t, w in zip(*below, strict=True)]
    row = [0] * (n + 2)
    row[n] = n * scored[n - 1]
    for k in range(n - 1, 0, -1):
        # What each move gives away once the first card is new.
        one, two = row[k + 1], (k - 1) * scored[k] + row[k + 2]
        best = k * scored[k - 1] - (one if one < two else two)
        row[k] = best if best > 0 or not can_pass(k) else 0
    row[0] = scored[0] - row[2]
    return ScaledRow(row[:-1], pairings_above(below.pairings))


# 2. The chance of winning. The same steps, but the score matters, so each entry is a list.


class _Chances(NamedTuple):
    """For each k: the chance times 2W at every lead, from the lowest up in twos; and W."""

    halves: list[list[int]]
    pairings: list[int]


@lru_cache(maxsize=8)
def _chance_table(rules: Rules, deck: int) -> Rows[_Chances]:
    """Return the table of chances, for every score that a game of `deck` pairs can reach."""
    return Rows(_Chances([[0, 2] if deck % 2 else [1]], [1]), partial(_chance_row, rules, deck))


def _other_side(halves: Iterable[int], w: int) -> list[int]:
    """Return the other player's chances at each of their leads."""
    return [2 * w - chance for chance in halves][::-1]


def _chance_row(rules: Rules, deck: int, n: int, below: _Chances) -> _Chances:
    decisive = n + deck % 2  # any larger lead is simply a win
    widest = min(decisive, deck - n)
    leads = range(-widest, widest + 1, 2)
    scores = [((deck - n + lead) // 2, (deck - n - lead) // 2) for lead in leads]
    if_stalled = [int(2 * rules.goal.final_value(n, score)) for score in scores]

    def after_scoring(halves: list[int], w: int) -> tuple[list[int], list[int]]:
        """Return my chances once I have taken a pair, and once they have: the lead moves by one."""
        sides = halves, _other_side(halves, w)
        mine, theirs = sides if rules.extra_turn else sides[::-1]
        if len(halves) > len(leads):
            return mine[1:], theirs[:-1]
        return [*mine, 2 * w], [0, *theirs]  # and one lead is now beyond catching

    scored, gifts = zip(*map(after_scoring, *below), strict=True)
    pairings = pairings_above(below.pairings)
    nothing = [0] * len(leads)
    row, handed_over = [nothing] * (n + 1), [nothing] * (n + 2)
    for k in range(n, -1, -1):
        w, new = pairings[k], nothing
        if k < n:
            second = zip(scored[k], gifts[k], handed_over[k + 2], strict=True)
            new = [lucky + k * gift + miss for lucky, gift, miss in second]
        best = new
        if k:
            choices = zip(scored[k - 1], handed_over[k + 1], new, strict=True)
            best = [k * match + (one if one > two else two) for match, one, two in choices]
        if can_pass(k):  # the opponent then ends the game or moves, whichever hurts more
            replies = zip(if_stalled, _other_side(best, w), strict=True)
            passing = [moves if moves < ends * w else ends * w for ends, moves in replies]
            best = [a if a > b else b for a, b in zip(best, passing, strict=True)]
        if rules.goal.ends_early and widest == decisive:
            best[0], best[-1] = 0, 2 * w
        row[k], handed_over[k] = best, _other_side(best, w)
    return _Chances(row, pairings)


# 3. A limited memory. Cards are forgotten, so there is no W, and the branches are read as they are.


@lru_cache(maxsize=32)
def _forgetful_table(rules: Rules) -> Rows[dict[int, Fraction]]:
    return Rows({0: Fraction(0)}, partial(_forgetful_row, rules))


def _forgetful_row(rules: Rules, n: int, below: dict[int, Fraction]) -> dict[int, Fraction]:
    row: dict[int, Fraction] = {}

    def value(k: int, move: Move) -> Fraction:
        # With a full memory a move can hand over this very position: V = rest − back × V.
        # A pass always does, and comes out as 0.
        rest = back = Fraction(0)
        for branch in branch_list(n, k, move, rules):
            if (branch.n, branch.k) == (n, k):
                back += chance_of(branch)
            else:
                after = (row if branch.n == n else below)[branch.k]
                rest += chance_of(branch) * carried_back(branch, rules.goal, after)
        return rest / (1 + back)

    for k in range(most_known(n, rules), -1, -1):
        row[k] = max(value(k, move) for move in moves_with(k))
    return row

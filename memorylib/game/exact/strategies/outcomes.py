"""The exact chance of every final score, when each seat follows a fixed strategy.

Values are carried back from the end of the game. Chances go the other way: the first position has
chance 1, and each position hands its chance on along the branches of the move played there.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import factorial

from ....common.progress import Task
from ...rules import CLASSIC, Move, Position, Rules, Score, checked_position
from ..branches import Branch, branch_list, weight_of
from .basic import Strategy, perfect
from .endings import Outcomes, summary
from .seats import Seats

LIMITS = {2: 100, 3: 60, 4: 50}

Weight = Fraction | int
# Where play goes next: (weight, n, k, seat to move, scores by seat). No seat: a stalemate.
Exit = tuple[Weight, int, int, int | None, Score]


@lru_cache(maxsize=4096)
def _weighted(n: int, k: int, move: Move, rules: Rules) -> list[tuple[Weight, Branch]]:
    return [(weight_of(branch, n, k), branch) for branch in branch_list(n, k, move, rules)]


def exits(
    n: int,
    k: int,
    seat: int,
    scores: Score,
    rules: Rules,
    choose: Callable[[int, Position], Move],
    passes: int = 0,
) -> list[Exit]:
    """Follow play until it leaves (n, k), through any passes and any turns that are forgotten."""
    seats = len(scores)
    found: list[Exit] = []
    visited: dict[tuple[int, int], tuple[int, Weight]] = {}
    staying: Weight = 1
    while (seat, passes) not in visited:
        visited[seat, passes] = len(found), staying
        move = choose(seat, Position(n, k, scores[seat:] + scores[:seat], passes > 0, rules))
        back: Weight = 0
        for weight, branch in _weighted(n, k, move, rules):
            after = scores
            if branch.n < n:
                scorer = (seat + branch.points[1]) % seats
                after = (*scores[:scorer], scores[scorer] + 1, *scores[scorer + 1 :])
            elif branch.k == k:
                back = weight
                continue
            found.append(
                (staying * weight, branch.n, branch.k, (seat + branch.seats) % seats, after)
            )
        if not back:
            return found
        staying *= back
        seat, passes = (seat + 1) % seats, 0 if move else passes + 1
        if passes == seats:
            return [*found, (staying, n, k, None, scores)]
    # Play has come full circle. It may do so any number of times: a geometric series.
    start, on_entry = visited[seat, passes]
    laps = 1 / (1 - Fraction(staying) / on_entry)
    return found[:start] + [(way[0] * laps, *way[1:]) for way in found[start:]]


def outcomes(
    n: int,
    k: int = 0,
    *,
    players: Sequence[Strategy] = (perfect, perfect),
    score: Score | None = None,
    rules: Rules = CLASSIC,
) -> Outcomes:
    """Return the exact chance of each ending, from n pairs with k cards known, under `rules`.

    `players` lists two to four strategies, and the first moves first. Each must be a function of
    the position alone. `score` is the pairs that each has already.

    >>> result = outcomes(4)
    >>> result.wins, result.draw
    ((43/105, 10/21), 4/35)
    """
    seats = Seats(players)
    why = f"for the outcomes of {len(seats)} players"
    start = checked_position(
        n, k, rules, score, limit=LIMITS[len(seats)], why=why, seats=len(seats)
    )
    # A state's weight times (its unseen cards)! is its chance times (the first state's)!.
    waiting: dict[tuple[int, int], dict[tuple[int, Score], Weight]]
    waiting = defaultdict(lambda: defaultdict(int))
    waiting[start.n, start.k][0, start.score] = 1
    endings: dict[Score, Weight] = defaultdict(int)
    order = [(n, k) for n in range(start.n, -1, -1) for k in range(n + 1)]
    with Task("Following every game", len(order)) as task:
        for done, (n, k) in enumerate(order):
            orders = factorial(2 * n - k)
            for (seat, scores), weight in waiting.pop((n, k), {}).items():
                task.reach(done)
                if rules.finished(n, scores):
                    endings[scores] += weight * orders
                    continue
                for step, left, known, mover, after in exits(n, k, seat, scores, rules, seats.move):
                    if mover is None:
                        endings[after] += weight * step * orders
                    else:
                        waiting[left, known][mover, after] += weight * step
    seats.confirm()
    total = factorial(2 * start.n - start.k)
    chances = {scores: Fraction(weight, total) for scores, weight in endings.items()}
    return Outcomes(**summary(chances, start.n + sum(start.score), rules))

"""The best strategy against an opponent whose strategy is known.

With their moves fixed, only I choose: my value is the largest mean, over where play goes next, of
the values there. As in `fast_tables`, it is filled in from the end of the game.
"""

from dataclasses import replace
from functools import partial
from itertools import product
from math import factorial

from ....common.progress import progress
from ...rules import (
    Move,
    Position,
    Rules,
    Score,
    checked_position,
    checked_rules,
    most_known,
    moves_with,
)
from .basic import Strategy, checked_strategy, name_of
from .outcomes import LIMITS, Weight, exits
from .seats import Seats

ME, THEM = 0, 1


class _Reply:
    """Values against one opponent, for one rule set: mine, times 2 × (2n − k)! to be whole."""

    def __init__(self, seats: Seats, rules: Rules, their_rules: Rules) -> None:
        self.seats, self.rules, self.their_rules = seats, rules, their_rules
        self.values: dict[tuple[int, int, int, Score], Weight] = {}
        self.filled: set[tuple[int, Score]] = set()

    def move(self, position: Position) -> Move:
        """Return my best move, the highest-numbered on a tie."""
        n, score = position.n, position.score
        if (n, score) not in self.filled:
            ahead = [(left, mine) for left in range(1, n + 1) for mine in range(n - left + 1)]
            for left, mine in progress(ahead, "Finding the best reply"):
                self._fill(left, (score[0] + mine, score[1] + n - left - mine))
            self.seats.confirm()
        return self._best(n, position.k, ME, score, position.passed)[1]

    def _fill(self, n: int, score: Score) -> None:
        if (n, score) in self.filled or self.rules.finished(n, score):
            return
        for k, seat in product(range(most_known(n, self.rules), -1, -1), (ME, THEM)):
            self.values[n, k, seat, score] = self._best(n, k, seat, score, False)[0]
        self.filled.add((n, score))

    def _best(self, n: int, k: int, seat: int, score: Score, passed: bool) -> tuple[Weight, Move]:
        # Passes and a full memory can keep play at (n, k), so my choice there is a plan: one
        # move for when they have not just passed, and one for when they have.
        legal = moves_with(k)
        theirs = self.seats.move(THEM, Position(n, k, score[::-1], False, self.their_rules))
        comes_back = theirs == Move.ZERO or k == self.rules.memory
        plans = product(
            legal if seat == ME or comes_back else legal[-1:],
            legal if passed or theirs == Move.ZERO else legal[-1:],
        )
        options = []
        for plan in plans:
            worth: Weight = 0
            choose = partial(self._choose, plan, theirs)
            for weight, *state in exits(n, k, seat, score, self.rules, choose, passed):
                worth += weight * self._value(*state)  # type: ignore[arg-type]
            options.append((worth, plan[passed]))
        return max(options)

    def _choose(self, plan: tuple[Move, Move], theirs: Move, seat: int, position: Position) -> Move:
        if seat == ME:
            return plan[position.passed]
        if not position.passed:
            return theirs
        return self.seats.move(THEM, replace(position, rules=self.their_rules))

    def _value(self, n: int, k: int, seat: int | None, score: Score) -> Weight:
        if seat is not None and not self.rules.finished(n, score):
            return self.values[n, k, seat, score]
        goal = self.rules.goal
        result = goal.banked(score[0] - score[1]) + goal.final_value(n, score)
        return int(2 * result) * factorial(2 * n - k)


def best_reply(strategy: Strategy, *, rules: Rules | None = None) -> Strategy:
    """Return the strategy that does best against `strategy`, in a game for two.

    It plays for the goal of `rules`, or without them, of the game that it is used in.

    >>> from memorylib import gambler, outcomes
    >>> outcomes(4, players=(best_reply(gambler), gambler)).lead
    128/105
    """
    checked_strategy(strategy)
    if rules is not None:
        checked_rules(rules)
    solved: dict[tuple[Rules, Rules], _Reply] = {}

    def reply(position: Position) -> Move:
        p, why = position, "for a best reply"
        if len(p.score) != 2:
            raise ValueError(f"a best reply needs two players; this game has {len(p.score)}")
        p = checked_position(
            p.n, p.k, rules or p.rules, p.score, p.passed, limit=LIMITS[2], why=why
        )
        if not p.legal_moves:
            raise ValueError(f"the game is over at {p}, so there is no move")
        # I may play for the win in a game played for the lead; the opponent keeps the game's goal.
        racing = p.rules.goal.ends_early or position.rules.goal.ends_early
        key = (p.rules, p.rules if racing else replace(p.rules, goal=position.rules.goal))
        # Put back only on success, so that nothing is kept from a strategy that was refused.
        solver = solved.pop(key, None) or _Reply(Seats((strategy, strategy)), *key)
        move, solved[key] = solver.move(p), solver
        return move

    reply.__name__ = f"best reply to {name_of(strategy)}"
    return reply

"""What the players play for. A goal gives a finished game its value, and has words for values."""

from fractions import Fraction
from typing import Any, ClassVar, Literal

from ..common.checks import quoted

Score = tuple[int, ...]


class Goal(str):
    """A goal. It is also its own name, so that `rules.goal == "win"`."""

    unit: ClassVar[Literal["lead", "chance"]]
    needs_score: ClassVar[bool]  # whether the score so far can change a value
    ends_early: ClassVar[bool] = False  # whether a game can be won with cards still on the table
    measure: ClassVar[str]  # what a value measures, to follow "your" or "their"
    fine_print: ClassVar[str]

    def finished(self, n: int, score: Score) -> bool:
        """Whether the game is over with n pairs left, passes aside."""
        return n == 0

    def winner(self, n: int, score: Score) -> int | None:
        """Return the seat that wins alone if the game stops here, or None for a draw."""
        return score.index(max(score)) if score.count(max(score)) == 1 else None

    def final_value(self, n: int, score: Score) -> Fraction:
        """Return the first seat's value if the game stops here, finished or stalled."""
        raise NotImplementedError

    def banked(self, lead: int) -> int:
        """Return what a lead already taken adds to the value of what is still to come."""
        raise NotImplementedError

    def other_side(self, value: Any) -> Any:
        """Return what one player's value, a number or a symbol, is to the other player."""
        raise NotImplementedError


class _Lead(Goal):
    """The largest expected lead. A value counts only the pairs that are still on the table."""

    unit, needs_score = "lead", False
    measure, fine_print = "average lead from here on", "in pairs"

    def final_value(self, n: int, score: Score) -> Fraction:
        return Fraction(0)

    def banked(self, lead: int) -> int:
        return lead

    def other_side(self, value: Any) -> Any:
        return -value


class _Win(Goal):
    """The best chance of ending with more pairs. A draw counts a half."""

    unit, needs_score = "chance", True
    measure, fine_print = "chance of winning", "with a draw as a half"

    def final_value(self, n: int, score: Score) -> Fraction:
        winner = self.winner(n, score)
        return Fraction(1, 2) if winner is None else Fraction(winner == 0)

    def banked(self, lead: int) -> int:
        return 0  # the score is part of the position, so the chance already allows for it

    def other_side(self, value: Any) -> Any:
        return 1 - value


class _Race(_Win):
    """The best chance of reaching half of all the pairs first. Until then, nobody has won."""

    ends_early = True

    def finished(self, n: int, score: Score) -> bool:
        return n == 0 or 2 * max(score) >= n + sum(score)

    def winner(self, n: int, score: Score) -> int | None:
        return super().winner(n, score) if self.finished(n, score) else None


LEAD, WIN, RACE = GOALS = _Lead("lead"), _Win("win"), _Race("race")


def checked_goal(name: object) -> Goal:
    """Return the goal with this name, or raise an error that lists the goals."""
    for goal in GOALS:
        if isinstance(name, str) and name == goal:
            return goal
    *others, last = (f'"{goal}"' for goal in GOALS)
    raise ValueError(f"goal must be {', '.join(others)} or {last}; got {quoted(name)}")

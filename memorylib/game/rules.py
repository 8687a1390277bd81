"""The basic types, `Move`, `Rules` and `Position`, and validation of each."""

from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from typing import Any

from ..common.checks import checked_bool, checked_int, quoted
from .goals import LEAD, RACE, WIN, Goal, checked_goal
from .goals import Score as Score


class Move(IntEnum):
    """A move, named for the number of unseen cards that it is willing to turn."""

    ZERO = 0
    ONE = 1
    TWO = 2

    def __repr__(self) -> str:
        return f"Move.{self.name}"

    @property
    def label(self) -> str:
        """The name that the lessons use: "pass", "1-move" or "2-move"."""
        return f"{self.value}-move" if self else "pass"


def known_needed(move: int) -> int:
    """Return how many known cards a move may have to turn: two for a pass, one for a 1-move."""
    return 2 - move


_ALLOWED = [tuple(move for move in Move if known_needed(move) <= k) for k in range(3)]


def moves_with(k: int) -> tuple[Move, ...]:
    """Return the moves that k known cards allow."""
    return _ALLOWED[k if k < 2 else 2]


def can_pass(k: int) -> bool:
    """Return whether k known cards, no two alike, allow a pass."""
    return k >= known_needed(Move.ZERO)


@dataclass(frozen=True, init=False)
class Rules:
    """A rule set.

    `extra_turn`: a match earns another turn. `goal`: "lead" (the largest expected lead), "win"
    (the best chance of ending with more pairs) or "race" (the best chance of reaching half of
    all the pairs first). `memory`: how many unmatched cards the players remember; None for all.

    >>> Rules(goal="win")
    Rules(extra_turn=True, goal='win', memory=None)
    """

    extra_turn: bool = True
    goal: Goal = LEAD
    memory: int | None = None

    def __init__(self, extra_turn: bool = True, goal: str = LEAD, memory: int | None = None):
        object.__setattr__(self, "extra_turn", checked_bool(extra_turn, "extra_turn"))
        object.__setattr__(self, "goal", checked_goal(goal))
        object.__setattr__(
            self, "memory", None if memory is None else checked_int(memory, "memory")
        )

    def forgets(self, n: int) -> bool:
        """Whether a card can ever be forgotten with n pairs on the table."""
        return self.memory is not None and self.memory < n

    def finished(self, n: int, score: Score) -> bool:
        """Whether the game is over, with n pairs left and this `score`."""
        return self.goal.finished(n, score)

    def winner(self, n: int, score: Score) -> int | None:
        """The seat that wins if the game stops at n pairs and this `score`; None for a draw."""
        return self.goal.winner(n, score)


CLASSIC = Rules()
SURVIVOR = Rules(extra_turn=False, goal=RACE)
TODDLER = Rules(extra_turn=False, goal=LEAD)


@dataclass(frozen=True, slots=True)
class Position:
    """What a strategy sees: n pairs on the table, of which k single cards are known.

    `score` starts with the mover's pairs and goes round the table. `passed` says that the previous
    player has just passed. `rules` are the game's, with the mover's own memory.

    >>> Position(5, 4).legal_moves
    (Move.ZERO, Move.ONE, Move.TWO)
    """

    n: int
    k: int = 0
    score: Score = (0, 0)
    passed: bool = False
    rules: Rules = CLASSIC

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves on offer: a 1-move needs one known card, and a pass two."""
        if self.rules.finished(self.n, self.score):
            return ()
        return moves_with(self.k)

    def __str__(self) -> str:
        passed = ", passed=True" if self.passed else ""
        return f"n={self.n}, k={self.k}, score={self.score}{passed}"


def final_value(position: Position) -> Fraction:
    """Return the mover's value if the game stops here, finished or stalled."""
    return position.rules.goal.final_value(position.n, position.score)


def most_known(n: int, rules: Rules) -> int:
    """Return the largest k with n pairs: one card of each, if the memory holds that many."""
    return n if rules.memory is None else min(n, rules.memory)


def to_win(rules: Rules) -> Rules:
    """Return the same game, played for the best chance of winning it."""
    return rules if rules.goal.needs_score else replace(rules, goal=WIN)


def checked_rules(rules: object) -> Rules:
    """Return `rules`, or raise if it is not a rule set."""
    if not isinstance(rules, Rules):
        raise TypeError(
            "rules must be a rule set, such as ml.CLASSIC, ml.SURVIVOR or "
            f'ml.Rules(goal="win"); got {quoted(rules)}'
        )
    return rules


def checked_position(
    n: Any,
    k: Any,
    rules: Any,
    score: Any = None,
    passed: Any = False,
    *,
    limit: int | None,
    why: str = "",
    seats: int = 2,
) -> Position:
    """Return the position that a reader's arguments name, or raise if there is none."""
    rules = checked_rules(rules)
    n = checked_int(n, "n (the pairs on the table)", 0, limit, why)
    if rules.forgets(n):
        k = checked_int(k, "k (the known cards)", 0, rules.memory, f"when memory={rules.memory}")
    else:
        k = checked_int(k, "k (the known cards)", 0, n, "(at most one card of each pair)")
    if score is None:
        score = (0,) * seats
    if not isinstance(score, tuple | list) or len(score) != seats:
        error = ValueError if isinstance(score, tuple | list) else TypeError
        raise error(
            f"score must give the pairs of each of the {seats} players, "
            f"such as {(1,) + (0,) * (seats - 1)}; got {quoted(score)}"
        )
    if rules.goal.ends_early and seats != 2:
        raise ValueError(f"a race is for two players only; got {seats}")
    if checked_bool(passed, "passed") and not can_pass(k):
        raise ValueError(f"passed=True needs k of 2 or more: a pass turns two known cards; k={k}")
    return Position(
        n, k, tuple(checked_int(s, "a score", 0, 10**6) for s in score), bool(passed), rules
    )


def checked_new_card(position: Position, after_new_card: Any) -> bool:
    """Return the flag, or raise if no new card can be showing in this position."""
    if checked_bool(after_new_card, "after_new_card") and position.k == position.n > 0:
        raise ValueError(
            f"after_new_card=True needs k below n: with n={position.n} and k={position.k}, "
            "every unseen card matches a known one"
        )
    return bool(after_new_card)


def moves_on_offer(position: Position, after_new_card: bool) -> tuple[Move, ...]:
    """Return the legal moves. Once a new card shows, it is too late to pass."""
    return tuple(move for move in position.legal_moves if move or not after_new_card)


def checked_move(move: Any, position: Position, after_new_card: bool = False) -> Move:
    """Return `move` as a Move, or raise an error that names the legal ones."""
    legal = moves_on_offer(position, after_new_card)
    if not legal:
        raise ValueError(f"the game is over at {position}, so there is no move")
    number = checked_int(move, "move", 0, 2)
    if number not in legal:
        when = " once a new card shows" if after_new_card else ""
        raise ValueError(
            f"the {number}-move is not legal at {position}{when}; "
            f"the legal moves are {[int(m) for m in legal]}"
        )
    return Move(number)


def face_name(index: int) -> str:
    """Return the name of a deck's index-th picture: A to Z, then A2, B2 and so on."""
    lap, letter = divmod(index, 26)
    return chr(ord("A") + letter) + (str(lap + 1) if lap else "")

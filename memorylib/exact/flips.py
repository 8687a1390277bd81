"""The exact value of anything that a person can do at the table, one card at a time.

People do things that the three moves leave out. To value those, a position also counts the known
pairs left lying, and says what kind of card is showing. Everybody is taken to remember all that
has shown. Alone, a value is minus the number of turns still to come.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Literal

from ..rules import Position, Rules, Score, can_pass, final_value
from .solitaire import mean_turns
from .values import position_value

# What a player reaches for: an unseen card, a known single, a card of a known pair, or a pass.
Choice = Literal["unseen", "known", "pair", "pass"]


@dataclass(frozen=True)
class Situation:
    """A position, card by card. The counts include a card that is showing.

    `showing` is "single" if that card's partner is unseen, and "paired" if its place is known.
    """

    n: int
    k: int
    lying: int
    showing: Literal["single", "paired"] | None
    score: Score
    passed: bool
    rules: Rules
    stalemates: bool = True

    @property
    def unseen(self) -> int:
        """The cards that nobody has seen."""
        return 2 * (self.n - self.lying) - self.k

    @property
    def position(self) -> Position:
        """The same table as the solver sees it, if no pair is lying and no card is showing."""
        return Position(self.n, self.k, self.score, self.passed, self.rules)


def search(deck: int, n: int, rules: Rules) -> list[Callable[[], None]]:
    """Return the search behind a game with n of `deck` pairs left, as short steps, in order.

    Only a game with no extra turn needs one. Each step reads only what earlier ones have stored, so
    a caller can pause or give up between any two, and a step done before takes no time.
    """
    if rules.extra_turn:
        return []
    return [
        partial(_search_step, deck, m, k, m - untouched - k, rules)
        for m in range(2, n + 1)
        for untouched in range(m - 1)
        for k in range(m - untouched - 1)
    ]


@lru_cache(maxsize=20_000)
def _search_step(deck: int, n: int, k: int, lying: int, rules: Rules) -> None:
    taken = deck - n
    widest = min(taken, n - (n - taken) % 2) if rules.goal.needs_score else 0
    for lead in range(-widest, widest + 1, 2):
        worth(Situation(n, k, lying, None, (max(lead, 0), max(-lead, 0)), False, rules))


def worth(s: Situation) -> Fraction:
    """Return the mover's value under best play."""
    if len(s.score) == 1 and not s.showing:
        return -s.lying - mean_turns(s.n - s.lying, s.k)
    if s.showing:
        return max(options(s).values())
    if not s.lying or s.rules.finished(s.n, s.score):
        return position_value(s.position)
    common = min(s.score)  # only the difference counts, and for the lead not even that
    score = (s.score[0] - common, s.score[1] - common) if s.rules.goal.needs_score else (0, 0)
    if abs(score[0] - score[1]) > s.n:
        return final_value(s.position)
    s = replace(s, score=score, stalemates=True)
    moving = _best_without_passing(replace(s, passed=False))
    if not _may_pass(s):
        return moving
    if s.passed:
        return max(moving, final_value(s.position))
    return max(moving, _other_side(s, worth(replace(s, score=score[::-1], passed=True))))


@lru_cache(maxsize=200_000)
def _best_without_passing(s: Situation) -> Fraction:
    """Return the value of the best turn that changes the table, when a pair is lying."""
    best = _match(s, s.k, s.lying - 1)
    # Taking the pair is best, as a test confirms, except that without the extra turn two lying
    # pairs are one each whoever starts, and a look at an unseen card can be worth more.
    if s.rules.extra_turn or s.lying < 2 or not s.unseen:
        return best
    known_first = [_unseen_second(s, partner) for partner in ((0, 1) if s.k else (0,))]
    return max(best, _unseen_first(s), *known_first)


def options(s: Situation) -> dict[Choice, Fraction]:
    """Return the value of each thing that the mover can do next."""
    k, lying, unseen = s.k, s.lying, s.unseen
    values: dict[Choice, Fraction] = {}
    if s.showing:
        if s.showing == "paired":
            values["pair"] = _match(s, k, lying - 1)
        if unseen:
            values["unseen"] = _unseen_second(s, partner=s.showing == "single")
        if k + lying >= 2:
            values["known"] = _miss(s, k, lying)
        return values
    turned = replace(s, passed=False)
    if lying:
        values["pair"] = worth(replace(turned, showing="paired"))
    if unseen:
        values["unseen"] = _unseen_first(turned)
    if k:
        values["known"] = worth(replace(turned, showing="single"))
    if _may_pass(s) and s.passed:
        values["pass"] = final_value(s.position)
    elif _may_pass(s):
        theirs = replace(s, score=s.score[::-1], passed=s.stalemates)
        values["pass"] = _other_side(s, worth(theirs))
    return values


def _unseen_first(s: Situation) -> Fraction:
    """Return the value of an unseen first card: it matches a known one, or it is new."""
    return _mean(
        s.unseen,
        (s.k, lambda: worth(replace(s, k=s.k - 1, lying=s.lying + 1, showing="paired"))),
        (s.unseen - s.k, lambda: worth(replace(s, k=s.k + 1, showing="single"))),
    )


def _unseen_second(s: Situation, partner: int) -> Fraction:
    """Return the value of an unseen second card; `partner` of them match the card showing."""
    k, lying, unseen = s.k, s.lying, s.unseen
    return _mean(
        unseen,
        (partner, lambda: _match(s, k - 1, lying)),
        (k - partner, lambda: _miss(s, k - 1, lying + 1)),
        (unseen - k, lambda: _miss(s, k + 1, lying)),
    )


def _mean(unseen: int, *cases: tuple[int, Callable[[], Fraction]]) -> Fraction:
    """Average over the unseen cards, without valuing a case that no card can bring about."""
    return sum((ways * value() for ways, value in cases if ways), Fraction(0)) / unseen


def _may_pass(s: Situation) -> bool:
    return len(s.score) == 2 and can_pass(s.k + s.lying)


def _other_side(s: Situation, value: Fraction) -> Fraction:
    theirs: Fraction = s.rules.goal.other_side(value)
    return theirs


def _miss(s: Situation, k: int, lying: int) -> Fraction:
    after = worth(replace(s, k=k, lying=lying, showing=None, score=s.score[::-1], passed=False))
    return after - 1 if len(s.score) == 1 else _other_side(s, after)


def _match(s: Situation, k: int, lying: int) -> Fraction:
    score = (s.score[0] + 1, *s.score[1:])
    after = replace(s, n=s.n - 1, k=k, lying=lying, showing=None, score=score, passed=False)
    if len(score) == 1:
        return worth(after) - 1
    point = s.rules.goal.banked(1)
    if s.rules.extra_turn:
        return point + worth(after)
    return point + _other_side(s, worth(replace(after, score=score[::-1])))

"""The exact value of anything that a person can do at the table, one card at a time, in any deck.

The three moves leave things out: a known card first, a pair left lying, a match declined. Here
each flip is valued from the layouts that it can lead to. Those are looked up: in `tables` for the
game that the three moves solve, and in `layout_tables` for any other deck, or with no passing.

Everybody is taken to remember all that has shown. Alone, a value is minus the turns still to come.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from ...rules import CLASSIC, Position, Rules, Score, can_pass, final_value
from ..solitaire import mean_turns
from ..values import position_value
from .layout_tables import table_for
from .layouts import CardCounts, Kind, Layout, card_counts, kinds_in, layout_of, seeing, taking

# What a player reaches for: an unseen card, a known one, a card of a known pair, or a pass.
FlipKind = Literal["unseen", "known", "pair", "pass"]


class Flip(NamedTuple):
    """A choice. One that starts a turn with a known card also says of which kind."""

    choice: FlipKind
    kind: Kind | None = None


UNSEEN, KNOWN, PAIR, PASS = Flip("unseen"), Flip("known"), Flip("pair"), Flip("pass")


class Situation(NamedTuple):
    """A position, card by card. A card that is `showing` counts as known, in its kind too.

    `fresh`: that card was unseen before this turn. `from_layout_tables`: values come from there,
    which assumes nothing about best play, but knows only the lead, with the extra turn.
    """

    layout: Layout
    score: Score = (0, 0)
    rules: Rules = CLASSIC
    showing: Kind | None = None
    fresh: bool = False
    passed: bool = False
    stalemates: bool = True
    passing: bool = True
    from_layout_tables: bool = False

    @property
    def cards(self) -> CardCounts:
        """How many cards there are of each sort."""
        return card_counts(self.layout)

    @property
    def position(self) -> Position:
        """The same table as (n, k), if there are two of each, with none lying and none showing."""
        return Position(self.cards.pairs, self.cards.singles, self.score, self.passed, self.rules)


def two_of_each(n: int, k: int, lying: int = 0) -> Layout:
    """Return the layout of n pairs, with k single cards known and some known pairs `lying`."""
    return layout_of([Kind(2, 0)] * (n - k - lying) + [Kind(2, 1)] * k + [Kind(2, 2)] * lying)


def plans(s: Situation) -> dict[Flip, Fraction]:
    """Return the value of each way to spend a turn. After a "known" card comes an unseen one."""
    kinds = kinds_in(s.layout)
    values = {Flip("pair", kind): _match(s, s.layout, kind) for kind in kinds if kind.known >= 2}
    if s.cards.unseen:
        values[UNSEEN] = _unseen_first(s)
        values |= {Flip("known", kind): _unseen_second(s, kind) for kind in kinds if kind.known}
    return values | _pass(s)


def options(s: Situation) -> dict[Flip, Fraction]:
    """Return the value of each card that the mover can turn next, and of a pass."""
    values = {}
    if s.showing:
        if s.showing.known >= 2:
            values[PAIR] = _match(s, s.layout, s.showing)
        if s.cards.unseen:
            values[UNSEEN] = _unseen_second(s, s.showing)
        if can_pass(s.cards.pictures_known) and (s.passing or s.fresh):
            values[KNOWN] = _miss(s, s.layout)
        return values
    if s.cards.unseen:
        values[UNSEEN] = _unseen_first(s)
    for kind in kinds_in(s.layout):
        if kind.known:
            first = Flip("pair" if kind.known >= 2 else "known", kind)
            values[first] = worth(s._replace(showing=kind, fresh=False))
    return values | _pass(s)


def _unseen_first(s: Situation) -> Fraction:
    """Return the mean, over the unseen cards, of the best that can be done with that showing."""
    total = Fraction(0)
    for kind, pictures in kinds_in(s.layout).items():
        if kind.unseen:
            turned = s._replace(layout=s.layout + seeing(kind), showing=kind.one_more, fresh=True)
            total += pictures * kind.unseen * worth(turned)
    return total / s.cards.unseen


def _unseen_second(s: Situation, showing: Kind) -> Fraction:
    """Return the mean, over the unseen cards, of the match or the miss that each would be."""
    total = Fraction(0)
    if showing.unseen:
        total += showing.unseen * _match(s, s.layout + seeing(showing), showing.one_more)
    for kind, pictures in kinds_in(s.layout).items():
        if others := (pictures - (kind == showing)) * kind.unseen:
            total += others * _miss(s, s.layout + seeing(kind))
    return total / s.cards.unseen


def _match(s: Situation, layout: Layout, kind: Kind) -> Fraction:
    layout, score = layout + taking(kind), (s.score[0] + 1, *s.score[1:])
    if len(score) == 1:
        return worth(_next_turn(s, layout, score)) - 1
    point = s.rules.goal.banked(1)
    if s.rules.extra_turn:
        return point + worth(_next_turn(s, layout, score))
    return point + _other_side(s, worth(_next_turn(s, layout, score[::-1])))


def _miss(s: Situation, layout: Layout) -> Fraction:
    after = worth(_next_turn(s, layout, s.score[::-1]))
    return after - 1 if len(s.score) == 1 else _other_side(s, after)


def _pass(s: Situation) -> dict[Flip, Fraction]:
    """Return the pass and its value, if one is allowed."""
    if len(s.score) == 1 or not s.passing or not can_pass(s.cards.pictures_known):
        return {}
    if s.passed:
        return {PASS: final_value(s.position)}
    return {PASS: _other_side(s, worth(s._replace(score=s.score[::-1], passed=s.stalemates)))}


def _next_turn(s: Situation, layout: Layout, score: Score) -> Situation:
    return Situation(
        layout, score, s.rules, None, False, False, s.stalemates, s.passing, s.from_layout_tables
    )


def _other_side(s: Situation, value: Fraction) -> Fraction:
    theirs: Fraction = s.rules.goal.other_side(value)
    return theirs


def worth(s: Situation) -> Fraction:
    """Return the mover's value under best play."""
    if s.showing:
        return max(options(s).values())
    if (
        s.from_layout_tables
    ):  # for the lead, it makes no difference that the other player has just passed
        return table_for(len(s.score), s.passing)[s.layout]
    n, k, lying = s.cards.pairs, s.cards.singles, s.cards.lying
    if len(s.score) == 1:
        return -lying - mean_turns(n - lying, k)
    if not lying or s.rules.finished(n, s.score):
        return position_value(s.position)
    common = min(s.score)  # only the difference counts, and for the lead not even that
    score = (s.score[0] - common, s.score[1] - common) if s.rules.goal.needs_score else (0, 0)
    if abs(score[0] - score[1]) > n:
        return final_value(s.position)
    moving = _with_a_pair_lying(s.layout, score, s.rules)
    return max([moving, *_pass(Situation(s.layout, score, s.rules, passed=s.passed)).values()])


@lru_cache(maxsize=200_000)
def _with_a_pair_lying(layout: Layout, score: Score, rules: Rules) -> Fraction:
    """Return the value of the best turn that changes the table, with two of each picture."""
    s = Situation(layout, score, rules)
    taken = _match(s, layout, Kind(2, 2))
    # Taking the pair is best, as a test confirms, except that without the extra turn two lying
    # pairs are one each whoever starts, and a look at an unseen card can be worth more.
    if rules.extra_turn or s.cards.lying < 2 or not s.cards.unseen:
        return taken
    known_first = [_unseen_second(s, kind) for kind in kinds_in(layout) if kind.known]
    return max(taken, _unseen_first(s), *known_first)


def value_lying_pairs(deck: int, n: int, rules: Rules) -> Iterator[float]:
    """Value the lying pairs of a game with n of `deck` pairs left, yielding the share done.

    Only a game with no extra turn needs it. Each step is short and reads only what earlier ones
    have stored, so a caller can pause or give up between any two.
    """
    steps = [
        (m, k, m - untouched - k)
        for m in range(2, 0 if rules.extra_turn else n + 1)
        for untouched in range(m - 1)
        for k in range(m - untouched - 1)
    ]
    for done, step in enumerate(steps):
        yield done / len(steps)
        _value_lying_step(deck, *step, rules)


@lru_cache(maxsize=20_000)
def _value_lying_step(deck: int, n: int, k: int, lying: int, rules: Rules) -> None:
    taken, layout = deck - n, two_of_each(n, k, lying)
    widest = min(taken, n - (n - taken) % 2) if rules.goal.needs_score else 0
    for lead in range(-widest, widest + 1, 2):
        worth(Situation(layout, (max(lead, 0), max(-lead, 0)), rules))

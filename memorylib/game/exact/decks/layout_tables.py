"""The values of `flips` for all the layouts of a deck at once. Every legal flip is tried.

A match earns another turn. Two players play for the lead: a match scores 1, and a miss leaves the
mover with −V. Alone, V is minus the turns to come, so a match and a miss both add −1 to it.

With a known card showing, the second card can be
    its known partner    worth a match, and then the layout without that pair
    an unseen card       worth the mean, over the unseen cards, of a match or a miss
    another picture      worth a miss, if one is known

    V = the largest of
        an unseen first card: the mean, over the unseen cards, of the best second card
        a known first card, and then its known partner or an unseen card
        0, if a pass is allowed: whoever would lose by moving passes back, and the game ends

Two things make it quick. The U unseen cards can lie in U! orders, so V × U! is a whole number, and
a mean is a plain sum of the numbers for U − 1. And an unseen second card is first counted as a
miss whatever it shows. That sum serves every first card, corrected for the few that match it.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial

from ....common.progress import Task
from ...rules import can_pass
from .layouts import (
    MOST_LAYOUTS,
    Kind,
    Layout,
    Shape,
    card_counts,
    count_layouts,
    layout_of,
    seeing,
    shape_of,
    shapes_within,
    taking,
)

# For a kind with unseen cards: how many in all, and the step to the layout in which one is known.
Unseen = tuple[int, int]
# For a kind with a known card: the step that made it known, its unseen partners, and the steps of
# seeing one of those, of taking that one, and of taking a known partner. 0 is no such step.
Known = tuple[int, int, int, int, int]
# A layout, its unseen cards, its pictures with a known card, and the cards that can be turned.
Described = tuple[Layout, int, int, tuple[Unseen, ...], tuple[Known, ...]]


class Table:
    """V × U! for each layout solved so far, in one game: alone, or for two with `passing` or not.

    A shape is stored only once it is complete, so an interrupt leaves nothing wrong behind.
    """

    def __init__(self, alone: bool, passing: bool) -> None:
        self._alone, self._passing = alone, passing
        self._totals: dict[Layout, int] = {0: 0}

    def __getitem__(self, layout: Layout) -> Fraction:
        if layout not in self._totals:
            shape = shape_of(layout)
            with Task(f"Solving {sum(shape)} cards", 1) as task:
                for share in self.solving(shape):
                    task.reach(share)
        return Fraction(self._totals[layout], factorial(card_counts(layout).unseen))

    def solving(self, deck: Shape) -> Iterator[float]:
        """Solve a deck in short steps, yielding the share done before each. Stop at any time."""
        if _all_unseen(deck) in self._totals:
            return
        if len(self._totals) > MOST_LAYOUTS:  # or one large deck after another would fill memory
            self._totals = {0: 0}
        shapes = list(shapes_within(deck))
        done, total, totals = 0, sum(map(count_layouts, shapes)), self._totals
        for shape in shapes:
            if _all_unseen(shape) not in totals:
                yield done / total
                totals.update(self._solve(shape, totals))
            done += count_layouts(shape)

    def _solve(self, shape: Shape, smaller: dict[Layout, int]) -> dict[Layout, int]:
        """Return the totals of one shape, from those of the shapes with a pair fewer."""
        alone, passing = self._alone, self._passing
        orders = [factorial(unseen) for unseen in range(sum(shape) + 1)]
        match = [-each for each in orders] if alone else orders
        totals: dict[Layout, int] = {}
        missed: dict[Layout, int] = {}  # what it is worth to have missed, and left this layout
        showing: dict[Layout, dict[int, int]] = {}  # the best second card, by the first one's step

        for layout, unseen, pictures_known, unseen_cards, known_cards in _layouts(shape):
            unseen_first = all_miss = 0
            for cards, see in unseen_cards:
                after = layout + see
                unseen_first += cards * showing[after][see]
                all_miss += cards * missed[after]

            best = unseen_first if unseen else None
            seconds = showing[layout] = {}
            for first, partners, see, take_unseen, take_known in known_cards:
                second = all_miss
                if partners:
                    found = match[unseen - 1] + smaller[layout + take_unseen]
                    second += partners * (found - missed[layout + see])
                if take_known:
                    taken = match[unseen] + smaller[layout + take_known]
                    if taken > second or not unseen:
                        second = taken
                seconds[first] = second
                if best is None or second > best:
                    best = second
            assert best is not None  # some card is either unseen or known

            can_miss = can_pass(pictures_known)
            if passing and can_miss and best < 0:
                best = 0
            totals[layout] = best
            miss = missed[layout] = best - orders[unseen] if alone else -best
            if can_miss:  # open only to a first card that was unseen: otherwise it is a pass
                for first, second in seconds.items():
                    if miss > second:
                        seconds[first] = miss
        return totals


def _all_unseen(shape: Shape) -> Layout:
    return layout_of(Kind(left, 0) for left in shape)


def _layouts(shape: Shape) -> list[Described]:
    """Return the layouts of a shape, each after those in which more is known."""
    layouts: list[Described] = [(0, 0, 0, (), ())]
    for left, pictures in Counter(shape).items():
        kinds = [Kind(left, known) for known in range(left, -1, -1)]
        parts = [_described(part) for part in combinations_with_replacement(kinds, pictures)]
        layouts = [
            (a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4])
            for a in layouts
            for b in parts
        ]
    return layouts


@lru_cache(maxsize=10_000)
def _described(pictures: tuple[Kind, ...]) -> Described:
    counts = Counter(pictures)
    unseen = tuple((n * kind.unseen, seeing(kind)) for kind, n in counts.items() if kind.unseen)
    known = tuple(_known(kind) for kind in counts if kind.known)
    pictures_known = sum(n for kind, n in counts.items() if kind.known)
    return layout_of(pictures), sum(cards for cards, _ in unseen), pictures_known, unseen, known


@cache
def _known(kind: Kind) -> Known:
    see = seeing(kind) if kind.unseen else 0
    return (
        seeing(Kind(kind.left, kind.known - 1)),
        kind.unseen,
        see,
        see + taking(kind.one_more) if kind.unseen else 0,
        taking(kind) if kind.known >= 2 else 0,
    )


_ALONE = Table(alone=True, passing=False)
_FOR_TWO = {passing: Table(alone=False, passing=passing) for passing in (True, False)}


def table_for(players: int, passing: bool) -> Table:
    """Return the table of a game for one or two. All decks share it."""
    return _ALONE if players == 1 else _FOR_TWO[passing]

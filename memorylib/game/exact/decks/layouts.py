"""What lies on the table, for a deck that may have more than two of a picture.

Pictures differ only in their *kind*: how many of their cards are left, and how many of those are
known. A *layout* counts the pictures of each kind. Each count is one digit of an integer, so that
a layout is small to keep, and seeing a card or taking a pair is an addition. A *shape* leaves out
what is known: AAAABB has the shape (4, 2).
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from math import comb, prod
from typing import NamedTuple

MOST_PAIRS, MOST_ALIKE, MOST_LAYOUTS = 100, 26, 1_000_000
BASE = MOST_PAIRS + 1

Layout = int
Shape = tuple[int, ...]


class Kind(NamedTuple):
    """A picture with `left` cards on the table, of which `known` have been seen."""

    left: int
    known: int

    @property
    def unseen(self) -> int:
        """Its cards that nobody has seen."""
        return self.left - self.known

    @property
    def one_more(self) -> "Kind":
        """Its kind once another of its cards has been seen."""
        return Kind(self.left, self.known + 1)


_KINDS = [Kind(left, known) for left in range(2, MOST_ALIKE + 1, 2) for known in range(left + 1)]
_ONE = {kind: BASE**digit for digit, kind in enumerate(_KINDS)} | {Kind(0, 0): 0}


def layout_of(pictures: Iterable[Kind]) -> Layout:
    """Return the layout of these pictures."""
    return sum(_ONE[kind] for kind in pictures)


@lru_cache(maxsize=4096)
def kinds_in(layout: Layout) -> Mapping[Kind, int]:
    """Return how many pictures there are of each kind."""
    counts = {}
    for kind in _KINDS:
        if not layout:
            break
        layout, count = divmod(layout, BASE)
        if count:
            counts[kind] = count
    return counts


class CardCounts(NamedTuple):
    """A layout in round terms. A *single* is known without a partner; a known pair is *lying*."""

    pairs: int
    unseen: int
    singles: int
    lying: int
    pictures_known: int


@lru_cache(maxsize=4096)
def card_counts(layout: Layout) -> CardCounts:
    """Return the sums of a layout."""
    pairs = unseen = singles = lying = pictures_known = 0
    for (left, known), pictures in kinds_in(layout).items():
        pairs += pictures * left // 2
        unseen += pictures * (left - known)
        singles += pictures * (known % 2)
        lying += pictures * (known // 2)
        pictures_known += pictures if known else 0
    return CardCounts(pairs, unseen, singles, lying, pictures_known)


@cache
def seeing(kind: Kind) -> int:
    """Return what is added to a layout when an unseen card of this kind of picture is turned."""
    return _ONE[kind.one_more] - _ONE[kind]


@cache
def taking(kind: Kind) -> int:
    """Return what is added to a layout when two known cards of this kind of picture are taken."""
    return _ONE[Kind(kind.left - 2, kind.known - 2)] - _ONE[kind]


def shape_of(layout: Layout) -> Shape:
    """Return the cards left of each picture, most first."""
    return tuple(kind.left for kind in Counter(kinds_in(layout)).elements())[::-1]


def shapes_within(shape: Shape, most: int = MOST_ALIKE) -> Iterator[Shape]:
    """Yield this shape and all that taking pairs can make of it, each after those it leads to.

    >>> list(shapes_within((4, 2)))
    [(), (2,), (2, 2), (4,), (4, 2)]
    """
    yield ()
    for first in range(2, min(shape[0], most) + 1, 2) if shape else ():
        for rest in shapes_within(shape[1:], first):
            yield first, *rest


def count_layouts(shape: Shape) -> int:
    """Return how many layouts have this shape: each picture has from none to all known."""
    return prod(comb(left + pictures, pictures) for left, pictures in Counter(shape).items())


@lru_cache(maxsize=64)  # a computer player checks its deck before every flip
def check_size(shape: Shape) -> None:
    """Raise if a deck of this shape is too large to solve."""
    if sum(shape) > 2 * MOST_PAIRS:
        raise ValueError(f"a deck is solved up to {2 * MOST_PAIRS} cards; got {sum(shape):,}")
    if max(shape, default=0) > MOST_ALIKE:
        raise ValueError(f"a deck is solved up to {MOST_ALIKE} of one picture; got {max(shape)}")
    layouts = 0
    for smaller in shapes_within(shape):
        layouts += count_layouts(smaller)
        if layouts > MOST_LAYOUTS:
            raise ValueError(
                f"this deck has more than {MOST_LAYOUTS:,} positions, which is the most that are "
                "solved; use fewer pictures, or fewer cards of each"
            )

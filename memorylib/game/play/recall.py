"""A player's memory of the cards. It is updated only from cards that have been shown."""

from bisect import insort
from collections.abc import Mapping
from typing import NamedTuple


class Action(NamedTuple):
    """A card turned face up, or with no place and no face, a declared pass."""

    seat: int
    place: int | None = None
    face: str | None = None


class Recall:
    """The places of the latest `limit` single cards, and of all the cards known with a partner.

    The table has `cards` places, and `shown` gives the face at each that is known from the start.
    """

    def __init__(self, limit: int | None, cards: int, shown: Mapping[int, str]) -> None:
        self.limit = limit
        self.singles: dict[str, int] = {}  # face: place, oldest first
        self.pairs: dict[str, tuple[int, ...]] = {}
        self.unseen = list(range(cards))  # in order; a forgotten card is unseen again
        self._first: tuple[int, str] | None = None
        for place, face in shown.items():
            self._see(place, face)
        self._forget()

    def watch(self, place: int, face: str) -> None:
        """Take in a card that is turned."""
        self._see(place, face)
        if self._first is None:
            self._first = place, face
            return
        (first_place, first_face), self._first = self._first, None
        if first_face == face:
            places = self.pairs.pop(face)
            if len(places) > 2:
                left = tuple(other for other in places if other not in (first_place, place))
                if len(left) == 1:
                    self.singles[face] = left[0]
                else:
                    self.pairs[face] = left
        if self.limit is not None:
            self._forget()

    def _see(self, place: int, face: str) -> None:
        if face in self.pairs:
            if place in self.pairs[face]:
                return
            self.pairs[face] += (place,)
        elif (earlier := self.singles.pop(face, None)) is None:
            self.singles[face] = place
        elif earlier == place:
            self.singles[face] = place  # now the newest
            return
        else:
            self.pairs[face] = (earlier, place)
        self.unseen.remove(place)

    def _forget(self) -> None:
        while self.limit is not None and len(self.singles) > self.limit:
            insort(self.unseen, self.singles.pop(next(iter(self.singles))))

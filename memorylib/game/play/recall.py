"""A player's memory of the cards. It is updated only from cards that have been shown."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Action:
    """A card turned face up, or with no place and no face, a declared pass."""

    seat: int
    place: int | None = None
    face: str | None = None


class Recall:
    """The places of the latest `limit` single cards, and of all the cards known with a partner."""

    def __init__(self, limit: int | None, shown: Mapping[int, str]) -> None:
        self.limit = limit
        self.singles: dict[str, int] = {}  # face: place, oldest first
        self.pairs: dict[str, tuple[int, ...]] = {}
        self.watched = 0
        self._first: Action | None = None
        for place, face in shown.items():
            self._see(place, face)
        self._forget()

    def watch(self, action: Action) -> None:
        """Take in the next thing that happens."""
        self.watched += 1
        if action.place is None or action.face is None:
            return
        self._see(action.place, action.face)
        if self._first is None:
            self._first = action
            return
        if self._first.face == action.face:
            for place in self.pairs.pop(action.face):
                if place not in (self._first.place, action.place):
                    self._see(place, action.face)
        self._first = None
        self._forget()

    def _see(self, place: int, face: str) -> None:
        if face in self.pairs:
            self.pairs[face] += () if place in self.pairs[face] else (place,)
            return
        earlier = self.singles.pop(face, place)
        if earlier == place:
            self.singles[face] = place
        else:
            self.pairs[face] = (earlier, place)

    def _forget(self) -> None:
        while self.limit is not None and len(self.singles) > self.limit:
            del self.singles[next(iter(self.singles))]

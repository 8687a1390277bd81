"""Any deck in which each picture appears an even number of times, with or without passing."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import sympy

from ..checks import check_known, flag, quoted, whole
from . import flips
from .branches import rational
from .flips import Flip, Situation
from .layouts import Kind, check_size, layout_of

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "♠♥♦♣"


def pack(ranks: Any) -> tuple[str, ...]:
    """Return four cards of each of the first ranks of an ordinary pack."""
    return tuple(rank for rank in RANKS[: whole(ranks, "ranks", 1, len(RANKS))] for _ in SUITS)


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """Cards on the table, of which some may be `known`. Any two with the same letter match.

    A match earns another turn, and the players play for the lead. Without `passing`, each turn
    must take a pair or show a card that was unseen. Longer names for cards go in a list.

    >>> deck = Deck("AAAABB", known="AAB")
    >>> deck.value, deck.choices["taking a known pair (A)"], deck.mean_turns
    (3, 5/3, 3)
    """

    cards: tuple[str, ...]
    known: tuple[str, ...]
    passing: bool

    def __init__(
        self, cards: str | Sequence[str], known: str | Sequence[str] = "", passing: bool = True
    ) -> None:
        object.__setattr__(self, "cards", _names(cards, "cards"))
        object.__setattr__(self, "known", _names(known, "known", self.cards))
        object.__setattr__(self, "passing", flag(passing, "passing"))
        left = Counter(self.cards)
        for face, count in left.items():
            if count % 2:
                raise ValueError(
                    f"a deck needs an even number of each card; it has {count} of {quoted(face)}"
                )
        check_known(Counter(self.known), left)
        check_size(tuple(sorted(left.values(), reverse=True)))

    @classmethod
    def standard(
        cls, ranks: int = len(RANKS), known: str | Sequence[str] = "", passing: bool = True
    ) -> "Deck":
        """Return an ordinary pack, matched by rank: A, 2 to 10, J, Q and K, or the first `ranks`.

        >>> Deck.standard(2).value
        -8/35
        """
        return cls(pack(ranks), known, passing)

    @cached_property
    def value(self) -> sympy.Rational:
        """The mover's expected lead, in pairs, when both play as well as they can."""
        return rational(flips.worth(self._situation(players=2)))

    @property
    def choices(self) -> dict[str, sympy.Rational]:
        """{what to do with this turn, in words: its value}, best first."""
        values = flips.plans(self._situation(players=2))
        best_first = sorted(values, key=lambda plan: -values[plan])
        return {plan_name(plan, self._kinds): rational(values[plan]) for plan in best_first}

    @cached_property
    def mean_turns(self) -> sympy.Rational:
        """The expected number of turns to clear the table alone, under best play."""
        return rational(-flips.worth(self._situation(players=1)))

    @property
    def _kinds(self) -> dict[str, Kind]:
        known = Counter(self.known)
        return {face: Kind(left, known[face]) for face, left in Counter(self.cards).items()}

    def _situation(self, players: int) -> Situation:
        layout = layout_of(self._kinds.values())
        return Situation(layout, (0,) * players, passing=self.passing, searched=True)

    def __repr__(self) -> str:
        ranks = len(set(self.cards))
        ordinary = 1 < ranks <= len(RANKS) and self.cards == pack(ranks)
        parts = [str(ranks) if ordinary else _written(self.cards)]
        parts += [f"known={_written(self.known)}"] if self.known else []
        parts += [] if self.passing else ["passing=False"]
        return f"Deck{'.standard' if ordinary else ''}({', '.join(parts)})"


def _names(cards: Any, argument: str, deck: Sequence[str] = ()) -> tuple[str, ...]:
    """Return the cards' names. In text, a character is one, as is 10 or a name from the deck."""
    if isinstance(cards, str):
        words = Counter(re.split(r"[\s,]+", cards))
        names = set(deck) or {"10"} & set(words)
        for word in words.keys() - names:
            if not deck and words[word] > 1 and len(set(word)) > 1:
                raise ValueError(
                    f"is {quoted(word)} one card, or several? Give longer names in a list, such "
                    'as ["cat", "cat"], or leave out the spaces and commas'
                )
        longest_first = sorted(names, key=len, reverse=True)
        return tuple(re.findall("|".join([*map(re.escape, longest_first), r"[^\s,]"]), cards))
    if not isinstance(cards, list | tuple) or not all(isinstance(c, str) and c for c in cards):
        raise TypeError(
            f'{argument} must be text such as "AABB", or a list of names; got {quoted(cards)}'
        )
    return tuple(cards)


def _written(cards: Sequence[str]) -> str:
    return repr("".join(cards) if all(len(card) == 1 for card in cards) else list(cards))


def which(kind: Kind | None, kinds: Mapping[str, Kind]) -> str:
    """Return " (A or B)", the pictures of a kind, or "" if that is all of many known ones."""
    *others, last = (face for face in kinds if kinds[face] == kind)
    if len(others) > 2 and len(others) + 1 == sum(each.known > 0 for each in kinds.values()):
        return ""
    return f" ({', '.join(others)} or {last})" if others else f" ({last})"


def plan_name(plan: Flip, kinds: Mapping[str, Kind]) -> str:
    """Return what one of `flips.plans` is called, given the kind of each picture."""
    if plan.choice == "pair":
        return f"taking a known pair{which(plan.kind, kinds)}"
    if plan.choice == "known":
        return f"a known card{which(plan.kind, kinds)}, then an unseen one"
    return "a pass" if plan.choice == "pass" else "an unseen card first"

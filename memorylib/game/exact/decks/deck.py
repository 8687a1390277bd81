"""Any deck in which each picture appears an even number of times, with or without passing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ....common import lazy_sympy as sympy
from ....common.checks import checked_bool
from ...deck_text import RANKS, pack, read_deck, read_known
from ..branches import rational
from . import flips
from .flips import Situation
from .layouts import Kind, check_size, layout_of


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
        object.__setattr__(self, "cards", read_deck(cards, "cards"))
        object.__setattr__(self, "known", read_known(known, self.cards))
        object.__setattr__(self, "passing", checked_bool(passing, "passing"))
        left = Counter(self.cards)
        check_size(tuple(sorted(left.values(), reverse=True)))

    @classmethod
    def standard(
        cls, ranks: int = len(RANKS), known: str | Sequence[str] = "", passing: bool = True
    ) -> "Deck":
        """Return an ordinary pack, matched by rank: A, 2 to 10, J, Q and K, or the first `ranks`.

        `known` and `passing` are as for any `Deck`.

        >>> Deck.standard(2).value
        -8/35
        """
        return cls(pack(ranks), known, passing)

    @cached_property
    def value(self) -> "sympy.Rational":
        """The mover's expected lead, in pairs, when both play as well as they can."""
        return rational(flips.worth(self._situation(players=2)))

    @property
    def choices(self) -> "dict[str, sympy.Rational]":
        """{what to do with this turn, in words: its value}, best first."""
        from ...explanations.choices import plan_name  # which imports this folder

        values = flips.plans(self._situation(players=2))
        best_first = sorted(values, key=lambda plan: -values[plan])
        return {plan_name(plan, self._kinds): rational(values[plan]) for plan in best_first}

    @cached_property
    def mean_turns(self) -> "sympy.Rational":
        """The expected number of turns to clear the table alone, under best play."""
        return rational(-flips.worth(self._situation(players=1)))

    @property
    def _kinds(self) -> dict[str, Kind]:
        known = Counter(self.known)
        return {face: Kind(left, known[face]) for face, left in Counter(self.cards).items()}

    def _situation(self, players: int) -> Situation:
        layout = layout_of(self._kinds.values())
        return Situation(layout, (0,) * players, passing=self.passing, from_layout_tables=True)

    def __repr__(self) -> str:
        ranks = len(set(self.cards))
        ordinary = 1 < ranks <= len(RANKS) and self.cards == pack(ranks)
        parts = [str(ranks) if ordinary else _written(self.cards)]
        parts += [f"known={_written(self.known)}"] if self.known else []
        parts += [] if self.passing else ["passing=False"]
        return f"Deck{'.standard' if ordinary else ''}({', '.join(parts)})"


def _written(cards: Sequence[str]) -> str:
    return repr("".join(cards) if all(len(card) == 1 for card in cards) else list(cards))

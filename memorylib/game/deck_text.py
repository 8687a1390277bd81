"""Parsing a deck written as text or as a list of names. `Deck`, `Game` and the board all use it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..common.checks import checked_int, quoted

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "♠♥♦♣"


def pack(ranks: Any) -> tuple[str, ...]:
    """Return four cards of each of the first ranks of an ordinary pack."""
    return tuple(
        rank for rank in RANKS[: checked_int(ranks, "ranks", 1, len(RANKS))] for _ in SUITS
    )


def read_deck(given: Any, argument: str) -> tuple[str, ...]:
    """Return the names of a deck's cards, or raise if some card would have no partner.

    In text, each character is a card, except that spaces and commas are skipped and 10 is one card.

    >>> read_deck("AA, 10 10", "cards")
    ('A', 'A', '10', '10')
    """
    cards = _names(given, argument)
    for face, count in Counter(cards).items():
        if count % 2:
            raise ValueError(
                f"a deck needs an even number of each card; it has {count} of {quoted(face)}"
            )
    return cards


def read_known(given: Any, deck: Sequence[str]) -> tuple[str, ...]:
    """Return the names of some known cards, or raise if the deck does not have them all."""
    known = _names(given, "known", deck)
    for face, count in Counter(known).items():
        if count > deck.count(face):
            has = deck.count(face) or "none"
            raise ValueError(f"known has {count} of {quoted(face)}, but the deck has {has}")
    return known


def _names(cards: Any, argument: str, deck: Sequence[str] = ()) -> tuple[str, ...]:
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

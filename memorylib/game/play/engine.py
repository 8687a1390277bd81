"""A game with real cards. It knows the rules, and nothing of the branches or the solver."""

import copy
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from ...common.checks import checked_bool, checked_int
from ..deck_text import read_deck, read_known
from ..rules import CLASSIC, Rules, Score, can_pass, checked_new_card, checked_position, face_name
from .recall import Action, Recall

LIMIT = 200
_TWO_OF_EACH = [face_name(place // 2) for place in range(2 * LIMIT)]


def generator(seed: Any) -> random.Random:
    """Return a source of chance that repeats for the same seed, and never for None."""
    return random.Random(None if seed is None else checked_int(seed, "seed"))


class View(NamedTuple):
    """All that a player may know. The faces of unseen cards are not in it.

    `singles` and `pairs` give the places of remembered faces, `showing` among them; a face with
    two or more is in `pairs`. `left` counts each face's cards on the table, seen or not.
    `showing_was_known`: that card had been seen before this turn. `score` starts with the mover's.
    """

    singles: Mapping[str, int]
    pairs: Mapping[str, tuple[int, ...]]
    unseen: tuple[int, ...]
    showing: Action | None
    showing_was_known: bool
    score: Score
    passed: bool
    rules: Rules
    stalemates: bool
    passing: bool
    left: Mapping[str, int]

    @property
    def n(self) -> int:
        """The pairs on the table."""
        return sum(self.left.values()) // 2

    def places(self, face: str) -> tuple[int, ...]:
        """Return the places of one face's remembered cards."""
        return (self.singles[face],) if face in self.singles else self.pairs.get(face, ())

    @property
    def known(self) -> set[int]:
        """The places of all the remembered cards."""
        return {*self.singles.values(), *chain(*self.pairs.values())}


class Game:
    """A shuffled deck of n pairs, or a given `deal`, for one to four `players`, under `rules`.

    Places are numbered from 0. It can start with k cards known, with a `score` for each seat, and
    `after_new_card`, with a new card showing. `face_up` shows every card from the start. Without
    `stalemates`, passes never end the game. `seed` repeats the shuffle.

    `cards` shuffles a deck of your own, such as "AAAABB", and `known` shows some of its cards.
    Without `passing`, each turn must take a pair or show a card that was unseen.

    >>> game = Game(deal="ABBA", players=1)
    >>> [game.flip(place) for place in (0, 1, 2, 1, 3, 0)], game.over, game.turns
    (['A', 'B', 'B', 'B', 'A', 'A'], True, 3)
    """

    def __init__(
        self,
        n: int | None = None,
        k: int = 0,
        *,
        players: int = 2,
        rules: Rules = CLASSIC,
        score: Score | None = None,
        seed: int | None = None,
        deal: Iterable[str] | None = None,
        after_new_card: bool = False,
        face_up: bool = False,
        stalemates: bool = True,
        cards: Iterable[str] | None = None,
        known: Iterable[str] = "",
        passing: bool = True,
    ) -> None:
        self.players = checked_int(players, "players", 1, 4)
        if cards is not None and deal is not None:
            raise ValueError("give cards, to be shuffled, or a deal in its order, but not both")
        faces = None if deal is None else _checked_deck(deal, "deal", n)
        faces = faces if cards is None else _checked_deck(cards, "cards", n)
        self.two_of_each = faces is None or len(faces) == 2 * len(set(faces))
        if (known or not self.two_of_each) and (k or after_new_card):
            raise ValueError('k and after_new_card need two of each, and no known; try known="AB"')
        start = checked_position(
            n if faces is None else len(faces) // 2,
            k,
            rules,
            score,
            limit=LIMIT,
            seats=self.players,
        )
        after_new_card = checked_new_card(start, after_new_card) and bool(start.legal_moves)
        self.face_up = checked_bool(face_up, "face_up")
        if self.face_up and (start.k or after_new_card or known):
            raise ValueError(
                "face_up shows every card, so it takes no k and no after_new_card, and no known"
            )
        self.passing = checked_bool(passing, "passing")
        self.rules, self.stalemates = rules, checked_bool(stalemates, "stalemates")
        self._chance = generator(seed)
        order = list(range(2 * start.n))
        if faces is None:
            faces = _TWO_OF_EACH[: 2 * start.n]
        names = list(dict.fromkeys(faces))
        shown = Counter(read_known(known, faces) or names[: start.k])
        # In the order of the deck, for a shuffled one, and so telling nothing of where they lie.
        self._deck = Counter(faces if deal is None else sorted(faces))
        if deal is None:
            self._chance.shuffle(faces)
            # Showing the leftmost cards would give away that the ones skipped are their partners.
            self._chance.shuffle(order)
        self.deal = tuple(faces)
        places: dict[str, list[int]] = {}
        if shown or after_new_card:
            for place in order:
                places.setdefault(faces[place], []).append(place)
        seen = order if self.face_up else [p for f in shown for p in places[f][: shown[f]]]
        self._shown_at_start = {place: faces[place] for place in seen}
        self._score_at_start = start.score
        self._new_card = places[names[start.k]][0] if after_new_card else None
        self._reset()

    def _reset(self) -> None:
        self.scores: Score = self._score_at_start
        self.mover = self.turns = self._passes = 0
        self.owners: dict[int, int] = {}
        self.log: list[Action] = []
        self.n = len(self.deal) // 2  # the pairs still on the table
        self.over = self.rules.finished(self.n, self.scores)
        self._seen = set(self._shown_at_start)
        self._first_was_known = False
        self.showing: Action | None = None  # this turn's first card
        self._recalls: dict[int | None, Recall] = {}
        if self._new_card is not None:
            self.flip(self._new_card)

    def restarted(self) -> "Game":
        """Return the same deal as it began, leaving this game as it is."""
        game = copy.copy(self)
        game._reset()  # noqa: SLF001 (our own copy)
        return game

    @property
    def stalemate(self) -> bool:
        """Whether a full round of passes has ended the game."""
        return self.stalemates and self._passes >= self.players

    @property
    def passed(self) -> bool:
        """Whether the previous player has just passed."""
        return self._passes > 0

    @property
    def winner(self) -> int | None:
        """The seat that has won; None for a draw, or while the game goes on."""
        return self.rules.winner(self.n, self.scores) if self.over else None

    def flip(self, place: int) -> str:
        """Turn the card at `place` and return its face. An illegal flip raises ValueError."""
        if self.over:
            raise ValueError("the game is over")
        place = checked_int(place, "place", 0, len(self.deal) - 1)
        if reason := self.why_no_flip(place):
            raise ValueError(reason)
        self.flip_unchecked(place)
        return self.deal[place]

    def flip_unchecked(self, place: int) -> None:
        """Turn the card at `place`, which is known to be allowed."""
        first, face = self.showing, self.deal[place]
        self.log.append(action := Action(self.mover, place, face))
        self._first_was_known = first is None and place in self._seen
        self._seen.add(place)
        for recall in self._recalls.values():
            recall.watch(place, face)
        if first is None or first.place is None:
            self.showing, self._passes = action, 0
            return
        self.showing = None
        self.turns += 1
        if first.face == face:
            self.owners[first.place] = self.owners[place] = self.mover
            self.n -= 1
            scores = list(self.scores)
            scores[self.mover] += 1
            self.scores = tuple(scores)
            self.over = self.rules.goal.finished(self.n, self.scores)
        if first.face != face or not self.rules.extra_turn:
            self.mover = (self.mover + 1) % self.players

    def why_no_flip(self, place: int) -> str:
        """Return why the card at `place` may not be turned next, or "" if it may."""
        first = self.showing
        if place in self.owners:
            return f"the card at place {place} has already been taken"
        if first is not None and first.place == place:
            return f"the card at place {place} is already face up"
        both_known = self._first_was_known and place in self._seen
        if not self.passing and first and both_known and first.face != self.deal[place]:
            return "with no passing, a turn must take a pair or show a card that was unseen"
        return ""

    def declare_pass(self) -> None:
        """Pass. Turning two known cards is an ordinary miss: only this can end in a stalemate."""
        if reason := self.why_no_pass():
            raise ValueError(reason)
        self.log.append(Action(self.mover))
        self._passes += 1
        self.over = self.stalemate
        self.turns += 1
        self.mover = (self.mover + 1) % self.players

    def why_no_pass(self) -> str:
        """Return why the mover may not pass now, or "" if they may."""
        if self.over:
            return "the game is over"
        if self.players == 1:
            return "a pass needs somebody to pass to"
        if not self.passing:
            return "there is no passing in this game"
        if self.showing is not None:
            return "it is too late to pass once a card has been turned"
        known = self.recall(self.rules.memory)
        if not can_pass(len(known.singles) + len(known.pairs)):
            return "a pass needs two known cards that do not match"
        return ""

    def recall(self, memory: int | None) -> Recall:
        """Return what a player with room for `memory` cards knows. It keeps up with the game."""
        if memory not in self._recalls:
            recall = self._recalls[memory] = Recall(memory, len(self.deal), self._shown_at_start)
            for _, place, face in self.log:
                if place is not None and face is not None:
                    recall.watch(place, face)
        return self._recalls[memory]

    def pick(self, places: Sequence[int]) -> int:
        """Return one of these places at random. The game's seed repeats the pick."""
        return self._chance.choice(places)

    def view(self, memory: int | None = None) -> View:
        """Return the table as the mover knows it, remembering `memory` cards or all of them."""
        recall = self.recall(memory)
        return View(
            singles=dict(recall.singles),
            pairs=dict(recall.pairs),
            unseen=tuple(recall.unseen),
            showing=self.showing,
            showing_was_known=self._first_was_known,
            score=self.scores[self.mover :] + self.scores[: self.mover],
            passed=self.passed,
            rules=self.rules,
            stalemates=self.stalemates,
            passing=self.passing,
            left=self._deck - Counter(self.deal[place] for place in self.owners),
        )

    def __repr__(self) -> str:
        state = "over" if self.over else f"seat {self.mover} to move"
        return f"<Game: {self.n} pairs on the table, scores {self.scores}, {state}>"


def _checked_deck(given: Any, argument: str, n: Any) -> list[str]:
    cards = list(read_deck(given, argument))
    if n is not None and checked_int(n, "n") != len(cards) // 2:
        raise ValueError(f"n is {n}, but the deal has {len(cards) // 2} pairs")
    return cards

"""Many games at once on shuffled decks, in numpy. It shares no arithmetic with the branches."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...common.notation import counted
from ...common.progress import Task
from ..exact.strategies.basic import Strategy, ask
from ..rules import Position, Score

BATCH = 10_000
DENSE_LIMIT = 8_000_000
UNASKED, OVER = -1, 3

Array = NDArray[Any]


class _Playbook:
    """Each seat's move in each position, asked once and then looked up by number.

    A position's number packs the pairs each seat has taken, k, the passes so far and the mover.
    """

    def __init__(self, start: Position, seats: Sequence[Strategy], task: Task) -> None:
        self.task, self.played = task, 0.0  # games under way count in part
        self.start, self.seats, self.base = start, seats, start.n + 1
        self.point = self.base ** np.arange(len(seats), dtype=np.int64)
        size = self.base ** (len(seats) + 1) * (len(seats) + 1) * len(seats)
        self._dense = np.full(size, UNASKED, np.int8) if size <= DENSE_LIMIT else None
        self._sparse: dict[int, int] = {}

    def scores(self, taken: int) -> Score:
        """Unpack the pairs taken, and add the score that the game started with."""
        return tuple(
            score + taken // self.base**seat % self.base
            for seat, score in enumerate(self.start.score)
        )

    def numbers(self, taken: Array, k: Array, passes: Array, seat: Array) -> Array:
        """Return the number of each game's position."""
        count = len(self.seats)
        packed: Array = ((taken * self.base + k) * (count + 1) + passes) * count + seat
        return packed

    def moves(self, numbers: Array) -> Array:
        """Return each game's move, or OVER."""
        if self._dense is None:
            distinct, places = np.unique(numbers, return_inverse=True)
            for number in set(distinct.tolist()).difference(self._sparse):
                self._sparse[number] = self._ask(number)
            return np.array([self._sparse[number] for number in distinct.tolist()])[places]
        moves: Array = self._dense[numbers]
        if moves.min() == UNASKED:
            for number in np.unique(numbers[moves == UNASKED]).tolist():
                self._dense[number] = self._ask(number)
            moves = self._dense[numbers]
        return moves

    def _ask(self, number: int) -> int:
        self.task.reach(self.played)  # a strategy may be slow
        start, count = self.start, len(self.seats)
        number, seat = divmod(number, count)
        number, passes = divmod(number, count + 1)
        taken, k = divmod(number, self.base)
        scores = self.scores(taken)
        n = start.n + sum(start.score) - sum(scores)
        if passes == count or start.rules.finished(n, scores):
            return OVER
        position = Position(n, k, scores[seat:] + scores[:seat], passes > 0, start.rules)
        return ask(self.seats[seat], position)


class _Decks:
    """A batch of shuffled decks, turned from left to right, and the faces remembered in each."""

    def __init__(self, start: Position, games: int, chance: np.random.Generator) -> None:
        n, k = start.n, start.k
        self.chance, self.faces, self.width, self.clock = chance, n, 2 * n + 1, k
        # A deck has room for its known cards too, in case they are forgotten, and a blank.
        cards = np.zeros((games, self.width), np.int8)
        unseen = np.concatenate([np.arange(n), np.arange(k, n)])
        cards[:, k : 2 * n] = chance.permuted(np.tile(unseen, (games, 1)), axis=1)
        self.cards = cards.ravel()
        # When each face was seen, or 0 if it is not known.
        seen: Array = np.zeros((games, n), np.int32 if start.rules.forgets(n) else np.bool_)
        seen[:, :k] = np.arange(1, k + 1)
        self.seen = seen.ravel()

    def remember(self, slots: Array) -> None:
        """Note the faces at these slots of `seen` as the newest known."""
        self.clock += 1
        self.seen[slots] = self.clock

    def forget_oldest(self, game: Array, top: Array) -> None:
        """Shuffle each game's oldest known card back among its unseen ones, which start at top."""
        ages = self.seen.reshape(-1, self.faces)[game]
        oldest = np.where(ages > 0, ages, self.clock + 1).argmin(axis=1)
        self.seen[game * self.faces + oldest] = 0
        anywhere = self.chance.integers(top, (game + 1) * self.width - 1)
        self.cards[top] = self.cards[anywhere]
        self.cards[anywhere] = oldest


def _play(book: _Playbook, games: int, chance: np.random.Generator) -> Counter[int]:
    """Play a batch in step, one move in every game at a time; count the packed final scores."""
    start, rules, count = book.start, book.start.rules, len(book.seats)
    decks = _Decks(start, games, chance)
    game: Array = np.arange(games, dtype=np.int64)
    top: Array = game * decks.width + start.k
    k: Array = np.full(games, start.k, np.int16)
    taken: Array = np.zeros(games, np.int64)
    passes: Array = np.zeros(games, np.int8)
    seat: Array = np.zeros(games, np.int8)
    endings: Counter[int] = Counter()
    before, pairs = book.played, 0
    while True:
        book.played = before + max(games - game.size, pairs / max(start.n, 1))
        book.task.reach(book.played)
        move = book.moves(book.numbers(taken, k, passes, seat))
        if move.max() == OVER:
            endings.update(taken[move == OVER].tolist())
            live = np.flatnonzero(move != OVER)
            if not live.size:
                return endings
            game, top, k, taken, passes, seat, move = (
                column[live] for column in (game, top, k, taken, passes, seat, move)
            )
        turns = move > 0
        first = game * start.n + decks.cards[top]
        match = turns & (decks.seen[first] > 0)
        top += turns
        gambles = (move == 2) & ~match
        second = game * start.n + decks.cards[top]
        lucky = gambles & (second == first)
        gift = gambles & (decks.seen[second] > 0)
        top += gambles

        first_stays, second_stays = turns & ~match & ~lucky, gambles & ~lucky & ~gift
        decks.remember(first[first_stays])
        decks.remember(second[second_stays])
        k += first_stays.astype(np.int8) + second_stays - match - gift
        if rules.memory is not None and rules.forgets(start.n):
            decks.seen[first[match]] = decks.seen[second[gift]] = 0
            while (full := np.flatnonzero(k > rules.memory)).size:
                top[full] -= 1
                k[full] -= 1
                decks.forget_oldest(game[full], top[full])

        scored = match | lucky | gift
        pairs += int(np.count_nonzero(scored))
        seat += gift  # the next player picks up a gift
        taken += book.point.take(seat, mode="wrap") * scored
        seat += ~scored if rules.extra_turn else 1
        seat %= count
        passes = (passes + 1) * ~turns


def final_scores(
    start: Position, seats: Sequence[Strategy], games: int, seed: int | None
) -> dict[Score, int]:
    """Play that many games; return how many ended with each score.

    Each strategy is asked once for each position, so it must be one of the library's own.
    """
    endings: Counter[int] = Counter()
    with Task(f"Playing {counted(games, 'game')}", games) as task:
        book, chance = _Playbook(start, seats, task), np.random.default_rng(seed)
        for played in range(0, games, BATCH):
            book.played = played
            endings += _play(book, min(BATCH, games - played), chance)
    return {book.scores(taken): count for taken, count in endings.items()}

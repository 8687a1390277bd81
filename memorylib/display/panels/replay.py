"""One position played again and again, to watch each move's average settle on its value."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ...common.checks import checked_int
from ...common.notation import fraction
from ...common.settings import stills_wanted
from ...game.exact.strategies.basic import perfect
from ...game.exact.values import move_values, solvable
from ...game.play.computer import play_out
from ...game.play.engine import Game, generator
from ...game.rules import CLASSIC, Move, Position
from ..pictures.charts import chart
from .controls import button, column, row
from .panel import Panel, Screen
from .slices import Slices

MOST_GAMES, POINTS = 20_000, 200


class _Games:
    """The running total of the lead, for each opening move."""

    def __init__(self, start: Position, after_new_card: bool, seed: int | None) -> None:
        self._values = move_values(start.n, start.k, after_new_card=after_new_card)
        self.start, self.after_new_card, self._chance = start, after_new_card, generator(seed)
        self.clear()

    def clear(self) -> None:
        """Forget the games so far."""
        self._totals = {move: [0] for move in self._values}
        self.to_play = 0

    def _lead(self, move: Move) -> int:
        def opening(position: Position) -> Move:
            return move if position == self.start else perfect(position)

        seed = self._chance.getrandbits(64)
        game = Game(self.start.n, self.start.k, seed=seed, after_new_card=self.after_new_card)
        mine, theirs = play_out(game, [opening, perfect]).scores
        return mine - theirs

    def play(self, more: int) -> Iterator[float]:
        """Play that many more games with each move, and yield the share done after each."""
        self.to_play = games = min(self.to_play + more, MOST_GAMES - self.played)
        while self.to_play:
            for move, totals in self._totals.items():
                totals.append(totals[-1] + self._lead(move))
            self.to_play -= 1
            yield 1 - self.to_play / games

    @property
    def played(self) -> int:
        """The games so far with each move."""
        return min(map(len, self._totals.values())) - 1

    def picture(self) -> list[Any]:
        """Return the averages so far, in words and as a chart."""
        played = self.played
        steps = [*range(1, played, max(1, played // POINTS)), played]
        averages = {
            move.label: {games: totals[games] / games for games in steps}
            for move, totals in self._totals.items()
        }
        latest = "; ".join(
            f"{name} {data[played]:+z.2f}".replace(" -", " −").replace("+0.00", "0.00")
            for name, data in averages.items()
        )
        exact = {
            f"exact {move.label}: {fraction(worth)}": worth for move, worth in self._values.items()
        }
        picture = chart(
            "Your average lead so far",
            x="games played with each move",
            lines=averages if played > 1 else {},
            dots={} if played > 1 else averages,
            levels=exact,
            span=(-self.start.n, self.start.n / 3),
            height=340,
        )
        enough = " That is as many as this chart holds." if played == MOST_GAMES else ""
        if self.to_play:
            enough = f" Playing {self.to_play:,} more…"
        return [f"Games with each move: {played:,}. Average lead: {latest}.{enough}", picture]


class Replay(Panel):
    """Buttons that play a position with each move, on real shuffles, and a chart of averages."""

    def __init__(self, start: Position, after_new_card: bool, seed: int | None) -> None:
        self._games = _Games(start, after_new_card, seed)
        self._screen = Screen(at_least=400, redraw=self._show)
        buttons = [
            button(f"Play {games:,}", partial(self._play, games)) for games in (1, 100, 1000)
        ]
        self._stop = button("Stop", self._stopped)
        buttons += [self._stop, button("Start again", self._clear)]
        self.root = column(row(*buttons), self._screen.control)
        self._slices = Slices(lambda _: self._show(), self._show)
        self._play(1)

    def _clear(self) -> None:
        self._games.clear()
        self._show()

    def _stopped(self) -> None:
        self._games.to_play = 0
        self._show()

    def _play(self, games: int) -> None:
        self._slices.start(self._games.play(games))

    def _show(self) -> None:
        self._stop.set(enabled=bool(self._games.to_play))
        games = self._games
        self._screen.show(games.picture() if games.played else "Press a button to deal the cards.")

    def _still(self) -> tuple[str, Any]:
        offer = "play the games yourself: one, a hundred or a thousand"
        if not stills_wanted():  # the live panel is on show, and nobody would see a sample
            return offer, self._screen.content
        sample = _Games(self._games.start, self._games.after_new_card, seed=1)
        list(sample.play(1000))
        return offer, sample.picture()


def replay(n: int, k: int = 0, *, after_new_card: bool = False, seed: int | None = None) -> Replay:
    """Return buttons that play the classic position (n, k) many times with each legal move.

    `after_new_card` and `seed` are as for `ml.Game`.

    >>> "exact 1-move: −1/3" in replay(3, 1, after_new_card=True).widget.children[1].value
    True
    """
    return Replay(
        solvable(checked_int(n, "n", 1, 12, "to replay"), k, CLASSIC), after_new_card, seed
    )

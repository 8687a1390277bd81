"""One position played again and again, to watch each move's average settle on its value."""

from functools import partial
from typing import Any

import ipywidgets as widgets

from ..checks import whole
from ..exact.strategies import perfect
from ..exact.values import move_values
from ..notation import fraction, signed
from ..pictures.charts import chart
from ..play.computer import play_out
from ..play.engine import Game, generator
from ..rules import Move, Position
from .panel import Panel, Screen, button, row

MOST_GAMES, POINTS = 20_000, 200


class Replay(Panel):
    """Buttons that play a position with each move, on real shuffles, and a chart of averages."""

    def __init__(self, n: int, k: int, after_new_card: bool, seed: int | None) -> None:
        self._values = move_values(n, k, after_new_card=after_new_card)
        self._start, self._after_new_card = Position(int(n), int(k)), after_new_card
        self._chance, self._screen = generator(seed), Screen(400)
        buttons = [
            button(f"Play {games:,}", partial(self._play, games)) for games in (1, 100, 1000)
        ]
        self.widget = widgets.VBox(
            [row(*buttons, button("Start again", self._clear)), self._screen.widget]
        )
        self._clear()
        self._play(1)

    def _clear(self) -> None:
        self._totals = {move: [0] for move in self._values}
        self._screen.show("Press a button to deal the cards.")

    def _lead(self, move: Move, seed: int) -> int:
        def opening(position: Position) -> Move:
            return move if position == self._start else perfect(position)

        game = Game(self._start.n, self._start.k, seed=seed, after_new_card=self._after_new_card)
        mine, theirs = play_out(game, [opening, perfect]).scores
        return mine - theirs

    def _play(self, games: int) -> None:
        for move, totals in self._totals.items():
            for _ in range(min(games, MOST_GAMES + 1 - len(totals))):
                totals.append(totals[-1] + self._lead(move, self._chance.getrandbits(64)))
        self._screen.show(self._picture())

    def _picture(self) -> list[Any]:
        played = min(map(len, self._totals.values())) - 1
        steps = [*range(1, played, max(1, played // POINTS)), played]
        averages = {
            move.label: {games: totals[games] / games for games in steps}
            for move, totals in self._totals.items()
        }
        latest = "; ".join(
            f"{name} {signed(f'{data[played]:.2f}'.replace('-', '−'))}"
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
            span=(-self._start.n, self._start.n / 3),
            height=340,
        )
        enough = " That is as many as this chart holds." if played == MOST_GAMES else ""
        return [f"Games with each move: {played:,}. Average lead: {latest}.{enough}", picture]

    def _still(self) -> tuple[str, Any]:
        sample = Replay(self._start.n, self._start.k, self._after_new_card, seed=1)
        sample._play(999)
        return "play the games yourself: one, a hundred or a thousand", sample._screen.content


def replay(n: int, k: int = 0, *, after_new_card: bool = False, seed: int | None = None) -> Replay:
    """Return buttons that play a classic position many times with each legal move.

    >>> panel = replay(3, 1, after_new_card=True)
    """
    return Replay(whole(n, "n", 1, 12, "to replay"), k, after_new_card, seed)

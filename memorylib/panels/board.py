"""The board: a game in the notebook, with a coach and a review."""

from dataclasses import replace
from html import escape
from typing import Any

from ..checks import flag, quoted, whole
from ..exact.strategies import gambler, perfect
from ..goals import LEAD
from ..notation import counted
from ..pictures.cards import cards
from ..pictures.markup import Html
from ..pictures.reports import advice, report
from ..play.computer import Computer
from ..play.engine import Game, generator
from ..play.pacing import Sitting
from ..play.review import review
from ..rules import CLASSIC, SURVIVOR, TODDLER, Move, Position, Rules, face_name, to_win
from .card_grid import CardGrid, columns_for, style_sheet
from .controls import button, checkbox, column, html, later, menu, row, slider, text_box
from .panel import Panel, Screen


def _for_the_lead(position: Position) -> Move:
    return perfect(replace(position, rules=replace(position.rules, goal=LEAD)))


MOST_PAIRS = 26
PRESETS: dict[str, dict[str, Any]] = {
    "classic": {"n": 8, "rules": CLASSIC},
    "survivor": {"n": 10, "rules": SURVIVOR},
    "toddler": {"n": 4, "rules": TODDLER},
    "face-up": {"n": 4, "rules": TODDLER, "face_up": True},
}
SET_UP = "this position"
COMPUTERS = {
    "strongest": Computer(),
    "plays for the lead": Computer(_for_the_lead),
    "gambler": Computer(gambler),
    "remembers 4": Computer(memory=4),
    "remembers 2": Computer(memory=2),
    "remembers nothing": Computer(memory=0),
}
FRIEND, ALONE, YOURS = "a friend", "nobody", "your own"
PACES = {"normal": 1.0, "slow": 2.0, "quick": 0.5, "wait for Next": None}


class Board(Panel):
    """A table to play at. `game` is the game on it now, for `ml.review`."""

    def __init__(
        self,
        games: dict[str, dict[str, Any]],
        preset: str,
        computers: dict[str, Computer],
        opponent: str,
        marks: bool,
        seed: int | None,
    ) -> None:
        self._games, self._computers, self._seeds = games, computers, generator(seed)
        self._timer = 0  # a timer that has been overtaken finds a newer number here
        self._preset = menu("Game", list(games), preset, self._preset_changed)
        self._pairs = slider("pairs", 1, MOST_PAIRS, games[preset]["n"], 1, self._set_up_changed)
        self._pairs.set(style={"width": "230px"})
        opponents = [*computers, FRIEND, ALONE]
        self._opponent = menu("Opponent", opponents, opponent, self._set_up_changed)
        self._starter = menu("First move", ["you", "opponent"], None, self._set_up_changed)
        self._stalemates = checkbox("Two passes end the game", True, self._set_up_changed)
        self._marks = checkbox("Mark known cards", marks, self._draw)
        self._large = checkbox("Large cards", False, self._draw)
        self._pace = menu("Pace", list(PACES), None, self._schedule)
        self._goal = menu("Coach for", ["the lead", "the win"], None, self._goal_changed)
        self._typed = text_box("Card number", self._entered, "then Enter")
        self._typed.set(style={"width": "180px"})
        self._pass_button, self._next = button("Pass", self._pass), button("Next", self._advance)
        self._grid, self._status, self._notes = CardGrid(self._click), Screen(58), Screen()
        self._status.control.set(look=("ml-status",))
        styles = html(style_sheet())
        styles.set(visible=False)
        self._root = column(
            styles,
            row(self._preset, self._pairs, self._opponent, self._starter),
            row(self._marks, self._large, self._stalemates, self._pace),
            self._status.control,
            self._grid.control,
            row(
                self._pass_button,
                self._next,
                button("Ask the coach", self._coach),
                self._goal,
                self._typed,
                button("New game", self._new_game, "primary"),
            ),
            self._notes.control,
        )
        self._new_game()

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self._sitting.game

    def _new_game(self) -> None:
        settings, opponent = dict(self._games[self._preset.value]), self._opponent.value
        self._pairs.set(enabled=self._preset.value != SET_UP)
        if self._preset.value != SET_UP:
            settings["n"] = self._pairs.value
        seats: list[Computer | None] = [None, self._computers.get(opponent)]
        names = ["Player 1", "Player 2"] if opponent == FRIEND else ["You", "The computer"]
        if opponent == ALONE:
            seats, names = [None], ["You"]
            settings |= {"rules": replace(settings["rules"], goal=LEAD), "score": None}
        elif self._starter.value == "opponent":
            seats, names = seats[::-1], names[::-1]
        seed, stalemates = self._seeds.getrandbits(64), self._stalemates.value
        game = Game(**settings, players=len(seats), seed=seed, stalemates=stalemates)
        self._sitting, self._touched = Sitting(game, seats, names), False
        for control in (self._pass_button, self._starter, self._stalemates):
            control.set(visible=len(seats) == 2)
        self._goal.set(visible=len(seats) == 2 and to_win(game.rules) != game.rules)
        self._changed()

    def _preset_changed(self) -> None:
        preset = self._preset.value
        self._pairs.set(value=self._games[preset]["n"], enabled=preset != SET_UP)
        self._set_up_changed()

    def _goal_changed(self) -> None:
        if self._notes.content:
            self._coach()

    def _set_up_changed(self) -> None:
        if self._touched and not self.game.over:  # a slip of the mouse must not cost a game
            self._sitting.hint = "Press New game to play with the new settings."
            self._draw()
        else:
            self._new_game()

    def _click(self, place: int) -> None:
        if place < len(self.game.deal) and self._sitting.click(place):
            self._touched = True
            self._changed()

    def _pass(self) -> None:
        if self._sitting.declare_pass():
            self._touched = True
            self._changed()
        else:
            self._draw()

    def _entered(self) -> None:
        text = self._typed.value.strip().lower()
        self._typed.set(value="")
        places = {str(place + 1): place for place in range(len(self.game.deal))}
        commands = {"pass": self._pass, "next": self._advance, "coach": self._coach}
        if text in places:
            self._click(places[text])
        elif text in commands:
            commands[text]()
        elif text:
            self._sitting.hint = f"Type a number from 1 to {len(places)}, or pass, next or coach."
            self._draw()

    def _advance(self) -> None:
        if self._sitting.delay is not None:
            self._sitting.advance()
            self._changed()

    def _changed(self) -> None:
        self._draw()
        if not self.game.over:
            self._notes.show([])
        elif self._sitting.holding:  # the game has just ended
            self._coach()
        self._schedule()

    def _schedule(self) -> None:
        """Ask the kernel's event loop to go on later. With no loop, the Next button does."""
        self._timer += 1
        timer, delay, pace = self._timer, self._sitting.delay, PACES[self._pace.value]
        if delay is not None and pace is not None:
            later(delay * pace, lambda: self._advance() if timer == self._timer else None)

    def _coach(self) -> None:
        rules = self.game.rules
        if self._goal.value == "the win" and self.game.players == 2:
            rules = to_win(rules)
        if self.game.over:
            self._notes.show(report(review(self.game, goal=rules.goal), self._sitting.names))
        elif self._sitting.persons_turn:
            self._sitting.holding = False
            self._draw()
            self._schedule()
            self._notes.show(advice(self.game, rules))
        else:
            self._notes.show("The coach speaks when it is your turn.")

    def _draw(self) -> None:
        game, sitting = self.game, self._sitting
        self._grid.draw(sitting, self._marks.value, self._large.value)
        self._next.set(accent="" if sitting.delay is None else "info")
        facts = [f"{name}: {score}" for name, score in zip(sitting.names, game.scores, strict=True)]
        if game.players == 1:
            facts = [f"Pairs: {game.scores[0]}", f"Turns: {game.turns}"]
        elif game.rules.goal.ends_early:
            facts.append(f"first to {(game.n + sum(game.scores) + 1) // 2} wins")
        if self._marks.value:
            view = game.view(game.rules.memory)
            k, lying, new = len(view.singles), len(view.pairs), ""
            # As in the lessons, k is the count from before an unseen first card was turned.
            if view.showing and not view.showing_was_known:
                if view.showing.face in view.pairs:
                    k, lying = k + 1, lying - 1
                else:
                    k, new = k - 1, ", and a new card showing"
            facts.append(f"n = {game.n}, k = {k}{new}")
            if lying:
                facts.append(f"{counted(lying, 'known pair')} lying")
        line = escape("  ·  ".join([*facts, *filter(None, [sitting.hint])]))
        self._status.show(
            Html(
                f'<div role="status"><b style="font-size:17px">{escape(sitting.news)}</b>'
                f'<div style="font-size:15px;white-space:pre-wrap">{line}</div></div>'
            )
        )

    def _still(self) -> tuple[str, Any]:
        # Sorted, so that the still is the same for every shuffle.
        game, known = self.game, sorted(self.game.view().singles)
        names = {face: face_name(index) for index, face in enumerate(sorted(set(game.deal)))}
        up = [game.deal[place] for place in self._sitting.face_up]
        shown = [names[face] if face in up else names[face].lower() for face in known]
        if game.face_up:
            shown = sorted(names[face] for face in game.deal)
        faces = "".join(shown).ljust(len(game.deal), "?")
        width = columns_for(len(faces))
        rows = [faces[start : start + width] for start in range(0, len(faces), width)]
        return "play", cards("\n".join(rows))


def board(
    preset: str = "classic",
    *,
    n: int | None = None,
    k: int = 0,
    after_new_card: bool = False,
    rules: Rules | None = None,
    score: tuple[int, int] | None = None,
    deal: str | None = None,
    opponent: str | Computer = "strongest",
    marks: bool = False,
    seed: int | None = None,
) -> Board:
    """Return a board for "classic", "survivor", "toddler" or "face-up", of up to 26 pairs.

    `n` to `deal` are as for `ml.Game`, and set up a position. `opponent` is an entry of the
    board's menu ("strongest", "a friend", "nobody", ...) or an `ml.Computer`. `marks` starts with
    the known cards marked.

    >>> board(n=3, k=1, after_new_card=True).game
    <Game: 3 pairs on the table, scores (0, 0), seat 0 to move>
    """
    if not isinstance(preset, str) or preset not in PRESETS:
        raise ValueError(f"preset must be one of {list(PRESETS)}; got {quoted(preset)}")
    computers = dict(COMPUTERS)
    if isinstance(opponent, Computer):
        name = (
            YOURS
            if opponent.strategy
            else f"remembers {'all' if opponent.memory is None else opponent.memory}"
        )
        computers[name], opponent = opponent, name
    opponents = [*computers, FRIEND, ALONE]
    if opponent not in opponents:
        raise ValueError(
            f"opponent must be an ml.Computer or one of {opponents}; got {quoted(opponent)}"
        )
    games, settings = dict(PRESETS), dict(PRESETS[preset])
    if n is not None or deal is not None:
        settings["n"] = n
    position = {"k": k, "after_new_card": after_new_card, "score": score, "deal": deal}
    settings |= {**position, "rules": settings["rules"] if rules is None else rules}
    settings["n"] = whole(Game(**settings).n, "n (the pairs on the board)", 1, MOST_PAIRS)
    if rules is not None or any(position.values()):
        preset = SET_UP
    games[preset] = settings
    return Board(games, preset, computers, opponent, flag(marks, "marks"), seed)

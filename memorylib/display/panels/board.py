"""The board: a game on real cards, with a coach and a review."""

from functools import partial
from time import monotonic
from typing import Any

from ...common.checks import checked_bool, checked_int, quoted
from ...game.deck_text import pack
from ...game.exact.strategies.basic import gambler
from ...game.goals import LEAD, Goal, checked_goal
from ...game.play import coach
from ...game.play.computer import Computer
from ...game.play.engine import Game, generator
from ...game.play.opponents import COMPUTERS
from ...game.rules import Rules, face_name, to_win
from ..pictures.cards import cards as drawn_cards
from .board_settings import ALONE, FRIEND, MOST_PAIRS, PACES, PACK, PRESETS, SET_UP, Offer, Settings
from .board_style import style_sheet
from .card_box import CardBox
from .card_grid import CardGrid, columns_for
from .coaching import Coaching
from .controls import SPOKEN, button, column, html, later, row
from .panel import Panel
from .scoreboard import caption, scoreboard
from .slices import Slices

FOR_THE_LEAD = "plays for the lead"  # the strongest opponent, with the lead as the board's goal
DOUBLE_CLICK_SECONDS = 0.4


class Board(Panel):
    """A table to play at. `game` is the game on it now, for `ml.review`."""

    def __init__(self, offer: Offer, seed: int | None) -> None:
        self._seeds = generator(seed)
        self._timer = 0  # a timer that has been overtaken finds a newer number here
        self._pressed: tuple[int | None, float] = (None, 0.0)
        self._settings = Settings(offer, self._set_up_changed, self._changed)
        self._coaching = Coaching(lambda: self._sitting, self._hint)
        self._thinking = Slices(self._solving, self._go_on)
        self._grid, self._status, self._caption = CardGrid(self._press), html(), html()
        self._status.set(look=("ml-status", SPOKEN))
        self._buttons = {
            "pass": button("Pass", partial(self._press, None)),
            "next": button("Next", self._advance),
            "coach": button("Ask the coach", self._coaching.ask),
            "new": button("New game", self._new_game),
            "settings": button("Settings", self._fold),
        }
        actions = row(*self._buttons.values(), CardBox(self._typed, self._hint).control)
        actions.set(look=("ml-actions",))
        table = column(self._status, self._grid.control, actions, self._caption)
        table.set(look=("ml-table",))
        styles = html(style_sheet())
        styles.set(visible=False)
        self.root = column(styles, table, self._settings.control, self._coaching.control)
        self._new_game()

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self._sitting.game

    def _new_game(self) -> None:
        self._sitting, name = self._settings.deal(self._seeds.getrandbits(64))
        self._pressed = (None, 0.0)
        self._caption.set(value=caption(self._sitting, name))
        self._buttons["pass"].set(visible=self.game.players == 2 and self.game.passing)
        self._changed()
        self._coaching.refresh()

    def _set_up_changed(self) -> None:
        if self._sitting.begun and not self.game.over:  # a slip of the mouse must not cost a game
            self._hint("Press New game to use the new settings." if self._settings.pending else "")
        else:
            self._new_game()

    def _fold(self) -> None:
        self._settings.control.set(visible=not self._settings.control.state["visible"])
        self._draw()

    def _press(self, place: int | None) -> None:
        """Play a card's button, or with None, Pass. A double click must not start the next turn."""
        last, when = self._pressed
        self._pressed = (None, 0.0)
        doubled = last == place and monotonic() - when < DOUBLE_CLICK_SECONDS
        if not doubled and self._play(place):
            self._pressed = (place, monotonic())

    def _play(self, place: int | None) -> bool:
        sitting = self._sitting
        if place is not None and place >= len(self.game.deal):  # a late click on a larger deal
            return False
        if not (sitting.declare_pass() if place is None else sitting.click(place)):
            self._draw()
            return False
        self._changed()
        self._coaching.refresh()
        return True

    def _typed(self, word: str) -> bool:
        places = {str(place + 1): place for place in range(len(self.game.deal))}
        commands = {"next": self._advance, "coach": self._coaching.ask}
        if word in places or word == "pass":
            return self._play(places.get(word))
        if word in commands:
            commands[word]()
        else:
            self._hint(f"Type a number from 1 to {len(places)}, or pass, next or coach.")
        return word in commands

    def _hint(self, words: str) -> None:
        self._sitting.hint = words
        self._draw()

    def _advance(self) -> None:
        sitting = self._sitting
        if sitting.delay is not None:
            computers_card = not sitting.holding
            sitting.advance()
            self._changed()
            if computers_card:
                self._coaching.refresh()

    def _changed(self) -> None:
        self._timer += 1
        self._thinking.start(self._sitting.thinking())

    def _solving(self, share: float) -> None:
        self._sitting.solved, self._waits_for_next = share, False
        self._draw()

    def _go_on(self) -> None:
        """Draw the table, and ask the host's clock to go on later. With none, Next does."""
        self._sitting.solved = None
        timer, delay, pace = self._timer, self._sitting.delay, PACES[self._settings.pace.value]
        self._waits_for_next = delay is not None and not (
            pace is not None
            and later(delay * pace, lambda: self._advance() if timer == self._timer else None)
        )
        self._draw()

    def _draw(self) -> None:
        sitting, settings = self._sitting, self._settings
        self._grid.draw(sitting, settings.marks.value)
        self._status.set(value=scoreboard(sitting, settings.marks.value, self._waits_for_next))
        self.root.set(look=("ml-board", "ml-large") if settings.large.value else ("ml-board",))
        due = {
            "next": self._waits_for_next,
            "new": self.game.over or settings.pending,
            "settings": settings.control.state["visible"],
        }
        for name, control in self._buttons.items():
            lit = ["ml-due"] if due.get(name) else []
            control.set(look=("ml-action", f"ml-{name}-button", *lit))

    def _still(self) -> tuple[str, Any]:
        # Sorted, so that the still is the same for every shuffle.
        game, up = self.game, self._sitting.face_up
        names = {face: face_name(index) for index, face in enumerate(sorted(set(game.deal)))}
        known = sorted((names[game.deal[place]], place in up) for place in game.view().known)
        shown = [name if showing else name.lower() for name, showing in known]
        if game.face_up:
            shown = sorted(names[face] for face in game.deal)
        faces = "".join(shown).ljust(len(game.deal), "?")
        width = columns_for(len(faces))
        rows = [faces[start : start + width] for start in range(0, len(faces), width)]
        return "play", drawn_cards("\n".join(rows))


def _goal(asked: str | None, rules: Rules, for_the_lead: bool) -> Goal:
    """Return the goal that the Goal menu starts at. A race brings its own, and hides the menu."""
    if asked is None:
        return LEAD if for_the_lead else to_win(rules).goal
    goal = checked_goal(asked)
    if for_the_lead and goal is not LEAD:
        raise ValueError(f'opponent="{FOR_THE_LEAD}" needs goal="lead"; got {quoted(asked)}')
    if rules.goal.ends_early and not goal.needs_score:
        raise ValueError(f'a race is played to win it, so it cannot have goal="{goal}"')
    if goal.ends_early and not rules.goal.ends_early:
        raise ValueError(f'goal="{goal}" changes the rules: use rules=ml.Rules(goal="{goal}")')
    return goal


def _name(computer: Computer) -> str:
    """Return what the Opponent menu and the caption call a computer."""
    memory = f"remembers {'all' if computer.memory is None else computer.memory}"
    if computer.strategy is gambler:
        return f"gambler, {memory}"
    return "your own" if computer.strategy else memory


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
    goal: str | None = None,
    marks: bool = False,
    seed: int | None = None,
    ranks: int | None = None,
    cards: str | None = None,
    known: str = "",
    passing: bool = True,
    you_start: bool = True,
    names: tuple[str, str] | None = None,
) -> Board:
    """Return a board to play on.

    `preset` is "classic", "survivor", "toddler", "face-up" or "an ordinary pack". It takes up to 26
    pairs, or of the pack, 13 `ranks`. n, k, `after_new_card`, `rules`, `score`, `deal`, `seed`,
    `cards`, `known` and `passing` are as for `ml.Game`. With more than two of a picture, or with no
    passing, the goal is the lead. `opponent` is an entry of the board's menu ("strongest", "a
    friend", "nobody", ...) or an `ml.Computer`. The coach, the review and the opponent share one
    `goal`: "win", unless it is given as "lead". `marks` starts with the known cards marked. With
    `you_start=False` the opponent moves first, and so has the first number of `score`.
    `names` are what the board calls you and your opponent.

    >>> board(n=3, k=1, after_new_card=True).game
    <Game: 3 pairs on the table, scores (0, 0), seat 0 to move>
    """
    if not isinstance(preset, str) or preset not in PRESETS:
        raise ValueError(f"preset must be one of {list(PRESETS)}; got {quoted(preset)}")
    computers = dict(COMPUTERS)
    if isinstance(opponent, Computer):
        name = _name(opponent)
        computers[name], opponent = opponent, name
    opponents = [*computers, FOR_THE_LEAD, FRIEND, ALONE]
    if opponent not in opponents:
        raise ValueError(
            f"opponent must be an ml.Computer or one of {opponents}; got {quoted(opponent)}"
        )
    games, settings = dict(PRESETS), dict(PRESETS[preset])
    if n is not None or deal is not None or cards is not None:
        settings["n"] = n
    position = {"k": k, "after_new_card": after_new_card, "score": score, "deal": deal}
    position |= {"cards": cards, "known": known}
    set_up = rules is not None or any(position.values())
    if preset == PACK and (set_up or n is not None):
        raise ValueError(f'"{PACK}" takes ranks, not n or a position; for one, use cards="AAAABB"')
    if ranks is not None:
        if preset != PACK:
            raise ValueError(f'ranks is for the pack: board("{PACK}", ranks={quoted(ranks)})')
        settings["n"] = len(pack(ranks)) // 2
    settings |= {**position, "rules": settings["rules"] if rules is None else rules}
    trial = Game(**settings, passing=passing)
    settings["n"] = checked_int(trial.n, "n (the pairs on the board)", 1, MOST_PAIRS)
    preset = SET_UP if set_up else preset
    games[preset] = settings
    shared = _goal(goal, settings["rules"], opponent == FOR_THE_LEAD)
    if preset == PACK or coach.needs_layout_tables(trial):
        if goal is not None and shared is not LEAD:
            raise ValueError(
                "with more than two of a picture, or with no passing, only "
                f'goal="lead" is solved; got {quoted(goal)}'
            )
        coach.check_solved(trial, trial.rules)
    opponent = "strongest" if opponent == FOR_THE_LEAD else opponent
    marks, you_start = checked_bool(marks, "marks"), checked_bool(you_start, "you_start")
    two = isinstance(names, tuple | list) and [type(name) for name in names] == [str, str]
    if names is not None and not (two and names[0] != names[1]):
        raise ValueError(f'names must be two different names, like ("A", "B"); got {quoted(names)}')
    offer = Offer(games, computers, preset, opponent, shared, marks, passing, you_start, names)
    return Board(offer, seed)

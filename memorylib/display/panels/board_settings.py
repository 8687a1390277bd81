"""The board's settings, folded away: which game is dealt next, and how the table shows it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...common.notation import counted
from ...game.deck_text import RANKS, SUITS, pack
from ...game.goals import LEAD, WIN, Goal
from ...game.play.computer import Computer
from ...game.play.engine import Game, generator
from ...game.play.pacing import YOU, Sitting
from ...game.rules import CLASSIC, SURVIVOR, TODDLER
from .controls import Callback, checkbox, column, html, menu, row, slider

MOST_PAIRS = 26
PACK = "an ordinary pack"
PRESETS: dict[str, dict[str, Any]] = {
    "classic": {"n": 8, "rules": CLASSIC},
    "survivor": {"n": 10, "rules": SURVIVOR},
    "toddler": {"n": 4, "rules": TODDLER},
    "face-up": {"n": 4, "rules": TODDLER, "face_up": True},
    PACK: {"n": 2 * len(RANKS), "rules": CLASSIC},
}
SET_UP = "this position"
FRIEND, ALONE = "a friend", "nobody"
GOALS: dict[str, Goal] = {"to win": WIN, "the largest lead": LEAD}
PACES = {"normal": 1.0, "slow": 2.0, "quick": 0.5, "wait for Next": None}
THIS_GAME = "<b>This game</b>"
NEXT_GAME = "<b>The next game</b>, not the one on the table. Press New game to start it."


@dataclass(frozen=True)
class Offer:
    """The games (as arguments for `Game`) and the computers in the menus, and the first choice."""

    games: Mapping[str, Mapping[str, Any]]
    computers: Mapping[str, Computer]
    preset: str
    opponent: str
    goal: Goal
    marks: bool
    passing: bool
    you_start: bool
    names: tuple[str, str] | None


class Settings:
    """The menus. `dealt` follows a change of game, and `shown` a change in how it is shown."""

    def __init__(self, offer: Offer, dealt: Callback, shown: Callback) -> None:
        self._offer, self._dealt = offer, dealt
        self._preset = menu("Game", list(offer.games), offer.preset, self._preset_changed)
        pairs = offer.games[offer.preset]["n"]
        self._ranks = slider("ranks", 1, len(RANKS), offer.games[PACK]["n"] // 2, 1, self._changed)
        self._ranks.set(style={"width": "230px"})
        self._pairs = slider("pairs", 1, MOST_PAIRS, pairs, 1, self._changed)
        self._pairs.set(style={"width": "230px"}, enabled=offer.preset != SET_UP)
        opponents = [*offer.computers, FRIEND, ALONE]
        self._opponent = menu("Opponent", opponents, offer.opponent, self._changed)
        starter = "you" if offer.you_start else "opponent"
        self._starter = menu("First move", ["you", "opponent"], starter, self._changed)
        goal = next((words for words, goal in GOALS.items() if goal is offer.goal), None)
        self._goal = menu("Goal", list(GOALS), goal, self._changed)
        self._stalemates = checkbox("Two passes end the game", True, self._changed)
        self._no_passing = checkbox("No passing", not offer.passing, self._changed)
        self._set_up = (
            *(self._preset, self._pairs, self._ranks, self._opponent),
            *(self._starter, self._goal, self._stalemates, self._no_passing),
        )
        self._in_play: list[Any] = []
        self._heading = html()
        self.marks = checkbox("Mark known cards", offer.marks, shown)
        self.large = checkbox("Large cards", False, shown)
        self.pace = menu("Pace", list(PACES), None, shown)
        self.control = column(
            self._heading,
            row(*self._set_up),
            html("<b>The table</b>"),
            row(self.marks, self.large, self.pace),
        )
        self.control.set(visible=False, look=("ml-settings",))

    @property
    def pending(self) -> bool:
        """Whether the menus name another game than the one last dealt."""
        return self._in_play != [control.value for control in self._set_up]

    def deal(self, seed: int) -> tuple[Sitting, str]:
        """Return a new game as the menus have it, and its name."""
        preset, opponent = self._preset.value, self._opponent.value
        arguments = dict(self._offer.games[preset])
        if preset == PACK:
            arguments |= {"n": None, "cards": pack(self._ranks.value)}
        elif preset != SET_UP:
            arguments["n"] = self._pairs.value
        rules = arguments["rules"]
        goal = rules.goal if rules.goal.ends_early else GOALS[self._goal.value]
        goal = LEAD if self._lead_only else goal
        seats: list[Computer | None] = [None, self._offer.computers.get(opponent)]
        names, company = [YOU, "The computer"], f"computer: {opponent}"
        if opponent == ALONE:
            seats, names, company, goal = [None], [YOU], "alone", LEAD
            arguments |= {"rules": replace(rules, goal=LEAD), "score": None}
        elif opponent == FRIEND:
            names, company = ["Player 1", "Player 2"], "two people"
        names = list(self._offer.names or names)[: len(seats)]
        you_start = self._starter.value == "you"
        if not you_start and len(seats) == 2:
            seats, names = seats[::-1], names[::-1]
        if you_start != self._offer.you_start and arguments.get("score"):  # each keeps their own
            arguments["score"] = arguments["score"][::-1]
        arguments["passing"] = not self._banned
        game = Game(**arguments, players=len(seats), seed=seed, stalemates=self._stalemates.value)
        self._in_play = [control.value for control in self._set_up]
        self._tidy()
        turns = "" if rules.extra_turn or opponent == ALONE else "no extra turn, "
        turns += "" if game.passing else "no passing, "
        size = counted(self._ranks.value, "rank") if preset == PACK else counted(game.n, "pair")
        name = f"{preset.capitalize()}, {size}, {turns}{company}"
        return Sitting(game, seats, names, goal, _suits(game, seed) if preset == PACK else ()), name

    @property
    def _may_ban(self) -> bool:
        """Whether the game in the menus is solved with no passing."""
        rules = self._offer.games[self._preset.value]["rules"]
        return self._opponent.value != ALONE and rules.extra_turn and not rules.goal.ends_early

    @property
    def _banned(self) -> bool:
        return self._may_ban and bool(self._no_passing.value)

    @property
    def _lead_only(self) -> bool:
        """Whether the game in the menus is solved only for the lead."""
        preset = self._preset.value
        set_up = preset == SET_UP and not Game(**self._offer.games[preset]).two_of_each
        return self._banned or preset == PACK or set_up

    def _preset_changed(self) -> None:
        preset = self._preset.value
        self._pairs.set(value=self._offer.games[preset]["n"], enabled=preset != SET_UP)
        self._changed()

    def _changed(self) -> None:
        self._dealt()
        self._tidy()

    def _tidy(self) -> None:
        """Say which game the menus name, and hide those that mean nothing in it."""
        self._heading.set(value=NEXT_GAME if self.pending else THIS_GAME)
        two = self._opponent.value != ALONE
        race = self._offer.games[self._preset.value]["rules"].goal.ends_early
        self._pairs.set(visible=self._preset.value != PACK)
        self._ranks.set(visible=self._preset.value == PACK)
        self._starter.set(visible=two)
        self._stalemates.set(visible=two and not self._banned)
        self._no_passing.set(visible=self._may_ban)
        self._goal.set(visible=two and not race and not self._lead_only)


def _suits(game: Game, seed: int) -> list[str]:
    """Return a suit for each place. In a fixed order they would tell where the other cards lie."""
    chance = generator(seed + 1)
    unused = {rank: chance.sample(SUITS, len(SUITS)) for rank in RANKS}
    return [unused[rank].pop() for rank in game.deal]

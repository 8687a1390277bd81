"""The board's opponents, who play for the goal that the coach and the review judge by."""

from dataclasses import replace

from ..exact import flips
from ..exact.strategies import gambler, perfect
from ..goals import LEAD
from ..rules import Move, Position, Rules
from . import coach
from .computer import Computer, act, memory_of, step
from .engine import Game

COMPUTERS = {
    "strongest": Computer(),
    "gambler": Computer(gambler),
    "remembers 4": Computer(memory=4),
    "remembers 2": Computer(memory=2),
    "remembers nothing": Computer(memory=0),
}
# With two pairs lying and more than this on the table, a search would keep the reader waiting.
SEARCHED = 12


def _for_the_lead(position: Position) -> Move:
    return perfect(replace(position, rules=replace(position.rules, goal=LEAD)))


def play_card(game: Game, computer: Computer, rules: Rules) -> None:
    """Let a computer turn one card, or pass. With no rule of its own, it plays for rules.goal."""
    memory = memory_of(computer, game)
    forgets = Rules(memory=memory).forgets(len(game.deal) // 2)
    if computer.strategy not in (None, perfect):
        step(game, computer)
    elif not forgets and _needs_care(game, rules):
        act(game, _best_place(game, rules))
    else:
        step(game, Computer(None if rules.goal.needs_score else _for_the_lead, memory))


def _needs_care(game: Game, rules: Rules) -> bool:
    """Whether a known pair is lying, which the three moves would simply take."""
    view = game.view()
    return bool(view.pairs) and (rules.extra_turn or game.n <= SEARCHED or not view.unseen)


def _best_place(game: Game, rules: Rules) -> int | None:
    now = coach.situation(game, rules)
    values = flips.options(now)
    if game.view().passed and not game.stalemates:  # answering could go on for ever
        values.pop("pass", None)
    best, *others = coach.sound_choices(now, values)
    wins_now = now.passed and rules.goal.needs_score and rules.winner(now.n, now.score) == 0
    if best == "pass" or ("pass" in others and wins_now):
        return None
    showing = game.view().showing
    places = [
        place
        for place in range(len(game.deal))
        if place not in game.owners
        and not (showing and showing.place == place)
        and coach.choice_made(game, place) == best
    ]
    return game.pick(places)

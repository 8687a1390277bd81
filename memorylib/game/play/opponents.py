"""The board's opponents, who play for the goal that the coach and the review judge by."""

from dataclasses import replace

from ..exact.strategies.basic import gambler, perfect
from ..goals import LEAD
from ..rules import Move, Position, Rules
from . import coach
from .computer import Computer, act, best_place, may_leave_a_pair, memory_of, step
from .engine import Game

COMPUTERS = {
    "strongest": Computer(),
    "gambler": Computer(gambler),
    "remembers 4": Computer(memory=4),
    "remembers 2": Computer(memory=2),
    "remembers nothing": Computer(memory=0),
}


def _for_the_lead(position: Position) -> Move:
    return perfect(replace(position, rules=replace(position.rules, goal=LEAD)))


def play_card(game: Game, computer: Computer, rules: Rules) -> None:
    """Let a computer turn one card, or pass. With no rule of its own, it plays for rules.goal."""
    if computer.strategy not in (None, perfect) or coach.needs_layout_tables(game):
        step(game, computer)
    elif may_leave_a_pair(computer, game):
        act(game, best_place(game, rules))
    else:
        strategy = None if rules.goal.needs_score else _for_the_lead
        step(game, Computer(strategy, memory_of(computer, game)))

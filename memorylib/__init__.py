"""Exact answers about the card game Memory.

The names in `__all__`, here and in `memorylib.show`, are the public interface. The modules behind
them may change.
"""

from .alone import solitaire
from .computer import Computer, play_out
from .derivation import explain
from .distribution import outcomes
from .engine import Game
from .model import branches
from .notation import pretty
from .postmortem import review
from .reply import best_reply
from .rules import CLASSIC, SURVIVOR, TODDLER, Move, Position, Rules
from .simulation import simulate
from .solver import best_moves, move_values, rule_of_thumb, value
from .strategies import cautious, gambler, perfect

__all__ = [
    "CLASSIC",
    "SURVIVOR",
    "TODDLER",
    "Computer",
    "Game",
    "Move",
    "Position",
    "Rules",
    "best_moves",
    "best_reply",
    "branches",
    "cautious",
    "explain",
    "gambler",
    "move_values",
    "outcomes",
    "perfect",
    "play_out",
    "pretty",
    "review",
    "rule_of_thumb",
    "simulate",
    "solitaire",
    "value",
]

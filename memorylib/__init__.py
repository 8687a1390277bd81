"""Exact answers about the card game Memory.

The names in `__all__`, here and in `memorylib.show`, are the public interface. The modules behind
them may change.
"""

from .derivation import explain
from .model import branches
from .notation import pretty
from .rules import CLASSIC, SURVIVOR, TODDLER, Move, Position, Rules
from .solver import best_moves, move_values, rule_of_thumb, value

__all__ = [
    "CLASSIC",
    "SURVIVOR",
    "TODDLER",
    "Move",
    "Position",
    "Rules",
    "best_moves",
    "branches",
    "explain",
    "move_values",
    "pretty",
    "rule_of_thumb",
    "value",
]

"""Exact answers about the card game Memory.

The names in `__all__`, here and in `memorylib.show`, are the public interface. The modules behind
them may change.
"""

from .common.notation import pretty
from .display.pictures.value_table import value_table
from .game.exact.branches import branches
from .game.exact.decks.deck import Deck
from .game.exact.published_rule import rule_of_thumb
from .game.exact.solitaire import solitaire
from .game.exact.strategies.basic import cautious, gambler, perfect
from .game.exact.strategies.best_reply import best_reply
from .game.exact.strategies.outcomes import outcomes
from .game.exact.values import best_moves, move_values, value
from .game.explanations.derivation import explain
from .game.play.computer import Computer, play_out
from .game.play.engine import Game
from .game.play.review import review
from .game.play.simulation import simulate
from .game.rules import CLASSIC, SURVIVOR, TODDLER, Move, Position, Rules

__all__ = [
    "CLASSIC",
    "SURVIVOR",
    "TODDLER",
    "Computer",
    "Deck",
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
    "value_table",
]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "memorylib.hosts.jupyter.server"}]

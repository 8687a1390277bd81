"""The answers to the lessons' exercises, and the replies to their typical wrong answers.

Readers' own copies of the lessons call these by name: never rename one, or change what it asks.
"""

from difflib import get_close_matches

from ...checks import quoted
from . import classic, other_games, own_pack, two_thirds
from .model import Exercise

__all__ = ["EXERCISES", "Exercise", "exercise"]

EXERCISES = classic.EXERCISES | two_thirds.EXERCISES | other_games.EXERCISES | own_pack.EXERCISES


def exercise(name: str) -> Exercise:
    """Return the exercise with this name, or raise an error that suggests one."""
    if not isinstance(name, str) or name not in EXERCISES:
        near = get_close_matches(name, EXERCISES, 1) if isinstance(name, str) else []
        hint = f'; did you mean "{near[0]}"?' if near else ""
        raise ValueError(f"there is no exercise called {quoted(name)}{hint}")
    return EXERCISES[name]

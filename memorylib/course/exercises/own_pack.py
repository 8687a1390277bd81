"""The exercises of lesson 9: other decks."""

from .model import Exercise

EXERCISES: dict[str, Exercise] = {}

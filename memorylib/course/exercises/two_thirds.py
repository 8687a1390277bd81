"""The exercises of lesson 4b: why two thirds."""

from .model import Exercise

EXERCISES: dict[str, Exercise] = {}

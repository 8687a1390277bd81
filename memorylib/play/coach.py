"""A game on the table, put in the terms that `flips` can value, and the names of its choices."""

from dataclasses import replace
from typing import Literal

from ..checks import whole
from ..exact.flips import Choice, Situation, search_small_decks_first
from ..rules import Rules
from .engine import Game

LIMITS = {True: 100, False: 36}  # by extra_turn; without it, lying pairs need a search


def situation(game: Game, rules: Rules) -> Situation:
    """Return where a game stands for its mover, to be valued under `rules`."""
    if game.players > 2:
        raise ValueError(f"exact values need one or two players; this game has {game.players}")
    rules = replace(rules, memory=None)
    whole(game.n, "n (the pairs on the table)", 0, LIMITS[rules.extra_turn], "to value each card")
    if not rules.extra_turn and game.players == 2:
        search_small_decks_first(game.n + sum(game.scores), game.n, rules)
    view = game.view()
    showing: Literal["single", "paired"] | None = None
    if view.showing is not None:
        showing = "paired" if view.showing.face in view.pairs else "single"
    counts = view.n, len(view.singles), len(view.pairs)
    passed = view.passed and view.stalemates  # a pass that cannot be answered leaves no mark
    return Situation(*counts, showing, view.score, passed, rules, view.stalemates)


def choice_made(game: Game, place: int | None) -> Choice:
    """Return which kind of choice it is to turn the card at `place`, or with None, to pass."""
    if place is None:
        return "pass"
    view = game.view()
    if place in view.unseen:
        return "unseen"
    face = game.deal[place]
    completes = view.showing is None or view.showing.face == face
    return "pair" if face in view.pairs and completes else "known"


def choice_name(s: Situation, choice: Choice, known_first: bool = False) -> str:
    """Return what a choice is called. `known_first`: the card showing had been seen before."""
    if choice == "pass":
        return "a pass, with a pair left lying" if s.lying else "a pass"
    if choice == "pair":
        return "taking a known pair"
    article = {"unseen": "an unseen", "known": "a known"}[choice]
    if s.showing == "paired":
        return f"a missed pair ({article} card instead)"
    if s.showing is None:
        return f"a pair left lying ({article} card first)" if s.lying else f"{article} card first"
    if known_first:
        return (
            "a known card, then an unseen one"
            if choice == "unseen"
            else "two known cards, no pass declared"
        )
    return f"the {2 if choice == 'unseen' else 1}-move ({article} second card)"

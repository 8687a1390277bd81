"""The coach: what each choice at the table is called, what it is worth, and whether it is sound."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from ..checks import whole
from ..exact import flips
from ..exact.flips import Choice, Situation
from ..exact.values import best_of, values_by_move
from ..notation import counted
from ..rules import Move, Rules
from .engine import Game

LIMITS = {True: 100, False: 36}  # by extra_turn; without it, lying pairs need a search
TASK = "Valuing every choice"
# Among equals, the plainest is advised: two known cards only ever stand in for a pass.
PLAINEST_FIRST: tuple[Choice, ...] = ("pair", "pass", "unseen", "known")

Verdict = Literal["best", "as good", "careless", "worse"]


class Option(NamedTuple):
    """Something that the mover can do. A "careless" one gives up a pair, at no cost."""

    name: str
    value: Fraction
    verdict: Verdict


def situation(game: Game, rules: Rules) -> Situation:
    """Return where a game stands for its mover, to be valued under `rules`."""
    if game.players > 2:
        raise ValueError(f"exact values need one or two players; this game has {game.players}")
    rules = replace(rules, memory=None)
    whole(game.n, "n (the pairs on the table)", 0, LIMITS[rules.extra_turn], "to value each card")
    view = game.view()
    showing: Literal["single", "paired"] | None = None
    if view.showing is not None:
        showing = "paired" if view.showing.face in view.pairs else "single"
    counts = view.n, len(view.singles), len(view.pairs)
    passed = view.passed and view.stalemates  # a pass that cannot be answered leaves no mark
    return Situation(*counts, showing, view.score, passed, rules, view.stalemates)


def groundwork(game: Game, rules: Rules) -> list[Callable[[], None]]:
    """Return the short steps after which the rest of a game can be valued at once."""
    now = situation(game, rules)
    if game.players == 1 or not now.unseen:
        return []
    return flips.search(now.n + sum(now.score), now.n, now.rules)


def caveat(game: Game) -> str:
    """Return what the values leave out in this game, or ""."""
    said = []
    if game.rules.memory is not None and game.rules.forgets(len(game.deal) // 2):
        said.append(
            f"This game has room to remember {counted(game.rules.memory, 'card')}, but these "
            "values ignore that: they are for players who forget nothing."
        )
    if not game.stalemates and game.players == 2:
        said.append("The values count endless passing as a stalemate.")
    return " ".join(said)


def sound_choices(s: Situation, values: Mapping[Choice, Fraction]) -> list[Choice]:
    """Return the choices that are no mistake, with the one to advise first."""
    top = max(values.values())
    sound = [choice for choice in PLAINEST_FIRST if values.get(choice) == top]
    if "pair" in sound:  # the others tie only if the opponent never slips
        return [choice for choice in sound if choice == "pair" or (choice == "pass" and s.passed)]
    if "pass" in sound and s.rules.goal.needs_score and not top:  # as good as resigning
        return [*sound[1:], "pass"]
    return sound


def options(game: Game, rules: Rules) -> list[Option]:
    """Return all that the mover can do, best first, with an unseen first card split into moves."""
    now, known_first = situation(game, rules), game.view().showing_was_known
    values = flips.options(now)
    if game.why_no_pass():  # a short memory can forbid one
        values.pop("pass", None)
    sound, top = sound_choices(now, values), max(values.values())
    found = []
    for choice in dict.fromkeys([*sound, *values]):
        name, value = choice_name(now, choice, known_first), values[choice]
        verdict: Verdict = "best" if choice in sound else "careless" if value == top else "worse"
        stalling = choice == "known" and not now.showing and "pass" in values
        resigning = choice == "pass" and now.rules.goal.needs_score and not top
        if verdict == "best" and choice != sound[0] and (stalling or resigning):
            verdict = "as good"
        if choice == "unseen" and (moves := _moves(now)):
            for move, worth in moves.items():
                then = "a known one" if move == Move.ONE else "another unseen one"
                name = f"the {move.label} (an unseen card; if it is new, {then})"
                found.append(Option(name, worth, verdict if worth == value else "worse"))
        else:
            found.append(Option(name, value, verdict))
    return sorted(found, key=lambda option: -option.value)


def _moves(s: Situation) -> dict[Move, Fraction]:
    """Return the 1-move and the 2-move with their values, if a turn can begin with them."""
    if len(s.score) == 1 or s.showing or s.lying:
        return {}
    return {move: worth for move, worth in values_by_move(s.position).items() if move}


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


def advised_name(s: Situation, choice: Choice, known_first: bool) -> str:
    """Return what to call the choice that should have been made: if it can be, a whole move."""
    name = choice_name(s, choice, known_first)
    if choice == "unseen" and (moves := _moves(s)):
        return f"the {' or the '.join(move.label for move in best_of(moves))} ({name})"
    return name

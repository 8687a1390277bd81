"""The coach: what each choice at the table is worth, and whether it is sound."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from ...common.checks import checked_int
from ...common.notation import counted
from ...common.progress import Task
from ..exact.decks import flips
from ..exact.decks.flips import KNOWN, PAIR, PASS, UNSEEN, Flip, FlipKind, Situation
from ..exact.decks.layout_tables import table_for
from ..exact.decks.layouts import MOST_PAIRS, Shape, check_size, layout_of
from ..explanations.choices import plan_name
from ..rules import Move, Rules
from .choice_names import choice_name, kinds_of, move_name, whole_moves
from .engine import Game, View

LIMITS = {True: MOST_PAIRS, False: 36}  # by extra_turn; without it, lying pairs need a search
TASK = "Finding the value of every choice"
# Among equals, the plainest is advised: two known cards only ever stand in for a pass.
PLAINEST_FIRST: tuple[FlipKind, ...] = ("pair", "pass", "unseen", "known")

Rating = Literal["best", "as good", "careless", "worse"]


class Option(NamedTuple):
    """Something that the mover can do. A "careless" one gives up a pair, at no cost."""

    name: str
    value: Fraction
    verdict: Rating


def needs_layout_tables(game: Game) -> bool:
    """Return whether a game is beyond the three moves, so that every flip must be tried."""
    return not (game.two_of_each and game.passing)


def _shape(game: Game) -> Shape:
    return tuple(sorted(Counter(game.deal).values(), reverse=True))


def check_solved(game: Game, rules: Rules) -> None:
    """Raise if a game's choices cannot be valued under `rules`."""
    if game.players > 2:
        raise ValueError(f"exact values need one or two players; this game has {game.players}")
    if needs_layout_tables(game):
        if game.players == 2 and (rules.goal.needs_score or not rules.extra_turn):
            what = "no passing" if game.two_of_each else "more than two of a picture"
            raise ValueError(f'a game with {what} is solved only for goal="lead" and an extra turn')
        check_size(_shape(game))
    else:
        most = LIMITS[rules.extra_turn]
        checked_int(game.n, "n (the pairs on the table)", 0, most, "to value each card")


def situation(game: Game, rules: Rules) -> Situation:
    """Return where a game stands for its mover, to be valued under `rules`."""
    check_solved(game, rules)
    view = game.view()
    kinds = kinds_of(view)
    return Situation(
        layout_of(kinds.values()),
        view.score,
        replace(rules, memory=None),
        showing=kinds[view.showing.face] if view.showing and view.showing.face else None,
        fresh=not view.showing_was_known,
        passed=view.passed and view.stalemates,  # a pass that cannot be answered leaves no mark
        stalemates=view.stalemates,
        passing=game.passing,
        from_layout_tables=needs_layout_tables(game),
    )


def groundwork(game: Game, rules: Rules) -> Iterator[float]:
    """Do in short steps what lets the rest of a game be valued at once; yield the share done."""
    now = situation(game, rules)
    if now.from_layout_tables:
        yield from table_for(game.players, game.passing).solving(_shape(game))
    elif game.players == 2 and now.cards.unseen:
        yield from flips.value_lying_pairs(game.n + sum(now.score), game.n, now.rules)


def prepare(game: Game, rules: Rules) -> None:
    """Do all the groundwork now, with a progress bar."""
    with Task(TASK, 1) as task:
        for share in groundwork(game, rules):
            task.reach(share)


def caveat(game: Game) -> str:
    """Return what the values leave out in this game, or ""."""
    said = []
    if game.rules.memory is not None and game.rules.forgets(len(set(game.deal))):
        said.append(
            f"This game has room to remember {counted(game.rules.memory, 'card')}, but these "
            "values ignore that: they are for players who forget nothing."
        )
    if game.passing and not game.stalemates and game.players == 2:
        said.append("If both players pass for ever, these values count that as a stalemate.")
    return " ".join(said)


def sound_choices(s: Situation, values: Mapping[Flip, Fraction]) -> list[Flip]:
    """Return the choices that are no mistake, with the one to advise first."""
    top = max(values.values())
    sound = [flip for flip in values if values[flip] == top]
    sound.sort(key=lambda flip: PLAINEST_FIRST.index(flip.choice))
    if s.from_layout_tables:  # here it can be right to leave a pair, so to do so is never careless
        return sound
    if sound[0].choice == "pair" and on_offer(s)[sound[0]] < top:  # sound only if it is not taken
        return [*sound[1:], sound[0]]
    if sound[0].choice == "pair":  # the others tie only if the opponent never slips
        return [flip for flip in sound if flip.choice == "pair" or (flip == PASS and s.passed)]
    if PASS in sound and s.rules.goal.needs_score and not top:  # as good as resigning
        return [*sound[1:], PASS]
    return sound


def on_offer(s: Situation) -> dict[Flip, Fraction]:
    """Return what to choose among. To start a turn with a pair's card means to take that pair."""
    if s.showing:
        return flips.options(s)
    if s.from_layout_tables:
        return flips.plans(s)
    taking = {flip: value for flip, value in flips.plans(s).items() if flip.choice == "pair"}
    return flips.options(s) | taking


def options(game: Game, rules: Rules) -> list[Option]:
    """Return all that the mover can do, best first, with an unseen first card split into moves."""
    now, view = situation(game, rules), game.view()
    values = on_offer(now)
    if game.why_no_pass():  # a short memory can forbid one
        values.pop(PASS, None)
    sound, top = sound_choices(now, values), max(values.values())
    whole_turns = now.from_layout_tables and not now.showing
    found = []
    for flip in dict.fromkeys([*sound, *values]):
        name = plan_name(flip, kinds_of(view)) if whole_turns else choice_name(now, view, flip)
        value = values[flip]
        verdict: Rating = "best" if flip in sound else "careless" if value == top else "worse"
        stalling = flip.choice == "known" and PASS in values and not whole_turns
        resigning = flip == PASS and now.rules.goal.needs_score and not top
        if verdict == "best" and flip != sound[0] and (stalling or resigning):
            verdict = "as good"
        if flip == UNSEEN and (moves := whole_moves(now)):
            for move, worth in moves.items():
                then = "a known one" if move == Move.ONE else "another unseen one"
                name = move_name([move], f"an unseen card; if it is new, {then}")
                found.append(Option(name, worth, verdict if worth == value else "worse"))
        else:
            found.append(Option(name, value, verdict))
    return sorted(found, key=lambda option: -option.value)


def flips_at(view: View) -> dict[int | None, Flip]:
    """Return which choice it is to turn the card at each place, or with None, to pass."""
    made: dict[int | None, Flip] = {None: PASS} | dict.fromkeys(view.unseen, UNSEEN)
    for face, kind in kinds_of(view).items():
        if view.showing:
            flip = PAIR if face == view.showing.face else KNOWN
        else:
            flip = Flip("pair" if kind.known >= 2 else "known", kind)
        made |= dict.fromkeys(view.places(face), flip)
    if view.showing:
        del made[view.showing.place]
    return made

"""What the coach and the review call each choice."""

from collections.abc import Sequence
from fractions import Fraction

from ..exact.decks import flips
from ..exact.decks.flips import PAIR, PASS, UNSEEN, Flip, Situation
from ..exact.decks.layouts import Kind
from ..exact.values import best_of, values_by_move
from ..explanations.choices import plan_name, which
from ..rules import Move
from .engine import View


def kinds_of(view: View) -> dict[str, Kind]:
    """Return the kind of each picture on the table."""
    return {face: Kind(left, len(view.places(face))) for face, left in view.left.items()}


def whole_moves(s: Situation) -> dict[Move, Fraction]:
    """Return the 1-move and the 2-move with their values, if a turn can begin with them."""
    if len(s.score) == 1 or s.showing or s.cards.lying or s.from_layout_tables:
        return {}
    return {move: worth for move, worth in values_by_move(s.position).items() if move}


def move_name(moves: Sequence[Move], how: str) -> str:
    """Return both names of a move, or of either of two, and how it is played."""
    plain = " or ".join("play safe" if move == Move.ONE else "gamble" for move in moves)
    return f"the {' or the '.join(move.label for move in moves)} ({plain}: {how})"


def choice_name(s: Situation, view: View, flip: Flip) -> str:
    """Return what one of `flips.options` is called."""
    if flip == PASS:
        return "a pass, leaving a known pair" if s.cards.lying else "a pass"
    if s.from_layout_tables and flip.kind:
        card = "a card of a known pair" if flip.choice == "pair" else "a known card"
        return f"{card}{which(flip.kind, kinds_of(view))} first"
    if flip.choice == "pair":
        return "taking a known pair"
    card = "an unseen" if flip == UNSEEN else "a known"
    if s.showing is None:
        first = f"{card} card first"
        return f"leaving a known pair ({first})" if s.cards.lying else first
    if s.showing.known >= 2:
        return f"a {'declined' if s.from_layout_tables else 'missed'} pair ({card} card instead)"
    if s.fresh and len(s.score) == 1:  # the moves' names belong to the game for two
        return f"{card} second card"
    if s.fresh:
        return move_name([Move.TWO if flip == UNSEEN else Move.ONE], f"{card} second card")
    return f"a known card, then {'an unseen' if flip == UNSEEN else 'another known'} one"


def advised_name(s: Situation, view: View, flip: Flip) -> str:
    """Return what to call the choice that should have been made: if it can be, a whole turn."""
    if s.from_layout_tables and not s.showing:
        values = flips.plans(s)
        best = max(values, key=lambda plan: (values[plan], plan.choice == PAIR.choice))
        return plan_name(best, kinds_of(view))
    if s.showing and s.showing.known >= 2 and flip != PAIR:
        return f"leaving the pair ({'an unseen' if flip == UNSEEN else 'a known'} second card)"
    name = choice_name(s, view, flip)
    if flip == UNSEEN and (moves := whole_moves(s)):
        return move_name(best_of(moves), name)
    return name

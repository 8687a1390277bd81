"""The sentences and formulas of a derivation, as plain text."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, Protocol

from ...common import lazy_sympy as sympy
from ...common.notation import MINUS, brief, counted
from ..exact.branches import Branch, cards_forgotten, carried_back, comes_back
from ..goals import Goal
from ..rules import Move, Position


class Turn(Protocol):
    """A move about to be played: `faces` names the cards, and `yours` says whose move it is."""

    @property
    def position(self) -> Position: ...
    @property
    def move(self) -> Move: ...
    @property
    def after_new_card(self) -> bool: ...
    @property
    def faces(self) -> tuple[str, ...]: ...
    @property
    def yours(self) -> bool: ...


def _number_of(count: Any, noun: str) -> str:
    return counted(count, noun) if isinstance(count, int) else f"{linear(count)} {noun}s"


def first_new(position: Position) -> int:
    """Return which of the faces is the first new one. Two known cards stand in for a symbol."""
    return position.k if isinstance(position.k, int) else 2


def _score(position: Position, yours: bool) -> str:
    """Return the score with your pairs first, whoever is to move."""
    return "{}–{}".format(*position.score[:: 1 if yours else -1])


def title(turn: Turn) -> str:
    """Return "3 pairs, 1 known. You play the 2-move."."""
    p = turn.position
    facts = [_number_of(p.n, "pair"), f"{linear(p.k)} known"]
    if p.rules.goal.needs_score:
        facts.append(f"score {_score(p, turn.yours)}")
    if p.passed:
        facts.append("after a pass")
    if turn.after_new_card:
        facts.append(f"a new {turn.faces[first_new(p)]} showing")
    action = "pass" if turn.move == Move.ZERO else f"play the {turn.move.label}"
    return f"{', '.join(facts)}. {'You' if turn.yours else 'They'} {action}."


def legend(turn: Turn) -> str:
    """Return what the values measure, and what "they" means."""
    goal, whose = turn.position.rules.goal, "your" if turn.yours else "their"
    return f"Each value is {whose} {goal.measure}, {goal.fine_print}. “They” means your opponent."


def tie(turn: Turn, best: tuple[Move, ...]) -> str:
    """Return a sentence that names the other best moves, if this is one of several."""
    others = [f"the {move.label}" for move in best if move != turn.move]
    if turn.move not in best or not others:
        return ""
    return f"It is a tie: {' and '.join(others)} {'are' if others[1:] else 'is'} just as good."


def event(turn: Turn, branch: Branch) -> tuple[str, tuple[str, ...]]:
    """Return what turns up in a branch, and two cards as an example of it."""
    faces, k = turn.faces, first_new(turn.position)
    mover, other = ("you", "they") if turn.yours else ("they", "you")
    second = "the second card" if turn.after_new_card else "a new card, then a card that"
    known = f"the known {faces[0]}" if k == 1 else "a known card"
    forgotten = cards_forgotten(turn.position, branch)
    fades = f" Memory is full: {counted(forgotten, 'card')} forgotten." if forgotten else ""
    takes = f"{mover.capitalize()} take the pair."
    match branch.event:
        case "match":
            return f"A match: the first card matches {known}. {takes}", (faces[0],) * 2
        case "safe":
            start = (
                mover.capitalize() if turn.after_new_card else f"The first card is new, so {mover}"
            )
            return f"{start} turn {known}, which shows nothing new.{fades}", (faces[k], faces[0])
        case "miss":
            which = "the second card is new too" if turn.after_new_card else "both cards are new"
            return f"A miss: {which}.{fades}", faces[k : k + 2]
        case "lucky":
            if turn.position.n == 1:  # no luck is needed
                return f"The last two cards match. {takes}", (faces[k],) * 2
            partner = f"the new {faces[k]}" if turn.after_new_card else "it"
            return f"A lucky match: {second} matches {partner}. {takes}", (faces[k],) * 2
        case "gift":
            words = f"A gift: {second} matches {known}. {other.capitalize()} take that pair."
            return words, (faces[k], faces[0])
        case "pass":
            return f"{mover.capitalize()} turn two known cards: a pass.", faces[:2]


def what_follows(turn: Turn, branch: Branch, after: Position, value: str) -> str:
    """Return who moves next, in which position, and what that is worth to them."""
    who, whom = ("You", "you") if turn.yours != branch.seats % 2 else ("They", "them")
    if comes_back(turn.position, branch):
        return f"{who} move next, in this same position. It is worth {value} to {whom}."
    score = f", score {_score(after, who == 'You')}" if after.rules.goal.needs_score else ""
    table = f"{_number_of(after.n, 'pair')} and {_number_of(after.k, 'known card')}"
    return f"{who} move next, with {table}{score}. That is worth {value} to {whom}."


def ending(turn: Turn, branch: Branch, after: Position, worth: "sympy.Rational") -> str:
    """Return how a branch ends the game."""
    start = "Two passes in a row end the game" if branch.event == "pass" else "The game is over"
    if not after.rules.goal.needs_score:
        return f"{start}{', and the cards left go to nobody' if after.n else ''}."
    if worth == sympy.S.Half:
        short = after.rules.goal.ends_early and not after.rules.finished(after.n, after.score)
        result = "nobody reaches the target" if short else "a draw"
        return f"{start}: {result}, which counts as half a win."
    return f"{start}: {'you' if turn.yours == (worth == 1) else 'they'} win."


def unsimplified(branch: Branch, goal: Goal, later: str) -> str:
    """Return a branch's value before it is worked out, such as "−1 − X"."""
    start = carried_back(branch, goal, 0)
    if not branch.seats % 2 and not start:
        return later
    later = f"({later})" if later.startswith(MINUS) else later
    sign = MINUS if branch.seats % 2 else "+"
    if not start:
        return "0" if later == "0" else sign + later
    return f"{brief(Fraction(start))} {sign} {later}"


def linear(count: Any) -> str:
    """Return a count in symbols with what is added first: "2n − k − 1". A number stays as it is."""
    if not getattr(count, "free_symbols", None):
        return str(count).replace("-", MINUS)
    terms = sorted(count.as_coefficients_dict().items(), key=lambda t: (bool(t[1] < 0), t[0] == 1))
    text = "".join(
        f" {MINUS if size < 0 else '+'} "
        + (str(abs(size)) if letter == 1 else f"{abs(size) if abs(size) > 1 else ''}{letter}")
        for letter, size in terms
    )
    return text[3:] if text[1] == "+" else MINUS + text[3:]


def counting(draws: Iterable[tuple[Any, Any]]) -> str:
    """Return a chance while it still counts cards: "4/5 × 2/4", or "k/(2n − k)"."""
    over = ("/".join(bracketed(linear(cards)) for cards in draw) for draw in draws)
    return " × ".join(over) or "1"


def bracketed(formula: str) -> str:
    """Return anything but one number or one name in brackets."""
    return formula if formula.isdigit() or formula.isidentifier() else f"({formula})"


def in_full(written: str, worth: "sympy.Rational") -> str:
    """Return the working and, unless it adds nothing, the number that it comes to."""
    if any(letter.isalpha() for letter in written) or written == brief(worth):
        return written
    return f"{written} = {brief(worth)}"


def added(terms: list[str]) -> str:
    """Return "1/2 − 1/3"."""
    return " + ".join(terms).replace(f"+ {MINUS}", f"{MINUS} ")


def with_unknowns(expression: "sympy.Expr") -> str:
    """Return "1/2 − (1/3)X"."""
    parts = expression.as_coefficients_dict()
    pieces = [brief(parts[1])] if parts[1] else []
    for symbol in sorted(expression.free_symbols, key=str):
        size = parts[symbol]
        factor = "" if abs(size) == 1 else f"({brief(abs(size))})"
        pieces.append(f"{MINUS if size < 0 else ''}{factor}{symbol}")
    return added(pieces)

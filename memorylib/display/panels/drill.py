"""An endless drill: a random position, which move, and why."""

from functools import partial
from typing import Any

from ...common.checks import checked_int
from ...common.notation import side_by_side
from ...game.exact import published_rule as rule
from ...game.exact.values import best_moves, move_values
from ...game.explanations.derivation import explain
from ...game.play.engine import generator
from ...game.rules import Move, Position, face_name
from ..pictures.cards import cards
from ..pictures.marks import GREEN, ORANGE
from ..pictures.markup import callout, folded, table
from .controls import button, column, row
from .panel import Panel, Screen


def reason(n: int, k: int) -> str:
    """Return the clause of the published rule that settles a position."""
    clause = rule.clause_for(n, k)
    if (n, k) in rule.EXCEPTIONS:
        return f"n + k = {n + k} is odd, but ({n}, {k}) is the rule's one exception: the 1-move."
    if clause is rule.NOTHING_KNOWN:
        return "With no card known, the 2-move is the only move."
    if clause is rule.EVEN:
        return f"n + k = {n + k} is even, so the rule gives the 1-move."
    known, threshold = rule.pass_sides(n, k)
    size = "at least" if clause is rule.MANY_KNOWN else "less than"
    others = [move.label for move in best_moves(n, k) if move != clause.move]
    return (
        f"n + k = {n + k} is odd, and 3k = {known} is {size} 2(n + 1) = {threshold}, "
        f"so the rule gives the {clause.move.label}."
    ) + "".join(f" Here the {other} is just as good." for other in others)


class Drill(Panel):
    """A position, a button for each move, and a running score."""

    def __init__(self, most: int, seed: int | None) -> None:
        self._positions = [Position(n, k) for n in range(2, most + 1) for k in range(1, n)]
        self._chance, self._asked, self._right = generator(seed), 0, 0
        self._question = Screen(at_least=130, redraw=self._show_question)
        self._reply = Screen(at_least=200, redraw=self._show_reply)
        answers = [button(move.label, partial(self._answer, move)) for move in Move]
        buttons = row(*answers, button("Another position", self._deal, "primary"))
        self.root = column(self._question.control, buttons, self._reply.control)
        # Always the same first question, so that a page does not jump when its still wakes.
        self._first = Position(min(most, 7), min(most - 1, 4))
        self._ask(self._first)

    def _deal(self) -> None:
        self._ask(self._chance.choice([p for p in self._positions if p != self._position]))

    def _ask(self, position: Position) -> None:
        self._position, self._answered = position, False
        self._move: Move | None = None
        self._show_question()
        self._reply.show([])

    def _show_question(self) -> None:
        self._question.show(_question(self._position))

    def _show_reply(self) -> None:
        if self._move is not None:
            self._answer(self._move)

    def _answer(self, move: Move) -> None:
        self._move = move
        n, k = self._position.n, self._position.k
        if move not in self._position.legal_moves:
            self._reply.show(callout("A pass needs two known cards. Try another move.", ORANGE))
            return
        best = best_moves(n, k)
        if not self._answered:  # only the first answer counts
            self._asked, self._right = self._asked + 1, self._right + (move in best)
        self._answered = True
        verdict = "Right." if move in best else "That is not the best move."
        score = f"Right so far: {self._right} of {self._asked}."
        values = move_values(n, k)
        self._reply.show(
            [
                callout(f"{verdict} {reason(n, k)} {score}", GREEN if move in best else ORANGE),
                table([m.label for m in values], [side_by_side(list(values.values()))]),
                *(
                    folded(f"How to find the value of the {m.label}", explain(n, k, m))
                    for m in values
                ),
            ]
        )

    def _still(self) -> tuple[str, Any]:
        return "answer, and to get as many more positions as you like", _question(self._first)


def _question(position: Position) -> list[Any]:
    n, k = position.n, position.k
    known = "".join(face_name(index).lower() for index in range(k))
    return [
        f"{n} pairs, {k} known, and it is your turn. Which move?",
        cards(known.ljust(2 * n, "?")),
    ]


def drill(*, most: int = 12, seed: int | None = None) -> Drill:
    """Return an endless drill on classic positions of up to `most` pairs. `seed` repeats them.

    >>> "known, and it is your turn" in drill(most=8).widget.children[0].value
    True
    """
    return Drill(checked_int(most, "most", 3, 26), seed)

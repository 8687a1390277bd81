"""A move's value, worked out case by case from the branches."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ...common import lazy_sympy as sympy
from ...common.checks import checked_int, quoted
from ...common.notation import MINUS, brief, with_decimal
from ..exact.branches import (
    Branch,
    branch_list,
    cards_forgotten,
    carried_back,
    comes_back,
    follow,
    rational,
)
from ..exact.recurrence import branch_value
from ..exact.symbols import Count, in_symbols, symbolic_position
from ..exact.values import best_move, best_of, position_value, solvable, values_by_move
from ..rules import CLASSIC, Move, Position, Rules, Score, checked_move, checked_new_card, face_name
from . import wording
from .layout import CaseLine, WriteUp

Names = tuple[tuple[Position, "sympy.Symbol"], ...]


@dataclass(frozen=True)
class Case:
    """One line of a derivation.

    `words` says what turns up, and `cards` gives an example of it. `worth` is its exact value to
    the mover, `expression` the same with any unknown left as a symbol, and `why` the reason.
    `after` is the position that follows, as its own mover sees it, or None if the game is over.
    """

    branch: Branch
    words: str
    cards: tuple[str, ...]
    worth: "sympy.Rational"
    expression: "sympy.Expr"
    why: str
    working: str
    after: Position | None

    @property
    def chance(self) -> "sympy.Rational":
        """The exact chance of this case."""
        return self.branch.chance

    @property
    def counting(self) -> str:
        """The chance while it still counts cards: "4/5 × 2/4"."""
        return wording.counting(self.branch.draws)


@dataclass(frozen=True, repr=False)
class Derivation:
    """Why a move is worth what it is. It displays itself; `explain` makes one."""

    position: Position
    move: Move
    after_new_card: bool
    # The pictures on the table, known ones first, so that a card keeps its name in opened cases.
    faces: tuple[str, ...]
    names: Names = field(default=())
    yours: bool = True

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        """Everything that can happen, in the order displayed."""
        p = self.position
        found = branch_list(p.n, p.k, self.move, p.rules, self.after_new_card)
        return tuple(self._case(branch) for branch in found)

    @property
    def value(self) -> "sympy.Rational":
        """The exact value of the move: each case's chance times its value, added up."""
        return sum((case.chance * case.worth for case in self.cases), sympy.S.Zero)

    @property
    def expression(self) -> "sympy.Expr":
        """The same sum, with the unknowns that do not cancel left as symbols."""
        return sympy.expand(sum(case.chance * case.expression for case in self.cases))

    def open(self, case: int, move: int | None = None) -> "Derivation":
        """Return the derivation behind a case, numbered from 1 as displayed.

        It explains the best move of whoever moves next, or `move`, and its values are theirs.

        >>> explain(3, 1, move=1, after_new_card=True).open(1).value
        1/3
        """
        chosen = self.cases[checked_int(case, "case", 1, len(self.cases)) - 1]
        if chosen.after is None:
            raise ValueError(f"case {case} ends the game, so there is nothing to open")
        branch, faces, k = chosen.branch, list(self.faces), self.position.k
        if branch.n < self.position.n:
            del faces[k if branch.event == "lucky" else 0]
        elif forgotten := cards_forgotten(self.position, branch):
            faces = faces[forgotten:] + faces[:forgotten]
        yours = self.yours != bool(branch.seats % 2)
        return derive(chosen.after, move, False, tuple(faces), yours)

    def _case(self, branch: Branch) -> Case:
        position = self.position
        worth = rational(branch_value(position, branch, position_value))
        after = follow(position, branch)
        words, cards = wording.event(self, branch)
        if not after.legal_moves or (branch.event == "pass" and position.passed):
            why = wording.ending(self, branch, after, worth)
            return Case(branch, words, cards, worth, worth, why, brief(worth), None)
        expression, later = worth, brief(position_value(after))
        if (symbol := dict(self.names).get(after)) is not None:
            expression, later = carried_back(branch, position.rules.goal, symbol), str(symbol)
        elif comes_back(position, branch):
            later = self._loop_name
        why = wording.what_follows(self, branch, after, later)
        written = wording.unsimplified(branch, position.rules.goal, later)
        return Case(branch, words, cards, worth, expression, why, written, after)

    @property
    def _loop_name(self) -> str:
        taken = {str(symbol) for _, symbol in self.names}
        return next(name for name in "VUWYZ" if name not in taken)

    def _loop_lines(self) -> list[tuple[str, str]]:
        """Solve for this position's own value, if a case leads back to it."""
        returning = next(
            (case for case in self.cases if comes_back(self.position, case.branch)), None
        )
        if returning is None or returning.after is None:
            return []
        again = returning.after
        name = str(dict(self.names).get(again, self._loop_name))
        best = derive(again, None, False, self.faces, self.yours)
        start = f"{name} is the value of this position, where the {best.move.label} is best"
        back = sum(c.chance for c in best.cases if comes_back(again, c.branch))
        if not back:
            return [(f"{start}:", f"{name} = {with_decimal(best.value)}")]
        rest = best.value + back * best.value
        return [
            (f"{start}. Its cases add up to", f"{name} = {brief(rest)} {MINUS} ({back}){name}"),
            (f"Collect the {name}s:", f"({1 + back}){name} = {brief(rest)}"),
            ("Divide:", f"{name} = {with_decimal(best.value)}"),
        ]

    def _sum_lines(self) -> list[tuple[str, str]]:
        terms = [f"({case.counting})({case.working})" for case in self.cases]
        if len(terms) == 1 and not self.cases[0].branch.draws:
            terms = [self.cases[0].working]
        loop = self._loop_lines()
        lines = [("Chance × value, added up:", " + ".join(terms)), *loop]
        if self.names:
            left = self.expression.free_symbols
            cancelled = dict.fromkeys(str(s) for _, s in self.names if s not in left)
            if cancelled:
                verb = (
                    "cancel, whatever they are" if len(cancelled) > 1 else "cancels, whatever it is"
                )
                lines.append((f"{' and '.join(cancelled)} {verb}.", ""))
            if left:
                lines.append(("", "= " + wording.with_unknowns(self.expression)))
                given = {
                    f"{symbol} = {brief(position_value(position))}": None
                    for position, symbol in self.names
                    if symbol in left
                }
                lines.append(("The computer finds that", ", ".join(given)))
        elif len(terms) > 1 and not loop:
            lines.append(
                ("", "= " + wording.added([brief(c.chance * c.worth) for c in self.cases]))
            )
        return [*lines, (f"The {self.move.label} is worth", with_decimal(self.value))]

    def _remarks(self) -> tuple[str, str]:
        """Return what the words mean, and a sentence on any tie."""
        best = best_of(values_by_move(self.position, self.after_new_card))
        return wording.legend(self), wording.tie(self, best)

    def _write_up(self) -> WriteUp:
        legend, tie = self._remarks()
        return WriteUp(
            title=wording.title(self),
            legend=legend,
            lines=[
                CaseLine(c.cards, c.words, c.why, c.counting, wording.in_full(c.working, c.worth))
                for c in self.cases
            ],
            sums=self._sum_lines(),
            tie=tie,
            in_symbols=isinstance(self, Recurrence),
        )

    def __repr__(self) -> str:
        return self._write_up().text()

    def _repr_html_(self) -> str:
        return self._write_up().html()

    def _repr_latex_(self) -> str:
        return f"$${self._write_up().latex()}$$"

    def _latex(self, _printer: object) -> str:
        """Return the LaTeX for `sympy.latex`."""
        return self._write_up().latex()


class Recurrence(Derivation):
    """A derivation in symbols. Each case's value is in terms of V, the value of what follows."""

    @property
    def expression(self) -> "sympy.Expr":
        """Each case's chance times its value, added up: right wherever every case is possible."""
        return self.value

    def open(self, case: int, move: int | None = None) -> Derivation:
        """Raise ValueError: the best next move is known only for numeric n and k."""
        raise ValueError("a case in symbols cannot be opened; give explain numbers for n and k")

    def _case(self, branch: Branch) -> Case:
        # This holds for a pass too: a player who may pass is as well off after one as before it.
        goal, after = self.position.rules.goal, follow(self.position, branch)
        worth = carried_back(branch, goal, sympy.Function("V")(after.n, after.k))
        later = f"V({wording.linear(after.n)}, {wording.linear(after.k)})"
        why = wording.what_follows(self, branch, after, later)
        written = wording.unsimplified(branch, goal, later)
        return Case(branch, *wording.event(self, branch), worth, worth, why, written, after)

    def _sum_lines(self) -> list[tuple[str, str]]:
        def term(draws: Any, worth: str) -> str:
            return f"{wording.counting(draws)} × ({worth})" if draws else worth

        terms = {case.branch.event: term(case.branch.draws, case.working) for case in self.cases}
        lines = [("Multiply each chance by its value, and add.", "")]
        if terms.pop("gift", None):
            *_, lucky, gift = self.cases
            *new, (gifts, left) = gift.branch.draws
            terms["lucky"] = term([*new, (1 - gifts, left)], lucky.working) if gifts != 1 else ""
            words = f"Cases {len(terms)} and {len(terms) + 1} have opposite values, so they"
            lines.append((f"{words} {'combine into' if gifts != 1 else 'cancel.'}", terms["lucky"]))
        return [
            *lines,
            (f"The {self.move.label} is worth", " + ".join(filter(None, terms.values()))),
        ]

    def _remarks(self) -> tuple[str, str]:
        unseen = wording.linear(2 * self.position.n - self.position.k - int(self.after_new_card))
        return f"{wording.legend(self)} V is a position's value. {unseen} cards are unseen.", ""


def _recurrence(position: Position, move: int | None, after_new_card: bool) -> Recurrence:
    if move is None and position.k != 0:
        raise ValueError("in symbols, give move=0, 1 or 2: the best move depends on n and k")
    after_new_card = checked_new_card(position, after_new_card)
    move = checked_move(Move.TWO if move is None else move, position, after_new_card)
    faces = tuple(face_name(index) for index in range(wording.first_new(position) + 2))
    return Recurrence(position, move, after_new_card, faces)


def derive(
    position: Position,
    move: int | None,
    after_new_card: bool,
    faces: tuple[str, ...],
    yours: bool = True,
) -> Derivation:
    """Return the derivation of a move, or of the best one, with the cards named as given."""
    if move is None:
        move = best_move(position, after_new_card)
    move = checked_move(move, position, after_new_card)
    return Derivation(position, move, after_new_card, faces, yours=yours)


def _named(derivation: Derivation, unknown: Any) -> Names:
    if not isinstance(unknown, Mapping):
        raise TypeError(f'unknown must look like {{(2, 1): "X"}}; got {quoted(unknown)}')
    reached = [case.after for case in derivation.cases if case.after]
    names: list[tuple[Position, sympy.Symbol]] = []
    for key, name in unknown.items():
        if not isinstance(name, str | sympy.Symbol) or not str(name).isidentifier():
            raise TypeError(f'an unknown needs a name such as "X"; got {quoted(name)}')
        if any(str(name) == str(symbol) for _, symbol in names):
            raise ValueError(f"two unknowns are both called {name}; give each its own name")
        found = [p for p in reached if key in ((p.n, p.k), (p.n, p.k, p.score))]
        if not found:
            options = sorted({(p.n, p.k) for p in reached})
            raise ValueError(f"no case leads to {quoted(key)}; the cases lead to {options}")
        if derivation.position.rules.goal.needs_score and len(set(found)) > 1:
            options_with_score = [(p.n, p.k, p.score) for p in found]
            raise ValueError(f"{key} comes up at two scores; name one of {options_with_score}")
        symbol = sympy.Symbol(name) if isinstance(name, str) else name
        names += [(position, symbol) for position in found]
    return tuple(names)


def explain(
    n: Count,
    k: Count = 0,
    move: int | None = None,
    *,
    after_new_card: bool = False,
    unknown: Mapping[tuple[Any, ...], Any] | None = None,
    rules: Rules = CLASSIC,
    score: Score = (0, 0),
    passed: bool = False,
) -> Derivation:
    """Return the derivation of a move's value; without `move`, of the best move's.

    n, k, `after_new_card`, `rules`, `score` and `passed` are as for `move_values`. `unknown` leaves
    positions that the cases lead to as symbols: {(2, 1): "X"}.

    >>> steps = explain(3, 1, move=2, after_new_card=True, unknown={(2, 1): "X"})
    >>> [case.expression for case in steps.cases], steps.expression
    ([-3, X + 1, -X - 1], -3/2)

    In the classic game n and k may be sympy symbols, and the result is the recurrence.

    >>> explain(sympy.Symbol("n"), 1, move=1).expression
    -(2*n - 2)*V(n, 2)/(2*n - 1) + (V(n - 1, 0) + 1)/(2*n - 1)
    """
    if in_symbols(n, k):
        given = {"unknown": unknown is not None, "score": score != (0, 0), "passed": passed}
        if name := next(filter(given.get, given), None):
            raise ValueError(f"{name}= needs numbers for n and k, not symbols")
        return _recurrence(symbolic_position(n, k, rules), move, after_new_card)
    position = solvable(n, k, rules, score, passed)
    faces = tuple(face_name(index) for index in range(position.n))
    derivation = derive(position, move, checked_new_card(position, after_new_card), faces)
    return derivation if unknown is None else replace(derivation, names=_named(derivation, unknown))

"""The numbers on a worksheet: exact fractions if they are small, and otherwise rounded decimals."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property
from typing import Any

from sympy import Rational, sign

from ...common.notation import MINUS, fraction
from ...course.homework.parts import reached
from ...game.exact.branches import carried_back
from ...game.exact.values import move_values, value
from ...game.explanations.derivation import Case, Derivation, explain
from ...game.explanations.wording import unsimplified
from ...game.rules import CLASSIC, Move

LARGEST_DENOMINATOR = 50


@dataclass(frozen=True)
class Numbers:
    """The moves to work through, and the decimal places to round to: 0 for exact fractions."""

    moves: Sequence[Derivation]
    places: int

    def _decimal(self, number: Any) -> Decimal:
        exact = Decimal(int(number.numerator)) / int(number.denominator)
        return exact.quantize(Decimal(10) ** -self.places, ROUND_HALF_UP) + 0  # never −0

    def _rounded(self, number: Any) -> Any:
        return Rational(str(self._decimal(number))) if self.places else number

    def written(self, number: Any) -> str:
        """Return a number as the sheet prints it."""
        if self.places and number.denominator > 1:
            return str(self._decimal(number)).replace("-", MINUS)
        return fraction(number)

    @property
    def note(self) -> str:
        """What a student is told about rounding."""
        words = f"They are rounded. Use a calculator, and {self.places} decimal places."
        return words if self.places else ""

    @cached_property
    def given(self) -> dict[tuple[int, int], Any]:
        """The value of each position that a case leads to, except by a pass: that is the answer."""
        return {place: self._rounded(value(*place)) for place in reached(*self.moves)}

    def _later(self, case: Case) -> Any:
        return self.given[case.after.n, case.after.k] if case.after else Rational(0)

    def _best_other(self) -> Any:
        return max(self.move_value(steps.move) for steps in self.moves if steps.move != Move.ZERO)

    def case_value(self, case: Case) -> Any:
        """Return the value that a student finds for a case, from the given values alone."""
        return carried_back(case.branch, CLASSIC.goal, self._later(case))

    def move_value(self, move: Move) -> Any:
        """Return the value that a student finds for a move, from the given values alone."""
        if move == Move.ZERO:
            return -max(0, self._best_other())
        (cases,) = (steps.cases for steps in self.moves if steps.move == move)
        return self._rounded(sum(case.chance * self.case_value(case) for case in cases))

    def working(self, steps: Derivation) -> str:
        """Return the key's sum for a move. It may break at a plain space."""
        if steps.move == Move.ZERO:
            best = self._best_other()
            reply = "plays it" if best > 0 else "passes too"
            return f"The best other move is worth {self.written(best)}, so your opponent {reply}."

        def term(case: Case) -> str:
            later = self.written(self._later(case))
            written = unsimplified(case.branch, CLASSIC.goal, later) if case.after else case.working
            return f"({case.counting})({written})".replace(" ", "\u00a0")

        return " + ".join(map(term, steps.cases))


def _ranking(values: list[Any]) -> list[Any]:
    return [sign(a - b) for a in values for b in (0, max(values))]


def numbers_for(asked: Sequence[Derivation]) -> Numbers:
    """Return exact numbers if all are small; else the fewest places that lead to the same verdict.

    The value of a pass comes from the other moves, so it is worked last, and never without them.
    """
    moves, (n, k) = list(asked), (asked[0].position.n, asked[0].position.k)
    if moves[0].move == Move.ZERO:
        moves = [*(explain(n, k, move) for move in move_values(n, k) if move), moves[0]]
    exact, values = Numbers(moves, 0), [steps.value for steps in moves]
    if all(x.denominator <= LARGEST_DENOMINATOR for x in (*exact.given.values(), *values)):
        return exact
    for rounded in (Numbers(moves, places) for places in range(2, 6)):
        if _ranking([rounded.move_value(steps.move) for steps in moves]) == _ranking(values):
            return rounded
    return exact

"""Marking a reader's own V(n, k) against the exact values."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational, Real
from traceback import walk_tb
from typing import Any, Literal

from ...common.checks import quoted
from ...common.notation import brief
from ...game.exact.values import move_values, value
from .slips import likely_slip
from .step_limit import StepLimit, TooLong, is_readers

MOST_PAIRS = 30
LEAST_PAIRS = 5  # the first pass is at (5, 4), and a solver with no cache gets that far
LINES_FOR_THE_REST = 100_000  # ample with a cache, and a short wait without one
# Each position comes after all that it leads to, so the first wrong one holds the slip.
POSITIONS = [(n, k) for n in range(1, MOST_PAIRS + 1) for k in range(n, -1, -1)]
IMPOSSIBLE = "Stop at k = n, and skip a branch whose chance is 0: its position may not exist."

Solver = Callable[[int, int], Any]


@dataclass(frozen=True, repr=False)
class Marked:
    """A verdict, its words, and the number of pairs up to which every value was right."""

    verdict: Literal["right", "wrong", "unwritten"]
    text: str
    pairs: int

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __repr__(self) -> str:
        return self.text


def _number(thing: Any) -> Fraction | None:
    """Return the exact size of a finite number, and None for anything else."""
    if isinstance(thing, Real) and not isinstance(thing, bool):
        with suppress(ValueError, OverflowError):
            if isinstance(thing, Rational):
                return Fraction(int(thing.numerator), int(thing.denominator))
            return Fraction(float(thing))
    return None


def _raised(error: BaseException) -> str:
    if isinstance(error, TooLong):
        return "your solver had still not finished. Look for a loop that never ends."
    if isinstance(error, RecursionError):
        return f"your solver keeps calling itself, and never stops. {IMPOSSIBLE}"
    said = f"{type(error).__name__}: {str(error)[:200]}".removesuffix(": ")
    places = [
        f", in line {line} ({frame.f_code.co_name})"
        for frame, line in walk_tb(error.__traceback__)
        if is_readers(frame)
    ]
    advice = ""
    if "ellipsis" in said.lower():
        advice = " A ... is still in this cell or an earlier one. Replace it, and run that cell."
    elif "'NoneType'" in said:
        advice = " Is a return missing, in a function that this line calls?"
    elif isinstance(error, ZeroDivisionError | LookupError):
        advice = f" {IMPOSSIBLE}"
    return f"your solver raised an error{''.join(places[-1:])}. {said.rstrip('.')}.{advice}"


def _differs(solver: Solver, given: dict[tuple[int, int], Fraction], limit: StepLimit) -> str:
    """Return what is wrong with the last of the values given."""
    (n, k), got = list(given.items())[-1]
    right = value(n, k)
    if abs(got - right) < 1e-9:
        return (
            f"your solver gives {float(got)}, which is very close to {brief(right)} but not exact. "
            "A float has got in: write Fraction(a, b), not a / b."
        )
    said = f"your solver gives {brief(got)}, but the value is {brief(right)}."
    if k == n:
        return f"{said} With k = n you take all n pairs. With no pairs left, V(0, 0) is 0."
    with suppress(Exception, SystemExit):  # further values only sharpen the advice
        for position in POSITIONS[len(given) :]:
            if (
                position[0] > LEAST_PAIRS
                or (more := _number(limit.call(solver, *position))) is None
            ):
                break
            given[position] = more
    if all(number == 2 for (pairs, known), number in given.items() if known < pairs):
        return f"{said} The max of a dictionary is its largest key. Take the max of its .values()."
    advice, explains_all = likely_slip(given, (n, k))
    advice = advice[:1].lower() + advice[1:]
    if explains_all:
        return f"{said} The likely slip: {advice}"
    moves = {move: worth for move, worth in move_values(n, k).items() if move}
    listed = " and ".join(f"the {m.label} has the value {brief(x)}" for m, x in moves.items())
    if advice:
        return (
            f"{said} Check your brackets, and compare your moves: {listed}. "
            f"This slip would explain some of your values, but not all: {advice}"
        )
    if any(abs(got - worth) < 1e-9 for worth in moves.values()):
        return f"{said} That is the value of a move that is not the best: {listed}."
    return f"{said} The positions that it leads to are right. Compare your moves: {listed}."


def mark_solver(solver: Solver) -> Marked:
    """Return the verdict on a solver: right, or its first wrong position and the likely slip."""
    if not callable(solver):
        raise TypeError(f"give the function itself, as in check_solver(V); got {quoted(solver)}")
    limit, given = StepLimit(), dict[tuple[int, int], Fraction]()

    def marked(verdict: Literal["right", "wrong", "unwritten"], text: str, pairs: int) -> Marked:
        hidden = " (What your solver printed is not shown. Call it yourself to see that.)"
        return Marked(verdict, text + hidden * limit.printed, pairs)

    right = "✓ Right at every position with up to {} pairs."
    for n, k in POSITIONS:
        if n == k == LEAST_PAIRS + 1:
            limit.lines = LINES_FOR_THE_REST
        try:
            got = limit.call(solver, n, k)
        except (Exception, SystemExit) as error:
            if isinstance(error, TooLong) and n > LEAST_PAIRS:
                slow = " Larger decks took too long to check."
                return marked("right", right.format(n - 1) + slow, n - 1)
            fault = _raised(error)
        else:
            if got is ... and not given:
                return marked("unwritten", "Not written yet: replace each ... with your code.", 0)
            if (number := _number(got)) is None:
                fault = f"your solver gives {quoted(got)}, which is not a number."
                fault += " Is a return missing?" * (got is None)
            else:
                given[n, k] = number
                if number == value(n, k):
                    continue
                fault = _differs(solver, given, limit)
        return marked("wrong", f"Not yet. At ({n}, {k}) {fault}", n - 1)
    return marked("right", right.format(MOST_PAIRS), MOST_PAIRS)

"""Marking a reader's own V(n, k) against the exact values. A verdict says only what was seen."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from linecache import getline
from numbers import Rational, Real
from traceback import walk_tb
from types import FrameType
from typing import Any, Literal

from ...common.checks import checked_int, quoted
from ...common.notation import brief, counted
from ...game.exact.values import move_values, value
from .slips import slip_that_gives
from .step_limit import DEPTH, StepLimit, TooDeep, TooLong, is_readers

MOST_PAIRS = 30
SLIPS_DIFFER_BY = 5  # pairs: the first pass is at (5, 4), and a solver with no cache gets that far
SLOW_OR_ENDLESS = "Your solver is slow, or it does not end."
NO_RETURN = "A function gives None when it ends with no return."

Solver = Callable[[int, int], Any]
Outcome = Literal["right", "wrong", "unfinished", "unwritten"]


@dataclass(frozen=True, repr=False)
class Marked:
    """A verdict, its words, and the number of pairs up to which every value was right."""

    verdict: Outcome
    text: str
    pairs: int

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __repr__(self) -> str:
        return self.text


def _positions(pairs: int) -> list[tuple[int, int]]:
    """Each comes after all that it leads to, so the first wrong one holds the slip."""
    return [(n, k) for n in range(pairs + 1) for k in range(n, -1, -1)]


def _number(thing: Any) -> Fraction | None:
    """Return the exact size of a finite number, and None for anything else."""
    if isinstance(thing, Real) and not isinstance(thing, bool):
        with suppress(ValueError, OverflowError):
            if isinstance(thing, Rational):
                return Fraction(int(thing.numerator), int(thing.denominator))
            return Fraction(float(thing))
    return None


def _place(frame: FrameType, line: int) -> str:
    """Return a line of the reader's code, with the position that it was working on."""
    said = f"line {line}, in {frame.f_code.co_name}"
    if code := getline(frame.f_code.co_filename, line).strip():
        said += f": “{code[:100]}”"
    n, k = (_number(frame.f_locals.get(name)) for name in "nk")
    return said if n is None or k is None else f"{said}, with n = {brief(n)} and k = {brief(k)}"


def _raised(error: BaseException) -> str:
    frames = error.stack if isinstance(error, TooDeep) else walk_tb(error.__traceback__)
    stack = [(frame, line) for frame, line in frames if is_readers(frame)]
    if isinstance(error, TooDeep):
        counts = Counter((frame.f_code, line) for frame, line in stack)
        often = max(counts.values()) // 2
        cycle = {(f.f_code, line): (f, line) for f, line in stack if counts[f.f_code, line] > often}
        places = "; and ".join(_place(*each) for each in list(cycle.values())[:3])
        return f"your solver went {DEPTH} calls deep, so I stopped it. It kept calling at {places}."
    said = f"{type(error).__name__}: {str(error)[:200]}".removesuffix(": ").rstrip(".")
    said = f"your solver raised an error. {said}."
    if stack:
        said += f" That was at {_place(*stack[-1])}."
    if "'ellipsis'" in said:
        said += " A ... is still in this cell or an earlier one. Replace it, and run that cell."
    return f"{said} {NO_RETURN}" if "'NoneType'" in said else said


def _slip(solver: Solver, limit: StepLimit, pairs: int) -> str:
    """Return advice on a slip that gives every one of the solver's values, or ""."""
    given = {}
    for position in _positions(max(pairs, SLIPS_DIFFER_BY)):
        try:
            number = _number(limit.call(solver, *position))
        except (Exception, SystemExit):
            return ""
        if number is None:
            return ""
        given[position] = number
    return slip_that_gives(given)


def _fault(solver: Solver, limit: StepLimit, n: int, k: int, got: Any) -> str:
    """Return what is wrong with what the solver gave at a position, or "" if it is right."""
    number, right = _number(got), value(n, k)
    if number is None:
        said = f"your solver gives {quoted(got)}, which is not a number."
        return f"{said} {NO_RETURN}" if got is None else said
    if number == right:
        return ""
    if abs(number - right) < 1e-9:
        return (
            f"your solver gives {float(number)}, which is very close to {brief(right)} but not "
            "exact. A float is rounded in this way: write Fraction(a, b), not a / b."
        )
    said = f"your solver gives {brief(number)}, but the value is {brief(right)}."
    if n == 0:
        return f"{said} With no pairs left, there is nothing to take."
    if k == n:
        return f"{said} With k = n you take all n pairs."
    if advice := _slip(solver, limit, n):
        return f"{said} {advice}"
    moves = {move: worth for move, worth in move_values(n, k).items() if move}
    listed = " and ".join(f"the {m.label} has the value {brief(x)}" for m, x in moves.items())
    if any(abs(number - worth) < 1e-9 for worth in moves.values()):
        return f"{said} That is the value of a move that is not the best: {listed}."
    return f"{said} It was right at the positions that this one leads to. Here {listed}."


def _marked(solver: Solver, pairs: int, limit: StepLimit) -> Marked:
    for n, k in _positions(pairs):
        done = max(n - 1, 0)
        try:
            got = limit.call(solver, n, k)
        except TooLong:
            said = f"Not finished. I stopped waiting at ({n}, {k}). {SLOW_OR_ENDLESS}"
            if done:
                said += f" It is right at every position with up to {counted(done, 'pair')}."
            return Marked("unfinished", said, done)
        except (Exception, SystemExit) as error:
            fault = _raised(error)
        else:
            if got is ... and n == 0:
                return Marked("unwritten", "Not written yet: replace each ... with your code.", 0)
            fault = _fault(solver, limit, n, k, got)
        if fault:
            return Marked("wrong", f"Not yet. At ({n}, {k}) {fault}", done)
    return Marked("right", f"✓ Right at every position with up to {counted(pairs, 'pair')}.", pairs)


def mark_solver(solver: Solver, pairs: int) -> Marked:
    """Return the verdict on a solver, in every position with up to `pairs` pairs."""
    if not callable(solver):
        raise TypeError(f"give the function itself, as in check_solver(V); got {quoted(solver)}")
    limit = StepLimit()
    marked = _marked(solver, checked_int(pairs, "pairs", 1, MOST_PAIRS), limit)
    if not limit.printed:
        return marked
    hidden = "(What your solver printed is not shown. Call it yourself to see that.)"
    return Marked(marked.verdict, f"{marked.text} {hidden}", marked.pairs)

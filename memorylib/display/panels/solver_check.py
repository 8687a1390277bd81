"""The verdict on a reader's own solver, in its colour."""

from ...course.answers.solver_check import MOST_PAIRS, Marked, Solver, mark_solver
from ..pictures.marks import BLUE, GREEN, ORANGE
from ..pictures.markup import callout

COLOURS = {"right": GREEN, "wrong": ORANGE, "unfinished": ORANGE, "unwritten": BLUE}


class Verdict(Marked):
    """True if the solver is right. `pairs` is the largest deck up to which it was seen to be."""

    def _repr_html_(self) -> str:
        return callout(self.text, COLOURS[self.verdict]).html


def check_solver(solver: Solver, /, *, pairs: int = MOST_PAIRS) -> Verdict:
    """Compare `solver(n, k)` with the classic game's exact values, up to `pairs` (at most 30).

    The verdict names the first wrong position, or the error and its line. It names a slip only
    if that slip gives all the solver's values. A solver that is too slow, or never ends, is
    "unfinished": one with no cache gets as far as `pairs=5`.

    >>> import memorylib as ml
    >>> check_solver(ml.value)
    ✓ Right at every position with up to 30 pairs.
    >>> check_solver(lambda n, k: n + 1).text[:60]
    'Not yet. At (0, 0) your solver gives 1, but the value is 0. '
    """
    marked = mark_solver(solver, pairs)
    return Verdict(marked.verdict, marked.text, marked.pairs)

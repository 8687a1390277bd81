"""The verdict on a reader's own solver, in its colour."""

from ...course.answers.solver_check import Marked, Solver, mark_solver
from ..pictures.marks import BLUE, GREEN, ORANGE
from ..pictures.markup import callout

COLOURS = {"right": GREEN, "wrong": ORANGE, "unwritten": BLUE}


class Verdict(Marked):
    """True if the solver is right. `pairs` is the largest deck up to which it was seen to be."""

    def _repr_html_(self) -> str:
        return callout(self.text, COLOURS[self.verdict]).html


def check_solver(solver: Solver, /) -> Verdict:
    """Compare a `solver`, V(n, k), with the exact values of the classic game, up to 30 pairs.

    Return a verdict that names the first wrong position, and the likely slip. A function that
    raises or never ends gets a verdict too. A slow one is checked as far as it gets.

    >>> import memorylib as ml
    >>> check_solver(ml.value)
    ✓ Right at every position with up to 30 pairs.
    >>> print(str(check_solver(lambda n, k: max(0, ml.value(n, k)))).replace(". ", ".\\n"))
    Not yet.
    At (2, 0) your solver gives 0, but the value is −2/3.
    Check your brackets, and compare your moves: the 2-move has the value −2/3.
    This slip would explain some of your values, but not all: there is no pass here.
    A pass needs two known cards.
    """
    marked = mark_solver(solver)
    return Verdict(marked.verdict, marked.text, marked.pairs)

"""The derivation of any position, with cases that open at a click."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...common.checks import checked_int
from ...common.notation import counted
from ...game.exact.values import solvable
from ...game.explanations.derivation import Derivation, explain
from ...game.rules import CLASSIC, Rules, known_needed, most_known
from .controls import Control, button, row
from .explore import Choice, Explorer, Slider

MOVES = {"best": None, "2-move": 2, "1-move": 1, "pass": 0}


class Opener(Explorer):
    """An explorer of derivations that keeps the trail of opened cases."""

    def __init__(self, n: int, k: int, most: int, rules: Rules) -> None:
        self._rules = rules
        self._trail: list[tuple[int, Derivation]] = []
        self._openers = [button(f"Open case {i}", partial(self._open, i)) for i in (1, 2, 3, 4)]
        self._back = button("Back", self._close)
        controls: dict[str, Slider | Choice] = {
            "n": Slider("pairs n", 1, most, n),
            "k": Slider("known cards k", 0, lambda n: most_known(n, rules), k),
            "move": Choice("Move", MOVES),
            "showing": Choice("Seen so far", {"no card yet": False, "a new card": True}),
        }
        super().__init__(self._start, 720 if rules.forgets(most) else 590, controls)
        self._settle()

    def _rows(self) -> list[Control]:
        return [*super()._rows(), row(*self._openers, self._back)]

    def _start(self, n: int, k: int, move: int | None, showing: bool) -> Any:
        problem = ""
        if showing and k == n:
            problem = "One card of every pair is known, so no card can be new. Make k smaller."
        elif showing and move == 0:
            problem = "It is too late to pass once a new card is showing. Choose another move."
        elif move is not None and k < known_needed(move):
            problem = f"That move needs {counted(known_needed(move), 'known card')}. Make k larger."
        self._trail = []
        if not problem:
            self._trail = [(0, explain(n, k, move, after_new_card=showing, rules=self._rules))]
        return [problem, self._page()] if problem else self._page()

    def _settle(self, values: Mapping[str, Any] | None = None) -> None:
        super()._settle(values)
        cases = self._trail[-1][1].cases if self._trail else ()
        for index, opener in enumerate(self._openers):
            opener.set(enabled=index < len(cases) and cases[index].after is not None)
        self._back.set(enabled=len(self._trail) > 1)

    def _page(self) -> list[Any]:
        path = " → ".join(f"case {number}" for number, _ in self._trail[1:])
        return [*([f"Inside {path}:"] if path else []), *(steps for _, steps in self._trail[-1:])]

    def _refit(self) -> None:
        self._screen.show(self._screen.content)  # drawing again would close the opened cases

    def _open(self, number: int) -> None:
        self._settle()  # a quick click can outrun the page
        if self._openers[number - 1].state["enabled"]:
            self._trail.append((number, self._trail[-1][1].open(number)))
            self._screen.show(self._page())
            self._settle()

    def _close(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self._screen.show(self._page())
            self._settle()


def derivations(n: int = 3, k: int = 1, *, most: int = 50, rules: Rules = CLASSIC) -> Opener:
    """Return sliders for n (up to `most`) and k, above that position's derivation under `rules`.

    >>> derivations(5, 4).controls["k"].value
    4
    """
    solvable(checked_int(most, "most", 1), 0, rules)
    start = solvable(checked_int(n, "n", 1, most), k, rules)
    return Opener(start.n, start.k, most, rules)

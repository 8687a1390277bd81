"""Running a lesson's cells, so that each result is that of a fresh run of the code on the page.

A cell starts from the names that the cells it needs have bound, and from nothing else. The last
run of such a cell is used again for as long as running it anew could make no difference.
"""

import ast
import builtins
import random
import sys
from collections.abc import Callable, Collection, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

from memorylib.common.progress import reported_to
from memorylib.course.lessonfiles.cells import imported_packages, without_set_up
from memorylib.display.panels.panel import Panel

from .fingerprints import fingerprint
from .needs import Names, names_in, needed, with_hidden_changes
from .outputs import Result, display
from .tracebacks import failure, register, summary
from .widgets import Widgets

BLOCKED = "This cell did not run, because it needs an earlier cell that has an error.\n"
ABSENT = "absent "  # before a name that could not be bound; the value is the package that it lacks
UNBOUND = object()
IMPORTS = ast.Import, ast.ImportFrom
INTERRUPTIONS = KeyboardInterrupt, ConnectionError  # which say nothing about the code


def _input(prompt: object = "") -> str:
    raise RuntimeError("a page cannot ask for input(); write the value into the code")


def _import(name: str, *details: Any, **options: Any) -> Any:
    return Widgets() if name == "ipywidgets" else __import__(name, *details, **options)


BUILTINS = vars(builtins) | {"input": _input, "display": display, "__import__": _import}


@dataclass(eq=False)
class _Run:
    """A cell's run: its code, the runs that it started from, and what it left."""

    source: str
    after: list["_Run"]
    bound: dict[str, Any]  # the names that it changed
    names: dict[str, Any]  # all the names, when it ended
    fingerprint: object


class CellRunner:
    """A lesson's code: for each cell, its source and whether it shows anything.

    `sources` is the code as the reader has it. The cells at the places `on_request` are slow, so
    while they are unchanged, only another of them makes one run first.
    """

    def __init__(self, cells: Sequence[tuple[str, bool]], on_request: Collection[int] = ()) -> None:
        self._cells, self._on_request = cells, on_request
        self.sources = [source for source, _ in cells]
        self._names: dict[str, Any] = {}  # one dict throughout, since functions hold on to it
        self._runs: dict[int, _Run] = {}
        self._panels: dict[int, tuple[Result, dict[str, Any]]] = {}  # each with its cell's names
        self._entered: int | None = None

    def needs(self, place: int) -> list[int]:
        """Return the places of the earlier cells that a cell needs."""
        unasked = () if place in self._on_request else self._on_request
        cells = with_hidden_changes(tuple(map(self._names_in, range(len(self.sources)))))
        earlier = [
            Names() if at in unasked and not self._edited(at) else cells[at] for at in range(place)
        ]
        return needed(self._names_in(place), earlier)

    def run(
        self,
        place: int,
        result: Result | None = None,
        ran: Callable[[int, Result], object] = lambda place, result: None,
    ) -> Result:
        """Run a cell, after the cells that it needs. `ran` is told of each of those that runs."""
        result, program = result or Result(), [*self.needs(place), place]
        self.enter(None)
        self._runs.pop(place, None)
        try:
            for at in program:
                shadowed = self._shadowed(at, program)
                if not shadowed and self._is_current(at):
                    continue
                error = self._step(at, own := result if at == place else Result(), result.progress)
                if shadowed and not error:
                    self._runs[at].fingerprint = None
                if at != place and not isinstance(error, INTERRUPTIONS):
                    ran(at, own)
                if at != place and error:
                    result.error, result.lacks = own.error, own.lacks
                    result.add(failure(error, place, BLOCKED))
                    break
        finally:
            for _, names in self._panels.values():  # a panel may be drawn again at any time
                self._names.update(names)
        return result

    def enter(self, place: int | None) -> None:
        """Give a cell's panels the names that the cell left, whatever has run since."""
        if place != self._entered:
            if self._entered in self._panels:
                self._panels[self._entered][1].update(self._names)
            if place in self._panels:
                self._names.update(self._panels[place][1])
            self._entered = place

    def _edited(self, place: int) -> bool:
        return self.sources[place] != self._cells[place][0]

    def _names_in(self, place: int) -> Names:
        return names_in(self.sources[place], *self._cells[place])

    def _shadowed(self, place: int, program: Sequence[int]) -> bool:
        """Return whether a later cell sets a name that this one's functions read, and may cache."""
        reads = self._names_in(place).reads_later
        return any(reads & self._names_in(later).sets for later in program if later > place)

    def _fingerprint(self, place: int, names: dict[str, Any]) -> object:
        if not self._names_in(place).mutates:
            return fingerprint(names)
        numpys = sys.modules.get("numpy.random")  # it may have seeded either global generator
        return fingerprint([names, random.getstate(), numpys and numpys.get_state()])

    def _is_current(self, place: int) -> bool:
        run = self._runs.get(place)
        return (
            run is not None
            and (run.source, run.after) == (self.sources[place], self._before(place))
            and run.fingerprint == self._fingerprint(place, run.names)
        )

    def _before(self, place: int) -> list[_Run]:
        return [self._runs[earlier] for earlier in self.needs(place) if earlier in self._runs]

    def _step(
        self, place: int, result: Result, progress: Callable[[str, float], None]
    ) -> BaseException | None:
        """Run one cell, and record that. Return its error, if the cells below cannot go on."""
        self._runs.pop(place, None)
        after = self._before(place)
        given = {name: value for run in after for name, value in run.bound.items()}
        before = {name: value for name, value in given.items() if value is not UNBOUND}
        self._names.clear()
        self._names.update(before, __name__="__main__", __builtins__=BUILTINS)
        try:
            with redirect_stdout(result), redirect_stderr(result), reported_to(progress):
                self._execute(place, result)
        except BaseException as error:
            result.error, result.lacks = summary(error), self._lacking(error)
            result.add(failure(error, place))
            as_written = not any(map(self._edited, [*self.needs(place), place]))
            needs_jupyter = as_written or self._lesson_imports(result.lacks)
            if isinstance(error, INTERRUPTIONS) or not needs_jupyter:
                return error
            for name in self._names_in(place).sets:
                if self._names.get(name) is before.get(name):
                    self._unbind(name, result.lacks)
        finally:
            names = {name: value for name, value in self._names.items() if value is not BUILTINS}
            if any(isinstance(thing, Panel) for thing in result.things):
                self._panels[place] = result, dict(names)
            elif not result.lacks:  # or the page goes on showing them
                self._panels.pop(place, None)
        bound = dict.fromkeys(before.keys() - names.keys(), UNBOUND)
        bound |= {name: new for name, new in names.items() if new is not before.get(name, UNBOUND)}
        mark = self._fingerprint(place, names)
        self._runs[place] = _Run(self.sources[place], after, bound, names, mark)
        return None

    def _lesson_imports(self, package: str) -> bool:
        return any(package in imported_packages(source) for source, _ in self._cells)

    def _unbind(self, name: str, package: str) -> None:
        self._names.pop(name, None)
        self._names[ABSENT + name] = package

    def _lacking(self, error: BaseException) -> str:
        if isinstance(error, ModuleNotFoundError) and "." not in (error.name or ""):
            return error.name or ""
        return self._names.get(f"{ABSENT}{error.name}", "") if isinstance(error, NameError) else ""

    def _execute(self, place: int, result: Result) -> None:
        source = self.sources[place]
        file = register(place, source)
        tree = ast.parse(without_set_up(source), file)
        for statement in tree.body:
            last = statement is tree.body[-1] and not source.rstrip().endswith(";")
            if last and isinstance(statement, ast.Expr):
                code = compile(ast.Expression(statement.value), file, "eval")
                if (thing := eval(code, self._names)) is not None:
                    result.display(thing)
            elif isinstance(statement, ast.Import):
                for alias in statement.names:
                    self._statement(ast.copy_location(ast.Import([alias]), statement), file, result)
            else:
                self._statement(statement, file, result)

    def _statement(self, statement: ast.stmt, file: str, result: Result) -> None:
        try:
            exec(compile(ast.Module([statement], []), file, "exec"), self._names)
        except ModuleNotFoundError as error:
            # A lesson's first cell may import matplotlib beside all that the other cells need.
            result.lacks = self._lacking(error)
            if not isinstance(statement, IMPORTS) or not self._lesson_imports(result.lacks):
                raise
            for alias in statement.names:
                self._unbind(alias.asname or alias.name.partition(".")[0], result.lacks)

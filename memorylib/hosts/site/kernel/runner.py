"""Running a lesson's cells, in one namespace as in a notebook."""

import ast
import io
from collections.abc import Callable, Collection, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from html import escape
from typing import Any

from memorylib.common.progress import reported_to
from memorylib.course.lessonfiles.cells import without_set_up

from .needs import needed
from .outputs import CELL, MORE, MOST_CHARACTERS, MOST_OUTPUTS, failure, plain, shown


@dataclass
class Result(io.TextIOBase):
    """What a cell has shown so far. While the cell runs, it also stands in for sys.stdout."""

    watcher: Callable[[str], object] = lambda html: None
    printer: Callable[[str], object] = lambda text: None  # is given what is added to `printed`
    room: int = MOST_CHARACTERS - len(MORE)
    things: list[Any] = field(default_factory=list)  # kept, so that their controls go on working
    parts: list[str] = field(default_factory=list)
    printed: str = ""
    error: str = ""
    lacks: str = ""  # the package that it needs, if pages do not have it

    @property
    def html(self) -> str:
        return "".join(self.parts) + (plain(self.printed) if self.printed.strip() else "")

    def write(self, text: str) -> int:
        """Pass on only what is new, and nothing past the limit, so that a loop stays quick."""
        if self.room > 0:
            kept, begun = text[: self.room], bool(self.printed.strip())
            self.room -= len(kept)
            kept += "" if self.room else MORE
            self.printed += kept
            if begun:
                self.printer(kept)
            elif self.printed.strip():
                self.watcher(self.html)
        return len(text)

    def add(self, html: str) -> None:
        self.parts, self.printed = [self.html, html], ""

    def display(self, *things: Any) -> None:
        for thing in things:
            if len(self.things) < MOST_OUTPUTS:
                self.things.append(thing)
                self.add(shown(thing) + (plain(MORE) if len(self.things) == MOST_OUTPUTS else ""))

    def progress(self, task: str, share: float) -> None:
        self.watcher(f'{self.html}<label>{escape(task)} <progress value="{share:.2f}"></label>')


def _no_input(prompt: object = "") -> str:
    raise RuntimeError("a page cannot ask for input(); write the value into the code")


class CellRunner:
    """A lesson's code: for each cell, its source and whether it shows anything.

    The cells at the places `on_request` are slow, so only another of them makes one run first.
    """

    def __init__(self, cells: Sequence[tuple[str, bool]], on_request: Collection[int] = ()) -> None:
        self._cells, self._on_request = cells, on_request
        self._names: dict[str, Any] = {"__name__": "__main__", "input": _no_input}
        self._absent: dict[str, str] = {}  # {a name that an import could not bind: its package}
        self._results: dict[int, Result] = {}
        self._sources: dict[int, str] = {}  # the code that each cell ran last

    def run(
        self,
        place: int,
        source: str | None = None,
        result: Result | None = None,
        edits: Sequence[str] = (),
    ) -> Result:
        """Run a cell, or a reader's version of it, after the earlier cells that it needs.

        Given `edits`, the code of every cell, those run as the reader has them.
        """
        source = self._cells[place][0] if source is None else source
        result, above = result or Result(), list(self._cells[:place])
        if edits:
            above = [(edit, shows) for edit, (_, shows) in zip(edits, above, strict=False)]
        try:
            for earlier in needed(source, above):
                code, ran = above[earlier][0], self._sources.get(earlier)
                unasked = earlier in self._on_request and place not in self._on_request
                if (ran is None or (edits and ran != code)) and not unasked:
                    quiet = Result(result.watcher, room=0)
                    try:
                        self._execute(code, quiet)
                    except ConnectionError:
                        raise
                    except Exception:
                        pass  # if it matters, this cell will fail too, and say so
                    self._results.setdefault(earlier, quiet)
                    self._sources[earlier] = code
            self._execute(source, result)
        except BaseException as error:
            result.error, result.lacks = failure(error), self._lacking(error)
            result.add(plain(result.error, "fault"))
        if not result.error or place in self._results:
            self._results[place], self._sources[place] = result, source
        return result

    def _lacking(self, error: BaseException) -> str:
        if isinstance(error, ModuleNotFoundError) and "." not in (error.name or ""):
            return error.name or ""
        return self._absent.get(error.name or "", "") if isinstance(error, NameError) else ""

    def _execute(self, source: str, result: Result) -> None:
        statements = ast.parse(without_set_up(source), CELL).body
        self._names["display"] = result.display
        with redirect_stdout(result), redirect_stderr(result), reported_to(result.progress):
            for statement in statements:
                last = statement is statements[-1] and not source.rstrip().endswith(";")
                if last and isinstance(statement, ast.Expr):
                    code = compile(ast.Expression(statement.value), CELL, "eval")
                    if (thing := eval(code, self._names)) is not None:
                        result.display(thing)
                else:
                    self._statement(statement, result)

    def _statement(self, statement: ast.stmt, result: Result) -> None:
        try:
            exec(compile(ast.Module([statement], []), CELL, "exec"), self._names)
        except ModuleNotFoundError as error:
            # A lesson's first cell may import matplotlib beside all that the other cells need.
            if not (isinstance(statement, ast.Import | ast.ImportFrom) and self._lacking(error)):
                raise
            if isinstance(statement, ast.Import) and len(statement.names) > 1:
                for alias in statement.names:
                    self._statement(ast.copy_location(ast.Import([alias]), statement), result)
                return
            result.lacks = self._lacking(error)
            for alias in statement.names:
                self._absent[alias.asname or alias.name.partition(".")[0]] = result.lacks

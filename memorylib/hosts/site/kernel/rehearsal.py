"""A run of a lesson at build time: how each cell looks when alive, and what it imports."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import memorylib
from memorylib.common.typesetting import fit_to, widths_wanted
from memorylib.course.lessonfiles.cells import show_calls
from memorylib.course.work.journal import Journal, use
from memorylib.course.work.storage import InMemory
from memorylib.display.panels.panel import Panel

from .links import to_pages
from .outputs import Result, bundle, shown
from .runner import CellRunner
from .session import Session

# What a page imports, or a reader's file may need, though no cell does.
ALSO = ["kernel.start", *(f"encodings.{name}" for name in ("cp437", "utf_8_sig", "utf_16"))]


def _import_the_library() -> None:
    """Import each of its modules that can do without numpy and the absent packages."""
    root = Path(memorylib.__file__).parent
    sys.modules["numpy"] = None  # type: ignore[assignment]  # which makes an import of it fail
    for path in sorted(root.rglob("[a-z]*.py")):
        with suppress(ImportError):
            import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
    del sys.modules["numpy"]


def _still(result: Result) -> str:
    if result.error or not any(isinstance(thing, Panel) for thing in result.things):
        return ""
    return "".join(
        bundle(thing)["text/html"] if isinstance(thing, Panel) else shown(thing)
        for thing in result.things
    )


class _NotYetHere:
    """A finder that refuses the packages, which a page does not have when its first game starts."""

    def find_spec(self, name: str, *_: object) -> None:
        if Path("/job/packages", name).is_dir():
            raise ConnectionError(name)


def _first_game(code: list[tuple[str, bool]]) -> int | None:
    for place, (source, _) in enumerate(code):
        if any(call.function == "board" for call in show_calls(source)):
            return place if _still(CellRunner(code).run(place)) else None
    return None


def first_games(job: str, begin_cell: Callable[[], object]) -> str:
    """Take each lesson's code. Return the place of its first board, if that needs no package.

    It must be called before anything has imported one.
    """
    for name in ALSO:
        import_module(name)
    sys.meta_path.insert(0, refusal := _NotYetHere())
    places = []
    for code in json.loads(job):
        Session(lambda message: None)
        begin_cell()
        places.append(_first_game(code))
    sys.meta_path.remove(refusal)
    return json.dumps(places)


def rehearse(job: str, begin_cell: Callable[[], object]) -> str:
    """Take [code, lessons, widths], and return the fields of each cell's `Rehearsed`, as JSON."""
    code, lessons, widths = json.loads(job)
    import_module("sympy")  # as every page does, sooner or later
    _import_the_library()
    Session(lambda message: None)
    records: list[dict[str, Any]] = []
    fitted: list[int] = []  # the cells that must run again, for a narrow window

    def run(cells: CellRunner, place: int, window: str) -> tuple[Result, str]:
        begin_cell()
        fit_to(widths[window])
        result = cells.run(place)
        return result, to_pages(result.html, lessons)

    cells = CellRunner(code)
    for place in range(len(code)):
        result, html = run(cells, place, "wide")
        still = to_pages(_still(result), lessons)
        if (widths_wanted or still) and not result.error:
            fitted.append(place)
        outcome = {"error": result.error, "lacks": result.lacks, "numpy": "numpy" in sys.modules}
        records.append({"wide": html, "narrow": html, "still": still, **outcome})
    use(Journal(InMemory()))
    cells = CellRunner(code)
    for place in fitted:
        result, html = run(cells, place, "narrow")
        if not result.error:
            records[place]["narrow"] = html
    return json.dumps(records)

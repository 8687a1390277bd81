"""A run of a lesson at build time: how each cell looks when alive, and what it imports."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import memorylib
from memorylib.course.journal import keep_in
from memorylib.course.storage import InMemory
from memorylib.panels.panel import Panel
from memorylib.typesetting import fit_to

from .cells import Cells, Result
from .links import to_pages
from .outputs import bundle, shown
from .session import Session
from .start import start  # noqa: F401  # a page imports it, so what it imports must be there

# What a reader's first click or first edit is likely to import, though no cell does.
LIKELY = "encodings.latin_1 encodings.utf_8_sig encodings.utf_16 encodings.cp437 statistics"
LAID_OUT = re.compile('<svg|<table|class="panel"')  # what may depend on the width


def _library_imports() -> None:
    """Import each module of the library that can do without numpy and the absent packages."""
    root = Path(memorylib.__file__).parent
    had = sys.modules.get("numpy")
    sys.modules["numpy"] = had  # type: ignore[assignment]  # None makes an import fail
    for path in sorted(root.rglob("[a-z]*.py")):
        with suppress(ImportError):
            import_module(".".join(path.relative_to(root.parent).with_suffix("").parts))
    if had is None:
        del sys.modules["numpy"]


def _still(result: Result) -> str:
    return "".join(
        bundle(thing)["text/html"] if isinstance(thing, Panel) else shown(thing)
        for thing in result.things
    )


def rehearse(job: str, begin_cell: Callable[[], object]) -> str:
    """Take [code, lessons, widths], and return the fields of each cell's `Rehearsed`, as JSON."""
    code, lessons, widths = json.loads(job)
    for name in LIKELY.split():
        import_module(name)
    _library_imports()
    Session(lambda message: None)
    records = []
    keep_in(InMemory())
    fit_to(widths["wide"])
    cells = Cells(code)
    for place in range(len(code)):
        begin_cell()
        result = cells.run(place)
        alive = any(isinstance(thing, Panel) for thing in result.things) and not result.error
        html = to_pages(result.html, lessons)
        records.append(
            {
                "wide": html,
                "narrow": html,
                "still": to_pages(_still(result), lessons) if alive else "",
                "error": result.error,
                "lacks": result.lacks,
                "numpy": "numpy" in sys.modules,
            }
        )
    keep_in(InMemory())
    fit_to(widths["narrow"])
    cells = Cells(code)
    for place, record in enumerate(records):
        if LAID_OUT.search(str(record["wide"])) and not record["error"]:
            begin_cell()
            if not (result := cells.run(place)).error:
                record["narrow"] = to_pages(result.html, lessons)
    return json.dumps(records)

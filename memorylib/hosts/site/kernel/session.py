"""The request handler of one open page. Each public method answers one kind of request."""

import json
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import count
from typing import Any

from memorylib.common.typesetting import fit_to
from memorylib.course.work.journal import Journal, journal, use
from memorylib.course.work.record import last_lesson
from memorylib.display.panels import controls
from memorylib.display.panels.controls.page import PageHost
from memorylib.display.panels.panel import refit_screens
from memorylib.display.panels.remembering import redraw_all

from .keeping import InBrowser
from .links import to_pages
from .outputs import Result
from .packs import gc_frozen
from .presenting import ForClass
from .runner import CellRunner


class Session:
    """`post` takes JSON to the page at once, even in the middle of a request."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post, self._lessons, self._cells = post, list[str](), CellRunner([])
        self._timers: dict[int, Callable[[], object]] = {}
        self._numbers = count(1)
        self._page, self._storage = PageHost(self._update, self._later), InBrowser()
        self._class: ForClass | None = None
        controls.use(self._page)
        self._journal = Journal(self._storage, self._storage.defer)
        use(self._journal)

    def answer(self, request: str) -> str:
        """Carry out {"ask": a method's name, ...its arguments}, and return the reply as JSON."""
        arguments = json.loads(request)
        try:
            reply = getattr(self, arguments.pop("ask"))(**arguments) or {}
        except KeyboardInterrupt:
            reply = {}
        except Exception as error:
            reply = {"fault": f"{type(error).__name__}: {error}"}
        facts = {"notice": journal().notice(), "unsaved": self._storage.unsaved}
        class_work = json.dumps(self._class.work) if self._class else None
        return json.dumps(reply | facts | {"classWork": class_work})

    def _update(self, message: dict[str, Any]) -> None:
        self._post(json.dumps(message | {"html": to_pages(message["html"], self._lessons)}))

    def _later(self, seconds: float, action: Callable[[], object]) -> None:
        self._timers[timer := next(self._numbers)] = action
        self._post(json.dumps({"timer": timer, "seconds": seconds}))

    # The lesson

    def open(
        self,
        file: str | None,
        cells: list[tuple[str, bool]],
        lessons: list[str],
        on_request: Sequence[int] = (),
    ) -> None:
        """Take a lesson's code, and note the visit."""
        self._cells, self._lessons = CellRunner(cells, on_request), lessons
        if file:
            journal().note("lessons", file)

    def import_sympy(self) -> None:
        """Import it now that its pack is here, so that no later request has to."""
        with gc_frozen():
            import_module("sympy")

    def needs(self, sources: list[str]) -> dict[str, Any]:
        """Take each cell's code as it is on the page, and say which earlier cells each needs."""
        self._cells.sources = sources
        return {"needs": [self._cells.needs(place) for place in range(len(sources))]}

    def run(self, cell: int, width: int, sources: list[str]) -> dict[str, Any]:
        """Run a cell, with pictures laid out for a width. Post the result of each that it needs."""
        fit_to(width)
        self._cells.sources, reads = sources, [self._storage.reads]

        def reply(place: int, result: Result) -> dict[str, Any]:
            reads.append(self._storage.reads)
            return {
                "cell": place,
                "program": [*self._cells.needs(place), place],
                "html": to_pages(result.html, self._lessons),
                "failed": bool(result.error),
                "lacks": result.lacks,
                "showsWork": reads[-1] > reads[-2],
            }

        watched = Result(lambda html: self._update({"cell": cell, "html": html}))
        watched.printer = lambda text: self._post(json.dumps({"cell": cell, "printed": text}))
        self._cells.run(cell, watched, lambda *ran: self._post(json.dumps(reply(*ran))))
        return reply(cell, watched)

    def fit(self, width: int) -> None:
        """Lay pictures out for another width from now on, and draw the panels again."""
        fit_to(width)
        redraw_all()
        refit_screens()

    def present(self, work: str | None) -> None:
        """Draw the panels from a class's work, which is "" at first; with None, the reader's."""
        self._class = None if work is None else ForClass(self._journal, work)
        use(Journal(self._class) if self._class else self._journal)
        redraw_all()

    def handle_input(
        self, control: int, value: Any = None, entered: bool = False, cell: int | None = None
    ) -> None:
        """Tell a control, which is in that cell, what the reader did."""
        self._cells.enter(cell)
        self._page.handle_input(control, value, entered=entered)

    def ring(self, timer: int) -> None:
        """Do what a panel put off."""
        self._timers.pop(timer)()

    # The reader's work. Files cross to and fro as Latin-1, which carries any bytes.

    def settle(self, stored: dict[str, str]) -> dict[str, Any]:
        """Take in what the browser has stored, and reply with what it should store."""
        before = dict(self._storage.files)
        files = self._storage.settle({name: x.encode("latin-1") for name, x in stored.items()})
        if self._storage.files != before:  # another tab has written
            redraw_all()
        return {"files": {name: x and x.decode("latin-1") for name, x in files.items()}}

    def settled(self, failure: str = "") -> dict[str, Any]:
        """Take how the transaction ended. Reply with a warning, and what came of `readers`."""
        saving = f"Your work is not being saved: {failure}. Press My work, and download it."
        if (outcome := self._storage.settled(failure)) and failure:
            redraw_all()
        return {"saving": failure and saving, "readers": outcome or None}

    def work(self) -> dict[str, Any]:
        """Reply with the reader's work, stored or not, and the lesson where they were last."""
        return {"work": (work := self._journal.work()), "last": last_lesson(work)}

    def readers(self, **request: Any) -> None:
        """Have the transaction that follows carry out a request about readers."""
        self._journal.readers(**request)

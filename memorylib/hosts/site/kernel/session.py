"""The request handler of one open page. Each public method answers one kind of request."""

import json
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import count
from typing import Any

from memorylib.common.typesetting import fit_to
from memorylib.course.work.journal import KEPT_AGAIN, Journal, journal, keep_in, not_kept
from memorylib.course.work.record import Work, encoded, last_lesson, new_name, parsed, submitted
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


def _portable(work: Work) -> Work:
    """Leave out "undo": it names a file that the other computer does not have."""
    return {key: part for key, part in work.items() if key != "undo"}


class Session:
    """`post` takes JSON to the page at once, even in the middle of a request."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post, self._lessons, self._cells = post, list[str](), CellRunner([])
        self._timers: dict[int, Callable[[], object]] = {}
        self._numbers, self._failing = count(1), False
        self._page, self._storage = PageHost(self._update, self._later), InBrowser()
        self._class: ForClass | None = None
        controls.use(self._page)
        keep_in(self._storage)

    def answer(self, request: str) -> str:
        """Carry out {"ask": a method's name, ...its arguments}, and return the reply as JSON."""
        arguments = json.loads(request)
        try:
            reply = getattr(self, arguments.pop("ask"))(**arguments) or {}
        except KeyboardInterrupt:
            reply = {}
        except Exception as error:
            reply = {"fault": f"{type(error).__name__}: {error}"}
        aside = journal().work().get("undo")  # the name of any work that is set aside
        facts = {"aside": aside, "notice": journal().notice(), "unsaved": self._storage.unsaved}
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
        self._class = None if work is None else ForClass(Journal(self._storage), work)
        keep_in(self._class or self._storage)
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
        return {"files": {name: content.decode("latin-1") for name, content in files.items()}}

    def settled(self, failure: str = "") -> dict[str, Any]:
        """Take how the transaction ended. Reply with a notice if saving has failed or recovered."""
        (self._storage.roll_back if failure else self._storage.commit)()
        was_failing, self._failing = self._failing, bool(failure)
        if self._failing == was_failing:
            return {}
        return {"saving": not_kept(failure) if failure else KEPT_AGAIN}

    def summary(self) -> dict[str, Any]:
        """Say where the reader was last."""
        return {"last": last_lesson(journal().work())}

    def download(self) -> dict[str, Any]:
        """Reply with the work as a file, the same as a notebook's."""
        return {"file": encoded(_portable(journal().work())).decode("latin-1")}

    def load(self, file: str) -> dict[str, Any]:
        """Add the work in a file to this browser's, or reply with why not."""
        try:
            work = parsed(file.encode("latin-1"))
        except ValueError as error:
            return {"refused": str(error)}
        renamed = new_name(journal().work()["name"], work["name"])
        journal().take_in(_portable(work))
        answers = len(submitted(work)["answers"])
        return {"answers": answers, "guesses": len(work["guesses"]), "renamed": renamed}

    def afresh(self, with_code: bool = False) -> dict[str, Any]:
        """Set all the work aside, if it can be stored."""
        if not self._failing:
            journal().start_over(with_code=with_code)
        return {"done": not self._failing}

    def undo(self) -> None:
        """Bring it back."""
        journal().undo()

"""Running a long job in short steps, so that a panel still handles clicks."""

from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic

from .controls import Callback, later

# The work stops this often, for this long. In a notebook clicks arrive on a thread that the
# interrupt button does not reach.
SLICE_SECONDS, PAUSE_SECONDS = 0.1, 0.01


class Slices:
    """One job at a time. At each pause `report` is told the share that is done."""

    def __init__(self, report: Callable[[float], None], done: Callback) -> None:
        self._report, self._done = report, done
        self._job: Iterator[float] | None = None

    def start(self, job: Iterator[float]) -> None:
        """Drop any earlier job for this one, which yields its share done between short steps."""
        self._job = job
        self._work(job)

    def stop(self) -> None:
        """Drop the job."""
        self._job = None

    def _work(self, job: Iterator[float]) -> None:
        if job is not self._job:
            return
        due = monotonic() + SLICE_SECONDS
        for share in job:
            if monotonic() > due:
                self._report(share)
                if later(PAUSE_SECONDS, partial(self._work, job)):
                    return
                due = monotonic() + SLICE_SECONDS
        self._done()

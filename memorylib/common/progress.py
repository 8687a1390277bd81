"""Progress reporting. A bar appears only once a computation has run for half a second."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic
from typing import Any, Self, TypeVar

DELAY_SECONDS, EVERY_SECONDS = 0.5, 0.2

Item = TypeVar("Item")
Listener = Callable[[str, float], object]  # is told the task, and the share of it that is done


@dataclass
class _Audience:
    listener: Listener
    due: float


_audience: ContextVar[_Audience | None] = ContextVar("audience", default=None)


@contextmanager
def reported_to(listener: Listener) -> Iterator[None]:
    """Tell a listener of all progress inside this block, in place of printing a bar."""
    before = _audience.set(_Audience(listener, monotonic() + DELAY_SECONDS))
    try:
        yield
    finally:
        _audience.reset(before)


class Task:
    """A `with` block of `total` steps. Unless somebody listens it prints a bar, and wipes it."""

    def __init__(self, name: str, total: int) -> None:
        self._name, self._total = name, total
        self._bar: Any = None
        # Tasks share their listener's clock, because many short ones make a long wait.
        self._audience = _audience.get() or _Audience(self._print, monotonic() + DELAY_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def reach(self, done: float) -> None:
        """Note how many steps are done. This is cheap enough for an inner loop."""
        if monotonic() >= self._audience.due:
            self._audience.listener(self._name, done / self._total)
            self._audience.due = monotonic() + EVERY_SECONDS

    def _print(self, name: str, share: float) -> None:
        in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
        if not (in_notebook or (sys.stderr and sys.stderr.isatty())):
            return  # a file or a pipe: nobody is watching
        if self._bar is None:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # its monitor is a thread, and a browser's Python has none
            self._bar = tqdm(
                desc=name,
                initial=share,
                total=1,
                leave=False,
                position=0,  # a notebook cannot move up a line, so a task in a task overwrites it
                bar_format="{desc}: {percentage:3.0f}% |{bar:24}| {elapsed}",
                # A notebook paints stderr red, as if something had gone wrong.
                file=sys.stdout if in_notebook else sys.stderr,
            )
        self._bar.n = share
        self._bar.refresh()


def progress(items: Sequence[Item], task: str) -> Iterator[Item]:
    """Yield the items, as the steps of a task."""
    with Task(task, len(items)) as running:
        for done, item in enumerate(items):
            running.reach(done)
            yield item

"""A progress bar that appears only once a computation has kept the reader waiting."""

import sys
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import TypeVar

DELAY_SECONDS = 1.0

Item = TypeVar("Item")


def progress(items: Sequence[Item], task: str) -> Iterator[Item]:
    """Yield the items, with a bar that is wiped when they are done."""
    due = monotonic() + DELAY_SECONDS
    for done, item in enumerate(items):
        if monotonic() >= due:
            yield from _with_bar(items, done, task)
            return
        yield item


def _with_bar(items: Sequence[Item], done: int, task: str) -> Iterator[Item]:
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its monitor is a thread, and JupyterLite has none
    yield from tqdm(
        items[done:],
        desc=task,
        initial=done,
        total=len(items),
        leave=False,
        bar_format="{desc}: {percentage:3.0f}% |{bar:24}| {elapsed}",
        # A notebook paints stderr red, as if something had gone wrong.
        file=sys.stdout if "IPython" in sys.modules else sys.stderr,
    )

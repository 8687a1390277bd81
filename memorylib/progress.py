"""A progress bar that appears only once a computation has kept the reader waiting."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

from tqdm import tqdm

DELAY_SECONDS = 1.0

Item = TypeVar("Item")


def progress(items: Sequence[Item], task: str) -> Iterator[Item]:
    """Yield the items, with a bar that is wiped when they are done."""

    tqdm.monitor_interval = 0  # its monitor is a thread, and JupyterLite has none
    yield from tqdm(
        items,
        desc=task,
        delay=DELAY_SECONDS,
        leave=False,
        bar_format="{desc}: {percentage:3.0f}% |{bar:24}| {elapsed}",
        # A notebook paints stderr red, as if something had gone wrong.
        file=sys.stdout if "IPython" in sys.modules else sys.stderr,
    )

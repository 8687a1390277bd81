"""A limit on what one cell can print. The plugin installs it in each lesson's kernel.

JupyterLab keeps and draws all output, so an endless loop that prints would freeze the tab.
"""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

MOST_CHARACTERS = 20_000
MORE = "\n… and more, which is not shown. If the code does not end, press ■ in the toolbar.\n"


class _Limited:
    """A stream's `write`, which drops whatever is past the limit."""

    def __init__(self, write: Callable[[str], object]) -> None:
        self.unlimited, self._room = write, MOST_CHARACTERS

    def __call__(self, text: str) -> int:
        if self._room:
            kept = text[: self._room]
            self._room -= len(kept)
            self.unlimited(kept if self._room else kept + MORE)
        return len(text)


def _limit() -> None:
    for stream in sys.stdout, sys.stderr:
        vars(stream)["write"] = _Limited(stream.write)


def _lift() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream.write, _Limited):
            vars(stream)["write"] = stream.write.unlimited


@cache
def install(shell: Any) -> None:
    """Limit each run of a cell, and each action of a widget, in this IPython shell."""
    # Not once and for all: IPython replaces `write` for each cell, and then puts the old one back.
    shell.events.register("pre_execute", _limit)
    shell.events.register("post_execute", _lift)

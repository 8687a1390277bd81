"""Recognising unedited lessons and cells, of any release, by their hashes."""

import builtins
import hashlib
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from .cells import global_names, read_cells
from .handouts import for_any_pack

# {"lessons": [fingerprint, ...], "cells": [digest of a code cell, ...]}; the rebuild adds to both.
# It lies in the package: nothing in a reader's folder can say that a cell is ours.
EDITIONS = Path(__file__).with_name("editions.json")


def digest(source: str) -> str:
    """Return a name for this exact text."""
    return hashlib.sha256(source.encode(errors="backslashreplace")).hexdigest()[:32]


def fingerprint(content: bytes) -> str | None:
    """Return a name for a notebook's words and code, which running and saving do not change."""
    if (cells := read_cells(content)) is None:
        return None
    # Shift+Enter on the last cell adds an empty one.
    written = [(c.type, c.source.replace("\r\n", "\n").rstrip()) for c in cells if c.source.strip()]
    return digest(json.dumps(written))


@cache
def ours(kind: str) -> frozenset[str]:
    """Return all the "lessons" or all the "cells" that the course has ever had."""
    return frozenset(json.loads(EDITIONS.read_bytes())[kind])


def is_ours(source: str) -> bool:
    """Return whether some code is, to the letter, a cell that the course has or once had."""
    return digest(for_any_pack(source)) in ours("cells")


def may_run(sources: Sequence[str]) -> list[bool]:
    """Return, for each code cell in turn, whether it may run by itself.

    It must be ours to the letter, and need nothing from a cell that is held back or gone.

    >>> may_run(["open('mine', 'w')"])
    [False]
    """
    at_hand = {*vars(builtins), "display"}  # a kernel has `display`, though this process may not
    verdicts = []
    for source in sources:
        sets, reads, _ = global_names(source) or (set(), set(), set())
        runs = is_ours(source) and reads <= at_hand | sets
        at_hand = at_hand | sets if runs else at_hand - sets
        verdicts.append(runs)
    return verdicts

"""Telling our own lessons and cells, of this release or an earlier one, from a reader's."""

import builtins
import hashlib
import json
import symtable
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from .handouts import for_any_pack

# {"lessons": [fingerprint, ...], "cells": [digest of a code cell, ...]}; the rebuild adds to both.
# It lies in the package: nothing in a reader's folder can say that a cell is ours.
EDITIONS = Path(__file__).with_name("editions.json")


def digest(source: str) -> str:
    """Return a name for this exact text."""
    return hashlib.sha256(source.encode(errors="backslashreplace")).hexdigest()[:32]


def cells_of(content: bytes) -> list[tuple[str, str]] | None:
    """Return each cell's kind and text, or None if the bytes are not a notebook."""
    try:
        return [(c["cell_type"], "".join(c["source"])) for c in json.loads(content)["cells"]]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None


def fingerprint(content: bytes) -> str | None:
    """Return a name for a notebook's words and code, which running and saving do not change."""
    if (cells := cells_of(content)) is None:
        return None
    # Shift+Enter on the last cell adds an empty one.
    written = [(kind, text.replace("\r\n", "\n").rstrip()) for kind, text in cells if text.strip()]
    return digest(json.dumps(written))


@cache
def ours(kind: str) -> frozenset[str]:
    """Return all the "lessons" or all the "cells" that the course has ever had."""
    return frozenset(json.loads(EDITIONS.read_bytes())[kind])


def _names(source: str) -> tuple[set[str], set[str]]:
    """Return the names that a cell sets, and the ones that it takes from other cells."""
    try:
        top = symtable.symtable(source, "cell", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set(), set()
    sets = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    reads: set[str] = set()
    tables = [top]
    while tables:
        table = tables.pop()
        tables += table.get_children()
        reads |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return sets, reads - sets


def may_run(sources: Sequence[str]) -> list[bool]:
    """Return, for each code cell in turn, whether it may run by itself.

    It must be ours to the letter, and need nothing from a cell that is held back or gone.

    >>> may_run(["open('mine', 'w')"])
    [False]
    """
    at_hand, verdicts = set(vars(builtins)), []
    for source in sources:
        sets, needs = _names(source)
        runs = digest(for_any_pack(source)) in ours("cells") and needs <= at_hand
        at_hand = at_hand | sets if runs else at_hand - sets
        verdicts.append(runs)
    return verdicts

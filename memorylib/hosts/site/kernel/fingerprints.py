"""Noticing that objects have been changed in place."""

import pickle
import zlib
from contextlib import suppress
from types import ModuleType, SimpleNamespace
from typing import Any

from memorylib.display.panels.panel import Panel


class _Pickler(pickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        """Write only the hash of code, of a module or panel, and of an immutable value."""
        by_value = thing.__class__.__hash__ is not object.__hash__
        opaque = callable(thing) or isinstance(thing, Panel | ModuleType)
        if thing is not int and (opaque or by_value):
            with suppress(TypeError):  # it is unhashable
                return int, (hash(thing),)
        return NotImplemented


def fingerprint(things: object) -> object:
    """Return a value that stays equal for as long as the objects are known to be unchanged.

    >>> deck = [1, 2]
    >>> before = fingerprint(deck)
    >>> fingerprint(deck) == before, deck.pop(), fingerprint(deck) == before
    (True, 2, False)
    """
    sums: list[int] = []
    try:
        _Pickler(SimpleNamespace(write=lambda data: sums.append(zlib.crc32(data))), 5).dump(things)
    except Exception:  # there is no looking inside a generator, for one
        return object()
    return sums

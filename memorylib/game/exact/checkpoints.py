"""A table that is computed row by row, and caches only some rows to save memory."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ...common.progress import progress

T = TypeVar("T")

ALWAYS_KEPT = 52
CHECKPOINT_EVERY = 50
RECENT = 12


class Rows(Generic[T]):
    """Row n of a recurrence, computed from row n - 1 on demand.

    A row is stored only once it is complete, so an interrupt leaves nothing wrong behind. Small
    rows, checkpoints and the latest few stay: all the rows up to 1000 would fill 400 MB.
    """

    def __init__(self, first: T, step: Callable[[int, T], T]) -> None:
        self._rows = {0: first}
        self._step = step

    def __getitem__(self, n: int) -> T:
        rows = self._rows
        row = rows.get(n)
        if row is not None:
            return row
        kept = {m: r for m, r in rows.copy().items() if _stays(m, n)}
        start = max(m for m in kept if m < n)
        row, self._rows = kept[start], kept
        for m in progress(
            range(start + 1, n + 1), "Solving 1 pair" if n == 1 else f"Solving {n} pairs"
        ):
            row = self._step(m, row)
            if _stays(m, n):
                kept[m] = row
        return row


def _stays(row: int, wanted: int) -> bool:
    return row <= ALWAYS_KEPT or row % CHECKPOINT_EVERY == 0 or abs(wanted - row) <= RECENT

"""Atomic file writes, and the words for a failure."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
PAUSES = (0.02, 0.05, 0.1, 0.3)  # seconds


def reason(error: Exception) -> str:
    """Return why a file could not be used, in words for a reader."""
    return getattr(error, "strerror", None) or str(error)


def retried(action: Callable[[], T]) -> T:
    """Retry after a PermissionError: Windows raises one while a virus scanner has the file open."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def write_whole(path: Path, content: bytes) -> None:
    """Write all or nothing. Half a file would later look like a reader's own, and be kept."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        with draft.open("rb+") as written:  # or a power cut could keep the name and lose the bytes
            os.fsync(written.fileno())
        retried(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)

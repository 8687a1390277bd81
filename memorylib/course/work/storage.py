"""Storage back ends for the reader's work: a folder, or memory."""

import errno
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any, Protocol

from ...common.files import retried, write_whole

LOCK, PATIENCE_SECONDS = ".my-work.lock", 5


class Storage(Protocol):
    """Named files. Any of these may raise OSError."""

    def read(self, name: str) -> bytes | None:
        """Return a file's bytes, or None if there is no such file."""

    def write(self, name: str, content: bytes) -> None:
        """Replace a file, whole or not at all."""

    def locked(self) -> AbstractContextManager[Any]:
        """Keep every other writer waiting."""


class InMemory:
    """Storage that ends with the process: for scripts, tests and stills."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, content: bytes) -> None:
        self.files[name] = content

    def locked(self) -> AbstractContextManager[Any]:
        return self._lock


class InFolder:
    """Storage beside the lessons, which the kernels of several open lessons share."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._patience: float = PATIENCE_SECONDS

    def read(self, name: str) -> bytes | None:
        try:
            return retried((self.folder / name).read_bytes)
        except FileNotFoundError:
            return None

    def write(self, name: str, content: bytes) -> None:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        write_whole(path, content)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as held:
            if sys.platform != "emscripten":  # a browser's Python has no locks
                from filelock import FileLock

                if not os.access(self.folder, os.W_OK):  # or the lock would wait for it
                    raise PermissionError(errno.EACCES, "the folder is read-only")
                # The system frees this lock when its holder is killed. Some drives have no locks,
                # and there it is better to save without one, and not to wait for it again.
                try:
                    held.enter_context(FileLock(self.folder / LOCK, timeout=self._patience))
                    self._patience = PATIENCE_SECONDS
                except (NotImplementedError, OSError):
                    self._patience = 0
            yield

"""Storage back ends for the reader's work: a folder, or memory."""

import errno
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from ...common.files import retried, write_whole

FILE, LOCK, PATIENCE_SECONDS = "my-work.json", ".my-work.lock", 5


class InMemory:
    """Storage that ends with the process: for scripts, tests and stills."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, content: bytes) -> None:
        self.files[name] = content

    def remove(self, name: str) -> None:
        self.files.pop(name, None)

    def names(self) -> list[str]:
        return list(self.files)

    def locked(self) -> AbstractContextManager[Any]:
        return nullcontext()


class InFolder:
    """Storage beside the lessons, which several kernels share. Any method may raise OSError."""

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
        if path.parent != self.folder:  # a folder of lessons that has moved is not made again
            path.parent.mkdir(exist_ok=True)
        write_whole(path, content)

    def remove(self, name: str) -> None:
        retried(lambda: (self.folder / name).unlink(missing_ok=True))

    def names(self, pattern: str = "*.json") -> list[str]:
        """Return the names of the files that match, those in `earlier/` too."""
        found = [*self.folder.glob(pattern), *self.folder.glob(f"earlier/{pattern}")]
        return sorted(path.relative_to(self.folder).as_posix() for path in found)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep every other writer waiting."""
        from filelock import FileLock, Timeout  # a page's Python has no filelock

        if not os.access(self.folder, os.W_OK):  # or the lock would wait for it
            raise PermissionError(errno.EACCES, "the folder is read-only")
        with ExitStack() as held:
            try:  # the system frees this lock when its holder is killed
                held.enter_context(FileLock(self.folder / LOCK, timeout=self._patience))
                self._patience = PATIENCE_SECONDS
            except Timeout:
                self._patience = 0  # or every key that is typed would wait as long
                raise OSError(errno.EBUSY, "another program is using the file") from None
            except (NotImplementedError, OSError):
                pass  # this drive has no locks
            for name in self.names(".my-work*.part"):  # what a writer left when it was killed
                with suppress(OSError):
                    self.remove(name)
            yield


Storage = InMemory | InFolder

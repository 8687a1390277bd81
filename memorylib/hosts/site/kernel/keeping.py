"""The storage back end for IndexedDB, which every tab of the site shares."""

from typing import Any

from memorylib.course.work.journal import FILE
from memorylib.course.work.record import SECTIONS, blank, encoded, merged, parsed
from memorylib.course.work.storage import InMemory


class InBrowser(InMemory):
    """A copy of the stored files, because Python cannot wait for the browser to read or write.

    After each change the worker opens a transaction, and stores what `settle` returns.
    """

    def __init__(self) -> None:
        super().__init__()
        self.reads = 0
        self._stored: dict[str, bytes] = {}
        self._read_last: dict[str, bytes] = {}

    @property
    def unsaved(self) -> bool:
        """Whether there are changes to store."""
        return self.files != self._stored

    def read(self, name: str) -> bytes | None:
        self.reads += 1
        return super().read(name)

    def settle(self, stored: dict[str, bytes]) -> dict[str, bytes]:
        """Take in what is stored now, and return the files to write over it."""
        ours = {name: new for name, new in self.files.items() if new != self._stored.get(name)}
        if FILE in ours and stored.get(FILE) not in (None, self._stored.get(FILE)):
            try:
                ours[FILE] = encoded(merged(parsed(stored[FILE]), self._news()))
            except ValueError:  # not ours to write over; the journal will say why
                del ours[FILE]
        self.files, self._stored, self._read_last = stored | ours, stored | ours, stored
        return ours

    def roll_back(self) -> None:
        """Note that the files from the last `settle` were not stored, so the next returns them."""
        self._stored = self._read_last

    def commit(self) -> None:
        """Note that they were stored."""
        self._read_last = self._stored

    def _news(self) -> dict[str, Any]:
        """Return only what changed here, so that work which another tab set aside stays aside."""
        work = parsed(self.files[FILE])
        try:
            before = parsed(self._stored.get(FILE, b""))
        except ValueError:
            before = blank()
        news = blank() | {key: part for key, part in work.items() if part != before.get(key)}
        for section in SECTIONS:
            entries = news[section].items()
            news[section] = {key: new for key, new in entries if new != before[section].get(key)}
        return news

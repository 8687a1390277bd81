"""The storage back end for IndexedDB, which every tab of the site shares."""

from contextlib import suppress
from typing import Any

from memorylib.course.work import readers
from memorylib.course.work.record import SECTIONS, Work, blank, encoded, merged, parsed
from memorylib.course.work.storage import FILE, InMemory


def _work(content: bytes | None) -> Work:
    with suppress(ValueError):
        return parsed(content or b"")
    return blank()


class InBrowser(InMemory):
    """A copy of the stored files, because Python cannot wait for the browser to read or write.

    After each change the worker opens a transaction, and stores what `settle` returns. `FILE` stays
    one reader's here: if another tab changes reader, it stands for the file that was set aside.
    """

    def __init__(self) -> None:
        super().__init__()
        self.reads = 0
        self._request: dict[str, Any] = {}
        self._outcome: dict[str, Any] = {}
        self._stored: dict[str, bytes] = {}
        self._read_last: dict[str, bytes] = {}

    @property
    def unsaved(self) -> bool:
        """Whether there are changes to store."""
        return self.files != self._stored or bool(self._request)

    def read(self, name: str) -> bytes | None:
        self.reads += 1
        return super().read(name)

    def defer(self, request: Any) -> dict[str, Any]:
        """Keep a request about readers for the next transaction. The page tells what came of it."""
        self._request = request
        return {}

    def settle(self, stored: dict[str, bytes]) -> dict[str, bytes | None]:
        """Take in what is stored now, and return the files to write over it; None deletes one."""
        if not (home := self._home(stored)):
            return {}
        ours = {name: new for name, new in self.files.items() if new != self._stored.get(name)}
        seen = stored if home == FILE else stored | {FILE: stored[home]}
        if FILE in ours and seen.get(FILE) not in (None, self._stored.get(FILE)):
            try:
                ours[FILE] = encoded(self._with_our_changes(parsed(seen[FILE])))
            except ValueError:  # not ours to write over; the journal will say why
                del ours[FILE]
        self.files, self._stored, self._read_last = seen | ours, seen | ours, seen
        new = InMemory()
        new.files = stored | {home if name == FILE else name: ours[name] for name in ours}
        self._outcome = self._request and readers.answer(new, self._request)
        return {n: new.read(n) for n in stored | new.files if new.read(n) != stored.get(n)}

    def settled(self, failure: str) -> dict[str, Any]:
        """Take how the transaction ended, and return what came of the request, if there was one."""
        request, outcome, self._request, self._outcome = self._request, self._outcome, {}, {}
        self._stored = self._read_last = self._read_last if failure else self._stored
        if failure and request:  # memory alone will do, unless some work is to be set aside
            enough = ["rename"] if self._stored else ["rename", "load", "remove"]
            refusal = {"error": failure}
            outcome = readers.answer(self, request) if request["do"] in enough else refusal
        return {key: outcome[key] for key in ("did", "error") if key in outcome}

    def _home(self, stored: dict[str, bytes]) -> str | None:
        """Return the stored file that is this page's reader's, or None if they have removed it."""
        code = _work(self._stored.get(FILE)).get("id")
        if not code or _work(stored.get(FILE)).get("id", code) == code:
            return FILE
        return next((name for name in stored if _work(stored[name]).get("id") == code), None)

    def _with_our_changes(self, stored: Work) -> Work:
        """Return the stored work with what changed here, which never includes whose work it is."""
        work, before = parsed(self.files[FILE]), _work(self._stored.get(FILE))
        news: Work = blank() | {"name": "" if work["name"] == before["name"] else work["name"]}
        for part in SECTIONS:
            for key, entry in work[part].items():
                if entry != (old := before[part].get(key)):
                    changed_there_too = stored[part].get(key) != old
                    (news if changed_there_too else stored)[part][key] = entry
        return merged(stored, news)

"""Reading and updating the reader's saved work. A storage error becomes a notice."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from ...common.settings import stills_wanted
from .record import (
    MOST_TRIES,
    Damaged,
    Entry,
    Section,
    TooNew,
    Work,
    begun,
    blank,
    encoded,
    grew_from,
    merged,
    parsed,
    submitted,
    typed_over,
    with_try,
)
from .storage import InFolder, InMemory, Storage

FILE = "my-work.json"
LONGEST_TRY = 500
KERNELS = ("ipykernel", "pyodide_kernel")
KEPT_AGAIN = "Saving works again. All that you did meanwhile is saved too."


def not_kept(why: str) -> str:
    """Return the notice that saving has failed."""
    return f"What you do here will not be kept: {why}."


class Journal:
    """A reader's work. Each change reads the file afresh under a lock, so that none is lost."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.keeping = True  # whether the last attempt to use the file worked
        self._unsaved = blank()  # what could not be written; the next change tries again
        self._notices: list[str] = []
        self._last_read: tuple[bytes | None, Work] = None, blank()

    @property
    def shared(self) -> bool:
        """Whether another process may change the work without telling this one."""
        return isinstance(self._storage, InFolder) and sys.platform != "emscripten"

    def notice(self) -> str:
        """Return what the reader must be told about their file. Each thing is returned once."""
        new, self._notices = self._notices, []
        return " ".join(new)

    def work(self) -> Work:
        """Return all the work so far."""
        try:
            return self._read()
        except Damaged:
            return self._change(lambda work: work)
        except (OSError, TooNew) as error:
            self._not_kept(error)
            return merged(self._last_read[1], self._unsaved)

    def save_again(self) -> None:
        """Write what could not be written before, if that is possible now."""
        if not self.keeping:
            self._change(lambda work: work)

    def entry(self, section: Section, key: str) -> Entry:
        """Return one entry, which is empty if there is none yet."""
        return dict(self.work()[section].get(key, {}))

    def note(self, section: Section, key: str, **fields: Any) -> None:
        """Set some fields of one entry."""
        self._amend(section, key, lambda entry: fields)

    def add_try(self, exercise: str, text: str) -> None:
        """Add an answer as it was typed, unless it only repeats the last one."""
        self._amend("answers", exercise, lambda entry: with_try(entry, text[:LONGEST_TRY]))

    def keep_draft(self, box: str, text: str | None, *, mine: str | None, is_answer: bool) -> None:
        """Store what is in a box. Text that is not `mine`, the caller's last, is kept beside it."""

        def typed(draft: Entry) -> Entry:
            fields: Entry = {"text": text and text[:LONGEST_TRY], "is_answer": is_answer}
            if draft.get("text") != mine and (replaced := typed_over(draft, text)):
                fields["replaced"] = replaced
            return fields

        self._amend("drafts", box, typed)

    def keep_sentence(self, question: str, text: str, *, mine: str | None) -> None:
        """Store a written answer as the last try. One that is not `mine` stays before it."""

        def written(entry: Entry) -> Entry:
            *earlier, last = entry.get("tries") or [""]
            earlier += [] if last == mine or grew_from(text, last) else [last]
            return {"tries": [*earlier, text[:LONGEST_TRY]][-MOST_TRIES:]}

        self._amend("answers", question, written)

    def hand_in(self, name: str) -> None:
        """Make each unchecked answer a try, and add a name and, the first time, a random code."""
        self._change(lambda work: {"id": os.urandom(8).hex()} | submitted(work) | {"name": name})

    def take_in(self, other: Work) -> None:
        """Add work from elsewhere to this."""
        self._change(lambda work: merged(work, other))

    def start_over(self, *, with_code: bool = False) -> None:
        """Set all the work aside, under a name that the new file keeps as "undo".

        `with_code`: the reader has edited code, which is kept elsewhere and is work too.
        """

        def cleared(work: Work) -> Work:
            if not (begun(work) or with_code):
                return work | {"lessons": {}}  # a second press must not bury the first
            return blank() | {"undo": self._set_aside("my-work", encoded(work))}

        self._change(cleared)

    def undo(self) -> None:
        """Bring back what `start_over` set aside, and keep what has been done since."""

        def restored(work: Work) -> Work:
            name = str(work.pop("undo", ""))
            try:
                ours = name == f"earlier/{Path(name).name}"
                return merged(parsed((ours and self._storage.read(name)) or b""), work)
            except ValueError:
                self._notices.append(f"Nothing came back: {name} is gone or damaged.")
                return work

        self._change(restored)

    def _amend(self, section: Section, key: str, fields: Callable[[Entry], Entry]) -> None:
        def amended(work: Work) -> Work:
            entry = work[section].get(key, {})
            entry = entry | fields(entry) | {"at": round(time.time(), 3)}
            return work | {section: work[section] | {key: entry}}

        self._change(amended)

    def _read(self) -> Work:
        if (content := self._storage.read(FILE)) != self._last_read[0]:
            self._last_read = content, blank() if content is None else parsed(content)
        return merged(self._last_read[1], self._unsaved)

    def _change(self, change: Callable[[Work], Work]) -> Work:
        try:
            with self._storage.locked():
                try:
                    work = self._read()
                except Damaged as error:
                    name = self._set_aside("my-work-damaged", self._storage.read(FILE) or b"")
                    said = f"{FILE} could not be read ({error}), so it was set aside as {name}."
                    self._notices.append(said)
                    work = self._unsaved
                work = change(work)
                self._storage.write(FILE, encoded(work))
            self._unsaved = blank()
            if not self.keeping:
                self.keeping = True
                self._notices.append(KEPT_AGAIN)
        except (OSError, TooNew) as error:
            self._not_kept(error)
            work = self._in_memory(change)
        return work

    def _in_memory(self, change: Callable[[Work], Work]) -> Work:
        try:
            self._unsaved = change(self._read())
        except (OSError, ValueError):
            with suppress(OSError):  # work that cannot be set aside is not cleared
                self._unsaved = change(merged(self._last_read[1], self._unsaved))
        return self._unsaved

    def _set_aside(self, stem: str, content: bytes) -> str:
        names = (f"earlier/{stem}-{number}.json" for number in count(1))
        name = next(name for name in names if self._storage.read(name) in (None, content))
        self._storage.write(name, content)
        return name

    def _not_kept(self, error: Exception) -> None:
        if isinstance(error, TooNew):
            why = f"{FILE} is left as it is, because {error}. Update the course to use it"
        else:
            why = f"{FILE} cannot be written ({getattr(error, 'strerror', None) or 'it is in use'})"
        if self.keeping:
            self.keeping = False
            self._notices.append(not_kept(why))


_journals: list[Journal] = []


def keep_in(storage: Storage) -> None:
    """Keep the reader's work there from now on."""
    _journals[:] = [Journal(storage)]


def journal() -> Journal:
    """Return the reader's journal: in a notebook, the one in the notebook's folder."""
    if not _journals:
        in_a_notebook = any(name in sys.modules for name in KERNELS) and not stills_wanted()
        keep_in(InFolder(Path.cwd()) if in_a_notebook else InMemory())
    return _journals[0]

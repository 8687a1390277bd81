"""Reading and updating the reader's saved work. A storage error becomes a notice."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ...common.files import reason
from ...common.settings import stills_wanted
from . import readers
from .record import (
    Damaged,
    Entry,
    Section,
    TooNew,
    Work,
    begun,
    blank,
    encoded,
    merged,
    owned,
    parsed,
    submitted,
    typed_over,
    with_try,
)
from .storage import FILE, InFolder, InMemory, Storage

LONGEST_TRY = 500
KEPT_AGAIN = "Saving works again. All that you did meanwhile is saved too."


class Journal:
    """A reader's work. Each change reads the file afresh under a lock, so that none is lost.

    `answer` takes the requests about readers, where the storage cannot carry them out at once.
    """

    def __init__(self, storage: Storage, answer: Callable[[Entry], Entry] | None = None) -> None:
        self._storage, self._answer = storage, answer or partial(readers.answer, storage)
        self.shared = isinstance(storage, InFolder)  # other processes change it, and do not say so
        # Who has logged in to JupyterHub. Binder is a Hub too, but makes its names up.
        self._login = "" if "BINDER_REPO_URL" in os.environ else os.getenv("JUPYTERHUB_USER", "")
        self.trouble = ""  # what to tell the reader, for as long as saving fails
        self._unsaved = blank()  # all the work, meanwhile; the next change tries again
        self._spare = ""  # the file that has a copy of that
        self._notices: list[str] = []
        self._last_read: tuple[bytes | None, Work] = None, blank()

    def notice(self) -> str:
        """Return what the reader must be told about their file. Each thing is returned once."""
        new, self._notices = self._notices, []
        return " ".join(new)

    def work(self) -> Work:
        """Return all the work so far."""
        if self.trouble:  # a read that fails is slow, so it is left to `save_again`
            return self._unsaved
        try:
            return self._read()
        except (OSError, Damaged, TooNew):
            return self._change(lambda work: work)

    def save_again(self) -> None:
        """Write what could not be written before, if that is possible now."""
        if self.trouble:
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
            tries = entry.get("tries") or [""]
            if tries[-1] == mine or tries[-1].strip() in text:
                tries = tries[:-1]
            return with_try({"tries": tries}, text[:LONGEST_TRY])

        self._amend("answers", question, written)

    def hand_in(self, name: str) -> None:
        """Make each unchecked answer a try, note the open sheets, and set the name."""
        self._change(lambda work: submitted(work) | {"name": name})

    def readers(self, **request: Any) -> dict[str, Any]:
        """List or change the readers, as `readers.answer` does."""
        return self._answer(request)

    def _amend(self, section: Section, key: str, fields: Callable[[Entry], Entry]) -> None:
        def amended(work: Work) -> Work:
            entry = work[section].get(key, {})
            entry = entry | fields(entry) | {"at": round(time.time(), 3)}
            return work | {section: work[section] | {key: entry}}

        self._change(amended)

    def _read(self) -> Work:
        if (content := self._storage.read(FILE)) != self._last_read[0]:
            self._last_read = content, blank() if content is None else parsed(content)
        code = self._last_read[1].get("id")
        if code and code != self._unsaved.get("id", code):  # the spare file keeps the last reader's
            self._unsaved, self._spare = blank(), ""
        return merged(self._last_read[1], self._unsaved)

    def _change(self, change: Callable[[Work], Work]) -> Work:
        try:
            with self._storage.locked():
                try:
                    work = self._read()
                except Damaged as error:
                    content = self._storage.read(FILE) or b""
                    name = readers.set_aside(self._storage, content, "my-work-damaged")
                    said = f"{FILE} could not be read ({error}), so it was set aside as {name}."
                    self._notices.append(said)
                    work = merged(self._last_read[1], self._unsaved)
                work = owned(change(work), self._login)
                self._storage.write(FILE, encoded(work))
        except (OSError, TooNew) as error:
            cure = "Update the course" if isinstance(error, TooNew) else "Keep this lesson open"
            self.trouble = f"Your work is not being saved in {FILE}: {reason(error)}. {cure}."
            return self._hold(change)
        if self._spare:
            with suppress(OSError):
                self._storage.remove(self._spare)
        if self.trouble:
            self._notices.append(KEPT_AGAIN)
        self._unsaved, self._spare, self.trouble = blank(), "", ""
        return work

    def _hold(self, change: Callable[[Work], Work]) -> Work:
        """Change the work in memory, and in a file that needs no lock and outlasts the kernel."""
        with suppress(OSError, ValueError):
            self._read()
        self._unsaved = change(merged(self._last_read[1], self._unsaved))
        self._spare = self._spare or f"my-work-unsaved-{os.urandom(4).hex()}.json"
        if begun(self._unsaved):  # or every visit would leave a file
            with suppress(OSError):
                self._storage.write(self._spare, encoded(self._unsaved))
        return self._unsaved


_journals: list[Journal] = []


def use(new: Journal) -> None:
    """Make it the reader's journal from now on."""
    _journals[:] = [new]


def journal() -> Journal:
    """Return the reader's journal: in a notebook, the one in the notebook's folder."""
    if not _journals:
        shell: Any = "ipykernel" in sys.modules and sys.modules["IPython"].get_ipython()
        # A kernel starts in its notebook's folder, and a startup file or a cell may then leave it.
        in_notebook = shell and not stills_wanted()
        use(Journal(InFolder(Path(shell.starting_dir)) if in_notebook else InMemory()))
    return _journals[0]

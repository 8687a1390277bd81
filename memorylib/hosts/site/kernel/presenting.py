"""The storage back end while a lesson is presented: a class's work, apart from the teacher's."""

from memorylib.course.work.journal import Journal
from memorylib.course.work.record import Entry, blank, encoded, parsed
from memorylib.course.work.storage import FILE, InMemory
from memorylib.display.panels.tallies import LABELS


class ForClass(InMemory):
    """Work in the usual format, marked "class". It starts from `kept`, if that can be read.

    Tallies are a class's wherever they are typed, so they stay in the teacher's journal. A class
    sees those typed since it "began", which is a time that New class puts in `kept`.
    """

    def __init__(self, teachers: Journal, kept: str) -> None:
        super().__init__()
        self._teachers = teachers
        try:
            self.work = parsed(kept.encode(errors="replace")) | {"class": True}
        except ValueError:
            self.work = blank() | {"class": True}

    def read(self, name: str) -> bytes | None:
        return encoded(self.work | {"tallies": self._tallies()}) if name == FILE else None

    def _tallies(self) -> dict[str, Entry]:
        tallies, began = self._teachers.work()["tallies"], self.work.get("began", 0)
        return {game: entry for game, entry in tallies.items() if entry.get("at", 0) >= began}

    def write(self, name: str, content: bytes) -> None:
        work, shown = parsed(content), self._tallies()
        self.work = work | {"tallies": {}}
        for game, entry in work["tallies"].items():
            if entry != shown.get(game):  # all three, or an earlier class's would remain
                self._teachers.note("tallies", game, **{key: entry.get(key, 0) for key in LABELS})

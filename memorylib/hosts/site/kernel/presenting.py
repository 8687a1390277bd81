"""The storage back end while a lesson is presented: a class's work, apart from the teacher's."""

from memorylib.course.work.journal import Journal
from memorylib.course.work.record import blank, encoded, parsed
from memorylib.course.work.storage import FILE, InMemory


class ForClass(InMemory):
    """Work in the usual format, marked "class". It starts from `kept`, if that can be read.

    Tallies are a class's wherever they are typed, so they stay in the teacher's journal.
    """

    def __init__(self, teachers: Journal, kept: str) -> None:
        super().__init__()
        self._teachers = teachers
        try:
            self.work = parsed(kept.encode(errors="replace")) | {"class": True}
        except ValueError:
            self.work = blank() | {"class": True}

    def read(self, name: str) -> bytes | None:
        tallies = self._teachers.work()["tallies"]
        return encoded(self.work | {"tallies": tallies}) if name == FILE else None

    def write(self, name: str, content: bytes) -> None:
        work = parsed(content)
        self.work = work | {"tallies": {}}
        if work["tallies"] != self._teachers.work()["tallies"]:
            self._teachers.take_in(blank() | {"tallies": work["tallies"]})

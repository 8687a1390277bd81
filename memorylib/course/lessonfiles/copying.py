"""Copying the lessons to a reader's folder, without ever losing their work."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ...common.files import write_whole
from ..work.record import TooNew
from .cells import Cell
from .editions import fingerprint, is_ours, ours
from .handouts import HOMEWORK_LESSON, PACK_FILE, edition, lacks_solutions, pack_notebook

# {"format": 1, "copied": {file name: SHA-256 of the bytes that we wrote}}; other keys are ignored.
RECORD, FORMAT = ".memorylib.json", 1
EARLIER, NEWER = "earlier", "new-"
# A lecturer publishes such a folder with git, and a pull would put their work over the students'.
NOT_FOR_GIT = b"my-work*\n.my-work*\nmemory-*.json\nearlier/\n.ipynb_checkpoints/\n"


def lessons() -> list[Path]:
    """Return the lessons in order: from the installed package, or from a clone."""
    package = Path(__file__).resolve().parents[2]
    for folder in (package / "lessons", package.parent / "notebooks"):
        if found := sorted(folder.glob("[0-9][0-9]*-*.ipynb")):
            return found
    raise FileNotFoundError(f"the lessons are missing from {package}; install the course again")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass
class Copied:
    """What a reader is told of: each is a list of file names, or {a lesson: another file}."""

    updated: dict[str, str] = field(default_factory=dict)  # where the run copy went, if anywhere
    restored: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    beside: dict[str, str] = field(default_factory=dict)  # the newer lesson, put there just now


def _read_record(folder: Path) -> dict[str, str]:
    try:
        record = json.loads((folder / RECORD).read_bytes())
        version = record.get("format")
        if not (isinstance(version, int) and version > FORMAT):
            return dict(record["copied"])
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}  # the lessons themselves still tell whether they are ours
    raise TooNew(
        f"a newer version of the course made it ({RECORD} has format {version}), so nothing "
        "was changed. Update the course, or name another folder"
    )


class _Folder:
    """A reader's folder, and our record of what we wrote in it."""

    def __init__(self, path: Path) -> None:
        self.path, self.copied, self.report = path, _read_record(path), Copied()

    def place(self, name: str, fresh: bytes) -> bool:
        """Make a file the fresh lesson; return False, and leave it, if the reader edited it."""
        target = self.path / name
        present = target.read_bytes() if target.exists() else None
        if present is None:
            write_whole(target, fresh)
        elif present == fresh:
            pass
        elif _digest(present) == self.copied.get(name):
            write_whole(target, fresh)
            self.report.updated[name] = ""
        elif fresh.startswith(present.rstrip(b"\0")):  # empty, or a copy that was cut off
            write_whole(target, fresh)
            self.report.restored.append(name)
        elif fingerprint(present) not in ours("lessons") | {fingerprint(fresh)}:
            return False
        elif self.copied.get(name) != _digest(fresh) or fingerprint(present) != fingerprint(fresh):
            self.report.updated[name] = self.set_aside(name, present)
            write_whole(target, fresh)
        self.copied[name] = _digest(fresh)
        return True

    def set_aside(self, name: str, content: bytes) -> str:
        (self.path / EARLIER).mkdir(exist_ok=True)
        stem = Path(name).stem
        names = (f"{EARLIER}/{stem}{f'-{n}' if n > 1 else ''}.ipynb" for n in count(1))
        free = next(name for name in names if not (self.path / name).exists())
        write_whole(self.path / free, content)
        return free

    def put_beside(self, name: str, fresh: bytes) -> None:
        """Put a newer lesson beside an edited one, once: the reader may well delete it."""
        if _digest(fresh) in (was for file, was in self.copied.items() if _lesson_in(file) == name):
            return
        names = (f"{NEWER * n}{name}" for n in count(1))
        self.report.beside[name] = beside = next(new for new in names if self.place(new, fresh))
        if not self.report.updated.get(beside):
            self.report.updated.pop(beside, None)


def _lesson_in(file: str) -> str:
    """Return a file's name without the marks of a newer lesson put beside an edited one."""
    return re.sub(f"^({NEWER})+", "", file)


def has_solutions(folder: Path) -> bool:
    """Return whether a folder's lessons are to have their solutions. Once without, always so."""
    return not any(lacks_solutions(folder / lesson.name) for lesson in lessons())


def copy_lessons(path: Path, *, solutions: bool = True) -> Copied:
    """Copy, mend or update the lessons. One that the reader has edited is never touched."""
    if not has_solutions(path):
        solutions = False
    elif not solutions and any((path / lesson.name).exists() for lesson in lessons()):
        raise ValueError("it has lessons with their solutions already; name a new folder")
    path.mkdir(parents=True, exist_ok=True)
    folder = _Folder(path)
    if not folder.copied and not (path / ".gitignore").exists():
        with suppress(OSError):
            write_whole(path / ".gitignore", NOT_FOR_GIT)
    before = dict(folder.copied)
    try:
        for lesson in lessons():
            fresh = edition(lesson, solutions)
            if not folder.place(lesson.name, fresh):
                folder.report.kept.append(lesson.name)
                folder.put_beside(lesson.name, fresh)
    finally:
        if folder.copied != before:
            record = {"format": FORMAT, "copied": folder.copied}
            with suppress(OSError):  # a read-only folder that is up to date needs no record
                write_whole(path / RECORD, json.dumps(record, indent=1).encode())
    return folder.report


def lessons_in(path: Path) -> dict[str, str]:
    """Return {file: the lesson that it is} for the notebooks at the top of a folder.

    A lesson says which it is in its metadata. Copies from the first releases do not: such a file
    has a lesson's name, and either we copied it there, or it has a cell of ours.
    """
    found, names, copied = {}, [lesson.name for lesson in lessons()], _read_record(path)
    for file in sorted(path.glob("*.ipynb")):
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            notebook, name = json.loads(file.read_bytes()), _lesson_in(file.name)
            if mark := notebook["metadata"].get("memorylib"):
                if mark["format"] == 1:
                    found[file.name] = str(mark["lesson"])
            elif name in names or PACK_FILE.fullmatch(name):
                code = (Cell.of(cell).source for cell in notebook["cells"])
                if file.name in copied or any(map(is_ours, code)):
                    found[file.name] = name
    return found


def original(lesson: str, solutions: bool) -> bytes:
    """Return the course's own version of a lesson or of a pack's notebook, by its file name."""
    files = {path.name: path for path in lessons()}
    if PACK_FILE.fullmatch(lesson):
        return pack_notebook(files[HOMEWORK_LESSON], Path(lesson).stem.removeprefix("homework-"))
    if lesson not in files:
        raise ValueError("the installed course has no such lesson")
    return edition(files[lesson], solutions)


def restore_lesson(file: Path, lesson: str) -> str:
    """Put our `lesson` in an edited file. Return where the reader's went, or "" if unedited."""
    fresh = original(lesson, not lacks_solutions(file))
    if fingerprint(present := file.read_bytes()) == fingerprint(fresh):
        return ""
    earlier = _Folder(file.parent).set_aside(file.name, present)
    write_whole(file, fresh)
    return earlier

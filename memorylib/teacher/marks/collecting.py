"""Finding the hand-ins in a folder or a zip, however a school's system has wrapped them."""

import io
import os
import re
import zlib
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from mimetypes import guess_type
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ...common.progress import progress
from ...course.work.pasted import pasted_in, unpacked
from ...course.work.record import MOST_BYTES, Damaged, TooNew, Work
from ...course.work.storage import FILE
from .hand_ins import ASK, NotAHandIn, read_hand_in

MOST_FILES, MOST_ZIPS_DEEP, MOST_FOLDERS_DEEP = 20_000, 4, 20
MOST_INNER_ZIP, MOST_IN_ALL = 200_000_000, 500_000_000  # bytes
INNER_ZIP_DISCOUNT = 10  # a student's zip is mostly photos, which are unpacked but not parsed
ZIP = b"PK\x03\x04", b"PK\x05\x06"
OTHER_ARCHIVES = ".tar", ".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar"
MEDIA = "image/", "video/", "audio/", "application/pdf"
CLUTTER = re.compile(r"\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini|site-packages|node_modules|pkgs")
# {a folder: the file beside which it holds work that was set aside, or the course's own source}
SKIPPED = {"earlier": FILE} | dict.fromkeys(["memorylib", "tests", "tools", "docs"], "start.py")
OFFICE = {"[Content_Types].xml", "mimetype"}  # a .docx or an .odt is a zip as well
UNREADABLE = (OSError, EOFError, ValueError, BadZipFile, NotImplementedError, zlib.error)


class TooMuch(Exception):
    """The delivery as a whole is past a limit."""


@dataclass(frozen=True)
class _File:
    path: str
    size: int
    open: Callable[[], IO[bytes]]


def _on_disk(name: str, path: Path) -> _File:
    return _File(name, path.stat().st_size, lambda: path.open("rb"))


def _is_skipped(path: str, paths: Container[str]) -> bool:
    parts = path.split("/", MOST_FOLDERS_DEEP)
    besides = ("/".join([*parts[:n], SKIPPED[it]]) for n, it in enumerate(parts) if it in SKIPPED)
    return any(map(CLUTTER.fullmatch, parts)) or any(it in paths for it in besides)


def _name_in_zip(member: ZipInfo) -> str:
    name = member.filename.replace("\\", "/")
    with suppress(UnicodeError):  # a Mac writes UTF-8, and does not say so
        return name if member.flag_bits & 0x800 else name.encode("cp437").decode()
    return name


def _open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise Damaged("it needs a password; unzip it first")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # only these unpack a bit at a time
        raise Damaged("it is packed in an unusual way; unzip it first")
    return archive.open(member)


def _is_media(path: str) -> bool:
    return (guess_type(f"file{PurePosixPath(path).suffix}")[0] or "").startswith(MEDIA)


def _to_read(files: list[_File]) -> int:
    """Return the bytes in the files that may be hand-ins, to judge by their names and sizes."""
    small = (file for file in files if file.size <= MOST_BYTES)
    return sum(it.size for it in small if not (_is_media(it.path) or it.path.endswith(".ipynb")))


def _excess(files: int, size: int) -> str:
    if files > MOST_FILES:
        return f"it holds more than {MOST_FILES:,} files and folders"
    return f"it has over {MOST_IN_ALL // 10**6} MB to read" if size > MOST_IN_ALL else ""


class Delivery:
    """What is in a folder, a zip or one file. Past a limit on the whole, it raises TooMuch."""

    def __init__(self, source: Path) -> None:
        self.works: list[tuple[str, Work]] = []  # each after its path
        self.unusable: list[tuple[str, str]] = []  # what may be a hand-in, and what is wrong
        self.others: list[str] = []
        self._notebooks, self._files, self._bytes = list[str](), 0, 0
        if not (source.is_dir() or source.is_file()):
            raise ValueError(f"there is no folder or zip called {source}")
        files = self._in_folder(source) if source.is_dir() else [_on_disk(source.name, source)]
        self._take_all(list(files), 0)
        beside = {path.rpartition("/")[0] for path, _ in self.works if path.endswith(FILE)}
        if any(path.rpartition("/")[0] in beside for path in self._notebooks):
            self.others += self._notebooks  # lessons in home folders, and not sent by mistake
        else:
            self.unusable += [(path, f"it is a notebook; {ASK}") for path in self._notebooks]

    def _count(self, files: int = 0, size: int = 0) -> None:
        self._files, self._bytes = self._files + files, self._bytes + size
        if excess := _excess(self._files, self._bytes):
            raise TooMuch(excess)

    def _in_folder(self, folder: Path, above: str = "") -> Iterator[_File]:
        """List a folder. A link is not followed, and a pipe or a device is not opened."""
        if above.count("/") > MOST_FOLDERS_DEEP:
            raise TooMuch(f"its folders are more than {MOST_FOLDERS_DEEP} deep")
        with os.scandir(folder) as listing:
            entries = {entry.name: entry for entry in islice(listing, MOST_FILES + 1)}
        self._count(len(entries))
        for name, entry in sorted(entries.items()):
            path = above + name
            try:
                if _is_skipped(name, entries):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    yield from self._in_folder(Path(entry), f"{path}/")
                elif entry.is_file(follow_symlinks=False):
                    yield _on_disk(path, Path(entry))
                else:
                    self.unusable.append((path, "it is a link, or not an ordinary file"))
            except OSError as error:
                self.unusable.append((path, f"it cannot be opened ({error.strerror})"))

    def _in_zip(self, archive: ZipFile, above: str) -> list[_File]:
        if OFFICE & set(archive.namelist()):
            raise NotAHandIn
        named = [(_name_in_zip(member), member) for member in archive.infolist()]
        names = {name for name, _ in named}
        files = [
            _File(above + name, member.file_size, partial(_open_member, archive, member))
            for name, member in sorted(named, key=lambda each: each[0])
            if not (name.endswith("/") or _is_skipped(name, names))
        ]
        if excess := _excess(len(named), _to_read(files)):
            raise Damaged(excess)  # one student's huge zip is no reason to refuse the class
        self._count(len(named))
        return files

    def _take_all(self, files: list[_File], depth: int) -> None:
        """Read some files, which lie inside that many zips."""
        self._notebooks += [file.path for file in files if file.path.endswith(".ipynb")]
        files = [file for file in files if not file.path.endswith(".ipynb")]
        self._count(size=_to_read(files))
        for file in progress(files, "Reading"):
            try:
                self._take(file, depth)
            except NotAHandIn:
                self.others.append(file.path)
            except (Damaged, TooNew) as error:
                self.unusable.append((file.path, str(error)))
            except UNREADABLE as error:
                why = getattr(error, "strerror", None) or "a damaged zip"
                self.unusable.append((file.path, f"it cannot be opened ({why})"))

    def _read(self, path: str, content: bytes) -> None:
        """Read a hand-in, or else each one that has been pasted into the file as text."""
        try:
            self.works.append((path, read_hand_in(path, content)))
        except (Damaged, NotAHandIn):
            if not (texts := pasted_in(content)):
                raise
            self._count(len(texts))
            for number, text in enumerate(texts, 1):
                name = f"{path}, hand-in {number}" if len(texts) > 1 else path
                try:
                    self._count(size=len(file := unpacked(text)))
                    self.works.append((name, read_hand_in(".json", file)))
                except (Damaged, TooNew) as error:
                    self.unusable.append((name, str(error)))

    def _take(self, file: _File, depth: int) -> None:
        with file.open() as opened:
            start = opened.read(4)
            if start not in ZIP:
                if file.path.lower().endswith(OTHER_ARCHIVES):
                    raise Damaged("it is an archive, but not a zip; unpack it, or ask for a zip")
                if not start.startswith(b"{") and (file.size > MOST_BYTES or _is_media(file.path)):
                    raise NotAHandIn
                if file.size > MOST_BYTES or _is_media(file.path):
                    self._count(size=min(file.size, MOST_BYTES))
                self._read(file.path, start + opened.read(MOST_BYTES))
                return
            if depth >= MOST_ZIPS_DEEP:
                raise Damaged(f"zips inside zips are read only {MOST_ZIPS_DEEP} deep")
            if depth and file.size > MOST_INNER_ZIP:
                raise Damaged(f"it is a zip of over {MOST_INNER_ZIP // 10**6} MB; unzip it first")
            if depth and file.size > MOST_BYTES:
                self._count(size=file.size // INNER_ZIP_DISCOUNT)
            # Every jump back in a packed file would unpack it again from its start.
            whole = io.BytesIO(start + opened.read(MOST_INNER_ZIP)) if depth else opened
            with ZipFile(whole) as archive:
                self._take_all(self._in_zip(archive, f"{file.path}/"), depth + 1)

"""Whose work it is. `my-work.json` is the present reader's, and the others' files are kept by it.

Changing reader swaps files. Two files are merged only if they are one reader's.
"""

from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import count
from typing import Any

from ...common.files import reason
from .record import Work, begun, blank, checked_name, encoded, merged, owned, parsed, same_name
from .storage import FILE, Storage


def set_aside(storage: Storage, content: bytes, stem: str = "my-work") -> str:
    """Store a file in `earlier/`, under a name that is free, and return that name."""
    names = (f"earlier/{stem}-{number}.json" for number in count(1))
    name = next(name for name in names if storage.read(name) in (None, content))
    storage.write(name, content)
    return name


def kept(storage: Storage) -> dict[str, Work]:
    """Return {file: work} for what was set aside, and for copies such as a cloud drive leaves."""
    found = {}
    for name in storage.names():
        with suppress(OSError, ValueError):
            ours = name != FILE and fnmatchcase(name, "*my-work*.json")
            if ours and begun(work := parsed(storage.read(name) or b"")):
                found[name] = work
    return found


def _names_agree(first: Work, second: Work) -> bool:
    return not (first["name"] and second["name"]) or same_name(first["name"], second["name"])


def _one_readers(first: Work, second: Work) -> bool:
    """The code alone is not enough: in format 1, everybody at one computer had the same."""
    return "id" in first and first["id"] == second.get("id") and _names_agree(first, second)


def _swap(storage: Storage, present: Work, work: Work, file: str = "") -> None:
    """Make `work`, which may be the kept `file`, the present work, with all else of that reader."""
    own = {name: w for name, w in kept(storage).items() if name == file or _one_readers(w, work)}
    for other in own.values():
        work = merged(other, work)
    if _one_readers(present, work):
        work = merged(work, present)
    elif begun(present):
        set_aside(storage, encoded(present))
        if work.get("id") == present["id"]:
            del work["id"]
    storage.write(FILE, encoded(owned(work)))
    for name in own:
        storage.remove(name)


def _carry_out(storage: Storage, present: Work, request: Any) -> str:
    match request:
        case {"reader": code} if code != present["id"]:
            raise ValueError("the reader was changed in another tab")
        case {"do": "choose", "file": str(file)}:
            if file not in (others := kept(storage)):
                raise ValueError("that work is no longer here")
            _swap(storage, present, others[file], file)
        case {"do": "new", "name": str(name)}:
            _swap(storage, present, blank() | {"name": name and checked_name(name)})
        case {"do": "rename", "name": str(name)}:
            storage.write(FILE, encoded(present | {"name": checked_name(name)}))
        case {"do": "remove"}:
            storage.write(FILE, encoded(owned(blank())))
            for name in (name for name, w in kept(storage).items() if _one_readers(w, present)):
                storage.remove(name)
        case {"do": "load", "content": str(content), "mine": bool() | None as mine}:
            work = parsed(content.encode("latin-1"))
            likely = work.get("id") == present["id"] or _names_agree(work, present)
            if likely and begun(present) and not _one_readers(work, present):
                if mine is None:
                    return "ask"
                if mine:
                    work |= {"id": present["id"], "name": present["name"] or work["name"]}
            _swap(storage, present, work)
        case _:
            raise ValueError("that is not a request about readers")
    return str(request["do"])


def answer(storage: Storage, request: object) -> dict[str, Any]:
    """Carry out a request, and return {"did", "reader": work, "kept": {file: work}} or {"error"}.

    A request is {"do": "list"}, which only reads, or has as its "do": "choose", with a kept "file";
    "new" or "rename", with a "name"; "remove"; or "load", with a file's "content" as Latin-1, and
    "mine". While "mine" is None, a file that may or may not be the reader's gives "did": "ask".
    With a "reader", it is refused unless that is the present reader's code.
    """

    def present() -> Work:
        return blank() if (content := storage.read(FILE)) is None else parsed(content)

    try:
        did = "list"
        if request != {"do": "list"}:
            with storage.locked():
                did = _carry_out(storage, owned(present()), request)
        return {"did": did, "reader": present(), "kept": kept(storage)}
    except (OSError, ValueError) as error:
        return {"error": reason(error)}

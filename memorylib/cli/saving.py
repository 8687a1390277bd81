"""The paths that a command is given, and saving its files without overwriting any."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..common.files import write_whole
from ..common.notation import listed


def path_called(name: str) -> Path:
    """Return the path that a word names, or raise if it starts at a home that is not there."""
    path = Path(name)
    if not name.startswith("~"):
        return path
    if not (home := Path(os.path.expanduser(path.parts[0]))).is_dir():
        raise ValueError(f"there is no home folder called {path.parts[0]}; is a / missing after ~?")
    return home.joinpath(*path.parts[1:])


def check_folder(folder: Path) -> None:
    """Raise if files could not be saved in this folder, before any time is spent on them."""
    there = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not there.is_dir():
        raise ValueError(f"{there} is a file, not a folder")
    if not os.access(there, os.W_OK):
        raise ValueError(f"you may not write in {there}")


def keep_out_of_git(folder: Path) -> None:
    """Have git ignore a folder in a repository, unless it is the course or has its own rules."""
    in_git = any((above / ".git").exists() for above in folder.resolve().parents)
    if in_git and not (folder / "00-start-here.ipynb").exists():
        with suppress(OSError), (folder / ".gitignore").open("x") as rules:
            rules.write("*\n")
            print(f"{folder} holds students’ work, so {rules.name} now keeps it out of git.")


def _is_taken(path: Path, content: bytes) -> bool:
    return path.exists() and not (path.is_file() and path.read_bytes() == content)


def save_together(path: Path, contents: dict[str, bytes]) -> None:
    """Save {the end of a name: content} under one stem: that of `path`, or if need be "name-2"."""
    kept = ""
    for number in count(1):
        stem = path.stem if number == 1 else f"{path.stem}-{number}"
        files = {path.with_name(stem + end): content for end, content in contents.items()}
        if not (taken := [it.name for it, content in files.items() if _is_taken(it, content)]):
            break
        kept = kept or f" (a different {listed(taken)} was there, and is kept)"
    path.parent.mkdir(parents=True, exist_ok=True)
    for target, content in files.items():
        if not target.exists():
            write_whole(target, content)
        print(f"  {target}{kept}")
        kept = ""


def save(path: Path, content: bytes) -> None:
    """Save a file at `path`, or if that holds something else, as "name-2.pdf". Say where it is."""
    save_together(path, {path.suffix: content})

"""Copying the lessons to a reader's folder, without ever losing their work."""

import hashlib
import json
from pathlib import Path

from ..files import write_whole

# {"format": 1, "copied": {file name: SHA-256 of the bytes that we wrote}}
RECORD = ".memorylib.json"


def lessons() -> list[Path]:
    """Return the lessons in order: from the installed package, or from a clone."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "lessons", package.parent / "notebooks"):
        if found := sorted(folder.glob("[0-9][0-9]-*.ipynb")):
            return found
    raise FileNotFoundError(f"the lessons are missing from {package}; install the course again")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes())["copied"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}  # with no record, every lesson that differs counts as the reader's own


def copy_lessons(folder: Path) -> list[str]:
    """Copy or update the lessons; return the names of those kept because they were changed."""
    folder.mkdir(parents=True, exist_ok=True)
    before = _read_record(folder)
    copied, kept = dict(before), []
    for lesson in lessons():
        target, fresh = folder / lesson.name, lesson.read_bytes()
        present = target.read_bytes() if target.exists() else None
        if present != fresh:
            if present is not None and _digest(present) != before.get(lesson.name):
                kept.append(lesson.name)
                continue
            write_whole(target, fresh)
        copied[lesson.name] = _digest(fresh)
    if copied != before:
        write_whole(folder / RECORD, json.dumps({"format": 1, "copied": copied}, indent=1).encode())
    return kept

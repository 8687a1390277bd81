"""Saving a PDF without ever replacing another file, or leaving half of one."""

from itertools import count
from pathlib import Path

from ..files import write_whole


def save(path: Path, content: bytes) -> Path:
    """Return where `content` now is: at `path`, or if that holds something else, "name-2.pdf"."""
    target, numbers = path, count(2)
    while target.exists():
        if target.is_file() and target.read_bytes() == content:
            return target
        target = path.with_stem(f"{path.stem}-{next(numbers)}")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(target, content)
    return target

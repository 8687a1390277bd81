"""Saving a PDF without ever replacing another file, or leaving half of one."""

import os
from itertools import count
from pathlib import Path


def save(path: Path, content: bytes) -> Path:
    """Return where `content` now is: at `path`, or if that holds something else, "name-2.pdf"."""
    target, numbers = path, count(2)
    while target.exists():
        if target.is_file() and target.read_bytes() == content:
            return target
        target = path.with_stem(f"{path.stem}-{next(numbers)}")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return target

"""Where a reader's picture or table is saved."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from ...common.checks import quoted
from ...common.files import write_whole

FileName = str | os.PathLike[str]


def save(name: FileName, writers: Mapping[str, Callable[[], bytes]]) -> Path:
    """Write the kind of file that the name's ending asks for, and return its full path."""
    *others, last = writers
    endings = f"{', '.join(others)} or {last}" if others else last
    if not isinstance(name, str | os.PathLike):
        raise TypeError(f"save needs a file name that ends in {endings}; got {quoted(name)}")
    path = Path(os.path.abspath(os.path.expanduser(name)))
    if path.suffix.lower() not in writers:
        raise ValueError(f"the file's name must end in {endings}; got {quoted(path.name)}")
    if not path.parent.is_dir():
        raise FileNotFoundError(f"cannot save {path.name}: there is no folder {path.parent}")
    content = writers[path.suffix.lower()]()
    try:
        write_whole(path, content)
    except OSError as error:  # which would name a draft that the reader never asked for
        raise type(error)(f"cannot save {path}: {error.strerror or error}") from None
    return path

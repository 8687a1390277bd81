"""Loading a folder of photos, with the reason for each file that is left out."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from ...common.notation import natural_order
from ...common.progress import progress
from .photos import SUFFIXES, read_photo, why_not

MOST_PHOTOS = 120
SYSTEM_FILES = {"thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx"}


@dataclass(frozen=True)
class Album:
    """{file name: photo}, {file name: why it is left out} and {file name: a doubt about it}."""

    photos: dict[str, Image.Image] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    doubts: dict[str, str] = field(default_factory=dict)


def _order(path: Path) -> tuple[list[int | str], str]:
    """Put "2.jpg" before "10.jpg", and "cat.jpg" before its copy, "cat (1).jpg"."""
    return natural_order(path.stem), path.name


def _is_clutter(path: Path) -> bool:
    hidden = path.name.startswith(".") and path.suffix.lower() not in SUFFIXES
    return hidden or path.name.startswith("._") or path.name.lower() in SYSTEM_FILES


def _check_count(photos: int, folder: Path) -> None:
    if photos > MOST_PHOTOS:
        advice = "copy the ones that you want to a folder of their own"
        raise ValueError(f"{folder} holds more than {MOST_PHOTOS} photos; {advice}")


def read_album(folder: Path) -> Album:
    """Return a folder's photos. Of those that can be used, only a file's exact copy is left out."""
    if not folder.is_dir():
        problem = "is a file, not a folder" if folder.exists() else "does not exist"
        raise ValueError(f"--photos needs a folder of photos, and {folder} {problem}")
    paths = sorted((path for path in folder.iterdir() if not _is_clutter(path)), key=_order)
    _check_count(sum(path.suffix.lower() in SUFFIXES for path in paths), folder)
    album, originals = Album(), dict[bytes, str]()
    for path in progress(paths, "Reading the photos"):
        if path.name.startswith("."):
            album.left_out[path.name] = "it is hidden; to use it, take the dot from its name"
            continue
        try:
            photo, pages = read_photo(path)
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").digest()
        except Exception as error:  # Pillow's decoders raise many kinds on a damaged file
            album.left_out[path.name] = why_not(path, error)
            continue
        if (original := originals.setdefault(digest, path.name)) != path.name:
            album.left_out[path.name] = f"it is an exact copy of {original}"
            continue
        if pages > 1:
            album.doubts[path.name] = f"only the first of its {pages} pictures is used"
        album.photos[path.name] = photo
        _check_count(len(album.photos), folder)  # a photo may have any name
    return album

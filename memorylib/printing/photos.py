"""A folder of photos, made small and upright, with a reason for each file that is left out."""

import importlib
import sys
import warnings
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

# About 300 dots an inch on a card.
PIXELS = (460, 640)
MOST_PHOTOS = 120
# What may be unpacked at once. A large JPEG stays far below it, since it can be unpacked small.
MOST_PIXELS = 110_000_000
SYSTEM_FILES = {"thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx"}
HEIC = {".heic", ".heif"}


def _unpacked(path: Path) -> Image.Image:
    # Pillow's own limit would refuse a 200-megapixel JPEG before it could be asked for a draft.
    limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        with Image.open(path) as image:
            image.draft(None, (2 * max(PIXELS), 2 * max(PIXELS)))
            if image.width * image.height > MOST_PIXELS:
                raise MemoryError
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return image
    finally:
        Image.MAX_IMAGE_PIXELS = limit


def _photo(path: Path) -> Image.Image:
    """Return a file as a small, upright RGB image, white where it was transparent."""
    with warnings.catch_warnings(action="ignore"):  # about odd metadata, which harms no card
        image = _unpacked(path)
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    if image.mode != "RGB" or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail(PIXELS, Image.Resampling.LANCZOS)
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")


def _reason(path: Path, error: Exception) -> str:
    if path.is_dir():
        return "it is a folder, and folders inside the folder are not searched"
    if isinstance(error, MemoryError):
        return "it is too large; save a smaller copy, or a JPEG"
    if isinstance(error, OSError) and error.strerror:
        return f"it cannot be opened ({error.strerror})"
    if path.suffix.lower() in HEIC and "HEIF" not in Image.OPEN:
        install = f'"{sys.executable}" -m pip install pillow-heif'
        return f"it is an iPhone HEIC photo; export it as a JPEG, or first run: {install}"
    if isinstance(error, UnidentifiedImageError):
        return "it is not a picture that can be read; JPEG, PNG and WebP all work"
    return "it is damaged or incomplete"


def _glance(photo: Image.Image) -> NDArray[np.int16]:
    """Return a coarse copy, which hardly changes when a photo is resized or saved again."""
    return np.asarray(photo.resize((32, 32), Image.Resampling.BILINEAR), dtype=np.int16)


def read_photos(folder: Path) -> tuple[list[Image.Image], dict[str, str]]:
    """Return a folder's photos in order of name, and {file name: why it was left out}."""
    if not folder.is_dir():
        problem = "is a file, not a folder" if folder.exists() else "does not exist"
        raise ValueError(f"--photos needs a folder of photos, and {folder} {problem}")
    with suppress(ImportError):
        importlib.import_module("pillow_heif").register_heif_opener()
    photos: list[Image.Image] = []
    glances: dict[str, NDArray[np.int16]] = {}
    left_out = {}
    # By stem, so that "cat.jpg" comes before "cat (1).jpg" and the copy is the one left out.
    for path in sorted(folder.iterdir(), key=lambda path: (path.stem.lower(), path.name)):
        if path.name.startswith(".") or path.name.lower() in SYSTEM_FILES:
            continue
        try:
            photo = _photo(path)
        except Exception as error:  # Pillow's decoders raise many kinds on a damaged file
            left_out[path.name] = _reason(path, error)
            continue
        glance = _glance(photo)
        twins = (name for name, seen in glances.items() if np.abs(glance - seen).max() <= 8)
        if twin := next(twins, None):
            left_out[path.name] = f"it looks the same as {twin}"
            continue
        photos.append(photo)
        glances[path.name] = glance
        if len(photos) > MOST_PHOTOS:
            raise ValueError(
                f"{folder} holds more than {MOST_PHOTOS} photos; "
                "copy the ones that you want to a folder of their own"
            )
    return photos, left_out

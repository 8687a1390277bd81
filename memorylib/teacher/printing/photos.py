"""One photo, made small and upright, or the reason why it cannot be used."""

import importlib
import io
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageOps, UnidentifiedImageError

# About 300 dots an inch on a card.
PIXELS = (460, 640)
# What may be unpacked at once. A large JPEG stays far below it, since it can be unpacked small.
MOST_PIXELS = 110_000_000
HEIC, JPEG = {".heic", ".heif"}, {".jpg", ".jpeg", ".jfif"}
SUFFIXES = {*JPEG, *HEIC, ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff"}

_JPEG, _EXIF = b"\xff\xd8", b"Exif\0\0"


def _opened(file: BinaryIO) -> Image.Image:
    try:
        return Image.open(file)
    except UnidentifiedImageError:
        file.seek(0)
        if file.read(2) != _JPEG:
            raise
    # A bad resolution tag stops Pillow from opening a JPEG, so it gets the tags only afterwards.
    start, label, rest = (_JPEG + file.read()).partition(_EXIF)
    image = Image.open(io.BytesIO(start + bytes(len(label)) + rest))
    with suppress(Exception):
        image.getexif().load(label + rest[: 2**16])
    return image


def _unpacked(path: Path) -> tuple[Image.Image, int]:
    # Pillow's own limit would refuse a 200-megapixel JPEG before it could be asked for a draft.
    limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        # Given a name, Pillow maps the file into memory, which scrambles a TIFF on its side.
        with path.open("rb") as file:
            image, pages = _opened(file), 1
            image.draft(None, (2 * max(PIXELS), 2 * max(PIXELS)))
            if image.width * image.height > MOST_PIXELS:
                raise MemoryError
            if image.format != "MPO":  # a phone's JPEG, whose other pictures are previews
                with suppress(Exception):
                    pages = getattr(image, "n_frames", 1)
            image.load()
            # It turns the picture before it writes the tags back, which a bad tag can stop.
            with suppress(Exception):
                ImageOps.exif_transpose(image, in_place=True)
            return image, pages
    finally:
        Image.MAX_IMAGE_PIXELS = limit


def read_photo(path: Path) -> tuple[Image.Image, int]:
    """Return a file's first picture, in RGB and white where it was clear, and how many it has."""
    with suppress(ImportError):
        importlib.import_module("pillow_heif").register_heif_opener()
    with warnings.catch_warnings(action="ignore"):  # about odd metadata, which harms no card
        image, pages = _unpacked(path)
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    if image.mode != "RGB" or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail(PIXELS, Image.Resampling.LANCZOS)
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB"), pages


def why_not(path: Path, error: Exception) -> str:
    """Return what to tell the reader about a file for which `read_photo` raised this error."""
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

"""The pages' styles, scripts and fonts, in a folder that is named for what it holds."""

import hashlib
import shutil
from pathlib import Path

from . import downloads
from .codemirror import write_codemirror
from .library import PACKAGE
from .prose import KATEX

THEME = Path(__file__).with_name("theme")
LITERATA = "@fontsource/literata", "5.3.0"
FACES = [
    f"files/literata-latin-{face}.woff2" for face in ("400-normal", "400-italic", "700-normal")
]
KATEX_FILES = ["LICENSE", "dist/katex.min.css", "dist/katex.min.js", "dist/fonts/"]


def write_assets(site: Path) -> str:
    """Write them, and return the folder's address within the site."""
    draft = site / "assets" / "draft"
    shutil.copytree(THEME / "js", draft)
    shutil.copyfile(THEME / "icon.svg", draft / "icon.svg")
    for shared in "keys.js", "readers.js":
        shutil.copyfile(PACKAGE / "display" / "panels" / shared, draft / shared)
    styles = (path.read_bytes() for path in sorted((THEME / "css").glob("*.css")))
    (draft / "site.css").write_bytes(b"\n".join(styles))
    downloads.unpack_npm(*LITERATA, ["LICENSE", *FACES], draft / "literata")
    downloads.unpack_npm(*KATEX, KATEX_FILES, draft / "katex")
    write_codemirror(draft / "codemirror")
    for font in list(draft.glob("katex/dist/fonts/*")):
        if font.suffix != ".woff2":  # every browser takes that one first
            font.unlink()
    for licence in list(draft.glob("*/LICENSE")):  # some hosts serve no file without an ending
        licence.rename(licence.with_suffix(".txt"))
    digest = hashlib.sha256()
    for path in sorted(draft.rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return draft.rename(draft.with_name(digest.hexdigest()[:10])).relative_to(site).as_posix()

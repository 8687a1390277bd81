"""The pages' styles, scripts and fonts, in a folder that is named for what it holds."""

import hashlib
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from . import downloads
from .library import PACKAGE
from .programs import node_program, run
from .prose import KATEX

THEME = Path(__file__).with_name("theme")
LITERATA = "@fontsource/literata", "5.3.0"
FACES = [
    f"files/literata-latin-{face}.woff2" for face in ("400-normal", "400-italic", "700-normal")
]
KATEX_FILES = ["LICENSE", "dist/katex.min.css", "dist/katex.min.js", "dist/fonts/"]
BUNDLING = ["--bundle", "--minify", "--format=esm", "--target=safari16.4,firefox114,chrome105"]


def _write_editor(folder: Path) -> None:
    """Bundle CodeMirror and our settings for it as view.js, beside the LICENSE of all its parts."""
    with TemporaryDirectory() as temporary:
        job = shutil.copytree(THEME / "codemirror", Path(temporary, "job"))
        pins = json.loads((job / "package.json").read_bytes())
        for name, version in (pins["dependencies"] | pins["devDependencies"]).items():
            downloads.unpack_npm(name, version, [""], job / "node_modules" / name)
        esbuild = [node_program("node"), "node_modules/esbuild-wasm/bin/esbuild", "view.js"]
        run("bundle the editor", [*esbuild, *BUNDLING, f"--outdir={folder.resolve()}"], job)
        with (folder / "LICENSE").open("wb") as licences:
            for name in pins["dependencies"]:
                text = (job / "node_modules" / name / "LICENSE").read_bytes()
                licences.write(b"%s\n\n%s\n\n" % (name.encode(), text))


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
    _write_editor(draft / "codemirror")
    for font in list(draft.glob("katex/dist/fonts/*")):
        if font.suffix != ".woff2":  # every browser takes that one first
            font.unlink()
    for licence in list(draft.glob("*/LICENSE")):  # some hosts serve no file without an ending
        licence.rename(licence.with_suffix(".txt"))
    digest = hashlib.sha256()
    for path in sorted(draft.rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return draft.rename(draft.with_name(digest.hexdigest()[:10])).relative_to(site).as_posix()

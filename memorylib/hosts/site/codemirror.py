"""The code editor: CodeMirror's packages and our settings for it, bundled as one script."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from . import downloads
from .programs import node_program, run

SOURCE = Path(__file__).with_name("theme") / "codemirror"
BUNDLER = "esbuild-wasm"
OPTIONS = ["--bundle", "--minify", "--format=esm", "--target=safari16.4,firefox114,chrome105"]


def write_codemirror(folder: Path) -> None:
    """Write view.js, and the LICENSE of all that is in it."""
    with TemporaryDirectory() as temporary:
        job, licences = Path(shutil.copytree(SOURCE, Path(temporary, "job"))), []
        for name, version in json.loads((job / "package.json").read_bytes())[
            "dependencies"
        ].items():
            downloads.unpack_npm(name, version, [""], package := job / "node_modules" / name)
            if name != BUNDLER:
                licences.append(f"{name}\n\n".encode() + (package / "LICENSE").read_bytes())
        bundler = [node_program("node"), f"node_modules/{BUNDLER}/bin/esbuild", "view.js", *OPTIONS]
        run("bundle the editor", [*bundler, f"--outdir={folder.resolve()}"], job)
    (folder / "LICENSE").write_bytes(b"\n\n".join(licences))

"""The pages' Python as files: a small first download, and packs that an import fetches on demand.

They are compressed here, because a host may not compress; and named .bin, which every host serves
as it is.
"""

import gzip
import hashlib
import io
import json
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict
from zipfile import ZipFile, ZipInfo

FOLDER = "python"
NUMPY_UNUSED = ("numpy/f2py/", "numpy/_pyinstaller/")


class File(TypedDict):
    """A file's address within the site, and its bytes."""

    path: str
    size: int


@dataclass(frozen=True)
class Bundles:
    """What the worker fetches in order to start, and the packs, each by name.

    Every page fetches the pack "packages": all that the lessons import beyond their first games.
    """

    start: dict[str, File]
    packs: dict[str, File]


def _files(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Return a zip with no dates in it, so that the same files give the same bytes."""
    with io.BytesIO() as content:
        with ZipFile(content, "w") as archive:
            for name, data in files.items():
                archive.writestr(ZipInfo(name), data)
        return content.getvalue()


def _pack_of(path: str) -> str:
    match path.split("/"):
        case ["sympy", part, _, *_]:
            return f"sympy-{part}"
        case [package, _, *_]:
            return package
    return "modules"


def _left_over(job: Path, compiled: Container[str]) -> dict[str, dict[str, bytes]]:
    """Return the source of every module that was not compiled, in packs."""
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    for folder in "stdlib", "packages":
        for path, content in _files(job / folder, "*.py", "*.so").items():
            if f"{path}c" not in compiled and not path.startswith(NUMPY_UNUSED):
                packs[_pack_of(path)][path] = content
    return packs


def write_bundles(job: Path, site: Path) -> Bundles:
    """Pack what `rehearse` left in `job`."""
    (site / FOLDER).mkdir()

    def write(name: str, plain: bytes, effort: int = 9) -> File:
        content = gzip.compress(plain, effort, mtime=0)
        path = f"{FOLDER}/{name.strip('_')}-{hashlib.sha256(content).hexdigest()[:10]}.bin"
        return {"path": path, "size": (site / path).write_bytes(content)}

    stdlib, packages = (_files(job / "compiled" / name, "*") for name in ("stdlib", "packages"))
    packs, index = {}, {}
    for name, files in (_left_over(job, stdlib | packages) | {"packages": packages}).items():
        packs[name] = pack = write(name, _zipped(files), effort=6)
        index[pack["path"]] = {"size": pack["size"], "modules": list(files)}
    ours = {k: v for k, v in _files(job / "ours", "*").items() if "__pycache__" not in k}
    ours |= _files(job / "compiled" / "ours", "*") | {
        "kernel/packs.json": json.dumps(index).encode()
    }
    pyodide = _files(job / "pyodide", "*")
    lock = json.dumps({"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}})
    start = {
        "loader": pyodide["pyodide.mjs"],
        "emscripten": pyodide["pyodide.asm.mjs"] + f"\nexport const lock = {lock};".encode(),
        "wasm": pyodide["pyodide.asm.wasm"],
        "stdlib": _zipped(stdlib),
        "ours": _zipped(ours),
    }
    return Bundles({name: write(name, content) for name, content in start.items()}, packs)

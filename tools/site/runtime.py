"""The Python that runs in the reader's browser: Pyodide, our wheel, and the wheels it needs."""

import json
import shutil
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION  # type: ignore[import-untyped]

from . import downloads, lockfile
from .programs import ROOT, run_module

BROWSER_PACKAGES = Path(__file__).with_name("browser-packages.txt")
PYODIDE_FILES = [
    *("pyodide.mjs", "pyodide.asm.", "pyodide-lock.json", "python_stdlib.zip"),
    *("package.json", "README.md"),  # it has no licence file; these name the licence and the source
]


def write_runtime(folder: Path) -> None:
    """Fill a folder with a Pyodide distribution in which memorylib is one of the packages."""
    downloads.unpack_npm("pyodide", PYODIDE_VERSION, PYODIDE_FILES, folder)
    lock = folder / "pyodide-lock.json"
    info = json.loads(lock.read_bytes())["info"]
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    for wheel in downloads.wheels(BROWSER_PACKAGES, info["python"], platform):
        shutil.copyfile(wheel, folder / wheel.name)
    run_module("build our wheel", ["hatchling", "build", "-t", "wheel", "-d", folder], ROOT)
    packages = lockfile.packages(sorted(folder.glob("*.whl")), info["python"])
    lock.write_text(json.dumps({"info": info, "packages": packages}, indent=1), encoding="utf-8")

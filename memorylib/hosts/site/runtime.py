"""The Python that runs in the reader's browser: Pyodide, and the wheels that the library needs."""

import json
from pathlib import Path

from . import downloads

# After changing this, check that the wheels in browser-packages.txt exist for it.
PYODIDE_VERSION = "314.0.8"
BROWSER_PACKAGES = Path(__file__).with_name("browser-packages.txt")
PYODIDE_FILES = [
    *("pyodide.mjs", "pyodide.asm.", "pyodide-lock.json", "python_stdlib.zip"),
    *("package.json", "README.md"),  # it has no licence file; these name the licence and the source
]


def write_pyodide(folder: Path) -> dict[str, str]:
    """Copy Pyodide, which has no packages, into a folder; return what it says of itself."""
    downloads.unpack_npm("pyodide", PYODIDE_VERSION, PYODIDE_FILES, folder)
    return dict(json.loads((folder / "pyodide-lock.json").read_bytes())["info"])


def browser_wheels(info: dict[str, str]) -> list[Path]:
    """Return the wheels of browser-packages.txt, for that Pyodide."""
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    return downloads.wheels(BROWSER_PACKAGES, info["python"], platform)

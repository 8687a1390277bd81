"""The part of memorylib that runs in a browser."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
# An import contract in pyproject.toml holds that these import nothing of the rest.
IN_BROWSER = [
    "*.py",
    *(f"{name}/**/*.py" for name in ("common", "game", "course", "display")),
    "course/lessonfiles/index.json",
    "display/panels/board.css",
]


def licence() -> str:
    """Return the text of our own licence."""
    return distribution("memorylib").read_text("licenses/LICENSE") or ""


def copy_library(folder: Path) -> None:
    """Write the package into `folder`/memorylib."""
    for source in (path for pattern in IN_BROWSER for path in PACKAGE.glob(pattern)):
        target = folder / source.relative_to(PACKAGE.parent)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)

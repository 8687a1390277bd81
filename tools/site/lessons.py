"""The notebooks that the site is made from, and the address of each one's page and notebook."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .programs import SiteError

LIVE = "live"

Cell = dict[str, Any]


def joined(text: str | list[str]) -> str:
    """Return a notebook's text, which the file may hold line by line."""
    return "".join(text)


def tags(cell: Cell) -> list[str]:
    """Return a cell's tags."""
    return list(cell.get("metadata", {}).get("tags", []))


def is_code(cell: Cell) -> bool:
    """Whether a cell has something to run."""
    return cell["cell_type"] == "code" and bool(joined(cell["source"]).strip())


@dataclass(frozen=True)
class Lesson:
    """One notebook. Its addresses are relative, so the site works in any folder of any host."""

    file: str
    notebook: dict[str, Any]

    @property
    def cells(self) -> list[Cell]:
        """The cells that belong on its page."""
        return [cell for cell in self.notebook["cells"] if "notebook-only" not in tags(cell)]

    @property
    def code(self) -> list[tuple[str, bool]]:
        """For each of those with code: its source, and whether it shows anything."""
        return [(joined(c["source"]), bool(c.get("outputs"))) for c in self.cells if is_code(c)]

    @property
    def number(self) -> str:
        """Such as "1" for 01-play.ipynb, and "4b" for a lesson that was put in after 4."""
        return self.file.partition("-")[0].removeprefix("0")

    @property
    def page(self) -> str:
        return self.file.removesuffix(".ipynb") + ".html"

    @property
    def live(self) -> str:
        return f"{LIVE}/lab/index.html?path={quote(self.file)}"

    @property
    def download(self) -> str:
        return f"notebooks/{self.file}"


def read_lessons(folder: Path) -> list[Lesson]:
    """Return a folder's numbered notebooks, in order."""
    lessons = []
    for path in sorted(
        [*folder.glob("[0-9][0-9]-*.ipynb"), *folder.glob("[0-9][0-9][a-z]-*.ipynb")]
    ):
        try:
            notebook = json.loads(path.read_bytes())
            notebook["cells"]
        except (ValueError, KeyError, TypeError):
            raise SiteError(f"{path} is not a notebook") from None
        lessons.append(Lesson(path.name, notebook))
    if not lessons:
        raise SiteError(f"there are no lessons, named like 01-play.ipynb, in {folder}")
    return lessons

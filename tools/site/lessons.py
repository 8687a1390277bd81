"""The notebooks that the site is made from, and the address of each one's page and live copy."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .programs import SiteError

LIVE = "live"


def joined(text: str | list[str]) -> str:
    """Return a notebook's text, which the file may hold line by line."""
    return "".join(text)


@dataclass(frozen=True)
class Lesson:
    """One notebook. Its addresses are relative, so the site works in any folder of any host."""

    file: str
    notebook: dict[str, Any]

    @property
    def number(self) -> int:
        return int(self.file[:2])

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
    for path in sorted(folder.glob("[0-9][0-9]-*.ipynb")):
        try:
            notebook = json.loads(path.read_bytes())
            notebook["cells"]
        except (ValueError, KeyError, TypeError):
            raise SiteError(f"{path} is not a notebook") from None
        lessons.append(Lesson(path.name, notebook))
    if not lessons:
        raise SiteError(f"there are no lessons, named like 01-play.ipynb, in {folder}")
    return lessons

"""The notebooks that the site is made from, and the address of each one's page and notebook."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...course.lessonfiles.cells import Cell, step_numbers
from ...course.lessonfiles.index import lesson_number
from .programs import SiteError


@dataclass(frozen=True)
class Lesson:
    """One notebook. Its addresses are relative, so the site works in any folder of any host."""

    file: str
    notebook: dict[str, Any]

    @property
    def cells(self) -> list[tuple[Cell, list[Any]]]:
        """The cells that belong on its page, each with its saved outputs."""
        cells = ((Cell.of(stored), stored.get("outputs", [])) for stored in self.notebook["cells"])
        return [(cell, outputs) for cell, outputs in cells if "notebook-only" not in cell.tags]

    @property
    def steps(self) -> list[int | None]:
        """For each of those, the step that presents it. A cell that is left off may begin one."""
        cells = [Cell.of(stored) for stored in self.notebook["cells"]]
        numbered = zip(cells, step_numbers(cells), strict=True)
        return [step for cell, step in numbered if "notebook-only" not in cell.tags]

    @property
    def code(self) -> list[tuple[str, bool]]:
        """For each of those with code: its source, and whether it shows anything."""
        return [(cell.source, bool(outputs)) for cell, outputs in self.cells if cell.is_code]

    @property
    def on_request(self) -> list[int]:
        """The places in `code` of the cells that run only when the reader asks."""
        code = (cell for cell, _ in self.cells if cell.is_code)
        return [place for place, cell in enumerate(code) if "on-request" in cell.tags]

    @property
    def number(self) -> str:
        return lesson_number(self.file)

    @property
    def page(self) -> str:
        return self.file.removesuffix(".ipynb") + ".html"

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

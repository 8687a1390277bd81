"""The pages: a front page, a page for each lesson, and the list of what each needs offline."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...teacher.printing.pdf import pdf
from ...teacher.printing.sizes import PAPERS
from ...teacher.printing.strategy_card import strategy_card
from .article import Article, article
from .assets import THEME, write_assets
from .bundles import Bundles
from .kernel.runner import CellRunner
from .lessons import Lesson
from .library import licence
from .licences import IN_PYODIDE, write_licences
from .rehearsal import NARROW, PACKAGES, WIDTHS, Rehearsed

# The front page is a lesson of one cell.
FRONT_GAME = "from memorylib import show\n\nshow.board(n=4)"
FRONT = Lesson(
    "index.ipynb",
    {
        "cells": [
            {"cell_type": "markdown", "source": "# Memory"},
            {
                "cell_type": "code",
                "source": FRONT_GAME,
                "metadata": {"jupyter": {"source_hidden": True}},
            },
        ]
    },
)
SAVED = "saved-notebooks.html"  # it offers what readers saved in JupyterLite, which was at live/
FONTS = ["Main-Regular.*", "Math-Italic.*", "Size*"]  # those of nearly every formula


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _tagged(tag: str, lessons: Sequence[Lesson]) -> list[str]:
    """Return the HTML of each text cell with that tag, with its links leading to the pages."""
    cells = (cell for lesson in lessons for cell, _ in lesson.cells)
    texts = [cell.source for cell in cells if tag in cell.tags and cell.type == "markdown"]
    alone = ({"cell_type": "markdown", "source": f"# Memory\n\n{text}"} for text in texts)
    return [article(Lesson(FRONT.file, {"cells": [cell]}), lessons, []).body for cell in alone]


def write_pages(
    lessons: Sequence[Lesson], rehearsed: dict[str, list[Rehearsed]], python: Bundles, site: Path
) -> None:
    """Write the pages, their assets, and the notebooks and the strategy card for downloading."""
    templates = Environment(
        loader=FileSystemLoader(THEME), autoescape=True, undefined=StrictUndefined
    )
    assets = write_assets(site)
    front, *course = (article(x, lessons, rehearsed[x.file]) for x in (FRONT, *lessons))
    parts = [assets, python.start, [(x.title, x.body) for x in (front, *course)]]
    build = hashlib.sha256(repr(parts).encode()).hexdigest()[:10]

    def paths(*patterns: str) -> list[str]:
        found = (path for pattern in patterns for path in (site / assets).glob(pattern))
        return sorted(path.relative_to(site).as_posix() for path in found)

    shared = {"course": course, "assets": assets, "build": build, "scripts": paths("*.js")}
    needs: dict[str, list[str]] = {"licences.html": []}

    def render(template: str, name: str, **values: object) -> None:
        _write(site / name, templates.get_template(template).render(shared | values))

    def render_alive(template: str, page: Article, **values: object) -> None:
        lesson = page.lesson
        data: dict[str, Any] = _for_scripts(lesson, rehearsed[lesson.file], python) | {
            "lessons": [other.file for other in lessons],
            "katex": f"{assets}/katex/dist/katex.min.js",
        }
        render(template, lesson.page, current=page, data=data, **values)
        needs[lesson.page] = [data["numpy"]["file"]["path"]] if data["numpy"] else []
        if 'class="katex' in page.body:
            needs[lesson.page] += paths(*(f"katex/dist/fonts/*_{font}" for font in FONTS))
        if any('class="tex"' in cell.wide for cell in rehearsed[lesson.file]):
            needs[lesson.page].append(data["katex"])

    core = "".join(_tagged("core", lessons))
    render_alive(
        "index.html",
        front,
        ways=_tagged("way-in", lessons),
        core=[each for each in course if f'href="{quote(each.lesson.page)}"' in core],
    )
    for before, current, after in zip([None, *course], course, [*course[1:], None], strict=False):
        render_alive("lesson.html", current, before=before, after=after)
        lesson = current.lesson
        _write(site / lesson.download, json.dumps(lesson.notebook, indent=1, ensure_ascii=False))
    for paper, size in PAPERS.items():
        card = pdf("Memory: strategy card", strategy_card(size))
        (site / f"strategy-card-{paper}.pdf").write_bytes(card)
    write_licences(site / "licences")
    bundled = {"in_pyodide": IN_PYODIDE, "packages": PACKAGES}
    render("licences.html", "licences.html", current=None, data=None, licence=licence(), **bundled)
    pages = [(lesson.file, lesson.page) for lesson in lessons]
    render(SAVED, SAVED, current=None, data=None, pages=pages)
    render("moved.html", "live/index.html", to=f"../{SAVED}")
    render("moved.html", "live/lab/index.html", to=f"../../{SAVED}")
    start = [file["path"] for file in (*python.start.values(), python.packs["packages"])]
    offline = {
        "name": build,
        "pages": needs,
        "shared": start
        + paths("*.*", "worker/*", "codemirror/*.js", "literata/files/*", "katex/dist/*.css"),
        "current": [f"{assets}/", *start, *(file["path"] for file in python.packs.values())],
    }
    render("offline.js", "offline.js", build=offline)


def _for_scripts(lesson: Lesson, cells: Sequence[Rehearsed], python: Bundles) -> dict[str, Any]:
    """Return what main.js calls `lesson`."""
    first = next((place for place, cell in enumerate(cells) if cell.numpy), None)
    game = next((place for place, cell in enumerate(cells) if cell.first_game), None)
    sympy = python.packs["packages"]
    code = [*lesson.code, ("", True)]  # the last is the reader's own
    return {
        "file": None if lesson is FRONT else lesson.file,
        "page": lesson.page,
        "cells": code,
        "needs": list(map(CellRunner(code, lesson.on_request).needs, range(len(code)))),
        "on_request": lesson.on_request,
        # With no game to start first, sympy may as well download while Python starts.
        "python": python.start | ({"packages": sympy} if game is None else {}),
        "first_game": game,
        "sympy": sympy,
        "numpy": None if first is None else {"from": first, "file": python.packs["numpy"]},
        "widths": WIDTHS,
        "narrow": NARROW,
    }

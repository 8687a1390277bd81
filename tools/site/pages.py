"""The finished pages: a front page, a page for each lesson, and what they need to show."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from . import downloads
from .article import article
from .cells import CODE_STYLE
from .lessons import Lesson
from .programs import ROOT

THEME = Path(__file__).with_name("theme")
# The "full" bundle holds every TeX extension, so it never goes looking for one.
MATHJAX = "3.2.2", ["LICENSE", "es5/tex-chtml-full.js", "es5/output/chtml/fonts/woff-v2/"]


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_pages(lessons: Sequence[Lesson], folder: Path) -> None:
    """Write the pages, their style, MathJax, and the notebooks for downloading."""
    templates = Environment(
        loader=FileSystemLoader(THEME), autoescape=True, undefined=StrictUndefined
    )
    course = [article(lesson, lessons) for lesson in lessons]

    def render(template: str, name: str, **values: object) -> None:
        _write(folder / name, templates.get_template(template).render(course=course, **values))

    render("index.html", "index.html", current=None)
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    render("licences.html", "licences.html", current=None, licence=licence)
    for before, current, after in zip([None, *course], course, [*course[1:], None], strict=False):
        lesson = current.lesson
        render("lesson.html", lesson.page, before=before, current=current, after=after)
        _write(folder / lesson.download, json.dumps(lesson.notebook, indent=1, ensure_ascii=False))
    _write(folder / "assets" / "code.css", CODE_STYLE)
    for name in ("site.css", "icon.svg"):
        shutil.copyfile(THEME / name, folder / "assets" / name)
    downloads.unpack_npm("mathjax", *MATHJAX, folder / "assets" / "mathjax")

"""One lesson as an article: its cells, with what only makes sense in a notebook rewritten."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from bs4 import BeautifulSoup

from ...course.lessonfiles.cells import holds_back
from .code_html import code_html
from .lessons import Lesson
from .links import lost_links, point_at_pages
from .programs import SiteError
from .prose import prose, typeset
from .rehearsal import Rehearsed

# The page shows a lesson's number by itself, whether or not the heading starts with it.
NUMBERING = re.compile(r"^(Lesson )?\d+[a-z]?\s*[.:·–—-]\s*")
NO_OUTPUT = '<div class="output"></div>'
FOLDS = {"Hint": "ml-hint", "Solution": "ml-solution"}


@dataclass(frozen=True)
class Article:
    """A lesson's title, its opening paragraph, its sections and everything below its title."""

    lesson: Lesson
    title: str
    opening: str
    sections: dict[str, str]  # {id: heading}
    body: str

    @property
    def name(self) -> str:
        """The title without the question that follows its colon."""
        return self.title.partition(":")[0]


def _parts(lesson: Lesson, rehearsed: Sequence[Rehearsed]) -> Iterator[str]:
    place, guess = 0, None
    for (cell, outputs), step in zip(lesson.cells, lesson.steps, strict=True):
        html = prose(cell.source) if cell.type == "markdown" else ""
        after = guess if "after-guess" in cell.tags else None
        if cell.is_code:
            html = code_html(cell, outputs, place, rehearsed[place])
            if holds_back(cell.source) and rehearsed[place].still:
                guess = place
            place += 1
        if after is not None:
            html = f'<div data-after-guess="{after}">{html}</div>'
        if step is not None and not ('class="folded-code"' in html and NO_OUTPUT in html):
            fragment = " data-fragment" if cell.slide == "fragment" else ""
            html = html.replace("<div", f'<div data-slide="{step}"{fragment}', 1)
        yield html


def _reword_notes(soup: BeautifulSoup) -> None:
    """A still ends by saying how to run a notebook. Here, only its settings are still true."""
    for note in soup.select(".ml-wake"):
        settings = note.select_one(".ml-shown")
        note.string = f"Shown here: {settings.get_text()}." if settings else ""


def _parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def check(course: Sequence[Lesson]) -> dict[str, list[str]]:
    """Refuse a lesson that cannot be a page, before the slow work; return the `lost_links`."""
    texts = {}
    for lesson in course:
        sources = [cell.source for cell, _ in lesson.cells if cell.type == "markdown"]
        texts[lesson.file] = soup = _parsed("".join(map(prose, sources)))
        if (titles := len(soup.select("h1"))) != 1:
            raise SiteError(f"{lesson.file} must have one '# Title' heading; it has {titles}")
    return lost_links(texts, course)


def article(lesson: Lesson, course: Sequence[Lesson], rehearsed: Sequence[Rehearsed]) -> Article:
    """Return a lesson that has passed `check`, with its links leading to the other pages."""
    soup = _parsed("".join(_parts(lesson, rehearsed)))
    for pilcrow in soup.select(".anchor-link"):
        pilcrow.decompose()
    for heading in soup.select(".prose :is(h2, h3, h4, h5, h6)[id]"):
        heading["id"] = unquote(str(heading["id"]))
    title = NUMBERING.sub("", soup.select(".prose h1")[0].extract().get_text().strip())
    opening = next((part.get_text() for part in soup.select(".prose p")), "")
    sections = {str(heading["id"]): heading.get_text() for heading in soup.select(".prose h2[id]")}
    for table in soup.select(".prose table"):  # a wide one must scroll, and not widen the page
        table.wrap(soup.new_tag("div", attrs={"class": "wide"}))
    for fold in soup.select(".prose details"):
        if fold.summary and (look := FOLDS.get(fold.summary.get_text().strip())):
            fold["class"] = look
    for control in soup.select("[data-control]"):  # the living panel will have numbers of its own
        del control["data-control"]
    point_at_pages(soup, course)
    _reword_notes(soup)
    for still in soup.select(".still"):
        if not (still.get_text().strip() or still.select("img, svg")):
            still.decompose()
    typeset(soup)
    return Article(lesson, title, opening, sections, str(soup))

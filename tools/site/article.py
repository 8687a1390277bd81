"""One lesson as an article: its cells, with what only makes sense in a notebook rewritten."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup

from .cells import cell_html
from .lessons import Lesson
from .programs import SiteError

# How memorylib.panels.panel ends the still that stands in for a widget.
RUN_NOTE = "▶ Run this cell"
# The page shows a lesson's number by itself, whether or not the heading starts with it.
NUMBERING = re.compile(r"^(Lesson )?\d+\s*[.:·–—-]\s*")


@dataclass(frozen=True)
class Article:
    """A lesson's title, its opening paragraph and everything below its title."""

    lesson: Lesson
    title: str
    opening: str
    body: str

    @property
    def name(self) -> str:
        """The title without the question that follows its colon."""
        return self.title.partition(":")[0]


def _link_lessons(soup: BeautifulSoup, lesson: Lesson, course: Sequence[Lesson]) -> None:
    pages = {other.file: other.page for other in course}
    for link in soup.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if address.scheme or address.netloc or not address.path:
            continue
        if not (page := pages.get(unquote(address.path).removeprefix("./"))):
            raise SiteError(f"{lesson.file} links to {address.path}, which is not a lesson")
        link["href"] = address._replace(path=quote(page)).geturl()


def _link_notes(soup: BeautifulSoup, lesson: Lesson) -> None:
    for note in soup.select(".output i"):
        if (text := note.get_text()).startswith(RUN_NOTE):
            link = soup.new_tag("a", attrs={"class": "run", "href": lesson.live})
            link.string = "▶ Open the live copy"
            note.replace_with(link, text.removeprefix(RUN_NOTE))


def article(lesson: Lesson, course: Sequence[Lesson]) -> Article:
    """Return a lesson, with its links leading to the other pages and to its live copy."""
    soup = BeautifulSoup("".join(map(cell_html, lesson.notebook["cells"])), "html.parser")
    for pilcrow in soup.select(".anchor-link"):
        pilcrow.decompose()
    for heading in soup.select(".prose :is(h2, h3, h4, h5, h6)[id]"):
        heading["id"] = unquote(str(heading["id"]))
    if len(headings := soup.select("h1")) != 1:
        raise SiteError(f"{lesson.file} must have one '# Title' heading; it has {len(headings)}")
    title = NUMBERING.sub("", headings[0].extract().get_text().strip())
    for table in soup.select(".prose table"):  # a wide one must scroll, and not widen the page
        table.wrap(soup.new_tag("div", attrs={"class": "wide"}))
    _link_lessons(soup, lesson, course)
    _link_notes(soup, lesson)
    opening = soup.select_one(".prose p")
    return Article(lesson, title, opening.get_text() if opening else "", str(soup))

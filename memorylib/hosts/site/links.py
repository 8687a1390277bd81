"""The links between lessons: pointing them at the pages, and finding those that lead nowhere."""

from collections.abc import Iterator, Sequence
from urllib.parse import SplitResult, quote, unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from .lessons import Lesson


def _inner_links(soup: BeautifulSoup) -> Iterator[tuple[Tag, SplitResult]]:
    for link in soup.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if not (address.scheme or address.netloc):
            yield link, address


def _target(address: SplitResult, course: Sequence[Lesson]) -> Lesson | None:
    name = unquote(address.path).removeprefix("./")
    return next((lesson for lesson in course if name in (lesson.file, lesson.page)), None)


def point_at_pages(soup: BeautifulSoup, course: Sequence[Lesson]) -> None:
    """Make a link to a lesson lead to its page, and one to any other file plain words."""
    for link, address in _inner_links(soup):
        if target := _target(address, course):
            link["href"] = address._replace(path=quote(target.page)).geturl()
        elif address.path:
            link.unwrap()


def lost_links(texts: dict[str, BeautifulSoup], course: Sequence[Lesson]) -> dict[str, list[str]]:
    """Return {a file or a heading that is not in the course: the lessons that link to it}.

    `texts` has each lesson's text, by the name of its file.
    """
    ids = {
        file: {unquote(str(x["id"])) for x in text.select("[id]")} for file, text in texts.items()
    }
    lost: dict[str, set[str]] = {}
    for lesson in course:
        for _, address in _inner_links(texts[lesson.file]):
            target = _target(address, course) if address.path else lesson
            heading = unquote(address.fragment)
            if target is None:
                lost.setdefault(unquote(address.path), set()).add(lesson.number)
            elif heading and heading not in ids[target.file]:
                lost.setdefault(f"{target.file}#{heading}", set()).add(lesson.number)
    return {name: sorted(lost[name]) for name in sorted(lost)}

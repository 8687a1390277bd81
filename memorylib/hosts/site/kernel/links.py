"""Links to notebooks, in what a cell shows, pointed at their pages."""

import re
from collections.abc import Collection
from html import unescape
from urllib.parse import unquote

LINK = re.compile(r'(<a\s[^<>]*?)href="(?:\./)?([^"/:#]+)\.ipynb(#[^"]*)?"')


def to_pages(html: str, lessons: Collection[str]) -> str:
    """Return HTML in which a link to a lesson leads to its page, or if it has none, nowhere."""

    def pointed(link: re.Match[str]) -> str:
        here = f"{unquote(unescape(link[2]))}.ipynb" in lessons
        return f'{link[1]}href="{link[2]}.html{link[3] or ""}"' if here else link[1]

    return LINK.sub(pointed, html) if ".ipynb" in html else html

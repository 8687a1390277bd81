"""The front page offers the ways to start that lesson 0 offers."""

import pytest
from bs4 import BeautifulSoup

from memorylib.cli import main
from memorylib.hosts.site.lessons import read_lessons
from tools.lessons import NOTEBOOKS

pytestmark = pytest.mark.slow


def front_page(site):
    return BeautifulSoup((site / "index.html").read_text(encoding="utf-8"), "html.parser")


def test_it_has_four_ways_in_the_core_and_every_other_lesson_once(site):
    page, lessons = front_page(site), read_lessons(NOTEBOOKS)
    ways = [heading.get_text() for heading in page.select(".ways h3")]
    assert ways == ["Short of time?", "Teach a class", "Study alone", "Reproduce the post"]
    assert len(page.select(".ways > div")) == len(ways)
    assert [number.get_text() for number in page.select(".core .number")] == ["2", "3", "4"]
    pages = [lesson.page for lesson in lessons]
    assert sorted(link["href"] for link in page.select(".lessons a")) == sorted(pages)
    assert {link["href"] for link in page.select(".ways a")} <= set(pages)
    start = (NOTEBOOKS / lessons[0].file).read_text(encoding="utf-8")
    assert [lesson.file for lesson in lessons[1:] if lesson.file not in start] == []


def test_it_offers_the_strategy_card_that_the_command_prints(site, tmp_path):
    assert main(["print", "strategy", "--out", str(tmp_path)]) == 0
    links = front_page(site).select('a[href$=".pdf"]')
    offered = {link["href"]: (site / link["href"]).read_bytes() for link in links}
    assert offered == {path.name: path.read_bytes() for path in tmp_path.iterdir()}


def test_a_teachers_own_lessons_are_one_list(teachers_site):
    page = front_page(teachers_site)
    assert not page.select(".ways, .core") and len(page.select(".lessons li p")) == 3

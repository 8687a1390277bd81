"""The pages as things to read: links, mathematics, access, print, and life without Python."""

import re
from functools import cache
from io import BytesIO
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader
from reader import (
    DESKTOP,
    LESSONS,
    LIVING,
    PHONE,
    answer,
    notices,
    skip_guesses,
    wait_for_state,
    wake,
)

from memorylib.hosts.site import downloads

pytestmark = pytest.mark.slow

PAGES = [*LIVING, "licences.html"]
OF_A_NOTEBOOK = re.compile(
    r"(?i)run all|\bkernel\b|toolbar|▶|live copy|\+ button|(add a|a new) cell"
)
SOLUTION = "Five cards are left"


def parsed(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


@cache
def anchors(path):
    return {element["id"] for element in parsed(path).select("[id]")}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_has_a_language_one_title_contents_and_no_dead_link(site, name):
    soup = parsed(site / name)
    assert (soup.html["lang"], len(soup.select("h1"))) == ("en", 1)
    assert [a["href"] for a in soup.select("nav .contents > li > a")] == LIVING[1:]
    for element in soup.select("[href], [src]"):
        address = urlsplit(element.get("href") or element["src"])
        if address.scheme == "data" or (address.scheme and element.name == "a"):
            continue
        target = site / (unquote(address.path) or name)
        assert not address.netloc and target.is_relative_to(site) and target.is_file(), address
        if address.fragment:
            assert unquote(address.fragment) in anchors(target), address


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_cell_ran_every_formula_is_set_and_no_sentence_is_about_a_notebook(site, lesson):
    main = parsed(site / f"{lesson}.html").main
    assert main.select(".fault, .katex-error, .tex") == []
    for note in main.select(".kept"):
        assert re.search("needs (matplotlib|ipywidgets)", note.text)
        assert note.parent.select(".output img[alt]")
    for code in main.select("pre, code, style, .katex"):
        code.extract()
    assert not re.search(r"\$\S[^$]*\S\$|\\[a-z]+\{|\*\*", main.text), "TeX or Markdown is showing"
    assert [line for line in main.text.splitlines() if OF_A_NOTEBOOK.search(line)] == []


def test_the_licences_of_python_and_of_all_that_it_runs_are_there(site):
    said = {
        "Python": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Pyodide": "Mozilla Public License Version 2.0",
        "sympy": "SymPy Development Team",
        "mpmath": "Fredrik Johansson",
        "numpy": "NumPy Developers",
        "tqdm": "MIT",
    }
    for name, words in said.items():
        assert words in (site / "licences" / f"{name}.txt").read_text("utf-8")


@pytest.fixture(scope="module")
def serious_faults(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    downloads.unpack_npm("axe-core", "4.14.1", ["axe.min.js"], folder)

    def serious_faults(page):
        page.evaluate((folder / "axe.min.js").read_text("utf-8"))
        page.evaluate("new Promise(done => setTimeout(done, 350))")  # queued behind markScrollers
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")[
            "violations"
        ]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        return [
            (x["id"], node["html"][:200], node["failureSummary"])
            for x in serious
            for node in x["nodes"]
        ]

    return serious_faults


# Between them these have every kind of panel. Each theme and each size has some of them.
@pytest.mark.parametrize(
    ("name", "screen", "theme"),
    [
        ("00-start-here.html", PHONE, "light"),
        ("02-three-pairs.html", PHONE, "dark"),
        ("03-three-moves.html", DESKTOP, "light"),
        ("04-first-or-second.html", DESKTOP, "dark"),
    ],
)
def test_axe_finds_nothing_serious_in_a_living_page(
    new_reader, serious_faults, name, screen, theme
):
    page = wake(new_reader(color_scheme=theme, **screen), name)
    skip_guesses(page)
    answer(page, "99").get_by_role("button", name="Hint").click()
    assert serious_faults(page) == []


def test_axe_finds_nothing_serious_in_the_front_page_its_dialogs_or_the_licences(
    new_reader, host, serious_faults
):
    page = new_reader(**PHONE)
    host.python_flows.clear()
    page.goto("index.html")
    assert serious_faults(page) == []
    for name in "Contents", "My work":
        page.get_by_role("button", name=name, exact=True).tap()
        assert serious_faults(page) == []
        page.get_by_role("button", name="Close").tap()
    page.goto("licences.html")
    assert serious_faults(page) == []


def test_the_keyboard_alone_plays_and_reaches_the_next_lesson(page):
    def tab_to(selector):
        for _ in range(150):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reached {selector}")

    wake(page, "00-start-here.html")
    tab_to(".skip")
    tab_to(".ml-card")
    expect(page.locator(".ml-status")).to_contain_text("Pick a second card")
    expect(page.locator(".ml-card").first).to_be_focused()
    expect(page.get_by_role("slider", name="pairs").last).to_be_hidden()
    tab_to(".ml-guess button")
    expect(page.get_by_role("slider", name="pairs").last).to_be_visible()
    tab_to("[rel=next]")
    page.wait_for_url("**/01-play.html")


def test_a_link_into_the_middle_of_a_lesson_finds_nothing_hidden(page, host):
    host.python_flows.clear()
    page.goto("00-start-here.html#Summary")
    expect(page.get_by_text("It takes 11 pairs")).to_be_visible()


def test_the_theme_follows_the_system_until_the_reader_chooses(new_reader, host):
    host.python_flows.clear()
    page = new_reader(color_scheme="dark")
    page.goto("licences.html")
    expect(page.locator("body")).not_to_have_css("background-color", "rgb(255, 255, 255)")
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    page.goto("index.html")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def printed(page):
    return "".join("".join(x.extract_text() for x in PdfReader(BytesIO(page.pdf())).pages).split())


def test_a_lesson_prints_whole_with_or_without_its_solutions(new_reader, host):
    host.python_flows.clear()
    page = new_reader(color_scheme="dark")
    page.goto("00-start-here.html")
    page.evaluate("window.print = () => {}")
    for choice, solved in ("Without solutions", False), ("With hints and solutions", True):
        page.get_by_role("button", name="Print").click()
        page.get_by_role("button", name=choice).click()
        text = printed(page)
        assert ("".join(SOLUTION.split()) in text) == solved
        assert "Ittakes11pairs" in text and ("leavessevencards" in text) == solved
        assert "Mywork" not in text and "Check" not in text
    host.python_flows.set()
    wait_for_state(page).get_by_label("In a sentence").fill("Mine")
    text = printed(page)  # with the browser's own command
    assert "Youranswer:Mine" in text and "".join(SOLUTION.split()) not in text


def is_a_good_still_page(page):
    expect(page.get_by_text("It takes 11 pairs")).to_be_visible()
    expect(page.locator(".still svg").first).to_be_visible()
    expect(page.locator("main button:visible:not(#open-print, #present)")).to_have_count(0)
    page.locator(".ml-solution", has_text=SOLUTION).locator("summary").first.click()
    expect(page.get_by_text(SOLUTION)).to_be_visible()


def test_without_javascript_a_page_is_whole_and_says_why_it_is_still(new_reader):
    page = new_reader(java_script_enabled=False)
    page.goto("00-start-here.html")
    expect(page.locator(".unscripted")).to_be_visible()
    is_a_good_still_page(page)


def test_opened_as_a_file_a_page_is_whole_and_says_that_it_needs_a_server(page, site):
    page.goto((site / "00-start-here.html").as_uri())
    expect(page.get_by_text("a web server")).to_be_visible()
    is_a_good_still_page(page)


def test_without_webassembly_a_page_is_whole_and_says_so(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("00-start-here.html")
    assert "WebAssembly is switched off" in notices(wait_for_state(page, "still"))[0]
    is_a_good_still_page(page)


def test_if_python_cannot_be_fetched_a_page_says_so_and_a_reload_mends_it(page, host):
    host.refused = "python/packages"
    page.goto("00-start-here.html")
    assert "could not be fetched" in notices(wait_for_state(page, "still"))[0]
    is_a_good_still_page(page)
    host.refused = ""
    wake(page, "00-start-here.html")

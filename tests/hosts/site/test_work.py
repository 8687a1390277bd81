"""A reader's work: kept in the browser, and moved to a notebook or to another computer."""

import json

import nbformat
import pytest
from playwright.sync_api import expect
from reader import (
    PATIENCE,
    PHONE,
    answer,
    code_of,
    downloaded,
    exercise,
    in_my_work,
    load,
    notices,
    type_code,
    wait_for_state,
    wake,
)

from memorylib.course.homework.packs import TITLES
from memorylib.course.work import record as work
from memorylib.course.work.journal import Journal
from memorylib.course.work.storage import FILE, InFolder
from tools.browser import QUIET, find_chromium

pytestmark = pytest.mark.slow

LESSON = "00-start-here.html"
HEIGHT = "document.documentElement.scrollHeight"
CODE = "def chance_of_a_match(pairs):\n    return 'é'"


def tries(content):
    return {name: entry["tries"] for name, entry in work.parsed(content)["answers"].items()}


def the_function(page):
    return page.locator(".cell", has_text="def chance_of_a_match")


def test_work_is_there_on_return_with_no_jump_and_moves_to_a_notebook_and_back(page, tmp_path):
    wake(page, LESSON).get_by_role("button", name="1/4", exact=True).click()
    answer(page, "un cinquième ½")
    height = page.evaluate(HEIGHT)
    page.reload()
    assert page.evaluate(HEIGHT) == pytest.approx(height, abs=2)
    expect(exercise(wait_for_state(page)).get_by_label("Your answer")).to_have_value(
        "un cinquième ½"
    )
    expect(page.locator(".ml-guess")).to_contain_text("You said 1/4")

    (tmp_path / FILE).write_bytes(downloaded(page))
    notebook = Journal(InFolder(tmp_path))
    assert notebook.entry("answers", "first-turn-match")["tries"] == ["un cinquième ½"]
    assert work.last_lesson(notebook.work()) == "00-start-here.ipynb"
    notebook.add_try("four-card-miss", "2/3")
    expect(load(page, (tmp_path / FILE).read_bytes())).to_contain_text("2 answers, 1 guess")
    expect(exercise(page, 1)).to_contain_text("Right")

    before = downloaded(page)
    for content, why in (b"\xff\x00\x01", "not JSON"), (b'{"format": 99}', "newer version"):
        expect(load(page, content)).to_contain_text(why)
    assert downloaded(page) == before

    phone = {"format": 1, "name": "ann", "answers": {"full-deck-match": {"tries": ["1/51"]}}}
    load(page, json.dumps(phone).encode())
    in_my_work(page, "Yes, put them together").click()
    expect(exercise(page, 2)).to_contain_text("Right")
    assert len(tries(downloaded(page))) == 3
    page.get_by_role("link", name="11").first.click()
    page.wait_for_url("**/11-homework.html")


def test_code_goes_into_the_file_and_the_notebook_and_an_empty_browser_offers_to_load_it(
    new_reader,
):
    first = wake(new_reader(), LESSON)
    first.get_by_role("button", name="1/7", exact=True).click()
    type_code(the_function(first), CODE)
    type_code(first.locator(".own"), "mine = 1")
    first.reload()  # at once
    in_my_work(wait_for_state(first), "Download my work").click()
    expect(first.locator("#work").get_by_role("status")).to_contain_text("Type your name")
    with first.expect_download() as download:
        first.keyboard.type("Zoë\n")
    content = download.value.path().read_bytes()
    assert work.parsed(content)["name"] == "Zoë"

    second = wake(new_reader(), LESSON)
    second.get_by_role("button", name="Load my saved work").click()
    with second.expect_navigation():
        load(second, content)
    expect(wait_for_state(second).locator("#reader")).to_contain_text("Zoë")
    expect(code_of(the_function(second))).to_have_text(CODE)
    expect(second.locator("#notices")).to_contain_text("The file is loaded")
    answer(second, "1/5")
    expect(second.locator("#notices")).to_be_empty()
    with second.expect_download() as download:
        second.get_by_role("link", name="Download the notebook").click()
    assert download.value.suggested_filename == "00-start-here.ipynb"
    nbformat.validate(notebook := nbformat.read(download.value.path(), 4))
    sources = [cell.source for cell in notebook.cells]
    assert CODE in sources and sources[-1] == "mine = 1" and "face_down" not in "".join(sources)


def test_two_tabs_lose_nothing(page):
    other = page.context.new_page()
    for tab in page, other:
        wake(tab, LESSON)
    answer(page, "1/5")
    answer(other, "2/3", 1)
    type_code(page.locator(".own"), "mine = 1")
    expect(code_of(other.locator(".own"))).to_have_text("mine = 1")
    both = {"first-turn-match": ["1/5"], "four-card-miss": ["2/3"]}
    assert tries(downloaded(page)) == both
    expect(other.locator("#reader")).to_contain_text("Ann")
    assert tries(downloaded(other)) == both
    expect(wake(other, "index.html").locator(".last")).to_contain_text("Start here")


def test_where_storage_is_blocked_the_page_goes_on_saying_so_and_all_else_works(
    browser, host, tmp_path
):
    (tmp_path / "Default").mkdir()
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}  # "Don't allow"
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(settings), encoding="utf-8")
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), args=QUIET
    ) as context:
        context.set_default_timeout(PATIENCE)
        page = wake(context.new_page(), f"{host.address}/{host.folder}/{LESSON}")
        kept = {"format": 1, "name": "Ben", "answers": {"four-card-miss": {"tries": ["2/3"]}}}
        expect(load(page, json.dumps(kept).encode())).to_contain_text("1 answer")
        page.keyboard.press("Escape")
        expect(answer(page, "1/5")).to_contain_text("Right")
        type_code(page.locator(".own"), "mine = 1")
        in_my_work(page, "Someone else").click()
        expect(page.locator("#work")).to_contain_text("Nothing was changed")
        content = downloaded(page)
        assert tries(content) == {"four-card-miss": ["2/3"], "first-turn-match": ["1/5"]}
        assert b"mine = 1" in content
        assert ["storage is blocked" in notice for notice in notices(page)] == [True]
        expect(page.locator("#notices").get_by_role("button")).to_have_count(0)


def test_homework_is_opened_answered_and_handed_in_on_a_phone_with_no_network(new_reader, host):
    page = wake(new_reader(**PHONE), "11-homework.html")
    page.locator("html[data-offline]").wait_for()
    host.down = True
    page.get_by_label("Your sheet’s number").fill("2-4821-7")
    page.get_by_role("button", name="Open my sheet").tap()
    page.get_by_label("Your answer").first.fill("1/7")
    page.get_by_role("button", name="Check").first.tap()
    page.get_by_label("Your name").fill("Zoë")
    page.get_by_role("button", name="Hand in").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save memory-Zoë.json").tap()
    handed_in = work.parsed(download.value.path().read_bytes())
    assert handed_in["name"] == "Zoë"
    assert ["1/7"] in [entry.get("tries") for entry in handed_in["answers"].values()]
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.emulate_media(media="print")
    expect(page.get_by_text(f"Sheet 2-4821-7: {TITLES[2]}")).to_be_visible()


class TestATeachersLesson:
    @pytest.fixture
    def served(self, teachers_site):
        return teachers_site

    def test_two_cells_that_start_alike_each_keep_their_own_code(self, page):
        twins = wake(page, "01-play.html").locator(".cell", has_text="# Your code here")
        texts = [f"# Your code here\nx = {number}" for number in range(2)]
        for twin, text in zip(twins.all(), texts, strict=True):
            type_code(twin, text)
        page.reload()
        expect(code_of(twins)).to_have_text(texts)
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the notebook").click()
        cells = nbformat.read(download.value.path(), 4).cells
        assert [cell.source for cell in cells[-2:]] == texts

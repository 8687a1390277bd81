"""A reader's answers: kept in the browser, moved to and from a notebook, and set aside."""

import json

import pytest
from playwright.sync_api import expect
from reader import (
    PATIENCE,
    PHONE,
    answer,
    downloaded,
    exercise,
    in_my_work,
    load,
    notices,
    wait_for_state,
    wake,
)

from memorylib.course.homework.packs import TITLES
from memorylib.course.work import record as work
from memorylib.course.work.journal import FILE, Journal
from memorylib.course.work.storage import InFolder
from tools.browser import QUIET, find_chromium

pytestmark = pytest.mark.slow

LESSON = "00-start-here.html"
HEIGHT = "document.documentElement.scrollHeight"


def tries(content):
    return {name: entry["tries"] for name, entry in work.parsed(content)["answers"].items()}


def test_work_is_there_on_return_with_no_jump_and_moves_to_a_notebook_and_back(
    page, host, tmp_path
):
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
    expect(load(page, (tmp_path / FILE).read_bytes())).to_contain_text("2 answers and 1 guess")
    expect(exercise(page, 1)).to_contain_text("Right")

    before = downloaded(page)
    for content, why in (b"\xff\x00\x01", "not JSON"), (b'{"format": 99}', "newer version"):
        expect(load(page, content)).to_contain_text(why)
    assert downloaded(page) == before
    page.get_by_role("link", name="1. Play").first.click()
    page.wait_for_url("**/01-play.html")


def test_two_tabs_lose_nothing_and_both_start_afresh_and_it_can_be_undone(page):
    other = page.context.new_page()
    for tab in page, other:
        wake(tab, LESSON)
    answer(page, "1/5")
    answer(other, "2/3", 1)
    page.locator(".own .cm-content").evaluate("box => box.closest('details').open = true")
    page.locator(".own .cm-content").fill("mine = 1")
    expect(other.locator(".own .code code")).to_have_text("mine = 1")
    both = {"first-turn-match": ["1/5"], "four-card-miss": ["2/3"]}
    assert tries(downloaded(page)) == tries(downloaded(other)) == both

    in_my_work(page, "Start afresh").click()
    for tab in page, other:
        expect(exercise(tab, 1).get_by_label("Your answer")).to_have_value("")
    expect(page.locator(".own .code code")).to_have_text("")
    assert tries(downloaded(other)) == {}
    in_my_work(page, "Bring back").click()
    expect(exercise(other)).to_contain_text("Right")
    expect(page.locator(".own .code code")).to_have_text("mine = 1")
    assert tries(downloaded(page)) == both
    expect(wake(other, "index.html").locator(".last")).to_contain_text("Start here")


def test_each_reader_of_a_shared_computer_gets_back_only_their_own_code(page):
    def afresh(code):
        own.evaluate("box => box.closest('details').open = true")
        own.fill(code)
        in_my_work(page, "Start afresh").click()
        expect(page.locator("#work")).to_contain_text("The lessons are as new")
        page.keyboard.press("Escape")

    page.goto("licences.html")
    page.evaluate(  # an edit to a cell that the lesson had in an earlier release
        "localStorage.setItem(`memorylib ${new URL('./', location).pathname} "
        "code 00-start-here.ipynb 123`, 'older = 1')"
    )
    expect(wake(page, LESSON).locator(".older-edit")).to_contain_text("older = 1")
    own = page.locator(".own .cm-content")
    answer(page, "1/5")
    afresh("first = 1")
    afresh("second = 2")
    in_my_work(page, "Bring back").click()
    expect(own).to_have_text("second = 2")
    assert tries(downloaded(page)) == {}


def test_where_storage_is_blocked_the_page_says_so_once_and_all_else_works(browser, host, tmp_path):
    (tmp_path / "Default").mkdir()
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}  # "Don't allow"
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(settings), encoding="utf-8")
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium(), args=QUIET
    ) as context:
        context.set_default_timeout(PATIENCE)
        page = wake(context.new_page(), f"{host.address}/{host.folder}/{LESSON}")
        assert ["storage is blocked" in notice for notice in notices(page)] == [True]
        page.locator("#notices").get_by_role("button", name="Close").click()
        expect(answer(page, "1/5")).to_contain_text("Right")
        assert tries(downloaded(page)) == {"first-turn-match": ["1/5"]}
        expect(page.get_by_text("will not be kept")).to_have_count(0)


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

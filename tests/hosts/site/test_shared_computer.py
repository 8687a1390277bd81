"""Students take turns at one browser, and each finds their own work and nobody else's."""

import json
import time
from dataclasses import dataclass

import pytest
from classes import table
from playwright.sync_api import expect
from reader import (
    answer,
    code_of,
    downloaded,
    exercise,
    in_my_work,
    run,
    type_code,
    wait_for_state,
    wake,
)

from memorylib.cli import main

pytestmark = pytest.mark.slow

LESSON = "00-start-here.html"
MINUTE = 60
STORE = """async stored => {
  const name = `memorylib ${new URL("./", location).pathname}`;
  for (const [key, value] of Object.entries(stored.localStorage))
    localStorage[`${name} ${key}`] = value;
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore("files");
    for (const [key, value] of Object.entries(stored.indexedDB)) files.put(value, key);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}"""
EVERYTHING = """async () => {
  const request = indexedDB.open(`memorylib ${new URL("./", location).pathname}`);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const files = request.result.transaction("files").objectStore("files").getAll();
  await new Promise((resolve) => (files.onsuccess = resolve));
  return JSON.stringify([files.result, { ...localStorage }, { ...sessionStorage }]);
}"""


@dataclass
class Student:
    name: str
    guess: str
    answers: list[str]

    @property
    def code(self):
        return f"print('{self.name}' + ' ran this')"

    def works(self, page):
        page.get_by_role("button", name=self.guess, exact=True).click()
        for place, text in enumerate(self.answers):
            answer(page, text, place)
        expect(run(page.locator(".own"), self.code)).to_contain_text(f"{self.name} ran this")

    def hands_in(self, page, folder):
        page.locator("main").get_by_label("Your name").fill(self.name)
        page.get_by_role("button", name="Hand in").click()
        with page.expect_download() as download:
            page.get_by_role("link", name=f"Save memory-{self.name}.json").click()
        download.value.save_as(folder / f"{len(list(folder.glob('*')))}.json")

    def finds_their_own(self, page):
        finds(page, self.guess, self.answers, self.code)
        expect(page.locator("#reader")).to_contain_text(self.name)


def finds(page, guess=None, answers=(), code=""):
    wait_for_state(page)
    for place, text in enumerate([*answers, "", "", ""][:3]):
        expect(exercise(page, place).get_by_label("Your answer")).to_have_value(text)
    expect(page.get_by_text(f"You said {guess or ''}")).to_have_count(1 if guess else 0)
    expect(page.get_by_text("With 8 cards, the chance is")).to_be_visible(visible=bool(guess))
    expect(code_of(page.locator(".own"))).to_have_text(code)
    expect(page.locator(".own .output")).to_be_empty()


def asked(page, button):
    """Return a button of the question, which must hide the lesson."""
    expect(page.locator("#who")).to_be_visible()
    assert page.locator("#who").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    return page.locator("#who").get_by_role("button", name=button)


def new_tab(context):
    page = context.new_page()
    page.goto(LESSON)
    return page


def not_asked(page):
    page.locator('html[data-state="awake"], #who[open]').first.wait_for()
    expect(page.locator("#who")).to_be_hidden()
    return page


def later(context, minutes):
    context.clock.set_system_time(time.time() + minutes * MINUTE)


def test_three_students_share_a_browser_for_two_days_and_each_gets_their_own_mark(
    page, tmp_path, monkeypatch
):
    context, folder = page.context, tmp_path / "handed-in"
    ann = Student("Ann", "1/7", ["1/5", "2/3"])
    ben = Student("Ben", "1/2", ["1/6"])
    cem = Student("Cem", "1/8", ["1/5"])

    # A first visit asks nothing. Ann leaves, and Ben is asked before any of her work shows.
    page.goto(LESSON)
    ann.works(not_asked(page))
    ann.hands_in(page, folder)
    page.close()
    page = new_tab(context)
    expect(asked(page, "Continue as Ann")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Escape")
    assert "Ann" not in page.locator("main").inner_html()
    asked(page, "Someone else").click()
    finds(page)
    ben.works(page)
    ben.hands_in(page, folder)

    # A second tab is part of Ben's visit. He leaves both open, and Cem hands in under his own name.
    second = not_asked(new_tab(context))
    ben.finds_their_own(second)
    page.locator("main").get_by_label("Your name").fill("Cem")
    page.get_by_role("button", name="Hand in").click()
    with page.expect_navigation(), second.expect_navigation():
        page.get_by_role("button", name="I am someone else").click()
    for tab in page, second:
        finds(not_asked(tab))
    cem.works(second)
    second.close()

    # The next day, the tab that was left open asks.
    later(context, 24 * 60)
    expect(asked(page, "Continue as Cem")).to_be_visible()
    with page.expect_navigation():
        asked(page, "Ann").click()
    ann.finds_their_own(page)
    ann.answers.append("1/51")
    answer(page, "1/51", 2)
    ann.hands_in(page, folder)
    page.close()
    asked(page := new_tab(context), "Cem").click()
    cem.finds_their_own(page)
    cem.hands_in(page, folder)

    # Cem removes his work, and Ben picks his from the list.
    page.locator("main").get_by_role("button", name="Remove my work").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Yes, remove it").click()
    finds(page)
    assert "Cem" not in page.evaluate(EVERYTHING)
    with page.expect_navigation():
        in_my_work(page, "Ben").click()
    ben.finds_their_own(page)

    monkeypatch.chdir(tmp_path)
    assert main(["mark", str(folder)]) == 0
    marks = {row["name"]: row["Lesson 0 (out of 3)"] for row in table()}
    assert marks == {"Ann": 3, "Ben": 0, "Cem": 1}


def test_a_visit_ends_after_half_an_hour_but_not_on_a_readers_own_device(page):
    context = page.context
    answer(wake(page, LESSON), "1/5")
    later(context, 29)
    page.get_by_role("link", name="Memory", exact=True).click()
    not_asked(page).go_back()
    not_asked(page)
    later(context, 60)
    second = new_tab(context)
    for tab in page, second:
        expect(asked(tab, "Continue with the work of")).to_be_visible()
    second.locator("#who").get_by_label("This is my own device").check()
    asked(second, "Continue").click()
    expect(page.locator("#who")).to_be_hidden()
    for tab in page, second:
        tab.close()
    later(context, 7 * 24 * 60)
    finds(page := not_asked(new_tab(context)), answers=["1/5"])
    with page.expect_navigation():
        in_my_work(page, "Someone else").click()
    page.close()
    expect(asked(new_tab(context), "Continue")).to_be_visible()


def test_the_reader_can_be_changed_and_their_work_removed_while_python_is_on_its_way(page, host):
    answer(wake(page, LESSON), "1/5")
    type_code(page.locator(".own"), "private = 1")
    assert b"private" in downloaded(page)
    page.route("**/worker/main.js", lambda route: None)
    page.reload()
    in_my_work(page, "Remove my work").dblclick()
    assert "private" in page.evaluate(EVERYTHING)
    with page.expect_navigation():
        in_my_work(page, "Yes, remove it").click()
    expect(page.locator("#reader")).to_have_text("Load my saved work")
    assert "private" not in page.evaluate(EVERYTHING)


def open_with(page, storage):
    page.goto("licences.html")
    page.evaluate(STORE, storage)
    page.goto(LESSON)


def test_all_that_the_last_release_stored_opens_whole(page, stored):
    open_with(page, storage := json.loads((stored / "bc07f61/browser.json").read_bytes()))
    expect(asked(page, "Ann")).to_be_visible()
    known_as = asked(page, "Continue with the work of").text_content()
    asked(page, "Continue").click()
    finds(page, "1/8", ["", "2/3", "1/5"], "last = 3")
    function = page.locator(".cell", has_text="def chance_of_a_match")
    expect(code_of(function)).to_contain_text("return 0")
    for listed, found in (
        ("0 answers", (None, [], "only_code = 2")),
        ("Ann", ("1/4", ["1/5"], "ann = 'é'")),
    ):
        with page.expect_navigation():
            in_my_work(page, listed).click()
        finds(page, *found)
        expect(code_of(function)).not_to_contain_text("return 0")
    # The visit did not change the date by which unnamed work is known.
    expect(in_my_work(page, "1 answer")).to_contain_text(known_as.partition(" of ")[2])
    then, now = (
        json.loads(storage["indexedDB"]["earlier/my-work-1.json"]),
        json.loads(downloaded(page)),
    )
    assert all(now[key] == then[key] for key in ("name", "id", "answers", "guesses"))


def test_all_that_the_first_site_stored_opens_whole_in_any_alphabet(page, stored):
    open_with(page, json.loads((stored / "7a71536/browser.json").read_bytes()))
    asked(page, "Continue as 李明").click()
    finds(page, "1/8", ["", "deux tiers ⅔"], "last = 3")
    with page.expect_navigation():
        in_my_work(page, "Zoë").click()
    finds(page, "1/4", ["⅕"], "zoë = 'é'")
    assert json.loads(downloaded(page))["name"] == "Zoë"


def test_what_a_newer_site_stored_is_not_touched_and_the_lesson_goes_on(page):
    newer = '{"format": 99, "name": "Ann"}'
    files = {"my-work.json": newer, "earlier/my-work-1.json": newer}
    open_with(page, {"localStorage": {"edit 1 2": newer}, "indexedDB": files})
    expect(answer(not_asked(page), "1/5")).to_contain_text("Right")
    expect(exercise(page)).to_contain_text("a newer version of the course wrote it")
    type_code(page.locator(".own"), "mine = 1")
    in_my_work(page, "Someone else").click()
    expect(page.locator("#work")).to_contain_text("Nothing was changed: a newer version")
    contents, settings, _ = json.loads(page.evaluate(EVERYTHING))
    assert contents.count(newer) == 2 and newer in settings.values()
    in_my_work(page, "Download my work").click()
    expect(page.locator("#work")).to_contain_text("Type your name")
    with page.expect_download() as download:
        page.keyboard.type("Ben\n")
    assert all(text in download.value.path().read_text() for text in ("Ben", "1/5", "mine = 1"))

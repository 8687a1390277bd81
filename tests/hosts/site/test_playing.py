"""What a single move of each control cannot show: a whole game, a drag, and a waking above."""

import re

import pytest
from playwright.sync_api import expect
from reader import PHONE, answer, exercise, skip_guesses, wait_for_state, wake

pytestmark = pytest.mark.slow


def test_a_whole_game_is_played_by_touch_on_the_front_page(new_reader):
    page = wake(new_reader(**PHONE), "index.html")
    expect(page.locator(".ml-felt")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Settings").tap()
    page.get_by_label("Pace").select_option("quick")
    status, hidden = page.locator(".ml-status"), page.locator(".ml-card:not(.ml-up, .ml-taken)")
    for turn in range(30):  # trying each partner in turn for the first card must end the game
        expect(status).to_contain_text(re.compile("Your turn|Game over"))
        if "Game over" in status.inner_text():
            break
        hidden.first.tap()
        expect(status).to_contain_text("Pick a second card")
        hidden.nth(turn % hidden.count()).tap()
        expect(status).not_to_contain_text("Pick a second card")
    expect(status).to_contain_text("Game over")


def test_an_answer_stays_out_of_sight_until_each_question_before_it_is_settled(page):
    wake(page, "02-three-pairs.html")
    working = page.locator("p", has_text="Each case has chance 1/3")
    verdict = page.locator("p", has_text="Neither is good")
    page.get_by_role("button", name="no difference").first.click()
    expect(page.locator("main")).to_contain_text("You said no difference")
    expect(working).to_be_hidden()
    page.get_by_role("button", name="Skip").first.click()
    expect(working).to_be_visible()
    answer(page, "1", place=1)
    expect(verdict).to_be_hidden()
    answer(page, "-1/3", place=1)
    expect(verdict).to_be_visible()


def test_a_drag_ends_on_its_last_value_and_what_is_being_read_stays_put(page):
    skip_guesses(wake(page, "00-start-here.html"))
    cell = page.locator(".cell", has_text="def first_turn")
    cell.get_by_role("slider").hover()
    box = cell.get_by_role("slider").bounding_box()
    page.mouse.down()
    for x in box["x"], box["x"] + box["width"]:
        page.mouse.move(x, box["y"] + box["height"] / 2, steps=30)
    page.mouse.up()
    expect(cell.locator(".output")).to_contain_text("4.35%")  # 1/23
    expect(cell.get_by_role("slider")).to_have_value("12")

    # With no note of the room that it took, the guess grows as it wakes, above the window.
    answer(page, "1/5")
    page.add_init_script("localStorage.clear()")
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        const go = new Promise(done => window.letPythonStart = done);
        Worker.prototype.postMessage = function (x) { go.then(() => post.call(this, x)) }"""
    )
    page.reload()
    heading = page.get_by_role("heading", name="Credits")
    heading.evaluate("heading => document.fonts.ready.then(() => heading.scrollIntoView())")
    before = heading.bounding_box()["y"]
    page.evaluate("letPythonStart()")
    expect(exercise(wait_for_state(page))).to_contain_text("Right")
    assert heading.bounding_box()["y"] == pytest.approx(before, abs=2)

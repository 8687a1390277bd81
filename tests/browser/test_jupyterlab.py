"""A real JupyterLab in Chromium, used as a reader would use it."""

import re
import shutil

import pytest
from nbformat import writes
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tools.browser import jupyterlab
from tools.lessons import LESSONS, METADATA, read

expect.set_options(timeout=30_000)
FAULTS = '[data-mime-type$="jupyter.stderr"], [data-mime-type$="jupyter.error"], mjx-merror'


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    for lesson in LESSONS:
        shutil.copy(lesson, folder)
    with jupyterlab(folder) as running:
        yield running


@pytest.fixture
def page(browser, lab):
    opened = browser.new_page(viewport={"width": 1280, "height": 1000})
    yield opened
    lab.close(opened)


@pytest.fixture
def run(lab, page, request):
    """Run one cell in a new notebook, and return its output."""

    def run(code):
        name = re.sub(r"\W", "", request.node.name) + ".ipynb"
        cell = new_code_cell(f"import memorylib as ml; from memorylib import show\n{code}")
        (lab.folder / name).write_bytes(
            writes(new_notebook(cells=[cell], metadata=METADATA)).encode()
        )
        lab.open(page, name)
        lab.run_all(page)
        return page.locator(".jp-OutputArea-output").first

    return run


def height(locator):
    return locator.bounding_box()["height"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_shows_its_stills_then_runs_and_its_sliders_answer(lab, page, lesson):
    lab.open(page, lesson.name)
    stills = str([cell.get("outputs") for cell in read(lesson).cells]).count("<img alt")
    expect(page.locator('.jp-OutputArea img[alt][src^="data:image/png"]')).to_have_count(stills)
    lab.run_all(page)
    expect(page.get_by_text("Run this cell to")).to_have_count(0)
    panels = page.locator(".jp-OutputArea-output:has(.noUi-handle):not(:has(.ml-felt))")
    expect(panels.first).to_be_attached()
    for panel in panels.all():
        panel.scroll_into_view_if_needed()
        screen, tall = panel.locator(".widget-html-content").last, height(panel)
        for handle in panel.locator(".noUi-handle").all():
            before = screen.inner_html()
            at_top = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
            handle.press("ArrowLeft" if at_top else "ArrowRight")
            page.wait_for_function(
                "([screen, old]) => screen.innerHTML !== old", arg=[screen.element_handle(), before]
            )
            for key in ("Home", "End"):
                handle.press(key)
                page.wait_for_timeout(400)
                assert height(panel) == tall
                assert (
                    screen.evaluate("s => s.firstChild.scrollHeight - s.firstChild.clientHeight")
                    <= 2
                )
    expect(page.locator(FAULTS)).to_have_count(0)
    for text in page.locator(".jp-RenderedMarkdown, .jp-OutputArea").all_inner_texts():
        assert "\\frac" not in text and "$" not in text


def test_a_dragged_slider_ends_on_the_last_value_and_k_follows_n(run, page):
    panel = run("show.derivations(n=3, k=1)")
    n, k = panel.locator(".noUi-handle").nth(0), panel.locator(".noUi-handle").nth(1)
    expect(panel).to_contain_text("The 1-move is worth −1/5 = −0.2")
    tall, box = height(panel), n.bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.down()
    page.mouse.move(box["x"] + 500, box["y"] + 5, steps=60)
    page.mouse.up()
    expect(panel).to_contain_text("50 pairs, 1 known.")
    expect(k).to_have_attribute("aria-valuemax", "50.0")
    for _ in range(10):  # End would go to the top that the slider was created with
        k.press("PageUp")
    expect(panel).to_contain_text("is worth 50")
    n.press("Home")
    expect(panel).to_contain_text("1 pair, 1 known.")
    assert height(panel) == tall
    expect(page.locator(FAULTS)).to_have_count(0)


def test_an_answer_box_answers_back_and_echoes_only_text(run):
    box = run('show.check("one-move-after-b")')
    for typed, reply in [("-0,333", "Close"), ("<i>$x$</i>", "“<i>$x$</i>”"), ("−2/6", "Right")]:
        box.get_by_label("Your answer").fill(typed)
        box.get_by_role("button", name="Check").click()
        expect(box).to_contain_text(reply)


def test_a_whole_game_by_clicks_with_the_computer_moving_by_itself(run):
    board = run('show.board(deal="ABAB")')
    status, cards = board.locator(".ml-status"), board.locator(".ml-card")
    cards.nth(0).click()
    cards.nth(1).click()
    expect(status).to_contain_text("no match")
    expect(board.locator(".ml-up")).to_have_count(2)
    expect(status).to_contain_text("The computer turns")
    expect(status).to_contain_text("The computer wins!")
    expect(board).to_contain_text("Review: skill or luck?")
    expect(board.locator(".ml-taken")).to_have_count(4)


def test_a_whole_game_by_keys(run, page):
    board = run('show.board(deal="AABBCC", opponent="nobody")')
    status = board.locator(".ml-status")
    board.locator(".ml-card").first.focus()
    for key in ("Enter", "Tab", "Space"):
        page.keyboard.press(key)
    expect(status).to_contain_text("Pairs: 1")
    box = board.get_by_label("Card number")
    for number in "3456":
        box.fill(number)
        box.press("Enter")
        expect(box).to_have_value("")
    expect(status).to_contain_text("All found, in 3 turns.")


def test_a_stalemate_against_the_computer(run):
    board = run("show.board(n=5, k=4, marks=True)")
    expect(board.locator(".ml-known")).to_have_count(4)
    board.get_by_role("button", name="Pass").click()
    expect(board.locator(".ml-status")).to_contain_text("stalemate. It is a draw.")
    expect(board).to_contain_text("Every choice was a best one")


def test_a_burst_of_clicks_turns_two_cards_and_no_more(run):
    board = run('show.board(deal="ABCDABCD", opponent="a friend")')
    status, cards = board.locator(".ml-status"), board.locator(".ml-card")
    board.get_by_label("Pace").select_option("wait for Next")
    cards.evaluate_all(
        "all => { for (let i = 0; i < 5; i++) all.forEach(c => { c.click(); c.click() }) }"
    )
    board.get_by_label("Mark known cards").check()  # answered only after all the clicks
    expect(status).to_contain_text("n = 4, k = 2")
    expect(status).to_contain_text("Player 1 turns A (card 1) and B (card 2): no match")
    board.get_by_role("button", name="Next").click()
    expect(status).to_contain_text("Player 2’s turn")
    for place in (0, 4, 1, 5, 2, 6, 3, 7):
        cards.nth(place).dblclick()
    expect(status).to_contain_text("Player 2 wins!")
    expect(status).to_contain_text("Player 2: 4")

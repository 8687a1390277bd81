"""What a reader does on the site's pages."""

import json
import os

from playwright.sync_api import expect

from start import ROOT

LESSONS = sorted(path.stem for path in (ROOT / "notebooks").glob("*.ipynb"))
LIVING = [f"{name}.html" for name in ("index", *LESSONS)]
THOROUGH = bool(os.environ.get("MEMORYLIB_ALL_LIVE"))  # every lesson, where a test would take some
PATIENCE = 180_000  # milliseconds: a limit for a hang, not a measure of speed
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=30_000)


def wait_for_state(page, state="awake"):
    """Wait for a page to wake, as the reader who was here last, should it ask who is there."""
    woken, asking = 'html[data-state]:not([data-state="waking"])', "#who[open]:not([inert])"
    page.locator(f"{woken}, {asking}").first.wait_for()
    if page.locator(asking).count():
        page.locator(asking).get_by_role("button", name="Continue").click()
    page.locator(woken).wait_for()
    assert page.locator("html").get_attribute("data-state") == state, notices(page)
    return page


def wake(page, name):
    page.goto(name)
    return wait_for_state(page)


def notices(page):
    return page.locator("#notices span").all_text_contents()


def lesson_data(page):
    return json.loads(page.locator("#lesson").text_content())


def skip_guesses(page):
    skips = page.locator(".ml-guess:not(.ml-decided)")
    while left := skips.count():
        skips.first.get_by_role("button", name="Skip").click()
        page.wait_for_function(
            "n => document.querySelectorAll('.ml-guess:not(.ml-decided)').length < n", arg=left
        )


def code_box(cell):
    return cell.locator(".cm-content")


def code_of(cell):
    """Return the copy that holds all of a cell's code. The editor draws only what is in view."""
    return cell.locator(".code code")


def type_code(cell, code=None):
    """Open a cell's fold, and type any code in place of what is there."""
    cell.evaluate("cell => cell.querySelector('.folded-code')?.toggleAttribute('open', true)")
    if code is not None:
        code_box(cell).fill(code)


def start(cell, code=None):
    """Press Run, after opening the fold and typing any code."""
    type_code(cell, code)
    cell.get_by_role("button", name="Run", exact=True).click()


def run(cell, code=None):
    """Run a cell to its end, and return its output."""
    start(cell, code)
    cell.get_by_role("button", name="Run", exact=True).wait_for()
    return cell.locator(".output")


def exercise(page, place=0):
    return page.locator(".cell", has=page.get_by_label("Your answer")).nth(place).locator(".output")


def answer(page, text, place=0):
    """Type an answer, and wait for the reply."""
    box = exercise(page, place)
    box.get_by_label("Your answer").fill(text)
    box.get_by_label("Your answer").press("Enter")
    expect(box.get_by_role("status").first).not_to_be_empty()
    return box


def in_my_work(page, name):
    """Open the dialog, if it is not open, and return one of its buttons."""
    if not page.locator("#work").is_visible():
        page.get_by_role("button", name="My work", exact=True).click()
    return page.locator("#work").get_by_role("button", name=name)


def downloaded(page):
    """Return the file of the reader's work. Work with no name is first given one."""
    button, name = in_my_work(page, "Download my work"), page.locator("#work").get_by_label("name")
    if not name.input_value():
        name.fill("Ann")
        name.press("Enter")
        expect(page.locator("#work")).to_contain_text("The name is saved")
    with page.expect_download() as download:
        button.click()
    page.keyboard.press("Escape")
    assert download.value.suggested_filename == "my-work.json"
    return download.value.path().read_bytes()


def load(page, content):
    with page.expect_file_chooser() as chooser:
        in_my_work(page, "Load a file").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "text/plain", "buffer": content})
    return page.locator("#work").get_by_role("status")


def turn_a_card(page):
    board = page.locator(".ml-table").first
    board.locator(".ml-card").first.click()
    expect(board.locator(".ml-status")).to_contain_text("Pick a second card")
    return board

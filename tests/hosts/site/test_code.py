"""A reader's own changes to the code in sight."""

import re

import pytest
from playwright.sync_api import expect
from reader import (
    answer,
    code_box,
    code_of,
    exercise,
    notices,
    run,
    skip_guesses,
    start,
    turn_a_card,
    wait_for_state,
    wake,
)

pytestmark = pytest.mark.slow


def test_code_is_changed_run_kept_and_reset(page):
    skip_guesses(wake(page, "00-start-here.html"))
    place = page.locator(".cell", has_text="def first_turn").get_attribute("data-cell")
    cell = page.locator(f'[data-cell="{place}"]')
    box, original = code_box(cell), code_of(cell).text_content().removesuffix("\n")
    changed = original.replace("start=4", "start=9")
    cell.evaluate("cell => cell.querySelector('details')?.toggleAttribute('open', true)")
    box.fill(changed)
    box.press("Shift+Enter")
    expect(cell.get_by_role("slider")).to_have_value("9")
    cell.get_by_role("slider").press("ArrowRight")
    expect(cell.locator(".output")).to_contain_text("5.26%")  # 1/19

    wake(page, "00-start-here.html")
    expect(code_of(cell)).to_have_text(changed)
    expect(cell.locator(".stale-note")).to_contain_text("has not run yet")
    expect(cell.locator(".output")).to_be_empty()
    cell.get_by_role("button", name="Update").click()
    expect(cell.get_by_role("slider")).to_have_value("9")
    expect(run(cell, "x = 1\nprint('<b>')\nx / 0")).to_have_text(
        "<b> Line 3: ZeroDivisionError: division by zerox / 0"
    )
    cell.get_by_role("button", name="Reset").click()
    expect(code_of(cell)).to_have_text(original)
    expect(cell.get_by_role("slider")).to_have_value("4")


def test_an_endless_loop_is_stopped_and_the_game_goes_on_and_a_stubborn_one_loses_no_answer(page):
    board, own = turn_a_card(wake(page, "00-start-here.html")), page.locator(".own")
    answer(page, "1/5")
    start(own, "print('going')\nwhile True: pass")
    expect(own.locator(".output")).to_contain_text("going")
    own.get_by_role("button", name="Stop").click()
    expect(own.locator(".output")).to_have_text("going Stopped.")
    expect(board.locator(".ml-status")).to_contain_text("Pick a second card")

    start(own, "while True: print('on and on')")
    expect(own.locator(".output")).to_contain_text("and more, which is not shown")
    own.get_by_role("button", name="Stop").click()
    expect(own.locator(".output")).to_contain_text("Stopped.")

    start(own, "print('again')\nwhile True:\n try:\n  while True: pass\n except: pass")
    expect(own.locator(".output")).to_contain_text("again")
    page.get_by_label("In a sentence").fill("Typed while Python was stuck")
    page.locator("#activity").get_by_role("button", name="Stop").click()
    expect(page.locator("#notices")).to_contain_text("Python had to start again")
    turn_a_card(wait_for_state(page))
    expect(exercise(page)).to_contain_text("Right")
    expect(page.get_by_label("In a sentence")).to_have_value("Typed while Python was stuck")
    formulas = run(own, "display(ml.value(2))\nml.value(3)").locator(".katex")
    expect(formulas).to_contain_text(["23", "15"])
    first, second = (formula.bounding_box() for formula in formulas.all())
    assert first["x"] == second["x"] and first["y"] < second["y"]  # each has its own line


def test_what_the_first_download_left_out_comes_on_demand_or_the_page_says_why_not(page, host):
    own = wake(page, "02-three-pairs.html").locator(".own")
    expect(run(own, "lead({'A'}, 'BABCC')")).to_have_text("-3")  # a cell that had not been run
    dice = "from sympy.stats import Die, E\nimport csv, tomllib\nprint(E(Die('d')))"
    host.down = True
    expect(run(own, dice)).to_contain_text("sympy.stats could not be fetched")
    host.down = False
    expect(run(own, dice)).to_have_text("7/2")
    expect(run(own, "print(ml.simulate(1, games=10).wins[0] == 1)")).to_have_text("True")
    run(own, "import scipy")
    expect(own).to_contain_text("scipy is not available on this page")
    assert notices(page) == []


def test_the_posts_sliders_drive_the_notebooks_own_functions(page):
    cell = wake(page, "12-the-post-line-by-line.html").locator("[data-panel]")
    pairs, known = cell.get_by_role("slider").all()
    output, picture = cell.locator(".output"), cell.locator(".output img")
    known.press("End")
    pairs.fill("5")
    expect(known).to_have_value("5")
    known.press("ArrowLeft")
    expect(output).to_contain_text("Position (5, 4). The rule says: pass.")
    expect(output).to_contain_text("-1/3")
    expect(picture).to_have_attribute("alt", re.compile("n = 5, .* k = 4 "))
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    pairs.press("End")
    expect(output).to_contain_text("Position (50, 4)")

    rule = page.locator(".cell", has_text="def rule(").get_attribute("data-cell")
    start(page.locator(f'[data-cell="{rule}"]'), "def rule(n, k):\n    return 2")
    expect(cell.locator(".stale-note")).to_contain_text("Out of date")
    expect(run(cell)).to_contain_text("Position (12, 4). The rule says: 2-move.")
    expect(run(page.locator(".own"), "report(6, 7)")).to_contain_text("(6, 7) is not allowed")


def test_a_new_line_can_make_a_result_stale_and_taking_it_out_makes_it_true_again(page):
    wake(page, "12-the-post-line-by-line.html")
    earlier = page.locator(".cell", has_text="two_move =")
    later = page.locator(".cell", has_text="one_move =").locator(".stale-note")
    code_box(earlier).press("ControlOrMeta+End")
    page.keyboard.insert_text(" ")
    expect(earlier.locator(".stale-note")).to_be_visible()
    expect(later).to_be_hidden()
    page.keyboard.insert_text("; they_match = 0")
    expect(later).to_be_visible()
    for _ in range(2):
        page.keyboard.press("ControlOrMeta+z")
    expect(page.locator(".stale")).to_have_count(0)

"""By keyboard alone, a beginner writes the solver, and breaks and mends the proof."""

import re
from inspect import cleandoc

import pytest
from playwright.sync_api import expect
from reader import PATIENCE, code_box, code_of, lesson_data, notices, wake

from memorylib.course.exercises.lesson_13 import EXERCISES

pytestmark = pytest.mark.slow

BUILD, PROOF = "13-build-it-yourself.html", "14-the-proof.html"
BLOCKED = "needs an earlier cell that has an error"
FOCUS_IS = """goal => goal === document.activeElement ? 'here'
    : goal.compareDocumentPosition(document.activeElement) & 4 && 'after'"""


def cell_with(page, code):
    (place,) = (i for i, (source, _) in enumerate(lesson_data(page)["cells"]) if code in source)
    return page.locator(f'[data-cell="{place}"]')


def tab_to(goal):
    """Leave any editor, and press Tab or Shift + Tab until the goal has the focus."""
    keys, handle = goal.page.keyboard, goal.element_handle()
    if handle.evaluate(FOCUS_IS) != "here" and goal.page.locator(".tab-indents").count():
        keys.press("Escape")
    for _ in range(500):
        if (where := handle.evaluate(FOCUS_IS)) == "here":
            return keys
        keys.press("Shift+Tab" if where else "Tab")
    pytest.fail(f"Tab does not reach {goal}")


def press(cell, name):
    tab_to(cell.get_by_role("button", name=name, exact=True)).press("Space")


def run(cell):
    tab_to(code_box(cell)).press("Shift+Enter")
    cell.get_by_role("button", name="Run", exact=True).wait_for()
    return cell.locator(".output")


def write(cell, code):
    """Type over a cell. Enter indents, so each line needs only Backspace to come back out."""
    keys = tab_to(code_box(cell))
    keys.press("ControlOrMeta+a")
    keys.press("Backspace")
    for number, line in enumerate(code.splitlines()):
        if number:
            keys.press("Enter")
        given = len(code_of(cell).text_content()[:-1].rpartition("\n")[2])
        wanted = len(line) - len(line.lstrip())
        for _ in range(abs(wanted - given) // 4):
            keys.press("Tab" if wanted > given else "Backspace")
        keys.insert_text(line.lstrip())
    assert code_of(cell).text_content().split() == code.split()


def change(cell, old, new):
    """Go to some text with the arrow keys, and type over it."""
    before = code_of(cell).text_content().partition(old)[0]
    keys = tab_to(code_box(cell))
    keys.press("ControlOrMeta+Home")
    column = len(before.rpartition("\n")[2])
    for key in ["ArrowDown"] * before.count("\n") + ["ArrowRight"] * column + ["Delete"] * len(old):
        keys.press(key)
    keys.type(new)
    assert code_of(cell).text_content().startswith(before + new)


def solution(stage):
    return re.search(r"```python\n(.*)\n```", cleandoc(EXERCISES[stage].solution), re.S)[1]


def is_out_of_date(cell):
    expect(cell.locator(".stale-note")).to_contain_text("Out of date")
    expect(cell.locator(".output")).to_have_css("filter", "grayscale(1)")


def next_day(page, name):
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(name)
    tab_to(page.locator("#who[open]").get_by_role("button", name="Continue")).press("Enter")
    page.locator('html[data-state="awake"]').wait_for()
    return page


def test_the_solver_is_written_with_the_usual_slips_and_is_there_the_next_day(page):
    def stages(page):
        starts = "def chances(", "def moves(", "def fast_V(", "def make_table("
        return [cell_with(page, start) for start in starts]

    chances, recursion, cache, table = stages(wake(page, BUILD))
    write(chances, solution("build-chances"))
    assert page.locator(".edited").count() == 1  # Tab went through the cells above, and left them
    expect(run(chances)).to_contain_text("✓ Right")

    # Tab, Tab and a space are only typing; and a Reset is taken back by its button or by Ctrl + Z.
    mine = code_of(chances).text_content()
    for key in "Enter", "Tab", "Tab":
        page.keyboard.press(key)
    page.keyboard.type("x = 1")
    assert code_of(chances).text_content() == f"{mine}        x = 1\n"
    expect(run(chances)).to_contain_text("Line 13: IndentationError")
    for _ in range(2):
        page.keyboard.press("Shift+Tab")
    mine = code_of(chances).text_content()
    press(chances, "Reset")
    expect(chances.locator(".output")).to_contain_text("Not written yet")
    press(chances, "Undo reset")
    assert code_of(chances).text_content() == mine
    press(chances, "Reset")
    tab_to(code_box(chances)).press("ControlOrMeta+z")
    assert code_of(chances).text_content() == mine

    wrong_sign = solution("build-recursion").replace('- p["gift"]', '+ p["gift"]')
    write(recursion, wrong_sign.replace('p["lucky"]', 'p["luck"]'))
    change(recursion, "show.check_solver(V, pairs=5)", "V(2, 0)")
    expect(run(recursion)).to_contain_text("Line 6: KeyError: 'luck'")
    expect(chances.locator(".output")).to_contain_text("✓ Right")  # it was brought up to date
    change(recursion, "V(2, 0)", "show.check_solver(V, pairs=5)")
    change(recursion, '"luck"', '"lucky"')
    expect(run(recursion)).to_contain_text("Not yet")

    # The cache must forget the values that it had from the wrong sign.
    write(cache, solution("build-cache"))
    expect(run(cache)).to_contain_text("Not yet")
    change(recursion, '+ p["gift"]', '- p["gift"]')
    is_out_of_date(cache)
    expect(run(recursion)).to_contain_text("✓ Right")
    tab_to(page.locator(".own summary")).press("Enter")
    write(page.locator(".own"), "print(fast_V(3, 1))")
    expect(run(page.locator(".own"))).to_have_text("-1/5")
    expect(cache.locator(".output")).to_contain_text("✓ Right")

    change(chances, "(n, k):", "(n, k)")
    is_out_of_date(recursion)
    expect(run(recursion)).to_contain_text(BLOCKED)
    expect(chances.locator(".output")).to_contain_text("Line 1: SyntaxError")
    press(recursion, "Line 1 of an earlier cell")
    page.keyboard.type(":")
    write(table, solution("build-table"))
    expect(run(table)).to_contain_text("✓ Right")

    page = next_day(page, BUILD)
    for stage in stages(page):
        expect(stage.locator(".output")).to_be_empty()
        expect(stage.locator(".stale-note")).to_contain_text("has not run yet")
    expect(page.locator("[data-panel] .output[inert]")).to_have_count(0)  # the hints are awake
    chances, recursion, cache, table = stages(page)
    run(cache)
    for stage in chances, recursion, cache:
        expect(stage.locator(".output")).to_contain_text("✓ Right")
        expect(stage.locator(".stale-note")).to_be_hidden()
    assert notices(page) == []


def test_the_proof_is_broken_and_mended(page):
    def cells(page):
        return [cell_with(page, x) for x in ("def moves(", "def band(", "print(prove_step())")]

    moves, band, step = cells(wake(page, PROOF))
    change(band, "(25 * n**3)", "(25 * n**3")
    is_out_of_date(step)
    expect(run(step)).to_contain_text(BLOCKED)
    expect(band.locator(".output")).to_contain_text("SyntaxError")

    page = next_day(page, PROOF)
    moves, band, step = cells(page)
    expect(
        page.locator(".output, .still").filter(has_text=re.compile("(is|✓) proved"), visible=True)
    ).to_have_count(0)
    press(band, "Reset")
    expect(step.locator(".output")).to_contain_text("The step is proved.")
    expect(page.locator("[data-panel] .output[inert]")).to_have_count(0, timeout=PATIENCE)

    change(moves, "(1 - k)", "(1 + k)")
    run(cell_with(page, "moves(Rational(5), 4)"))
    expect(run(step)).not_to_contain_text("is proved")
    expect(step.locator(".output")).to_contain_text(re.compile("NOT PROVED|Error"))
    press(moves, "Reset")
    is_out_of_date(step)
    tab_to(code_box(step)).press("Shift+Enter")
    expect(step.locator(".output")).to_contain_text("The step is proved.", timeout=3 * PATIENCE)
    expect(step.locator(".stale-note")).to_be_hidden()
    assert notices(page) == []

"""The course's own lessons on a projector."""

import pytest
from playwright.sync_api import expect
from reader import notices, wait_for_state, wake

pytestmark = pytest.mark.slow

SCREENS = [{"width": 1024, "height": 768}, {"width": 1920, "height": 1080}]
# Present fits a step again in the frame after it has changed size.
CUT_OFF = """async main => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const wide = [...main.querySelectorAll(".shown :not(details:not([open]) *)")].filter(
    box => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto");
  return main.scrollHeight > main.clientHeight + 2 || wide.length > 0;
}"""


def presented(page, lesson):
    wake(page, lesson).get_by_role("button", name="Present").click()
    page.locator(".presenting:not(.switching) .shown").first.wait_for()
    return page.locator("main")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go_on(page):
    """Answer what the step asks, or else press the clicker. Return False at the end."""
    asking = page.locator(".shown .ml-guess:not(.ml-decided)")
    if left := asking.count():
        for box in asking.first.locator(".ml-hands input").all():
            box.fill("5")
        asking.first.locator("button.ml-close, button:text-is('Skip')").click()
        expect(asking).to_have_count(left - 1)
        return True
    count, shown = page.locator("#presenter").get_by_role("status"), page.locator(".shown")
    before = count.inner_text(), shown.count()
    page.keyboard.press("PageDown")
    return (count.inner_text(), shown.count()) != before


def go_to(page, selector):
    while not page.locator(f".shown {selector}").count():
        assert go_on(page)
    return page.locator(f".shown {selector}").first


@pytest.mark.parametrize("lesson", ["02-three-pairs", "03-three-moves", "04-first-or-second"])
def test_no_step_of_a_core_lesson_is_cut_off(page, lesson):
    main = presented(page, f"{lesson}.html")
    count = page.locator("#presenter").get_by_role("status")
    while True:
        for screen in SCREENS:
            page.set_viewport_size(screen)
            assert not main.evaluate(CUT_OFF), (count.inner_text(), screen)
        if not go_on(page):
            break
    step, steps = count.inner_text().split(" / ")
    assert step == steps


def test_a_class_tries_the_rule_and_the_next_finds_all_as_new(new_reader):
    page = new_reader(viewport=SCREENS[0])
    main = presented(page, "03-three-moves.html")
    go_to(page, "[aria-label='pairs n']").fill("50")
    expect(main).to_contain_text("at (50, 5)")
    assert not main.evaluate(CUT_OFF)
    board = go_to(page, ".ml-board")
    board.locator(".ml-card").first.click()
    press(page, "Ask the coach")
    expect(board.locator(".ml-coach")).to_contain_text("2-move")
    assert not main.evaluate(CUT_OFF)
    go_to(page, "button:text-is('Another position')")
    press(page, "2-move")
    expect(main).to_contain_text("Right so far")

    press(page, "New class")
    wait_for_state(page)
    expect(main).not_to_contain_text("Right so far")
    expect(main).to_contain_text("at (12, 5)")
    expect(page.locator(".ml-card.ml-up, .ml-coach, .ml-decided")).to_have_count(0)
    assert notices(page) == []


def test_the_clicker_goes_on_with_a_game_that_waits_for_next(new_reader):
    page = new_reader(viewport=SCREENS[1])
    main = presented(page, "01-play.html")
    board = go_to(page, ".ml-board")
    step = page.locator("#presenter").get_by_role("status").inner_text()
    press(page, "Settings")
    board.get_by_label("Large cards").check()
    board.get_by_label("Pace").select_option("wait for Next")
    board.get_by_label("First move").select_option("opponent")
    expect(board.locator(".ml-status")).to_contain_text("Press Next")
    assert not main.evaluate(CUT_OFF)
    press(page, "Settings")
    expect(board.locator(".ml-next-button")).to_be_in_viewport(ratio=1)
    page.keyboard.press("PageDown")
    expect(board.locator(".ml-card.ml-up")).to_have_count(1)
    expect(page.locator("#presenter").get_by_role("status")).to_have_text(step)

"""A teacher presents a lesson, with a clicker, to two classes."""

import pytest
from playwright.sync_api import expect
from reader import notices, turn_a_card, wait_for_state

pytestmark = pytest.mark.slow

FITS = "main => [main.getBoundingClientRect().width / main.offsetWidth, main.scrollTop > 0]"


@pytest.fixture
def served(teachers_site):
    return teachers_site


def test_a_lesson_is_presented_offline_with_a_clicker_and_a_show_of_hands(new_reader, host):
    page = new_reader(viewport={"width": 1280, "height": 720})
    main, count = page.locator("main"), page.locator("#presenter").get_by_role("status")

    def press(key, step):
        page.keyboard.press(key)
        expect(count).to_have_text(f"{step} / 7")

    def button(name):
        return page.get_by_role("button", name=name, exact=True).first

    def shows(text, wanted=True):
        expect(page.locator(".prose, .output").get_by_text(text).last).to_be_visible(visible=wanted)

    host.python_flows.clear()
    page.goto("03-slides.html")
    assert [path for path, _ in host.sent if "present." in path] == []
    host.python_flows.set()
    wait_for_state(page).locator("html[data-offline]").wait_for()
    button("first").click()
    shows("The secret.")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True

    button("Present").click()
    expect(count).to_have_text("1 / 7")
    assert main.evaluate(FITS) == [2, False]
    shows("One more thing.", False)
    press("ArrowRight", 1)
    shows("One more thing.")
    press("ArrowRight", 2)
    press("PageDown", 3)
    assert "secret" not in main.inner_text()  # though the teacher has seen it
    button("Go to the question").click()
    button("first").click()
    page.get_by_label("Hands for second").first.fill("14")
    press("ArrowLeft", 2)
    press("PageDown", 2)  # which closes the vote
    button("Change the vote").wait_for()
    press("PageDown", 3)
    shows("(14 of 15). Well seen.")

    page.reload()
    expect(count).to_have_text("3 / 7")
    wait_for_state(page)
    shows("(14 of 15). Well seen.")
    press("PageDown", 4)
    page.get_by_role("slider").fill("5")
    page.get_by_role("slider").focus()
    press("ArrowRight", 4)
    shows("Twice is 12")
    press("PageDown", 5)
    expect(page.locator("input[type=range]").first).to_have_value("6")
    cards = turn_a_card(page).locator(".ml-card")
    press("ArrowRight", 5)
    expect(cards.nth(1)).to_be_focused()
    press("PageDown", 6)
    assert main.evaluate(FITS) == [1.25, False]
    press("PageDown", 6)
    assert main.evaluate(FITS) == [1.25, True]
    expect(page.get_by_text("Line 24.")).to_be_in_viewport()
    press("PageDown", 7)

    page.keyboard.press("Escape")
    expect(count).to_be_hidden()
    expect(page.get_by_text("The end.")).to_be_in_viewport()
    shows("You said first.")
    button("Present").click()
    expect(count).to_have_text("7 / 7")
    button("New class").click()
    for step in 1, 2:
        press("PageDown", step)
    expect(page.get_by_label("Hands for second").first).to_be_visible()
    expect(page.get_by_label("Hands for second").first).to_have_value("")
    assert notices(page) == []

"""Readers who listen to a page, compose their text, have it translated, print it, or go offline."""

import pytest
from playwright.sync_api import expect
from reader import answer, exercise, skip_guesses, wake

pytestmark = pytest.mark.slow

# What a screen reader is told of: a change inside a live region that was there before it.
LISTEN = """() => {
  window.spoken = [];
  const regions = new Set(document.querySelectorAll("main [role=status]"));
  new MutationObserver(changes => changes.forEach(({target}) => {
    const region = (target.closest ? target : target.parentElement)?.closest("[role=status]");
    if (regions.has(region) && region.ariaLive !== "off") spoken.push(region.textContent);
  })).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""
SAFARIS_ENTER = {"key": "Enter", "keyCode": 229}
TRANSLATE = """part => {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(each => each.parentElement.translate && each.data.trim())) {
    if (text.parentElement.matches("style, option")) continue;
    const font = document.createElement("font");
    text.replaceWith(font);
    font.append(text);
  }
}"""


def hears(page, words):
    page.wait_for_function("words => spoken.some(said => said.includes(words))", arg=words)


def test_replies_are_spoken_translated_with_care_and_printed(page):
    wake(page, "03-three-moves.html").evaluate(LISTEN)
    page.get_by_role("button", name="how large n is").first.click()
    hears(page, "You said how large n is")
    assert "Follow the row" not in page.evaluate("spoken.join()")  # that reply is for later
    skip_guesses(page)
    page.get_by_label("pairs n").first.press("ArrowRight")
    hears(page, "Best: the 1-move")
    answer(page, "gamble")
    hears(page, "✓ Right: the 2-move")

    page.locator("main").evaluate(TRANSLATE)
    expect(page.locator(":is(.katex, code, pre, [style*=serif]) font")).to_have_count(0)
    page.locator("[data-step='1'] font").first.click()
    hears(page, "(14, 5)")
    page.get_by_label("Your name").last.fill("Ann")
    page.get_by_role("button", name="Hand in").click()
    copy = page.locator(".ml-copy")
    copy.evaluate("button => button.closest('details')?.toggleAttribute('open', true)")
    copy.evaluate(TRANSLATE)
    copy.locator("font").click()
    expect(copy).to_have_text("Copied")

    page.get_by_label("V(3, 2)").fill("1/3")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    printed = page.locator("main").inner_text()
    for words in "You chose: how large n is", "Your answer: gamble", "V(3, 2): 1/3":
        assert words in printed


def test_composed_text_is_only_confirmed_and_offline_a_page_says_what_is_kept(page, host):
    wake(page, "01-play.html")
    box = exercise(page).get_by_label("Your answer")
    box.fill("１")
    box.dispatch_event("keydown", SAFARIS_ENTER)
    assert "tried before" not in answer(page, "１３").inner_text()
    expect(exercise(page)).to_contain_text("✓ Right")

    board = page.locator(".ml-table").first
    board.get_by_label("Card number").fill("３")
    board.get_by_label("Card number").dispatch_event("keydown", SAFARIS_ENTER)
    expect(board.get_by_label("Card number")).to_have_value("３")
    board.get_by_label("Card number").press("Enter")
    expect(board.locator(".ml-card.ml-up")).to_contain_text("3: ")

    page.locator("html[data-offline]").wait_for()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    page.get_by_role("link", name="All the lessons").click()
    expect(page.get_by_role("heading")).to_have_text("No connection")
    page.get_by_role("listitem").get_by_role("link").click()
    assert page.url.endswith("01-play.html")
    expect(page.locator(".ml-table").first).to_be_visible()

"""A lesson in a Jupyter that has our extension."""

import re

from playwright.sync_api import expect

# Jupyter draws a notebook's cells in the browser's idle time. When Chromium grants none, a few
# cells come every 3 seconds, and a lesson takes longer to appear than a test waits.
NO_WAIT_FOR_IDLE = """
window.requestIdleCallback = (call) =>
  setTimeout(call, 10, { didTimeout: false, timeRemaining: () => 20 });
window.cancelIdleCallback = (id) => clearTimeout(id);
"""


def jupyter_context(browser, **options):
    """Return a browser context for Jupyter's pages."""
    context = browser.new_context(**options)
    context.add_init_script(NO_WAIT_FOR_IDLE)
    return context


def awake(tab, title, old=None):
    """Wait until the lesson in front has woken, and return it. `old` is a card from before."""
    lesson = tab.locator(".ml-in-sight", has=tab.locator("h1", has_text=title))
    if old:
        tab.wait_for_function("card => !card.isConnected", arg=old)
    lesson.locator(".jupyter-widgets").first.wait_for(state="attached")
    expect(lesson).not_to_have_class(re.compile("ml-waking"), timeout=90_000)
    expect(tab.get_by_text(re.compile("model not found|Loading widget"))).to_have_count(0)
    expect(tab.locator(".jp-Dialog, .Toastify__toast").filter(visible=True)).to_have_count(0)
    return lesson


def turns_a_card(lesson):
    """Turn the first card, and return it."""
    lesson.locator(".ml-card").first.click()
    expect(lesson.locator(".ml-up")).to_have_count(1)
    return lesson.locator(".ml-card").first.element_handle()

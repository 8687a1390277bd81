"""A real JupyterLab in Chromium, used as a reader would use it."""

import pytest
from playwright.sync_api import expect

from tools.lessons import LESSONS, read

FAULTS = '[data-mime-type$="jupyter.stderr"], [data-mime-type$="jupyter.error"], mjx-merror'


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

"""A real JupyterLab in Chromium, used as a reader would use it."""

import re

import pytest
from legibility import illegible
from playwright.sync_api import expect
from reader import THOROUGH

from tools.lessons import LESSONS, read

FAULTS = '[data-mime-type$="jupyter.stderr"], [data-mime-type$="jupyter.error"], mjx-merror'


def height(locator):
    return locator.bounding_box()["height"]


def as_launched(page):
    """A small laptop's screen, with the lesson alone on it."""
    page.set_viewport_size({"width": 1024, "height": 768})
    page.evaluate("jupyterapp.shell.mode = 'single-document'; jupyterapp.shell.collapseLeft()")


def slide(panel, slider, end):
    """Click one end of a slider's track, and wait for the picture of that value."""
    handle = slider.locator(".noUi-handle")
    screen = panel.locator(".widget-html-content:visible").last
    if handle.get_attribute("aria-valuenow") == handle.get_attribute(f"aria-value{end}"):
        return
    expect(slider).not_to_have_class(re.compile("noUi-state-tap"))  # deaf while it glides
    before, track = screen.inner_html(), slider.locator(".noUi-base")
    box = track.bounding_box()
    x = 0.1 if end == "min" else box["width"] - 0.1
    track.dispatch_event(
        "mousedown", {"clientX": box["x"] + x, "clientY": box["y"], "buttons": 1, "bubbles": True}
    )
    panel.page.wait_for_function(
        """([screen, old]) => screen.innerHTML !== old && !screen.querySelector('progress')""",
        arg=[screen.element_handle(), before],
    )


# CI takes every lesson, in the JupyterLab of environment.yml.
@pytest.mark.parametrize("lesson", LESSONS if THOROUGH else LESSONS[3:4], ids=lambda x: x.stem)
def test_a_lesson_shows_its_stills_then_runs_and_is_legible_at_both_ends_of_its_sliders(
    lab, page, lesson
):
    lab.open(page, lesson.name)
    as_launched(page)
    cells = read(lab.folder / lesson.name).cells
    stills = str([cell.get("outputs") for cell in cells]).count("<img alt")
    expect(page.locator('.jp-OutputArea img[alt][src^="data:image/png"]')).to_have_count(stills)
    lab.run_all(page)
    expect(page.locator(".ml-wake")).to_have_count(0)
    expect(page.get_by_text("Loading widget")).to_have_count(0)
    for part in page.locator(".jp-OutputArea-output, .jp-MarkdownOutput").all():
        part.evaluate("part => part.scrollIntoView()")  # nothing is laid out until it is in view
        assert illegible(part) == []
    panels = page.locator(".jp-OutputArea-output:has(.noUi-handle):not(:has(.ml-felt))")
    sources = [cell.source for cell in cells]
    if any("show.Slider(" in source and "show.board(" not in source for source in sources):
        expect(panels.first).to_be_attached()
    for panel in panels.all():
        panel.scroll_into_view_if_needed()
        tall, sliders = height(panel), panel.locator(".noUi-target").all()
        # In this order no range shrinks under a slider, which would move it by itself.
        for end, in_turn in (("min", sliders[::-1]), ("max", sliders)):
            for slider in in_turn:
                slide(panel, slider, end)
                assert (height(panel), illegible(panel)) == (tall, [])
                assert not re.search(r"\b1 (pair|card|tile|turn|game)s", panel.inner_text())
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


def test_tallies_are_judged_without_enter_and_come_back_with_their_deck(run, page):
    panel = run("show.class_experiment(2)")
    as_launched(page)
    panel.get_by_label("First player won").press_sequentially("2500")
    panel.get_by_label("Draws").press_sequentially("4.5")
    expect(panel).to_contain_text("“Draws” says “4.5”")
    panel.get_by_label("Draws").fill("")
    expect(panel).to_contain_text("Our 2,500 games with 2 pairs")
    tall, slider = height(panel), panel.locator(".noUi-target")
    for end, tally in (("max", ""), ("min", "2500")):
        slide(panel, slider, end)
        expect(panel.get_by_label("First player won")).to_have_value(tally)
        assert (height(panel), illegible(panel)) == (tall, [])


def test_slow_work_behind_a_slider_shows_progress_and_the_interrupt_button_stops_it(run, page):
    slow = "lambda n: ml.outcomes(50 * n, players=[ml.gambler] * 4)"
    panel = run(f"show.explore({slow}, n=show.Slider('n', 0, 1))")
    panel.locator(".noUi-handle").press("ArrowRight")
    expect(panel).to_contain_text("Following every game")
    page.locator('.jp-Toolbar [data-command="notebook:interrupt-kernel"]').click()
    expect(panel).to_contain_text("Stopped.")


def test_the_probe_finds_small_text_and_what_is_cut_off(tab):
    tab.set_content(
        '<div style="width:100px"><svg viewBox="0 0 200 40"><text y="20" font-size="14">a</text>'
        '</svg><p style="height:5px;overflow:auto">b</p><p style="width:150px">c</p></div>'
    )
    assert illegible(tab.locator("div")) == [
        "cut off by 50 px at the side: abc",
        "text of 7.0 px: a",
        "cut off below: b",
    ]

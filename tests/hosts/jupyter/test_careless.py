"""Under the `memorylib` command, no slip damages a lesson, and there is always a way back."""

import json
import time

from careless import last_tries, work_carelessly
from launched import awake
from playwright.sync_api import expect

from tools.browser import launched
from tools.lessons import LESSONS

START = LESSONS[0].name
CELLS = (
    "[...jupyterapp.shell.currentWidget.model.cells].map(c => [c.type, c.sharedModel.getSource()])"
)


def cells_in(path):
    return [[c["cell_type"], "".join(c["source"])] for c in json.loads(path.read_bytes())["cells"]]


def test_the_cells_are_as_they_were_and_all_that_went_into_a_box_is_handed_in(tab, tmp_path):
    def enter(page, workspace=""):
        page.set_default_timeout(90_000)
        page.goto(f"{lab.address}/doc/{workspace}tree/{START}?token={lab.token}")
        awake(page, "Start here")
        return page

    def unharmed(page):
        assert page.evaluate(CELLS) == cells_in(LESSONS[0])
        return page

    def second_tab():
        unharmed(tab)
        return enter(tab.context.new_page(), "workspaces/second/")

    with launched(tmp_path) as lab:
        typed, hand_in = work_carelessly(
            enter(tab), second_tab, enter, ".jp-MarkdownCell, .jp-Cell-outputWrapper", seed=1
        )
        assert last_tries(hand_in) == sorted(typed.values())
        list(map(unharmed, tab.context.pages))
    assert cells_in(tmp_path / START) == cells_in(LESSONS[0])


def test_code_is_kept_with_no_save_shown_in_another_tab_and_can_be_restored(tab, tmp_path):
    def editor(page):
        return page.locator(".cm-content", has_text="def chance_of_a_match")

    with launched(tmp_path) as lab:
        other = tab.context.new_page()
        for page, workspace in (other, "workspaces/other/"), (tab, ""):
            page.goto(
                f"{lab.address}/doc/{workspace}tree/{START}?token={lab.token}", timeout=90_000
            )
            lesson = awake(page, "Start here")
        lesson.get_by_role("button", name="Skip").click()
        editor(tab).click()
        tab.keyboard.press("Control+End")
        tab.keyboard.insert_text("\nwhile True: print('on and on')")
        deadline = time.monotonic() + 60
        while b"on and on" not in (tmp_path / START).read_bytes():
            assert time.monotonic() < deadline, "it was not saved"
            tab.wait_for_timeout(100)
        expect(editor(other)).to_contain_text("on and on", timeout=90_000)
        other.close()

        tab.keyboard.press("Shift+Enter")
        expect(lesson).to_contain_text("and more, which is not shown")
        tab.locator('.jp-Toolbar [data-command="notebook:interrupt-kernel"]').click()
        expect(lesson).to_contain_text("KeyboardInterrupt")

        lesson.locator(".ml-bar").get_by_role("button", name="Restore this lesson").click()
        lesson.get_by_role("button", name="Yes, restore it").click()
        expect(lesson.locator(".ml-banner")).to_contain_text(f"earlier/{START}", timeout=90_000)
        assert tab.evaluate(CELLS) == cells_in(tmp_path / START) == cells_in(LESSONS[0])
        assert "on and on" in str(cells_in(tmp_path / "earlier" / START))
        expect(lesson).to_contain_text("You skipped the guess")

        lesson.get_by_label("Jupyter’s shortcuts").check()
        lesson.locator("h1").click()
        tab.keyboard.press("b")
        tab.wait_for_function(f"{CELLS}.length === {len(cells_in(LESSONS[0])) + 1}")
        tab.keyboard.press("z")
        tab.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")


def test_a_link_lands_on_its_heading_and_back_goes_back_and_a_double_click_is_one_step(
    tab, tmp_path
):
    with launched(tmp_path) as lab:
        lab.enter(tab)
        awake(tab, "Start here").get_by_role("link", name="Glossary", exact=True).click()
        tab.get_by_role("row", name="Conditional probability").get_by_role("link").click()
        lesson = awake(tab, "2. Three pairs")
        expect(lesson.locator("h2", has_text="Before the first card")).to_be_in_viewport()

        tab.keyboard.press("ArrowUp")
        lesson.get_by_role("button", name="Show me").dblclick()
        expect(lesson).to_contain_text("What is the case worth to you?")
        lesson.get_by_label("Your prediction").press_sequentially("2\n")
        expect(lesson).to_contain_text("Case 2.")
        expect(lesson).to_contain_text("✓ Right: 2.")

        tab.go_back()
        expect(tab.get_by_role("row", name="Conditional probability")).to_be_in_viewport()
        tab.go_back()
        expect(tab.locator("h1", has_text="Start here")).to_be_visible()
        tab.get_by_role("link", name="Glossary", exact=True).filter(visible=True).click()
        expect(tab.locator("h1", has_text="Glossary")).to_be_visible()
        tab.get_by_role("link", name="All lessons").filter(visible=True).click()
        expect(awake(tab, "Start here").locator("h2", has_text="Which")).to_be_in_viewport()

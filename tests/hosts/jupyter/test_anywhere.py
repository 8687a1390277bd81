"""In a Jupyter that the reader starts, the lessons are alive and all else is as it was."""

import json

import pytest
from launched import awake, turns_a_card
from playwright.sync_api import expect
from readers import code

from memorylib.course.lessonfiles.copying import copy_lessons
from tools.browser import launched, serving
from tools.lessons import LESSONS, METADATA

START, PLAY = (lesson.name for lesson in LESSONS[:2])
CELLS = "jupyterapp.shell.currentWidget.model.cells.length"


def tries(folder):
    work = json.loads((folder / "my-work.json").read_bytes())
    return work["answers"]["first-turn-match"]["tries"]


@pytest.mark.parametrize(("app", "pages"), [("jupyterlab", "lab/tree"), ("notebook", "notebooks")])
def test_a_lesson_is_alive_in_any_folder_under_any_name(tab, tmp_path, app, pages):
    folder, errors = tmp_path / "courses/mémoire 1", []
    copy_lessons(folder)
    (folder / START).rename(folder / "week 1.ipynb")
    tab.on("pageerror", lambda error: "memorylib" in error.stack and errors.append(error))
    with serving(tmp_path, [app, f"--ServerApp.root_dir={tmp_path}"], {}) as lab:
        tab.goto(f"{lab.address}/{pages}/courses/mémoire 1/week 1.ipynb?token={lab.token}")
        lesson = awake(tab, "Start here")
        turns_a_card(lesson)
        expect(lesson.locator("p", has_text="How many pairs do you need")).to_be_hidden()
        expect(lesson.locator(".ml-bar a:visible")).to_have_text(["Glossary"])
        lesson.get_by_label("Your answer").first.press_sequentially("1/5\n")
        expect(lesson).to_contain_text("✓ Right")
        assert tries(folder) == ["1/5"]

        lesson.locator(".jp-OutputArea").get_by_role("link", name="1. Play").first.click()
        awake(tab, "1. Play").locator(".jp-MarkdownCell a[href*='02-three']").last.click()
        awake(tab, "2. Three pairs")
        tab.go_back()
        expect(tab.locator("h1", has_text="1. Play")).to_be_visible(timeout=90_000)
        tab.go_back()
        expect(awake(tab, "Start here")).to_contain_text("✓ Right")

        copy = {"format": 1, "name": "Zoë", "answers": {"first-turn-match": {"tries": ["1/7"]}}}
        (folder / "my-work (conflicted copy).json").write_text(json.dumps(copy), encoding="utf-8")
        lesson.locator(".ml-reader").click()
        for choice, name, text in ("Someone else", "No name yet", ""), ("Zoë", "Zoë", "1/7"):
            tab.get_by_role("dialog").get_by_role("button", name=choice).click()
            expect(lesson.locator(".ml-reader")).to_contain_text(name)
            expect(lesson.get_by_label("Your answer").first).to_have_value(text)
    assert (errors, len(tab.context.pages)) == ([], 1)
    assert (folder / "week 1.ipynb").read_bytes() == LESSONS[0].read_bytes()
    assert [path.name for path in tmp_path.iterdir()] == ["courses"]


def test_notebook_7_does_not_put_a_long_sheet_in_a_scrolling_box(tab, tmp_path):
    copy_lessons(tmp_path)
    with serving(tmp_path, ["notebook", f"--ServerApp.root_dir={tmp_path}"], {}) as lab:
        tab.goto(f"{lab.address}/notebooks/11-homework.ipynb?token={lab.token}")
        lesson = awake(tab, "Homework")
        lesson.get_by_label("Your sheet’s number").press_sequentially("3-4821-1\n")
        area = lesson.locator(".jp-mod-outputsScrolled .jp-Cell-outputArea", has_text="Part A")
        assert area.evaluate("area => area.scrollHeight - area.clientHeight") == 0


def test_another_courses_notebook_and_jupyter_itself_are_left_alone(tab, tmp_path):
    theirs = {"cells": [code("1")], "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    (tmp_path / "homework-1-2026.ipynb").write_text(json.dumps(theirs), encoding="utf-8")
    asked = []
    tab.on("request", lambda request: asked.append(request.url.partition("/memorylib/")[2]))
    with launched(tmp_path) as lab:
        lab.open(tab, "homework-1-2026.ipynb")
        assert set(asked) == {"", "static/plugin.js"}
        tab.evaluate("path => void jupyterapp.commands.execute('docmanager:open', {path})", START)
        awake(tab, "Start here")
        kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        assert tab.evaluate("Object.keys(history)") == []
        assert not tab.evaluate(f"Object.hasOwn({kernel}, 'sendShellMessage')")

        lab.open(tab, "homework-1-2026.ipynb")
        expect(tab.get_by_text("official Jupyter news")).to_be_visible()
        expect(tab.locator(".ml-bar:visible, .ml-banner:visible")).to_have_count(0)
        tab.locator(".jp-InputPrompt:visible").click()
        tab.keyboard.press("b")
        tab.wait_for_function(f"{CELLS} === 2")
        tab.evaluate("jupyterapp.commands.execute('docmanager:save')")
    assert "memorylib" not in (tmp_path / "homework-1-2026.ipynb").read_text(encoding="utf-8")


def test_cut_takes_text_and_never_an_exercise_and_no_text_is_lost_with_the_server(tab, tmp_path):
    with launched(tmp_path) as lab:
        lab.enter(tab)
        lesson, cells = awake(tab, "Start here"), tab.evaluate(CELLS)
        box = lesson.get_by_label("Your answer").first
        assert box.evaluate(
            """box => box.dispatchEvent(
                new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"""
        ), "the browser's own menu was prevented"
        box.click()
        tab.locator('.jp-Toolbar [data-command="notebook:cut-cell"]').click()
        expect(lesson.locator(".ml-banner")).to_contain_text("To delete a cell")
        assert tab.evaluate(CELLS) == cells

        # Python hears none of these keys, as when a network has dropped and the tab cannot tell.
        tab.evaluate(
            "() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {} }"
        )
        box.press_sequentially("1/5")
        lab.process.kill()
        expect(lesson.locator(".ml-banner")).to_contain_text("boxes are locked")
        expect(box).not_to_be_editable()
        tab.evaluate("() => { WebSocket.prototype.send = send }")
    with launched(tmp_path, like=lab):
        tab.add_locator_handler(tab.locator(".jp-Dialog"), lambda: tab.keyboard.press("Escape"))
        old = box.element_handle()
        lesson.get_by_role("button", name="Restart the lesson").click()
        tab.wait_for_function("box => !box.isConnected", arg=old)
        expect(box).to_have_value("1/5", timeout=90_000)
        box.press("Enter")
        expect(lesson).to_contain_text("✓ Right")

        lesson.get_by_label("Jupyter’s shortcuts").check()
        box.click()
        tab.locator('.jp-Toolbar [data-command="notebook:cut-cell"]').click()
        tab.wait_for_function(f"{CELLS} === {cells - 1}")
        tab.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")
    assert tries(tmp_path) == ["1/5"]

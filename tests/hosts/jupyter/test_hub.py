"""A class on a JupyterHub, as docs/hub.md tells a lecturer to run it."""

import subprocess

import nbformat
import pytest
from classes import table
from hub import jupyterhub
from launched import awake, jupyter_context, turns_a_card
from playwright.sync_api import expect

from memorylib.cli import main
from tools.lessons import LESSONS, read

START = LESSONS[0].name
ANSWERS = {"ana": "1/5", "ben": "1/6"}
SCREENS = {"ana": {"width": 390, "height": 800}, "ben": {"width": 1366, "height": 768}}


@pytest.mark.posix
def test_two_students_follow_a_link_work_pull_a_change_and_are_marked(browser, program, tmp_path):
    def publish():
        git = [program("git", "git"), "-c", "user.name=L", "-c", "user.email=l@example.org"]
        for words in "init -b main", "add -A", "commit -m Lessons":
            subprocess.run([*git, *words.split()], cwd=course, check=True, capture_output=True)

    def arrive(name):
        page = jupyter_context(browser, viewport=SCREENS[name]).new_page()
        page.set_default_timeout(120_000)
        hub.follow(page, name, course, START)
        return page, awake(page, "Start here")

    course = tmp_path / "memory"
    assert main([str(course), "--copy-only", "--without-solutions"]) == 0
    publish()
    with jupyterhub(tmp_path) as hub:
        for name, answer in ANSWERS.items():
            page, lesson = arrive(name)
            expect(lesson.locator(".ml-reader")).to_contain_text(name)
            expect(page.locator(".jp-FileBrowser")).to_be_visible(visible=name == "ben")
            card = turns_a_card(lesson)
            lesson.get_by_label("Your answer").first.press_sequentially(f"{answer}\n")
            expect(lesson).to_contain_text("✓ Right" if name == "ana" else "✗")
            if name == "ana":
                page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
                awake(page, "Start here", card)
            else:
                lesson.get_by_role("button", name="Skip").click()
                lesson.locator(".cm-content", has_text="def chance_of_a_match").click()
                page.keyboard.press("Control+End")
                page.keyboard.insert_text("\n# Ben was here")
                page.keyboard.press("Shift+Enter")
            page.evaluate("jupyterapp.commands.execute('docmanager:save')")
            hub.log_out(page)
            page.context.close()

        changed = read(course / START)
        changed.cells[0].source += "\n\nDue on Friday."
        changed.cells.pop(max(i for i, c in enumerate(changed.cells) if c.cell_type == "code"))
        nbformat.write(changed, course / START)
        (course / "my-work.json").write_text('{"format": 1, "name": "The lecturer"}')
        publish()

        for name, answer in ANSWERS.items():
            page, lesson = arrive(name)
            expect(lesson).to_contain_text("Due on Friday.")
            expect(lesson.get_by_label("Your answer").first).to_have_value(answer)
            turns_a_card(lesson)
            page.context.close()

    anas, bens = (read(hub.homes / name / "memory" / START) for name in ANSWERS)
    nbformat.validate(bens)
    assert anas == changed and len(bens.cells) == len(changed.cells)
    assert "# Ben was here" in str(bens)
    assert main(["mark", str(hub.homes), "--out", str(tmp_path / "marks.xlsx")]) == 0
    marks = [list(row.values())[:2] for row in table("Marks", tmp_path / "marks.xlsx")]
    assert marks == [["ana", 1], ["ben", 0]]

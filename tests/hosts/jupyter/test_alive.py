"""From the `memorylib` command to a live lesson, with no menu and no shortcut."""

import json
import re
import shutil

import pytest
from launched import awake, turns_a_card
from playwright.sync_api import expect
from readers import add_a_note, code, rewrite, run_and_save

from memorylib.course.lessonfiles.copying import copy_lessons
from tools.browser import launched
from tools.lessons import GLOSSARY, LESSONS

START, PLAY, THREE_PAIRS = (lesson.name for lesson in LESSONS[:3])
WRITES = "open({!r}, 'w').close()"
# A cell of the first release's lesson 2. `show.tree` has no `reveal` any more.
TOO_OLD = """# Controls, and the picture that they redraw
wait = ml.explain(3, 1, move=1, after_new_card=True)


def step_through(endings):
    return show.tree(wait, turns=3, reveal=endings)


show.explore(step_through, height=380, endings=show.Slider("endings shown", 0, 5, start=1))"""


def play_to_the_end(board):
    board.get_by_role("button", name="Settings").click()
    board.get_by_label("Pace").select_option(label="quick")
    status, cards = board.locator(".ml-status"), board.locator(".ml-card:not(.ml-up, .ml-taken)")
    for turn in range(60):  # trying each partner in turn for the first card must end the game
        expect(status).to_contain_text(re.compile("Your turn|Game over|stalemate"))
        if "Your turn" not in status.inner_text():
            return
        cards.first.click()
        expect(status).to_contain_text("Pick a second card")
        cards.nth(turn % cards.count()).click()
        expect(status).not_to_contain_text("Pick a second card")
    pytest.fail("the game did not end")


def output(lesson, holding):
    return lesson.locator(f".jp-OutputArea-output:has({holding})").first


def test_from_the_command_to_a_game_and_an_answer_and_all_is_there_after_a_kill(tab, tmp_path):
    with launched(tmp_path) as lab:
        assert tab.request.post(f"{lab.address}/memorylib/cells", data={}).status == 403
        lab.enter(tab)
        lesson = awake(tab, "Start here")
        expect(tab.locator(".jp-FileBrowser")).to_be_hidden()
        expect(lesson.locator("h1")).to_be_in_viewport()
        expect(lesson.locator(".ml-card").first).to_be_in_viewport()
        play_to_the_end(output(lesson, ".ml-card"))

        follows = lesson.locator("p", has_text="How many pairs do you need")
        expect(follows).to_be_hidden()
        lesson.get_by_role("button", name="1/2", exact=True).click()
        expect(lesson.locator(".ml-guess")).to_contain_text("You said 1/2.")
        expect(follows).to_be_visible()

        exercise = lesson.locator(".jp-OutputArea-output", has_text="Your answer").first
        exercise.get_by_label("Your answer").focus()
        spoken = exercise.locator("[aria-live=polite]").first.element_handle()
        for typed, reply in (("1/6", "✗"), ("1/2", "Would the hint help?"), ("1/5", "✓ Right")):
            exercise.get_by_label("Your answer").fill("")
            exercise.get_by_label("Your answer").press_sequentially(f"{typed}\n")
            expect(exercise).to_contain_text(reply)
            assert reply in spoken.text_content(), "a screen reader hears only a region that stays"
        exercise.get_by_role("button", name="Hint").click()
        expect(exercise).to_contain_text("How many are still face down")

        lesson.get_by_role("link", name="1. Play").first.click()  # the one in the progress panel
        expect(awake(tab, "1. Play").locator("h1")).to_be_in_viewport()
        lab.process.kill()

    with launched(tmp_path) as lab:
        lab.enter(tab)
        awake(tab, "1. Play")
        tab.goto(f"{lab.address}/doc/tree/{START}")
        lesson = awake(tab, "Start here")
        for words in ("You said 1/2.", "✓ Right", "1/6;", "How many are still face", "1 of "):
            expect(lesson).to_contain_text(words)
        expect(lesson).to_contain_text("Continue with 1. Play")
        expect(lesson.get_by_label("Your answer").first).to_have_value("1/5")


def test_a_lesson_wakes_after_a_reload_a_restart_and_a_crash_and_saves_as_stills(tab, tmp_path):
    session = "jupyterapp.shell.currentWidget.sessionContext"
    with launched(tmp_path) as lab:
        lab.enter(tab)
        turns_a_card(awake(tab, "Start here"))
        tab.reload()
        card = turns_a_card(awake(tab, "Start here"))
        tab.evaluate(f"{session}.restartKernel()")
        turns_a_card(awake(tab, "Start here", card))

        tab.evaluate("jupyterapp.commands.execute('docmanager:save')")
        assert (tmp_path / START).read_bytes() == LESSONS[0].read_bytes()

        card = tab.locator(".ml-card").first.element_handle()
        tab.evaluate(f"{session}.shutdown()")
        expect(tab.locator(".ml-banner")).to_contain_text("Python stopped")
        tab.get_by_role("button", name="Restart the lesson").click()
        turns_a_card(awake(tab, "Start here", card))


def test_an_answer_stays_out_of_sight_until_each_question_before_it_is_settled(tab, tmp_path):
    with launched(tmp_path) as lab:
        lab.enter(tab)
        awake(tab, "Start here").get_by_role("link", name="2. Three pairs").first.click()
        lesson = awake(tab, "2. Three pairs")
        working = lesson.locator("p", has_text="Each case has chance 1/3")
        verdict = lesson.locator("p", has_text="Neither is good")
        lesson.get_by_role("button", name="no difference").first.click()
        expect(lesson).to_contain_text("You said no difference")
        expect(working).to_be_hidden()
        lesson.get_by_role("button", name="Skip").first.click()
        expect(working).to_be_visible()
        expect(verdict).to_be_hidden()  # its own guess is made, but the exercise above is not
        lesson.get_by_label("Your answer").nth(1).press_sequentially("-1/3\n")
        expect(verdict).to_be_visible()


def test_only_our_own_code_runs_by_itself(tab, released_folder):
    def edit(notebook):
        run_and_save(notebook)
        add_a_note(notebook)
        ours = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
        ours[1]["source"].insert(0, WRITES.format("changed") + "\n")
        notebook["cells"].append(code(WRITES.format("added")) | {"metadata": ours[0]["metadata"]})

    def written():
        return {path.name for path in folder.rglob("*") if path.name in traces}

    folder, traces = released_folder, {"changed", "added", "shadow", "elsewhere"}
    rewrite(folder / START, edit)
    (folder / "sympy.py").write_text(WRITES.format("shadow"))
    shown = {"output_type": "display_data", "metadata": {}, "data": {"text/html": "<b>Hello</b>"}}
    cell = code(WRITES.format("elsewhere")) | {"outputs": [shown]}
    foreign = json.loads(LESSONS[2].read_bytes()) | {"cells": [cell]}
    (folder / THREE_PAIRS).write_text(json.dumps(foreign))
    with launched(folder) as lab:
        lab.enter(tab)
        lesson = awake(tab, "Start here")
        expect(lesson).to_contain_text("My note.")
        expect(lesson.locator(".noUi-handle")).to_have_count(1)
        expect(lesson.locator(".ml-banner")).to_contain_text("2 cells have not run")
        assert written() == set()

        other = tab.context.new_page()
        other.goto(f"{lab.address}/doc/workspaces/other/tree/{THREE_PAIRS}")
        expect(other.locator(".ml-banner")).to_contain_text("One cell has not run", timeout=90_000)
        other.evaluate("jupyterapp.commands.execute('docmanager:save')")
        reread = tab.request.get(f"{lab.address}/api/contents/{THREE_PAIRS}?token={lab.token}")
        assert reread.json()["content"]["cells"][0]["metadata"]["trusted"] is False
        other.close()

        lesson.get_by_role("button", name="Run them").click()
        expect(lesson.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
        tab.wait_for_function(
            "() => [...jupyterapp.shell.currentWidget.model.cells].at(-1).executionCount"
        )
        assert written() == {"changed", "added"}


def test_an_edited_copy_from_a_release_wakes_past_a_cell_that_is_too_old(tab, stored, tmp_path):
    def edit(notebook):
        add_a_note(notebook)
        setup = [cell["cell_type"] for cell in notebook["cells"]].index("code")
        notebook["cells"].insert(setup + 1, code(TOO_OLD))

    shutil.copytree(stored / "bc07f61/lessons", tmp_path, dirs_exist_ok=True)
    rewrite(tmp_path / START, edit)
    with launched(tmp_path) as lab:
        lab.enter(tab)
        lesson = awake(tab, "Start here")
        card, banner = turns_a_card(lesson), lesson.locator(".ml-banner")
        expect(banner).to_contain_text("could not run (TypeError")
        lesson.get_by_label("Your answer").first.press_sequentially("1/5\n")
        expect(lesson).to_contain_text("✓ Right")

        banner.get_by_role("button", name="Restore this lesson").click()
        banner.get_by_role("button", name="Yes, restore it").click()
        expect(awake(tab, "Start here", card)).to_contain_text("✓ Right")
    assert b"My note." in (tmp_path / "earlier" / START).read_bytes()


def test_the_flag_turns_it_all_off_and_the_stills_name_the_step(tab, tmp_path):
    copy_lessons(tmp_path)
    with launched(tmp_path, "--manual") as lab:
        lab.open(tab, START)
        expect(tab.locator(".ml-wake").first).to_contain_text("Run › Run All Cells")
        expect(tab.locator(".ml-lesson, .jupyter-widgets")).to_have_count(0)
        lab.run_all(tab)
        expect(tab.locator(".ml-card").first).to_be_attached()
        assert not (tmp_path / "my-work.json").exists()


def test_the_index_leads_to_the_place_of_a_claim_with_nothing_hidden(tab, tmp_path):
    (tmp_path / "my-work.json").write_text(
        json.dumps({"format": 1, "lessons": {GLOSSARY.name: {}}})
    )
    with launched(tmp_path) as lab:
        lab.enter(tab)
        tab.get_by_role("row", name="With 5 pairs and 4 known").get_by_text("Lesson 6").click()
        lesson = awake(tab, "6. Playing to win")
        expect(lesson.locator("h2", has_text="Two goals")).to_be_in_viewport()

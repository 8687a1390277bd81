"""Guesses and answers in JupyterLab."""

from playwright.sync_api import expect


def test_an_answer_box_answers_back_and_echoes_only_text(run):
    box = run('show.check("one-move-after-b")')
    for typed, reply in [("-0,333", "Close"), ("<i>$x$</i>", "“<i>$x$</i>”"), ("−2/6", "Right")]:
        box.get_by_label("Your answer").fill(typed)
        box.get_by_role("button", name="Check").click()
        expect(box).to_contain_text(reply)

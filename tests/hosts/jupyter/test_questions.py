"""Guesses and answers in JupyterLab."""

from playwright.sync_api import expect


def test_an_answer_box_answers_back_and_echoes_only_text(run):
    box = run('show.check("one-move-after-b")')
    for typed, reply in [("-0,333", "Close"), ("<i>$x$</i>", "“<i>$x$</i>”"), ("−2/6", "Right")]:
        box.get_by_label("Your answer").fill(typed)
        box.get_by_role("button", name="Check").click()
        expect(box).to_contain_text(reply)


def test_an_edit_clears_the_reply_and_a_double_click_opens_only_the_hint(run):
    box = run('show.check("two-pairs", hint="Nudge.", solution="Giveaway.")')
    box.get_by_label("Your answer").press_sequentially("-2/3\n")
    expect(box).to_contain_text("Right")
    box.get_by_label("Your answer").press("7")
    expect(box).not_to_contain_text("Right")
    box.get_by_role("button", name="Hint").dblclick()
    expect(box).to_contain_text("Nudge.")
    expect(box).not_to_contain_text("Giveaway.")

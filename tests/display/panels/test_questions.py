"""Guesses, answers and progress respond to the reader, and remember them."""

import pytest
from screens import control, page

import memorylib as ml
from memorylib import show
from memorylib.course.exercises import exercise
from memorylib.course.lessonfiles.index import contents
from memorylib.course.work import journal
from memorylib.display.panels import remembering

HELP = {"hint": "Count the *cards*.", "solution": "It is **1/5**."}


def answer(panel, text):
    control(panel, "Your answer").value = text


def box(panel):
    return panel._answers[0].controls[0]


def in_sight(panel, label):
    return control(panel, label).layout.display != "none"


def a_guess():
    return show.guess("How likely?", {"1/2": "Not so.", "1/7": "Right."}, answer="One in seven.")


def test_the_reveal_waits_for_the_guess_speaks_to_it_and_is_there_next_time():
    panel = a_guess()
    assert page(panel) == "How likely?"
    control(panel, "1/2").click()
    assert page(panel) == page(a_guess()) == "How likely?You said 1/2. Not so.One in seven."


def test_a_skip_reveals_the_answer_too():
    panel = a_guess()
    control(panel, "Skip").click()
    assert "You skipped the guess.One in seven." in page(panel)


def test_a_later_reveal_follows_the_earlier_guess():
    bet = show.guess("First or second?", ["first", "second"])
    reveal = bet.reveal({"first": "Alas."}, answer="Second.")
    assert "Second." not in page(reveal)
    control(bet, "first").click()
    assert "Read on" in page(bet) and "Second." not in page(bet)
    assert "You said first. Alas.Second." in page(reveal)
    with pytest.raises(ValueError, match="for the options"):
        bet.reveal({"third": "No."})


@pytest.mark.parametrize(
    "way", [["1/5"], ["Hint", "Solution"], ["Skip"]], ids=["right", "solution", "skip"]
)
def test_what_follows_an_exercise_waits_until_it_is_solved_shown_or_skipped(way):
    def waiting(panel):
        assert ("ml-decided" in panel.widget._dom_classes) != in_sight(panel, "Skip")
        return in_sight(panel, "Skip")

    panel = show.check("first-turn-match", **HELP, skip=True)
    answer(panel, "1/6")
    for step in way:
        assert waiting(panel)
        answer(panel, step) if "/" in step else control(panel, step).click()
    assert not waiting(panel) and not waiting(show.check("first-turn-match", skip=True))
    assert "ml-guess" not in show.check("first-turn-match").widget._dom_classes


def test_a_second_miss_offers_the_hint_and_a_third_the_solution():
    panel, offers = show.check("first-turn-match", **HELP), []
    for text in ("1/6", "what?", "1/2", "1/3"):
        answer(panel, text)
        offers.append(("hint help" in page(panel), in_sight(panel, "Solution")))
    assert offers == [(False, False), (False, False), (True, False), (False, True)]
    assert "Count the" not in page(panel) and "It is 1/5" not in page(panel)


def test_a_double_click_on_hint_opens_only_the_hint():
    panel = show.check("first-turn-match", **HELP)
    for _ in range(2):
        control(panel, "Hint").click()
    assert "Count the cards." in page(panel) and "It is" not in page(panel)


def test_tries_and_help_are_there_next_time():
    panel = show.check("first-turn-match", **HELP)
    answer(panel, "1/6")
    control(panel, "Hint").click()
    answer(panel, "1/5")
    again = show.check("first-turn-match", **HELP)
    assert control(again, "Your answer").value == "1/5" and page(again) == page(panel)
    assert all(words in page(again) for words in ("Right", "before: 1/6", "Count the cards"))


def test_an_edit_clears_the_reply_and_another_panel_does_not_bring_it_back():
    panel = show.check("first-turn-match")
    answer(panel, "1/5")
    box(panel).handle_input("1/55")
    control(a_guess(), "Skip").click()
    assert page(panel) == "" and box(panel).value == "1/55"


def tries(name="first-turn-match"):
    return journal.journal().entry("answers", name).get("tries", [])


def test_an_enter_that_brings_its_text_waits_for_the_keys_before_it():
    panel = show.check("first-turn-match")
    box(panel).handle_input("1")
    box(panel).entered("1/5")
    assert tries() == []
    box(panel).handle_input("1/5")
    assert tries() == ["1/5"] and "Right" in page(panel)


def test_a_marked_try_stands_when_the_reader_types_on():
    panel = show.check("first-turn-match")
    for text in "4/11", "4/11*2/10":
        box(panel).handle_input(text[:5])
        box(panel).handle_input(text)
        box(panel).entered(text)
    assert tries() == ["4/11", "4/11*2/10"]


def test_a_draft_is_kept_and_shown_in_every_panel_and_is_a_try_only_once_handed_in():
    panel, other, hand_in = *(show.check("first-turn-match") for _ in "ab"), show.hand_in()
    box(panel).handle_input("1/5")
    assert box(other).value == box(show.check("first-turn-match")).value == "1/5"
    assert (tries(), page(panel)) == ([], "")
    control(hand_in, "Your name").value = "Sam"
    assert tries() == ["1/5"] and "Right" in page(panel)
    assert "tries at 1 question" in page(hand_in)


@pytest.mark.parametrize("make", [show.open_question, show.check])
def test_a_key_in_a_tab_that_is_behind_loses_nothing(make, monkeypatch):
    first, second = make("two-pairs"), make("two-pairs")
    with monkeypatch.context() as not_told:
        not_told.setattr(remembering, "panels", [first])
        box(first).handle_input("minus two thirds")
    box(second).handle_input("x")
    assert "held before: minus two thirds" in page(first) and page(first) == page(second)


def test_a_reader_who_replaces_their_own_words_is_not_shown_the_old_ones():
    panel = show.open_question("why")
    for text in "Because it is odd.", "x":
        box(panel).handle_input(text)
    box(show.open_question("why")).handle_input("The next day.")
    assert tries("why") == ["The next day."]


def test_tallies_from_another_tab_are_shown():
    first, second = show.class_experiment(), show.class_experiment()
    control(first, "Draws").value = "12"
    assert control(second, "Draws").value == "12"


def test_what_is_typed_and_what_is_stored_stay_text():
    panel = show.check("two-pairs", hint="<i>[x](javascript:y)</i>")
    for text in ("<img src=x>", "<script>"):
        answer(panel, text)
    control(panel, "Hint").click()
    html = "".join(getattr(part, "value", "") for part in panel.widget.children)
    assert not any(tag in html for tag in ("<img", "<script", "<i>", "<a"))


def test_progress_counts_right_answers_and_goes_on_from_the_latest_lesson():
    assert "After this page comes 1. Play" in page(show.progress())
    lesson, following = contents()[2:4]
    journal.journal().note("lessons", lesson.file)
    journal.journal().note("lessons", contents()[0].file)
    for solved, name in enumerate(lesson.exercises):
        shown = page(show.progress())
        assert f"Continue with {lesson.title}" in shown
        assert f"{lesson.title}{solved} of {len(lesson.exercises)}" in shown
        journal.journal().add_try(name, str(exercise(name).answer()))
    assert f"Continue with {following.title}" in page(show.progress())


def test_a_choice_has_buttons_and_each_gets_its_own_reply():
    panel = show.check("same-position")
    control(panel, "Table B").click()
    assert "✗" in page(panel) and "four pairs" in page(panel)
    control(panel, "Table C").click()
    assert "✓ Right" in page(show.check("same-position"))
    assert "not one of the options" in repr(show.check("same-position", "Table Z"))


def test_each_blank_is_marked_by_itself():
    panel = show.fill_in({"a": "table-three-3", "b": "table-three-2"}, **HELP)
    control(panel, "a").value, control(panel, "b").value = "3", "-2/3"
    assert page(panel).startswith("✓ Right: 3.✗") and not in_sight(panel, "Solution")


def test_a_sentence_is_kept_as_it_is_typed_and_not_marked():
    panel = show.open_question("why")
    for text in ("Bec", "Because <b>"):
        box(panel).handle_input(text)
    assert journal.journal().entry("answers", "why")["tries"] == ["Because <b>"]
    again = control(show.open_question("why"), "In a sentence")
    assert again.value == "Because <b>" and again.rows == 3


def test_a_derivation_shows_each_number_only_after_a_prediction_or_a_request():
    steps = ml.explain(3, 1, move=2, after_new_card=True)
    panel = show.step_through(steps)
    control(panel, "Your prediction").value = "1/3"
    assert "✗" in page(panel) and "2/4" not in page(panel)
    control(panel, "Your prediction").value = "1/2"
    assert "2/4" in page(panel) and "−3" not in page(panel)
    control(panel, "Show me").click()
    assert "−3" in page(show.step_through(steps))
    for text in ("1/4", "5/3", "1/4", "-5/3"):
        control(panel, "Your prediction").value = text
        assert "−3/2" not in page(panel)
    control(panel, "Your prediction").value = "-1.5"
    assert "is worth −3/2" in page(panel)
    with pytest.raises(ValueError, match="no letters"):
        show.step_through(ml.explain(3, 1, 2, after_new_card=True, unknown={(2, 1): "X"}))

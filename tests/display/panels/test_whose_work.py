"""Handing in and changing reader from a panel, and the warning while saving fails."""

import base64
import json
import re

import pytest
from screens import control, page

from memorylib import show
from memorylib.course.homework.packs import sheet_called
from memorylib.course.work.journal import Journal, journal, use
from memorylib.course.work.storage import InFolder


def type_in(panel, label, text):
    control(panel, label).value = text


def offered(panel):
    return "Save memory-" in page(panel)


def warns(panel):
    return "not being saved" in page(panel)


@pytest.fixture
def signed():
    journal().add_try("two-pairs", "0")
    type_in(panel := show.hand_in(), "Your name", "Ann")
    assert offered(panel)
    return panel


def test_the_hand_in_needs_a_name_and_an_answer_and_keeps_up_with_the_work():
    panel, box, name = show.hand_in(), show.check("two-pairs"), '"><img src=x> $x$ =1+1'
    screen = panel.widget.children[1]

    def sent():
        return json.loads(base64.b64decode(re.search(r'base64,([^"]*)', screen.value)[1]))

    for typed, words in (" ", "Type your name"), ("x" * 81, "80"), ("Sam", "nothing to hand in"):
        type_in(panel, "Your name", typed)
        assert words in page(panel) and not offered(panel)
    journal().note("guesses", "Who wins?", choice="me")
    type_in(box, "Your answer", "0")
    type_in(panel, "Your name", name)
    assert sent()["name"] == name and "<img" not in screen.value and "guesses" not in sent()
    type_in(box, "Your answer", "-2/3")
    assert sent()["answers"]["two-pairs"]["tries"] == ["0", "-2/3"]


def test_a_name_that_is_only_typed_is_kept():
    show.hand_in()._name.box.handle_input("Sa")
    assert control(show.hand_in(), "Your name").value == "Sa" and not journal().work()["name"]


def test_another_name_makes_no_file_until_it_is_called_a_correction(signed):
    code = journal().work()["id"]
    type_in(signed, "Your name", "ann")
    assert offered(signed)
    type_in(signed, "Your name", "Anne")
    assert not offered(signed) and journal().work()["name"] == "ann"
    control(signed, "It is a correction").click()
    assert "Save memory-Anne" in page(signed) and journal().work()["id"] == code


def test_someone_else_at_the_hand_in_starts_empty_and_leaves_the_work_as_it_was(signed):
    ann = journal().work()
    type_in(signed, "Your name", "Ben")
    for _ in range(2):
        control(signed, "I am someone else").click()
    listed = journal().readers(do="list")
    assert (listed["reader"]["name"], listed["reader"]["answers"]) == ("Ben", {})
    (kept,) = listed["kept"].values()
    assert [kept[key] for key in ("id", "name", "answers")] == [ann["id"], "Ann", ann["answers"]]
    assert kept["drafts"]["your name"]["text"] is None and not offered(signed)


def test_after_handing_in_the_work_can_be_removed_but_not_by_one_press(signed):
    for label in "Yes, remove it", "Remove my work from this computer":
        control(signed, label).click()
        assert journal().work()["answers"]
    control(signed, "Yes, remove it").click()
    assert not journal().work()["answers"] and journal().readers(do="list")["kept"] == {}
    assert control(signed, "Your name").value == "" and not offered(signed)


def test_a_finished_sheet_offers_its_file_at_once_and_the_file_names_the_sheet():
    homework, panel, sheet = show.homework(), show.hand_in(), sheet_called("1-4821-7")
    journal().readers(do="rename", name="Ann")
    type_in(homework, "Your sheet’s number", str(sheet))
    for _, ask in (each for *_, asks in sheet.numbered() for each in asks):
        assert not offered(panel)
        journal().add_try(sheet.kept_as(ask), str(ask.exercise.target) if ask.exercise else "So.")
        homework._recall_all()
    assert offered(panel) and "Sheet 1-4821-7 goes in" in page(panel)


def test_in_a_folder_the_progress_panel_changes_reader_and_offers_a_stray_copy(tmp_path):
    copy = {"format": 1, "name": "Ben", "answers": {"first-turn-match": {"tries": ["1/9"]}}}
    (tmp_path / "my-work-LAPTOP.json").write_text(json.dumps(copy))
    use(Journal(InFolder(tmp_path)))
    box, panel = show.check("first-turn-match"), show.progress()

    def press(start):
        next(b for b in panel.widget.children[1].children if start in b.description).click()
        return control(box, "Your answer").value

    type_in(box, "Your answer", "1/5")
    assert [press(start) for start in ("Someone else", "Ben", "No name")] == ["", "1/9", "1/5"]


def test_every_panel_warns_until_saving_works_again(tmp_path):
    use(Journal(InFolder(folder := tmp_path / "gone")))
    panels = [show.check(name) for name in ("first-turn-match", "two-pairs", "four-card-miss")]
    for panel in panels:
        type_in(panel, "Your answer", "1/5")
        assert all(map(warns, panels))
    folder.mkdir()
    type_in(panels[1], "Your answer", "0")
    assert "Saving works again" in page(panels[1]) and not any(map(warns, panels))
    assert len(json.loads((folder / "my-work.json").read_bytes())["answers"]) == 3

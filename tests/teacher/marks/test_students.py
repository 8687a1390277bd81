"""Which files are one student's, and which sheet is theirs."""

import json
import unicodedata
from itertools import permutations

import pytest
from classes import MATCH, hand_in, on_sheet, only, table

from memorylib.course.work.record import parsed, submitted
from memorylib.teacher.marks.students import students

pytestmark = pytest.mark.slow  # they make PDFs

PACK, START = "2-4232 (out of 4)", "Lesson 0 (out of 3)"


def test_the_sheet_that_was_open_counts_and_not_a_friends(marks):
    own, friends = on_sheet("2-4232-1", only(1, 2)), on_sheet("2-4232-2", only(1, 2, 3), day=1)
    reopened = on_sheet("2-4232-1", only(), day=2, is_open=True)
    (row,) = marks({"a": hand_in("A", own | friends | reopened)})
    assert row[PACK] == 2 and "2-4232-1 is marked, and not 2-4232-2" in row["note"]


def test_a_hand_in_of_the_released_version_is_marked_by_its_open_sheet(marks, stored):
    (row,) = marks({}, source=str(stored / "bc07f61/two-sheets.json"))
    assert (row["name"], row[PACK], row[START]) == ("Zoë", 4, 1)


def test_a_hand_in_of_the_first_format_is_marked_at_each_level_that_it_had(marks, stored):
    (row,) = marks({}, source=str(stored / "7a71536/hand-in.json"))
    assert [*row.values()] == ["Zoë", 1, 6, 4, 5, None]
    assert [*table("Right at once")[0].values()] == ["Zoë", 1, 5, 3, 4, None]


@pytest.mark.parametrize("also_open", ["2-4232-9", "1-1-1", "nonsense"])
def test_with_no_answer_on_the_open_sheet_the_one_with_most_answers_counts(marks, also_open):
    answers = on_sheet("2-4232-1") | on_sheet("2-4232-2", only(1), day=1)
    (row,) = marks({"a": hand_in("A", answers | {"homework": {"sheet": also_open}})})
    assert list(row.values())[:2] == ["A", 4]


def test_a_student_who_hands_in_again_on_the_right_sheet_is_still_one_student(marks):
    first = on_sheet("2-4232-9", is_open=True)
    second = first | on_sheet("2-4232-1", only(1, 2, 3), day=1, is_open=True)
    (row,) = marks({"1": hand_in("A", first, id="a"), "2": hand_in("A", second, id="a")})
    assert row[PACK] == 3


def test_a_students_files_add_up_and_a_second_hand_in_needs_no_note(marks):
    files = {"laptop": hand_in("A", on_sheet("2-4232-1"), id="a"), "phone": hand_in("A", id="a")}
    (row,) = marks(files)
    assert (row[PACK], row[START], row["note"]) == (4, 1, None)


def test_half_a_sheet_on_each_of_two_devices_is_one_row(marks):
    (row,) = marks(
        {
            "phone": hand_in("Zoë", on_sheet("2-4232-1", only(1, 2)), id="a"),
            "laptop": hand_in(
                unicodedata.normalize("NFD", " zoë"), on_sheet("2-4232-1", only(3, 4)), id="b"
            ),
        }
    )
    assert row[PACK] == 4 and "Joined" in row["note"] and "Same sheet" not in row["note"]
    assert [it["file"][10:] for it in table("Answers")] == ["phone", "phone", "laptop", "laptop"]


@pytest.mark.parametrize(
    ("histories", "mark", "at_once", "tries"),
    [
        ([["1/6"], ["1/6", "1/5"]], 1, 0, 2),
        ([["1/6"], ["1/5"]], 1, 0, 2),
        ([["1/5"], ["1/6"], ["1/5", "1/7"]], 0, 1, 3),
        ([["1/5", "1/6"], ["1/5"]], 1, 1, 3),
    ],
)
def test_tries_on_several_devices_are_one_history(marks, histories, mark, at_once, tries):
    files = {
        f"{9 - at}": hand_in("A", {MATCH: {"tries": it, "at": at}})
        for at, it in enumerate(histories)
    }
    assert marks(files)[0][START] == mark and table("Right at once")[0][START] == at_once
    assert [it["tries"] for it in table("Answers") if it["question"] == MATCH] == [tries]


def signed(name, code, *sheets):
    answers = {MATCH: ["1/5"]}
    for day, sheet in enumerate(sheets):
        answers |= on_sheet(sheet, only(1), day, is_open=True)
    return submitted(parsed(hand_in(name, answers, id=code)))


@pytest.mark.parametrize(
    ("files", "rows"),
    [
        ([("Sam", "a"), ("sam k", "a"), ("S. K.", "a"), ("Sam", "b")], ["0123"]),
        ([("Sam", "a", "1-1-1"), ("Sam", "b", "1-2-5"), ("Sam", "c", "1-3-2")], ["012"]),
        ([("Sam", "a", "1-1-1"), ("Sam", "b", "1-1-2")], ["0", "1"]),
        ([("A", "a", "1-1-1"), ("B", "a", "1-1-1", "1-1-2")], ["0", "1"]),
        # A file that could be either Sam's goes to neither.
        ([("Sam", "a", "1-1-1"), ("Sam", "b", "1-1-2"), ("Sam", "c")], ["0", "1", "2"]),
        ([("Sam", "a", "1-1-1"), ("Sam", "b", "1-1-2"), ("Sam", "c", "1-1-2")], ["0", "12"]),
        ([("Sam", "a", "1-1-1"), ("Sam K", "b", "1-1-2"), ("Sam", "b")], ["0", "12"]),
        (
            [("Sam", "a", "1-1-1"), ("Sam", "b", "1-1-2", "1-2-2"), ("Sam", "c", "1-2-1")],
            ["02", "1"],
        ),
        ([("\ufffd\ufffd", "a"), ("\ufffd\ufffd", "b")], ["0", "1"]),
        ([("", ""), ("", "")], ["0", "1"]),
    ],
)
def test_files_are_joined_wherever_they_can_show_it_in_any_order(files, rows):
    for works in permutations((str(n), signed(*file)) for n, file in enumerate(files)):
        found = ("".join(sorted(it.file for it in row.hand_ins)) for row in students(list(works)))
        assert sorted(found) == rows


def test_the_note_says_what_was_joined_and_what_could_not_be(marks):
    works = [("Al", "a"), ("Alan", "a"), ("Sam", "b", "1-1-1"), ("Sam", "c", "1-1-2")]
    works += [("Tom", "c", "1-1-3"), ("Una", "d", "1-1-3")]
    rows = marks({f"{n}.json": json.dumps(signed(*it)) for n, it in enumerate(works)})
    alan, sam, other_sam, tom, una = (row["note"] for row in rows)
    assert "“Al” and “Alan”" in alan and "2.json" in sam and "3.json" in other_sam
    assert "mixed) as Sam" in tom and "(1-1-3) as Tom" in una


def test_a_note_on_many_other_sheets_is_one_short_sentence(marks):
    answers = {}
    for number in range(2, 30):
        answers |= on_sheet(f"2-4232-{number}", only(1))
    own = on_sheet("2-4232-1", only(1, 2), day=1, is_open=True)
    (row,) = marks({"a": hand_in("A", answers | own)})
    assert row[PACK] == 2 and row["note"].count("is marked") == 1 and len(row["note"]) < 150

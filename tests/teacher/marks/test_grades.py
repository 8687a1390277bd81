"""The columns of the mark book, and what earns a mark."""

import os

import pytest
from classes import DAY, MATCH, NOON, hand_in, on_sheet, only, report, table, wrong
from nbformat import v4, writes

pytestmark = pytest.mark.slow  # they make PDFs

OWN = """open("ran", "w")
show.question("ten", "?", 1/9, mistakes={"1/10": "Nine left."})
show.question("twelve", "?", "1/11")"""


def test_the_last_try_is_marked_afresh_and_no_verdict_is_believed(marks):
    answers = {
        MATCH: {"tries": ["1/6", "20%"], "hints": 2},
        "two-pairs": {"tries": ["-2/3", "0"], "right": True, "verdict": "right"},
        "all-known": ["fiv e?", "5"],
        "count-unseen": {"hints": 1},
        "open-play": ["It depends."],
    }
    marks({"a.json": hand_in("Student 7", answers, right=9)})
    rows = {row["question"]: list(row.values())[3:7] for row in table("Answers") if row["tries"]}
    assert rows == {
        MATCH: [1, "20%", 2, "solution"],
        "two-pairs": [0, "0", 2, None],
        "all-known": [1, "5", 2, None],
        "open-play": [None, "It depends.", 1, None],
    }


def test_each_piece_of_work_has_one_column_newest_first_and_is_empty_if_not_begun(marks):
    lesson = {MATCH: {"tries": ["1/6", "1/5"], "at": NOON + 3 * DAY}}
    first = on_sheet("1-7730-1") | lesson | on_sheet("2-4232-1", lambda n, ask: ["977"], day=7)
    rows = marks({"a": hand_in("A", first), "b": hand_in("B", on_sheet("1-7730-2"))})
    heading = ["name", "2-4232 (out of 4)", "Lesson 0 (out of 3)", "1-7730 (out of 5)", "note"]
    assert [*rows[0]] == heading == [*table("Right at once")[0]]
    assert [[*row.values()] for row in rows] == [["A", 0, 1, 5, None], ["B", None, None, 5, None]]
    assert [*table("Right at once")[0].values()] == ["A", 0, 0, 5, None]


@pytest.mark.parametrize("flag", ["2-4232", "homework-2-4232", "key-2-4232.pdf"])
def test_pack_limits_everything_to_those_packs(marks, flag):
    answers = on_sheet("2-4232-1") | on_sheet("1-1-1") | on_sheet("1-2-1", day=30)
    rows = marks({"a": hand_in("A", answers), "b": hand_in("B")}, "--pack", flag, "--pack", "1-1")
    assert [[*row.values()][1:-1] for row in rows] in ([[4, 5], [None] * 2], [[5, 4], [None] * 2])
    assert {row["work"] for row in table("Answers")} == {"2-4232", "1-1"}
    assert "2-4232" in report() and "1-1:" in report() and "1-2:" not in report()


def test_a_pack_that_nobody_did_is_refused_with_those_that_there_are(marks):
    assert marks({"a": hand_in("A", on_sheet("1-7730-1"))}, "--pack", "2-4821") is None
    assert "pack 2-4821; they hold 1-7730" in marks.said


def test_pressing_each_option_in_turn_earns_nothing(marks):
    def pressed(n, ask):
        return [wrong(ask), ask.answer] * 40 if ask.exercise and ask.exercise.options else []

    (row,) = marks({"a": hand_in("A", on_sheet("4-1-1", pressed))})
    assert row["4-1 (out of 8)"] == 0
    assert [it["mark"] for it in table("Answers") if it["tries"]] == [0] * 4


def test_a_question_goes_by_its_number_on_the_students_own_sheet(marks):
    marks({f"{n}": hand_in(f"S{n}", on_sheet(f"3-1-{n}", only(1))) for n in range(1, 7)})
    sheet = [(1, 1), *((number, None) for number in range(2, 8))]
    assert [(row["question"], row["mark"]) for row in table("Answers")] == sheet * 6


@pytest.mark.parametrize("flags", [[], ["--pack", "2-4232"]])
def test_own_questions_stand_beside_the_sheet_and_their_notebook_is_not_run(marks, here, flags):
    (here / "mine.ipynb").write_text(writes(v4.new_notebook(cells=[v4.new_code_cell(OWN)])))
    own = {"ten": ["10%", "2/18"], "twelve": ["1/12"]}
    own = {name: {"tries": tries, "at": NOON} for name, tries in own.items()}
    files = {"a": hand_in("A", on_sheet("2-4232-1") | own)}
    assert len(marks(files)[0]) == 3 and "add --questions" in marks.said
    assert {"2/18", "1/12"} < {row["answer"] for row in table("Answers")}
    (row,) = marks(files, "--questions", "mine.ipynb", *flags)
    assert [row[it] for it in ("2-4232 (out of 4)", "ten (out of 1)", "twelve (out of 1)")] == [
        4,
        1,
        0,
    ]
    assert "Nineleft." in report() and not os.path.exists("ran")

"""The report for the class, and the teacher's page of who needs help."""

import re

import pytest
from classes import DAY, MATCH, NOON, hand_in, on_sheet, only, page, report, wrong
from nbformat import v4, writes

from memorylib.course.exercises import EXERCISES
from memorylib.course.homework.packs import sheet_called
from memorylib.course.work.record import parsed
from memorylib.teacher.marks.grades import graded
from memorylib.teacher.marks.students import students
from memorylib.teacher.printing.report import report as laid_out
from memorylib.teacher.printing.sizes import PAPERS

pytestmark = pytest.mark.slow  # they make PDFs


def a_class(answers, size=30):
    return {f"{n}": hand_in(f"Pupil{n}", answers(n)) for n in range(1, size + 1)}


def covered():
    """Return the sections of the two reports, which must agree."""
    sections = re.findall(r"Homework (\d-\d+)", " ".join(h.text for h in page().find_all("h2")))
    assert re.findall(r"Homework(\d-\d+):", report()) == sections
    return sections


def test_every_group_of_the_latest_week_has_a_section_and_last_week_has_none(marks):
    def answers(n):
        pack, day = ("3-5528", 13) if n <= 17 else ("5-4606", 8) if n <= 27 else ("1-9", 10)
        return on_sheet(f"1-1-{n}", day=n % 7) | on_sheet(f"{pack}-{n}", day=day)

    marks(a_class(answers))
    assert covered() == ["3-5528", "5-4606", "1-9"] and "none of this work" not in page().text


@pytest.mark.parametrize("day", [1, 6, 20])
def test_trying_the_pages_example_changes_neither_report(marks, day):
    def answers(n):
        return on_sheet(f"3-5528-{n}") | (on_sheet("2-4821-7", only(1), day) if n < 5 else {})

    rows = marks(a_class(answers, 9))
    assert covered() == ["3-5528"] and rows[0]["2-4821 (out of 4)"] == 1


def test_a_clock_that_is_a_year_fast_does_not_hide_the_class(marks):
    marks(a_class(lambda n: on_sheet(f"1-{1 + (n == 1)}-{n}", day=365 * (n == 1)), 5))
    assert covered() == ["1-1", "1-2"]


def test_a_week_of_lessons_is_about_the_lesson(marks):
    def answers(n):
        tries = [["1/6", "1/5"], ["2/12"], ["1/2"], ["1/5"]][n - 1]
        return on_sheet(f"1-1-{n}") | {MATCH: {"tries": tries, "at": NOON + 7 * DAY}}

    marks(a_class(answers, 4))
    assert covered() == [] and "Lesson0:Starthere" in report() and "Pupil" not in report()
    assert "Onecardisalreadyfaceup" in page().text.replace(" ", "")


def test_the_hardest_question_is_found_whatever_its_number_on_a_sheet(marks):
    def answers(n):
        def tries(number, ask):
            fails = ask.name == "new-card-worth" or (number == 5 and n <= 19)
            return [wrong(ask) if fails else ask.answer]

        return on_sheet(f"3-5528-{n}", tries)

    marks(a_class(answers))
    (number,) = (n for n, ask in sheet_called("3-5528-1").asks if ask.name == "new-card-worth")
    assert f"HardestQuestion{number}onsheet1({4 - number}onsomesheets)" in report()
    assert "30×“977”" in report()


def test_a_sentence_that_is_left_blank_is_counted(marks):
    marks(a_class(lambda n: on_sheet(f"3-1-{n}", only(*range(1, 7)))))
    assert "180rightatonce,30blank" in report() and "30×Leftitblank" in report()
    assert "30 blank" in page().find_all("section")[-1].text


def test_words_that_a_student_typed_reach_the_teacher_and_not_the_class(marks):
    marks({"a": hand_in("A", {MATCH: ["Ask Sam"], "open-start-here": ["Sam told me"]})})
    assert "Sam" not in report() and "Ask Sam" in page().text and "Sam told me" in page().text


def test_the_help_page_begins_with_the_students_weakest_first(marks):
    def tries(n):
        slips, done = ["977"] if n == 1 else [], [4, 4, 1, 3][n - 1]
        return lambda number, ask: [*slips, ask.answer] if number <= done else []

    marks(a_class(lambda n: on_sheet(f"2-1-{n}", tries(n), day=7), 4) | {"x": hand_in("Away")})
    names = page().find("h2").find_next("table").find_all("th")
    assert [it.text for it in names] == ["Pupil3", "Pupil4", "Pupil1", "Pupil2"]
    assert "none of this work: Away" in page().text


def test_nothing_runs_off_the_page_however_much_went_wrong():
    mistaken = {name: [*map(str, it.replies), "7" * 150] for name, it in EXERCISES.items()}
    works, _ = graded(students([("a", parsed(hand_in("A", mistaken)))]), {})
    pages = laid_out(PAPERS["letter"], works)
    assert all(mark.y < it.size[1] - 30 for it in pages for mark in it.marks if hasattr(mark, "y"))
    assert len(pages) <= len(works) + 2


@pytest.mark.parametrize("reply", ["残りは九枚です。" * 20, "נשארו תשעה", "Nine left \ud83d"])
def test_the_report_says_so_when_its_font_lacks_a_teachers_letters(marks, here, reply):
    cell = v4.new_code_cell(f"show.question('確率', '?', 1/9, mistakes={{'1/10': {reply!a}}})")
    (here / "mine.ipynb").write_text(writes(v4.new_notebook(cells=[cell])), "utf-8")
    marks({"a": hand_in("A", {"確率": ["1/10"]})}, "--questions", "mine.ipynb")
    assert "“1/10”.(Thispage’sfontlackstheseletters" in report() and "\0" not in report()
    assert reply[:9] in page().text and "確率" in page().text

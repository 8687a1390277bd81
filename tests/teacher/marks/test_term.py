"""Three weeks of a class of 30. Each hand-in holds all that its student has ever done."""

import csv
import re
from contextlib import redirect_stderr, redirect_stdout
from html import unescape
from io import StringIO
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from memorylib import cli
from memorylib.course.exercises import EXERCISES
from memorylib.course.homework.one_turn import SHOWING, THEIRS
from memorylib.course.homework.packs import Pack, Sheet
from memorylib.course.lessonfiles.index import index
from memorylib.course.work.record import blank, encoded, file_name, handed_in

CLASS, DAY, START = range(1, 31), 24 * 3600, 1_790_000_000
FIRST, SECOND = Pack(1, 7730), Pack(2, 4821)


def exercises_of(lesson):
    (entry,) = (entry for entry in index() if entry.file.startswith(f"{lesson}-"))
    return [name for name in entry.exercises if not EXERCISES[name].within]


def falling_for(exercise, belief):
    return next((str(wrong) for wrong, text in exercise.replies.items() if text == belief), None)


class Term:
    def __init__(self):
        self.computers = {n: blank() | {"id": f"code-{n}"} for n in CLASS}
        self.computers[26] = self.computers[25]  # they share one, and never start over
        self.seconds, self.files = 0, {}

    def enter(self, n, day, name, tries):
        self.seconds += 1
        at = START + day * DAY + self.seconds
        self.computers[n]["answers"][name] = {"tries": tries, "at": at}

    def lesson(self, n, day, names):
        for name in names:
            self.enter(n, day, name, [str(EXERCISES[name].target)])

    def sheet(self, n, day, sheet, tries=lambda number, ask: [ask.answer]):
        for number, ask in (each for *_, asks in sheet.numbered() for each in asks):
            if typed := tries(number, ask):
                self.enter(n, day, sheet.kept_as(ask), typed)

    def hand_in(self, n, name=None):
        work = handed_in(self.computers[n] | {"name": name or f"Student {n}"})
        self.files[f"{n}_assignsubmission_file/{file_name(work['name'])}"] = encoded(work)

    def marked(self, folder, name, *flags):
        with ZipFile(source := folder / f"{name}.zip", "w") as archive:
            for path, content in self.files.items():
                archive.writestr(path, content)
        with redirect_stdout(said := StringIO()), redirect_stderr(said):
            assert (
                cli.main(["mark", str(source), "--out", str(folder / f"{name}.csv"), *flags]) == 0
            )
        with open(folder / f"{name}.csv", encoding="utf-8-sig", newline="") as written:
            rows = {row["name"]: row for row in csv.DictReader(written)}
        (page,) = PdfReader(folder / f"{name}-report.pdf").pages
        html = (folder / f"{name}-who-needs-help.html").read_text(encoding="utf-8")
        return SimpleNamespace(
            rows=rows,
            lines=[
                line for line in said.getvalue().splitlines() if "%" not in line and line.strip()
            ],
            report=" ".join(page.extract_text().split()),
            sections=[unescape(re.sub("<[^>]*>", "", it)) for it in re.split("<h[23]>", html)],
        )


def week_one(term):
    """Lesson 0, then chances. 1 to 8 count the card that is showing, and 18 leave question 5."""
    for n in CLASS:

        def tries(number, ask, n=n):
            if number == 1 and n <= 8:
                return [falling_for(ask.exercise, SHOWING), ask.answer][: 1 + (n > 5)]
            return [] if number == 5 and n > 12 else [ask.answer]

        term.lesson(n, 0, exercises_of("00"))
        term.sheet(n, 2, Sheet(FIRST, n), tries)
        term.hand_in(n)


def week_two(term):
    """Values. 1 to 10 add what they should subtract; 29 and 30 are away; much else goes wrong."""
    term.files = {}
    term.lesson(1, 7, exercises_of("02"))  # keen on the lessons, and then gets nothing right
    term.sheet(15, 8, Sheet(SECOND, 29))  # the wrong sheet, all of it
    numbers = {20: Sheet(Pack(2, 4812), 20), 22: Sheet(SECOND, 21)}
    for n in CLASS[:28]:

        def tries(number, ask, n=n):
            if n == 1:
                return [falling_for(ask.exercise, THEIRS) or "99"]
            if number == 2 and n <= 10:
                return [falling_for(ask.exercise, THEIRS)]
            return [ask.answer] if n != 15 or number < 4 else []

        if n != 28:  # who hands in last week's work again
            term.sheet(n, 9, numbers.get(n, Sheet(SECOND, n)), tries)
        term.hand_in(n)
        term.files |= {f"{n}_assignsubmission_file/{k}.jpg": b"\xff\xd8\xff" for k in range(10)}
        term.files[f"{n}_receipt.txt"] = f"Name: {n}\nOriginal filename: memory.json".encode()
    term.hand_in(12, "Student Twelve")
    damaged = "27_assignsubmission_file/memory-Student-27.json"
    term.files[damaged] = term.files[damaged][:200]


def week_three(term):
    """Lesson 3, and no sheet. Two race ahead, and one computer's clock is a year fast."""
    term.files = {}
    hard, *others = exercises_of("03")[:4]
    for n in CLASS:
        term.lesson(n, 380 if n == 9 else 16, others)
        term.enter(n, 16, hard, [str(EXERCISES[hard].target + (n % 2) * 1000)])
        if n in (3, 4):
            term.lesson(n, 30, exercises_of("05"))
        term.hand_in(n)


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    term, folder, results = Term(), tmp_path_factory.mktemp("term"), {}
    for number, week in enumerate([week_one, week_two, week_three], 1):
        week(term)
        results[number] = term.marked(folder, f"week-{number}")
    return results | {"again": term.marked(folder, "again", "--pack", str(SECOND))}


def named(week, heading, label):
    """Return the numbers of the students on one line of the page of who needs help."""
    (section,) = (it for it in week.sections if heading in it.partition("\n")[0])
    line = next((line for line in section.splitlines() if line.startswith(label)), "")
    return [int(number) for number in re.findall(r"Student (\d+)", line)]


def test_week_one_leads_with_the_question_that_most_left_blank(weeks):
    report = weeks[1].report
    assert f"In homework {FIRST}" in report and "The hardest was question 5" in report
    assert "18 students Left it blank" in report and "Student" not in report
    assert named(weeks[1], "Question 5", "Left it blank") == list(range(13, 31))


def test_week_one_groups_the_students_by_their_mistake(weeks):
    assert named(weeks[1], SHOWING, "Still not right") == [1, 2, 3, 4, 5]
    assert named(weeks[1], SHOWING, "Put it right later") == [6, 7, 8]
    assert named(weeks[1], "The others", "Every answer right") == [9, 10, 11, 12]
    assert list(weeks[1].rows) == [f"Student {n}" for n in CLASS]


def test_week_two_is_about_week_two(weeks):
    week = weeks[2]
    assert f"In homework {SECOND}" in week.report and "The hardest was question 2" in week.report
    assert str(FIRST) not in week.report and "4812" not in week.report
    assert "27 students handed in, and 25 began this work" in week.report
    assert any(line.startswith(f"The report is about homework {SECOND}") for line in week.lines)
    assert named(week, THEIRS, "Still not right") == list(range(1, 11))
    assert named(week, "The others", "Handed in, with none") == [20, 28]


def test_each_pack_has_a_total_and_the_released_total_is_of_everything(weeks):
    keen, good = weeks[2].rows["Student 1"], weeks[2].rows["Student 11"]
    assert list(keen)[4] == f"homework-{SECOND} right"
    assert [row[f"homework-{SECOND} right"] for row in (keen, good)] == ["0", "4"]
    assert [row[f"homework-{FIRST} right"] for row in (keen, good)] == ["4", "5"]
    assert int(good["right"]) == len(exercises_of("00")) + 5 + 4 < int(keen["right"])
    numbered = [keen[name] + good[name] for name in good if f"{SECOND} question" in name]
    assert numbered == ["01"] * 4


@pytest.mark.parametrize(
    ("students", "words"),
    [
        (["20"], "may be a slip for 2-4821-20"),
        (["21", "22"], "Each took sheet 2-4821-21"),
        (["15"], "2-4821-15 was worked on last, and is marked. Not marked: sheet 2-4821-29"),
        (["12", "Twelve"], "Student 12 and Student Twelve. These came from one computer"),
        (["25", "26"], "Student 25 and Student 26. These came from one computer"),
    ],
)
def test_each_odd_thing_is_said_once_and_noted_on_its_rows(weeks, students, words):
    week, names = weeks[2], [f"Student {n}" for n in students]
    (line,) = (line for line in week.lines if words in line)
    assert all(name in line for name in names) and words in week.sections[1]
    assert [name for name, row in week.rows.items() if words in row["note"]][:1] == names[:1]
    assert all(words in week.rows[name]["note"] for name in names)


def test_the_damaged_hand_in_comes_first_and_all_other_files_get_one_line(weeks):
    first, *others = weeks[2].lines
    assert "memory-Student-27.json: it is empty, cut short" in first and "ask for" in first
    (line,) = (line for line in others if "not used:" in line)
    assert line.endswith("and 306 more.") and len(others) < 15


def test_week_three_is_about_the_lesson_and_leaves_old_notes_in_the_spreadsheet(weeks):
    week = weeks[3]
    assert "In lesson 3 " in week.report and "4 marked questions" in week.report
    assert "Lesson 5" not in week.report and "15 students" in week.report
    assert not any("slip" in line or "took sheet" in line for line in week.lines)
    assert "may be a slip" in week.rows["Student 20"]["note"]


def test_pack_chooses_an_earlier_week_for_the_totals_and_the_report(weeks):
    rows = weeks["again"].rows
    assert f"In homework {SECOND}" in weeks["again"].report
    totals = {
        n: [rows[f"Student {n}"][it] for it in ("right", "answered")] for n in (1, 11, 15, 30)
    }
    assert totals == {1: ["0", "4"], 11: ["4", "4"], 15: ["3", "3"], 30: ["0", "0"]}


def test_a_pack_that_nobody_did_is_refused_with_those_that_there_are(tmp_path, capsys):
    (term := Term()).sheet(1, 0, Sheet(FIRST, 1))
    (tmp_path / "a.json").write_bytes(encoded(term.computers[1]))
    assert cli.main(["mark", str(tmp_path), "--out", str(tmp_path), "--pack", "2-4821"]) == 1
    assert "no hand-in has an answer to pack 2-4821; they hold 1-7730" in capsys.readouterr().err

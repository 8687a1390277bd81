"""`memorylib mark`, judged by its spreadsheet, its report and what it says."""

import csv
import io
import json
import os
import random
import re
import unicodedata
from html import escape
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat import v4, writes
from pypdf import PdfReader

from memorylib import cli
from memorylib.course.exercises import EXERCISES
from memorylib.course.homework.packs import Pack, Sheet
from memorylib.course.work import pasted
from memorylib.course.work.record import encoded
from memorylib.teacher.marks import collecting
from memorylib.teacher.marks.spreadsheet import as_text

pytestmark = pytest.mark.slow  # they make PDFs

MATCH, HELP = "first-turn-match", "marks-who-needs-help.html"


def hand_in(name, answers=None, **more):
    answers = {MATCH: ["1/5"]} if answers is None else answers
    entries = {key: {"tries": it} if isinstance(it, list) else it for key, it in answers.items()}
    work = {"format": 1, "name": name, "answers": entries, **more}
    return json.dumps(work, ensure_ascii=False).encode(errors="backslashreplace")


def zipped(files, how=ZIP_DEFLATED):
    with ZipFile(packed := io.BytesIO(), "w", how) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def marks(here, capsys):
    """Mark some files as a zip, and return the rows. What was said is left in `marks.said`."""

    def marks(files, *flags, source="class.zip"):
        (here / "class.zip").write_bytes(zipped(files))
        status = cli.main(["mark", source, *flags])
        marks.said = "".join(capsys.readouterr())
        if status:
            assert not list(here.glob("marks*"))
            return None
        with open("marks.csv", encoding="utf-8-sig", newline="") as written:
            return list(csv.DictReader(written))

    return marks


def report():
    (page,) = PdfReader("marks-report.pdf").pages
    return "".join(page.extract_text().split())


def test_the_last_try_is_marked_afresh_and_no_verdict_is_believed(marks):
    answers = {
        MATCH: {"tries": ["1/6", "20%"], "hints": 2},
        "two-pairs": {"tries": ["-2/3", "0"], "right": True, "verdict": "right"},
        "all-known": ["fiv e?", "5"],
        "count-unseen": {"hints": 1},
        "open-play": ["It depends."],
    }
    (row,) = marks({"a.json": hand_in("Student 7", answers, right=9)})
    assert row.keys() >= EXERCISES.keys()
    assert [row[name] for name in answers if name != "open-play"] == ["1", "0", "1", ""]
    assert list(row.values())[:4] == ["Student 7", "2", "1", "3"]
    assert [row[f"{MATCH} {end}"] for end in ("answer", "tries", "help")] == [
        "'20%",
        "2",
        "solution",
    ]
    assert row["open-play answer"] == "It depends." and "not marked" not in marks.said


def test_homework_is_marked_by_each_students_own_sheet(marks):
    name = "homework-1-4821-{}-lucky-chance".format
    both = {name(1): ["1/8"], name(3): ["1/8"], "homework-1-4821-3-gift-chance": ["3/9"]}
    rows = marks({"a": hand_in("A", {name(4): ["1/8"]}), "b": hand_in("B", both)})
    columns = [f"homework-1-4821{end}" for end in (" sheet", "-lucky-chance", "-gift-chance")]
    assert [[row[c] for c in columns] for row in rows] == [["4", "0", ""], ["3", "1", "0"]]
    assert (
        "1-4821-3 was worked on last, and is marked. Not marked: sheet 1-4821-1 (1 ans"
        in marks.said
    )
    assert "Youcountedthecardthatisfaceup" in report() and "Lesson2,“" in report()


@pytest.mark.parametrize("as_folder", [False, True])
def test_a_delivery_is_read_however_it_is_wrapped_and_each_bad_file_is_named(marks, as_folder):
    good = {
        "Year 10/Zoë_123/work (1).json.txt": b"\xef\xbb\xbf" + hand_in("Zoë"),
        "utf16": hand_in("Łukasz").decode().encode("utf-16"),
        "hand-in.jpg": hand_in("René"),
        "late.zip": zipped({"inner.dat": zipped({"x.json": hand_in("李")})}),
    }
    bad = {
        "rich.rtf": (
            rb'{\rtf1\ansi \{"format": 1,\par "answers": \{\}\}}',
            "it was saved again as rich",
        ),
        "curly.txt": ("{“format”: 1, “answers”: {}}".encode(), "a word processor has changed"),
        "onlinetext.html": (f"<p>{escape(hand_in('Web').decode())}</p>".encode(), "it was pasted"),
        "quoted.json": (
            hand_in("Q", format="1"),
            "its format number is missing, or is not a number; ask",
        ),
        "work.tar.gz": (b"\x1f\x8b\x08\0", "it is an archive, but not a zip; unpack it"),
        "long.json": (hand_in("Long", padding=" " * 2_000_000), "it is larger than 2 MB"),
        "lesson.ipynb": (writes(v4.new_notebook()).encode(), "it is a notebook"),
        "empty.json": (b"", "it is empty"),
        "cut.json": (hand_in("Cut")[:30], "it is empty, cut short"),
        "deep.json": (b'{"a":' * 10**5, "it is empty, cut short"),
        "new.json": (hand_in("New", format=2), "a newer version"),
        "odd.json": (hand_in("Odd", {MATCH: {"tries": [0.2]}}), "its answers cannot be read"),
        "record.json": (b'{"format": 1}', "it has no name and no answers"),
        "broken.zip": (zipped({"x": hand_in("X")})[:60], "it cannot be opened (a damaged zip)"),
    }
    clutter = dict.fromkeys(["__MACOSX/._utf16", "Year 10/.DS_Store"], b"\0\5")
    others = {
        "essay.docx": zipped({"[Content_Types].xml": ""}),
        "notes.txt": b"Format: any. My answers are in the other file.",
        "photo": b"\xff\xd8\xff" * 10**6,
    }
    files = good | clutter | others | {name: content for name, (content, _) in bad.items()}
    if as_folder:
        ZipFile(io.BytesIO(zipped(files))).extractall("class")
    rows = marks(files, source="class" if as_folder else "class.zip")
    assert [(r["name"], r[MATCH]) for r in rows] == [
        (n, "1") for n in ("René", "Zoë", "Łukasz", "李")
    ]
    for name, (_, cause) in bad.items():
        assert f"{name}: {cause}" in marks.said
    assert f"{len(bad)} files not used" in marks.said
    assert re.search(
        r"Not hand-ins, so not used: \S*essay.docx, \S*notes.txt and 1 more", marks.said
    )
    assert {*os.listdir()} - {"class"} == {"class.zip", "marks.csv", "marks-report.pdf", HELP}


@pytest.mark.parametrize("code_page", ["cp1251", "cp1252", "shift_jis", "utf-16", "utf-8-sig"])
def test_saving_a_hand_in_again_cannot_hurt_it(marks, code_page):
    written = encoded(json.loads(hand_in("Зоя 李", {"two-pairs": ["−2/3"]})))
    (row,) = marks({"a.json": written.decode().encode(code_page)})
    assert (row["name"], row["right"], row["note"]) == ("Зоя 李", "1", "")


def test_an_older_hand_in_that_is_no_longer_unicode_is_marked_with_a_note(marks):
    answers = {MATCH: ["1/5"], "two-pairs": ["–2/3"]}
    (row,) = marks({"memory-Зоя.json": hand_in("Зоя", answers).decode().encode("cp1251")})
    assert row[MATCH] == "1" and "not as Unicode" in row["note"] and "Ç" not in row["name"]
    assert "(class.zip/memory-Зоя.json). The file was saved again" in marks.said
    assert "signisflipped" not in report()


@pytest.mark.parametrize("each_zipped", [False, True])
def test_photos_do_not_count_towards_what_can_be_read(marks, monkeypatch, each_zipped):
    monkeypatch.setattr(collecting, "MOST_IN_ALL", 500_000)  # a thousandth, as the photos are
    monkeypatch.setattr(collecting, "MOST_BYTES", 2000)
    photos = {f"{n}.{'JPG' if n else 'heic'}": random.Random(n).randbytes(1800) for n in range(10)}
    files = {}
    for n in range(30):
        own = photos | {"work.json": hand_in(f"Student {n}")}
        files |= {f"{n}.zip": zipped(own)} if each_zipped else {f"{n}/{k}": own[k] for k in own}
    assert [row["name"] for row in marks(files)] == [f"Student {n}" for n in range(30)]
    assert marks.said.count("ot used") == 1 and "and 298 more" in marks.said


def at(seconds, *tries):
    return {MATCH: {"tries": list(tries), "at": seconds}}


@pytest.mark.parametrize(
    ("first", "second", "right"),
    [
        (hand_in("Zoë"), hand_in(unicodedata.normalize("NFD", " zoë")), ["1"]),
        (hand_in("Sam", {MATCH: ["1/6", "1/5"]}), hand_in("Sam", {MATCH: ["1/6"]}), ["1"]),
        (hand_in("Sam", at(1, "1/"), id="a"), hand_in("Sam", at(2, "1/5"), id="a"), ["1"]),
        (hand_in("Sam", id="a"), hand_in("Sam", id="b"), ["1", "1"]),
        (hand_in("Sam", at(1, "1/5")), hand_in("Sam", at(2, "1/5")), ["1", "1"]),
        (hand_in("Sam"), hand_in("Sam", {MATCH: ["1/6"]}), ["0", "1"]),
    ],
)
def test_files_of_one_name_are_one_student_only_on_evidence_and_it_is_said(
    marks, first, second, right
):
    rows = marks({"1.json": first, "2.json": second})
    assert sorted(row[MATCH] for row in rows) == right
    said = "2 rows have this name" if right[1:] else "Taken as the same student’s work"
    assert marks.said.count(said) == 1 and all(said in row["note"] for row in rows)


def test_two_names_on_one_computer_and_two_files_with_no_name_keep_their_rows(marks):
    files = {
        "a": hand_in("A", id="x"),
        "b": hand_in("B", id="x"),
        "c": hand_in(""),
        "d": hand_in(""),
    }
    rows = marks(files)
    assert [row["name"] for row in rows] == ["A", "B", "class.zip/c", "class.zip/d"]
    assert all("A and B. These came from one computer" in row["note"] for row in rows[:2])
    assert "3studentshandedin,and3began" in report()


def test_whatever_is_typed_stays_text(marks):
    code = "__import__('os').mkdir('ran')"
    answers = {MATCH: [code, "1/5"], "=2+2": ["=3+3"], "name": ["x"], "\x1b[2J": ["\ud800"]}
    (row,) = marks({"../../@x.json": hand_in("=1+1", answers)})
    assert (row["name"], row[f"{MATCH} answer"], row["'=2+2 answer"]) == ("'=1+1", "'1/5", "'=3+3")
    assert "\x1b" not in marks.said and not os.path.exists("ran")


def test_no_name_answer_or_file_becomes_markup_on_the_teachers_page(marks):
    tag = "<script>\ud800"
    marks(
        {"<script>.txt": b"", "<script>.json": b"", "a": hand_in(tag, {MATCH: [tag], tag: ["1"]})}
    )
    page = Path(HELP).read_text(encoding="utf-8")
    assert "<script" not in page and page.count("&lt;script&gt;") == 5


@given(st.text("=+-@;,\"' \t\r\n1/aé", max_size=8))
def test_no_cell_starts_a_formula_or_a_number_even_if_split_at_semicolons(typed):
    first, *others = as_text(typed).split(";")
    assert first[:1] in "'aé"
    assert not any(piece.lstrip(' "').startswith(tuple("=+-@")) for piece in others)


def test_earlier_marks_are_never_overwritten(marks, here):
    marks({"a": hand_in("A")})
    marks({"a": hand_in("A")})
    assert len(list(here.glob("marks*"))) == 3
    (here / "marks.csv").write_text("name\nedited\n")
    assert marks({"a": hand_in("A")}) == [{"name": "edited"}]
    assert "marks-2.csv (a different marks.csv was there" in marks.said
    assert (here / "marks-2-report.pdf").exists()


def test_the_report_has_the_hardest_first_with_its_commonest_mistake_and_its_lesson(marks):
    tries = [["1/6", "1/5"], ["2/12"], ["1/2"], ["1/5"]]
    marks(
        {f"{n}": hand_in(f"Pupil{n}", {"all-known": ["5"], MATCH: t}) for n, t in enumerate(tries)}
    )
    page = report()
    assert page.index(MATCH) < page.index("all-known") and "Pupil" not in page
    assert "rightatonce:5.Rightintheend:6." in page
    assert "2students“1/6”" in page and "Onecardisalreadyfaceup" in page and "Lesson0,“" in page


def test_the_report_is_one_page_however_much_went_wrong(marks):
    wrong = {name: [*map(str, it.replies), "7" * 150] for name, it in EXERCISES.items()}
    assert marks({"a": hand_in("A", wrong)}, "--paper", "letter")[0]["right"] == "0"
    assert report().count("Teachagain") > 2


def test_a_teachers_own_question_is_marked_from_their_notebook_which_is_not_run(marks, here):
    code = """open("ran", "w")\nshow.question("ten", "?", 1/9, mistakes={"1/10": "Nine left."})"""
    (here / "mine.ipynb").write_text(writes(v4.new_notebook(cells=[v4.new_code_cell(code)])))
    files = {"a": hand_in("A", {"ten": ["10%", "2/18"]})}
    assert "ten" not in marks(files)[0] and "not marked: ten. For questions" in marks.said
    for earlier in here.glob("marks*"):
        earlier.unlink()
    assert marks(files, "--questions", "mine.ipynb")[0]["ten"] == "1"
    assert "Nineleft." in report() and not os.path.exists("ran")


@pytest.mark.parametrize("reply", ["残りは九枚です。" * 20, "נשארו תשעה", "Nine left \ud83d"])
def test_the_report_says_so_when_its_font_lacks_a_teachers_letters(marks, here, reply):
    code = f"show.question('確率', '?', 1/9, mistakes={{'1/10': {reply!a}}})"
    (here / "mine.ipynb").write_text(
        writes(v4.new_notebook(cells=[v4.new_code_cell(code)])), "utf-8"
    )
    marks({"a": hand_in("A", {"確率": ["1/10"]})}, "--questions", "mine.ipynb")
    assert "“1/10”.(Thispage’sfontlackstheseletters" in report() and "\0" not in report()
    page = Path(HELP).read_text(encoding="utf-8")
    assert reply[:9] in page and "確率" in page


def test_a_question_that_most_left_blank_is_the_hardest(marks):
    def answers(n):
        return {MATCH: ["1/6" if n < 9 else "1/5"]} | ({"all-known": ["5"]} if n < 12 else {})

    marks({f"{n}": hand_in(f"S{n}", answers(n)) for n in range(30)})
    assert report().index("all-known") < report().index(MATCH)
    assert re.search(r"all-known\D*1218", report()) and "18studentsLeftitblank" in report()


def test_a_question_goes_by_its_number_on_the_students_own_sheet(marks):
    sheets = [Sheet(Pack(3, 1), number) for number in range(1, 7)]
    assert len({sheet.parts[0].asks[0].name for sheet in sheets}) == 2  # the parts change places
    firsts = {str(it): {it.kept_as(ask := it.parts[0].asks[0]): [ask.answer]} for it in sheets}
    rows = marks({name: hand_in(name, answers) for name, answers in firsts.items()})
    columns = [name for name in rows[0] if name.startswith("homework-3-1 question")]
    assert columns[0] == f"homework-3-1 question 1: {ask.words}" and len(columns) == 7
    assert {tuple(row[name] for name in columns) for row in rows} == {("1", *[""] * 6)}


@pytest.mark.parametrize(
    ("limit", "cause"), [("MOST_FILES", "more than 5 files"), ("MOST_IN_ALL", "MB to read")]
)
def test_a_delivery_past_a_limit_is_refused_before_any_of_it_is_read(
    marks, monkeypatch, limit, cause
):
    monkeypatch.setattr(collecting, limit, 5 if limit == "MOST_FILES" else 600)
    monkeypatch.setattr(collecting, "read_hand_in", pytest.fail)
    files = dict.fromkeys("abcdef", b" " * 110)
    assert marks(files) is None and cause in marks.said
    ZipFile("class.zip").extractall("class")
    assert marks({}, source="class") is None and cause in marks.said


def test_a_zip_that_is_too_deep_too_full_or_oddly_packed_is_left_out_alone(marks, monkeypatch):
    monkeypatch.setattr(collecting, "MOST_FILES", 20)
    deep = hand_in("Deep")
    for _ in range(collecting.MOST_ZIPS_DEEP):
        deep = zipped({"z": deep})
    files = {"a": hand_in("A"), "deep": deep, "odd": zipped({"x": hand_in("X")}, ZIP_BZIP2)}
    files["full"] = zipped({str(number): "" for number in range(21)})
    assert [row["name"] for row in marks(files)] == ["A"] and "full: it holds more" in marks.said
    assert "only 4 deep" in marks.said and "odd/x: it is packed in an unusual way" in marks.said


@pytest.mark.posix
def test_a_link_is_not_followed_and_a_pipe_is_not_opened(marks, here):
    (here / "class").mkdir()
    (here / "class/a").write_bytes(hand_in("A"))
    (here / "class/loop").symlink_to(here)
    os.mkfifo(here / "class/pipe")
    assert len(marks({}, source="class")) == 1 and marks.said.count("it is a link, or not") == 2


@pytest.mark.parametrize(
    ("source", "flags", "cause"),
    [
        ("nowhere", [], "no folder or zip called nowhere"),
        ("class.zip", [], "no hand-in that can be used"),
        ("~Downloads/class.zip", [], "no home folder called ~Downloads"),
        ("class.zip", ["--out", "class.zip/a/marks.csv"], "class.zip is a file, not a folder"),
        ("class.zip", ["--pack", "week 2"], "a pack is its level and its seed"),
        ("class.zip", ["--out", "marks.xlsx"], "ends in .csv"),
        ("class.zip", ["--questions", "class.zip"], "class.zip is not one"),
    ],
)
def test_with_nothing_to_mark_nothing_is_written(marks, source, flags, cause):
    assert marks({}, *flags, source=source) is None and cause in marks.said


def test_a_hand_in_that_was_copied_as_text_is_read_however_it_has_been_wrapped(marks):
    def text(name, **more):
        return pasted.as_text(json.loads(hand_in(name, **more)))

    rows = marks(
        {
            "email.txt": f"Dear Sir,\r\n> {text('Zoë')} Bye".replace(" ", "\r\n> ").encode(),
            "notepad.txt": text("Ann").encode("utf-16"),
            "onlinetext.html": f"<p>{text('Bo')}</p>".replace(" ", "&nbsp;<br/>").encode(),
            "all.txt": f"{text('Cy')}\n{text('Cut')[:80]}\n{text('Di')}".encode(),
            "changed.txt": text("Changed").replace(" ", " AAAA", 2).encode(),
            "huge.txt": text("Huge", padding=" " * 3_000_000).encode(),
        }
    )
    assert sorted((row["name"], row[MATCH]) for row in rows) == [
        (name, "1") for name in ("Ann", "Bo", "Cy", "Di", "Zoë")
    ]
    assert "all.txt, hand-in 2" in marks.said and marks.said.count("cut short or changed") == 2
    assert "larger than 2 MB" in marks.said

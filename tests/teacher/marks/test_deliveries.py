"""`memorylib mark`: reading a delivery, and keeping what was typed as text."""

import csv
import io
import json
import os
import random
import re
import subprocess
from html import escape
from pathlib import Path
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from classes import HELP, MATCH, hand_in, report, table, zipped
from hypothesis import given
from hypothesis import strategies as st
from nbformat import v4, writes
from openpyxl import load_workbook

from memorylib.course.work import pasted
from memorylib.course.work.record import encoded
from memorylib.teacher.marks import collecting, grades
from memorylib.teacher.marks.spreadsheet import as_text

pytestmark = pytest.mark.slow  # they make PDFs

START = "Lesson 0 (out of 3)"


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
            "it is empty, cut short, or not JSON; ask",
        ),
        "curly.txt": (
            "{“format”: 1, “answers”: {}}".encode(),
            "it is empty, cut short, or not JSON; ask",
        ),
        "onlinetext.html": (
            f"<p>{escape(hand_in('Web').decode())}</p>".encode(),
            "it is empty, cut short, or not JSON; ask",
        ),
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
        "new.json": (hand_in("New", format=99), "a newer version"),
        "odd.json": (hand_in("Odd", {MATCH: {"tries": [0.2]}}), "its answers cannot be read"),
        "record.json": (b'{"format": 1, "answers": {}}', "it has no name and no answers"),
        "broken.zip": (zipped({"x": hand_in("X")})[:60], "it cannot be opened (a damaged zip)"),
    }
    clutter = dict.fromkeys(["__MACOSX/._utf16", "Year 10/.DS_Store"], b"\0\5")
    others = {
        "essay.docx": zipped({"[Content_Types].xml": ""}),
        "notes.txt": b"Format: any. My answers are in the other file.",
        "settings.json": b'{"theme": "dark"}',
        "photo": b"\xff\xd8\xff" * 10**6,
    }
    files = good | clutter | others | {name: content for name, (content, _) in bad.items()}
    if as_folder:
        ZipFile(io.BytesIO(zipped(files))).extractall("class")
    rows = marks(files, source="class" if as_folder else "class.zip")
    assert [(r["name"], r[START]) for r in rows] == [
        (n, 1) for n in ("René", "Zoë", "Łukasz", "李")
    ]
    for name, (_, cause) in bad.items():
        assert any(name in line and f": {cause}" in line for line in marks.said.splitlines())
    assert f"{len(bad)} files not used" in marks.said
    assert re.search(
        r"Not hand-ins, so not used: \S*essay.docx, \S*notes.txt and 2 more", marks.said
    )
    assert {*os.listdir()} - {"class"} == {"class.zip", "marks.xlsx", "marks-report.pdf", HELP}


@pytest.mark.parametrize("code_page", ["cp1251", "cp1252", "shift_jis", "utf-16", "utf-8-sig"])
def test_saving_a_hand_in_again_cannot_hurt_it(marks, code_page):
    written = encoded(json.loads(hand_in("Зоя 李", {"two-pairs": ["−2/3"]})))
    (row,) = marks({"a.json": written.decode().encode(code_page)})
    assert list(row.values()) == ["Зоя 李", 1, None]


def test_an_older_hand_in_that_is_no_longer_unicode_is_marked_with_a_note(marks):
    answers = {MATCH: ["1/5"], "two-pairs": ["–2/3"]}
    (row,) = marks({"memory-Зоя.json": hand_in("Зоя", answers).decode().encode("cp1251")})
    assert row[START] == 1 and "not as Unicode" in row["note"] and "Ç" not in row["name"]
    assert "memory-Зоя.json" in row["note"]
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


TYPED = ["=1+1", "1/5", "007", "@x", "TRUE", "<r>a & b</r>", "_x0041_", "http://a.invalid", "'a"]


def test_whatever_is_typed_is_stored_as_that_very_text(marks):
    code = "__import__('os').mkdir('ran')"
    files = {f"../@{n}": hand_in(it, {MATCH: [code, it]}) for n, it in enumerate(TYPED)}
    marks(files | {"odd": hand_in("odd", {"=2+2": ["=3+3"], "\x1b[2J": ["\ud800"]})})
    typed = {row["name"]: row["answer"] for row in table("Answers") if row["question"] == MATCH}
    assert len(typed) == len(TYPED) and all(name == answer for name, answer in typed.items())
    assert typed.keys() >= {*TYPED} - {"_x0041_"}  # which openpyxl does not unescape
    for sheet in load_workbook("marks.xlsx"):
        assert {cell.data_type for row in sheet for cell in row} <= {"s", "n"}
        assert sheet.freeze_panes == "B2"
    assert "\x1b" not in marks.said and not os.path.exists("ran")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_libreoffice_shows_the_same_cells_in_any_locale(marks, here, program, locale):
    soffice = program("soffice", "libreoffice-calc")
    marks({f"{n}": hand_in(it) for n, it in enumerate(TYPED)})
    (here / "profile/user").mkdir(parents=True)
    (here / "profile/user/registrymodifications.xcu").write_text(
        '<oor:items xmlns:oor="http://openoffice.org/2001/registry">'
        '<item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooSetupSystemLocale">'
        f"<value>{locale}</value></prop></item></oor:items>"
    )
    profile = f"-env:UserInstallation={(here / 'profile').as_uri()}"
    text_in_quotes = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true"
    subprocess.run([soffice, profile, "--convert-to", text_in_quotes, "marks.xlsx"], check=True)
    with open("marks.csv", encoding="utf-8", newline="") as shown:
        _, *rows = csv.reader(shown, quoting=csv.QUOTE_NONNUMERIC)
    assert sorted(rows) == sorted([typed, 1, ""] for typed in TYPED)


def test_a_csv_file_is_the_first_sheet_with_formulas_disarmed(marks):
    marks({"a": hand_in("=1+1"), "b": hand_in("Zoë", {"homework-1-1-1-gift-chance": ["x"]})})
    marks.again("--out", "marks.csv")
    with open("marks.csv", encoding="utf-8-sig", newline="") as written:
        assert list(csv.reader(written)) == [
            [*table()[0]],
            ["'=1+1", "", "1", ""],
            ["Zoë", "0", "", ""],
        ]


def test_no_name_answer_or_file_becomes_markup_on_the_teachers_page(marks):
    tag = "<script>\ud800"
    marks(
        {"<script>.txt": b"", "<script>.json": b"", "a": hand_in(tag, {MATCH: [tag], tag: ["1"]})}
    )
    page = Path(HELP).read_text(encoding="utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page


@given(st.text("=+-@;,\"' \t\r\n1/aé", max_size=8))
def test_no_cell_starts_a_formula_or_a_number_even_if_split_at_semicolons(typed):
    first, *others = as_text(typed).split(";")
    assert first[:1] in "'aé"
    assert not any(piece.lstrip(' "').startswith(tuple("=+-@")) for piece in others)


def test_marking_twice_changes_nothing_and_earlier_marks_are_never_overwritten(marks, here):
    marks({"a": hand_in("A")}, source=".")
    marks.again()
    assert len(list(here.glob("marks*"))) == 3 and "different" not in marks.said
    marks.again("--paper", "letter")
    assert "a different marks-report.pdf was there" in marks.said
    (here / "marks.xlsx").write_text("edited")
    marks.again()
    assert "a different marks.xlsx was there" in marks.said and "marks-3.xlsx" in marks.said
    assert (here / "marks.xlsx").read_text() == "edited"


def test_only_the_commonest_assignments_are_kept(marks, monkeypatch):
    monkeypatch.setattr(grades, "MOST_ASSIGNMENTS", 1)
    flood = {f"homework-1-{seed}-1-gift-chance": ["1"] for seed in range(9)}
    rows = marks({"a": hand_in("A"), "b": hand_in("B", flood | {MATCH: ["0"]})})
    assert [*rows[0]] == ["name", START, "note"] and "commonest" in marks.said


@pytest.mark.parametrize("as_folder", [False, True])
def test_home_folders_give_a_row_each_and_nothing_else_in_them_is_marked(marks, as_folder):
    lesson, files = writes(v4.new_notebook()), {}
    for user, tries in {"ann": ["1/5"], "bo": ["1/6"], "cy": []}.items():
        home = {
            "course/notebooks/my-work.json": hand_in("", {MATCH: tries}, id="copied"),
            "course/notebooks/01-play.ipynb": lesson,
            "course/notebooks/earlier/my-work-1.json": hand_in("Set aside"),
            "course/start.py": "",
            "course/tests/stored/my-work.json": hand_in("Sample"),
            ".local/share/Trash/my-work.json": hand_in("Deleted"),
            "physics/lab.ipynb": lesson,
            "physics/data.json": "[1, 2]",
        }
        files |= {f"home/{user}/{path}": content for path, content in home.items()}
    files["home/bo/again/my-work.json"] = hand_in("", {"four-card-miss": ["2/3"]}, id="other")
    files["home/u4/my-work.json"] = hand_in("Di", id="own")
    if as_folder:
        ZipFile(io.BytesIO(zipped(files))).extractall()
    rows = marks(files, source="home" if as_folder else "class.zip")
    assert [(row["name"], row[START]) for row in rows] == [
        ("ann", 1),
        ("bo", 1),
        ("cy", None),
        ("Di", 1),
    ]
    assert "Not used" not in marks.said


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
    assert len(marks({}, source="class")) == 1 and "loop and pipe: it is a link" in marks.said


@pytest.mark.parametrize(
    ("source", "flags", "cause"),
    [
        ("nowhere", [], "no folder or zip called nowhere"),
        ("class.zip", [], "no hand-in that can be used"),
        ("~Downloads/class.zip", [], "no home folder called ~Downloads"),
        ("class.zip", ["--out", "class.zip/a/marks.csv"], "class.zip is a file, not a folder"),
        ("class.zip", ["--pack", "week 2"], "a pack is its level and its seed"),
        ("class.zip", ["--out", "marks.ods"], "ends in .xlsx or .csv"),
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
    assert sorted((row["name"], row[START]) for row in rows) == [
        (name, 1) for name in ("Ann", "Bo", "Cy", "Di", "Zoë")
    ]
    assert re.search("all.txt, hand-in 2 and .*changed.txt: its text was cut short", marks.said)
    assert "larger than 2 MB" in marks.said

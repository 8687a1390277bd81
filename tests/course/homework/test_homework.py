"""Homework: what a sheet asks, how sheets are dealt, and the pack on paper and on a screen."""

import hashlib
import json
import re
from fractions import Fraction as F
from itertools import permutations

import pytest
from pypdf import PdfReader

import memorylib as ml
from memorylib import cli, show
from memorylib.course.answers.marking import mark
from memorylib.course.homework import packs
from memorylib.course.homework.packs import (
    MOST_SHEETS,
    TITLES,
    Pack,
    Sheet,
    families,
    sheet_called,
    sheet_of,
)
from memorylib.course.homework.parts import TextTable
from memorylib.course.lessonfiles.editions import may_run
from memorylib.course.work.journal import journal
from memorylib.display.pictures.marks import Text
from memorylib.teacher.printing.homework import sheet_pages
from memorylib.teacher.printing.layout import WIDTH, measure
from memorylib.teacher.printing.sizes import PAPERS

each_level = pytest.mark.parametrize("level", TITLES)
LARGEST = {4: 70, 5: 182}  # denominators


def asks(sheet):
    return [ask for part in sheet.parts for ask in part.asks]


def every_part(level):
    return [part for family in families(level) for part in family]


def text_of(path):
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.parametrize(
    ("level", "answers"),
    [
        (1, "1/8, 3/8, 3/11, 24/55, 19/55"),
        (2, "5/3, −5/3, −27/11, −5/9"),
        (3, "−9/4, the 1-move, −7, the 2-move, −1/3, the pass"),
    ],
)
def test_a_sheet_has_the_answers_that_its_page_leads_to(level, answers):
    sheet = Sheet(Pack(level, 4821), 3)
    assert ", ".join(ask.answer for ask in asks(sheet) if ask.exercise) == answers


def test_the_chances_are_those_of_counting_the_cards_in_the_picture():
    for part in every_part(1):
        known, showing = part.cards.split()[0].upper(), part.cards.split()[1].strip("?")
        faces = "ABCDEFGHI"[: part.place[0]]
        unseen = [face for face in faces for _ in range(1 if face in known + showing else 2)]
        assert len(unseen) == part.cards.count("?")
        turns = [(showing, b) for b in unseen] if showing else list(permutations(unseen, 2))
        events = {
            "lucky-chance": lambda a, b, known: a == b,
            "gift-chance": lambda a, b, known: b in known,
            "match-chance": lambda a, b, known: a in known,
            "miss-chance": lambda a, b, known: a not in known and b not in known + a,
            "pair-chance": lambda a, b, known: a in known + b,
        }
        for ask in part.asks:
            ways = sum(events[ask.name](*turn, known) for turn in turns)
            assert ask.exercise.target == F(ways, len(turns))


@each_level
def test_every_answer_is_small_and_right_and_every_mistake_gets_its_reply(level):
    for part in every_part(level):
        assert part.place not in part.given
        assert all(ml.value(*place).q <= (35 if level < 4 else 63) for place in part.given)
        for ask in (ask for ask in part.asks if ask.exercise):
            assert mark(ask.exercise, ask.answer).verdict == "right"
            assert (
                ask.exercise.target.denominator <= LARGEST.get(level, 55) and ask.exercise.replies
            )
            for wrong, reply in ask.exercise.replies.items():
                assert reply and mark(ask.exercise, str(wrong)).advice == reply


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_positions_of_a_family_all_have_the_same_cases(level):
    for family in families(level):
        tables = ([b for b in part.working if isinstance(b, TextTable)] for part in family)
        shapes = {tuple(row[0].split(":")[0] for t in each for row in t.rows) for each in tables}
        assert len(shapes) == 1 and all(shapes)


@each_level
def test_an_example_is_about_a_position_that_no_sheet_asks_about(level):
    examples = [example for each in packs.examples(level).values() for example in each]
    assert examples[0].heading.startswith("Example.")
    for example in (each for each in examples if each.heading.startswith("Example.")):
        about = re.search(r"\(\d+, \d+\)|with \d+ \w+", example.heading)[0]
        assert not any(about in part.situation for part in every_part(level))


@each_level
def test_a_sheet_has_one_name_for_a_value(level):
    words = str((Pack(level, 0).opening, packs.examples(level), every_part(level)))
    words += str([a.exercise.replies for p in every_part(level) for a in p.asks if a.exercise])
    assert not re.findall(r"(?i)\b(?:edge|seat|expected lead|(?:a|the|its) worth|worths)\b", words)


def test_only_the_last_choice_of_level_3_is_the_same_on_every_sheet():
    columns = zip(*(asks(Sheet(Pack(3, 7), n)) for n in range(1, 31)), strict=True)
    same = [n for n, column in enumerate(columns, 1) if len({a.answer for a in column}) == 1]
    assert same == [6]


@each_level
@pytest.mark.parametrize("seed", [0, 1, 4821])
def test_neighbours_share_no_number_and_a_hundred_sheets_all_differ(level, seed):
    sheets = [Sheet(Pack(level, seed), number + 1) for number in range(MOST_SHEETS)]
    numbers = [
        {(a.name, a.answer) for a in asks(sheet) if a.exercise and not a.exercise.options}
        for sheet in sheets
    ]
    assert all(not numbers[i] & numbers[i - gap] for gap in (1, 2) for i in range(2, MOST_SHEETS))
    assert len(set(map(frozenset, numbers[:100]))) == 100
    assert not any(a.place in b.given for s in sheets for a, b in permutations(s.parts, 2))


def test_the_sheets_that_have_been_set_never_change():
    sheets = [Sheet(Pack(level, 7), n) for level in (1, 2, 3) for n in range(1, MOST_SHEETS + 1)]
    dealt = [
        (sheet.kept_as(ask), part.place, ask.exercise and ask.answer)
        for sheet in sheets
        for part in sheet.parts
        for ask in part.asks
    ]
    assert hashlib.sha256(json.dumps(dealt).encode()).hexdigest()[:12] == "b80dfaaa24f9"


@pytest.mark.parametrize("name", ["homework-6-1-1-gift-chance", "homework-1-1-501-gift-chance"])
def test_a_name_that_no_sheet_has_is_not_homework(name):
    assert sheet_of("homework-1-1-500-gift-chance") and not sheet_of(name)


@each_level
@pytest.mark.parametrize("paper", PAPERS)
def test_every_sheet_fits_the_same_number_of_pages_with_room_to_work(level, paper):
    unseen = {id(part) for part in every_part(level)}
    for sheet in (Sheet(Pack(level, 999_999_999), n + 1) for n in range(MOST_SHEETS)):
        if unseen.isdisjoint(map(id, sheet.parts)):
            continue
        unseen -= set(map(id, sheet.parts))
        pages = sheet_pages(PAPERS[paper], sheet)
        assert len(pages) == (1 if level == 1 else 2)
        for page in pages:
            assert all(m.x + 14 < it.what.width for it in page.placed for m in it.what.marks[-2:])
            texts = [mark for mark in page.marks if isinstance(mark, Text)]
            ends = [t.x + measure(t.text, t.size, t.bold) for t in texts if t.anchor == "start"]
            assert max(ends) <= (page.size[0] + WIDTH) / 2
        first = next(m.y for m in pages[0].marks if isinstance(m, Text) and m.text == "1.")
        second = next(m.y for m in pages[0].marks if isinstance(m, Text) and m.text == "2.")
        assert second - first > (50 if level == 1 else 70)


@pytest.mark.slow
def test_a_pack_keeps_its_key_apart_repeats_from_its_seed_and_overwrites_nothing(tmp_path, capsys):
    def files():
        return {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.glob("*/*")}

    command = ["homework", str(tmp_path), "--level", "2", "--seed", "4821", "--students", "3"]
    assert cli.main(command) == 0
    first = files()
    notebook, paper, key = sorted(first)
    assert key == "for-teacher/key-2-4821.pdf" and paper == "for-students/homework-2-4821.pdf"
    pages = text_of(tmp_path / paper)
    assert [f"Sheet2-4821-{n // 2 + 1}" in page for n, page in enumerate(pages)] == [True] * 6
    assert "on both sides" in capsys.readouterr().out
    assert "(1/11)(1)+(8/11)(−1)+(2/11)(−10)=−27/11" in "".join(text_of(tmp_path / key))
    assert "27/11" not in pages[4] + pages[5] and b"27/11" not in first[notebook]
    assert b"For sheet 2-4821-7, just 7" in first[notebook] and b"such as" not in first[notebook]
    code = ["".join(c["source"]) for c in json.loads(first[notebook])["cells"] if "outputs" in c]
    assert 'show.homework("2-4821")' in code[1] and all(may_run(code))
    assert may_run([code[0], code[1].replace('")', '"); print(1)')]) == [True, False]
    (tmp_path / notebook).write_text("mine")
    assert cli.main(command) == 0
    again = "for-students/homework-2-4821-2.ipynb"
    assert files() == first | {notebook: b"mine", again: first[notebook]}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--students 0", "--students must be from 1 to 500"),
        ("--students 501", "--students must be from 1 to 500"),
        ("--level 6", "--level"),
        ("--seed -1", "the seed must be from 0"),
    ],
)
def test_bad_flags_get_one_line_and_no_files(flags, cause, tmp_path, capsys):
    assert cli.main(["homework", str(tmp_path / "pack"), *flags.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and not list(tmp_path.iterdir())


def test_a_sheet_on_a_screen_is_checked_kept_and_there_tomorrow():
    number, said, sheet = show.homework().widget.children[:3]
    for typed in ("3", "1-4821", "6-4821-3", "1-4821-0", "<b>1</b>", "9" * 5000):
        number.children[0].value = typed
        assert "There is no such sheet" in said.value and not sheet.children
    number.children[0].value = "Sheet 1 4821 3"
    sheet.children[2].children[1].children[0].value = "1/9"
    assert "the card that is face up" in sheet.children[2].children[2].value
    assert journal().entry("answers", "homework-1-4821-3-lucky-chance")["tries"] == ["1/9"]
    number, _, sheet = show.homework().widget.children[:3]
    assert number.children[0].value == "1-4821-3"
    assert sheet.children[2].children[1].children[0].value == "1/9"
    tally = show.homework().widget.children[3]
    assert "Still to do on sheet 1-4821-3: questions 1, 2, 3, 4 and 5." in tally.value
    mine = sheet_called("1-4821-3")
    for ask in (ask for part in mine.parts for ask in part.asks):
        assert "finished" not in show.homework().widget.children[3].value
        journal().add_try(mine.kept_as(ask), str(ask.exercise.target))
    assert "is finished" in show.homework().widget.children[3].value
    journal().readers(do="new", name="")
    assert not show.homework().widget.children[2].children

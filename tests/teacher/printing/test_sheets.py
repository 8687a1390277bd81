"""The sheets of the two paper lessons, worked from what is printed on them."""

import re
from fractions import Fraction
from functools import partial

import pytest
from arithmetic import evaluate

import memorylib as ml
from memorylib import show
from memorylib.display.pictures.marks import Box, Path, Text
from memorylib.teacher.printing import map_sheet as moves
from memorylib.teacher.printing import tally_sheet as tally
from memorylib.teacher.printing.layout import MARGIN, WIDTH, measure
from memorylib.teacher.printing.sheet import Worksheet, tree_of
from memorylib.teacher.printing.sizes import PAPERS
from memorylib.teacher.printing.strategy_card import strategy_card
from memorylib.teacher.printing.table_sheet import table_sheet
from memorylib.teacher.printing.worksheet import derivations, worksheet

A4 = PAPERS["a4"]
default = partial(worksheet, moves=derivations(3, 1, None, True))
SHEETS = [default, table_sheet, moves.map_sheet, tally.tally_sheet]


def texts(pages):
    return [mark for page in pages for mark in page.marks if isinstance(mark, Text)]


def words(pages):
    return " ".join(mark.text for mark in texts(pages)).replace("\u00a0", " ")


def number(text):
    return Fraction(text.replace("−", "-"))


@pytest.fixture
def boxes(monkeypatch):
    """The answers of the boxes that a student fills in, in order, as sheets are laid out."""
    answers, box = [], Worksheet.box

    def recording(sheet, x, y, width, answer, given=False):
        answers.extend([] if given else [answer])
        box(sheet, x, y, width, answer, given)

    monkeypatch.setattr(Worksheet, "box", recording)
    return answers


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sheet", [*SHEETS, lambda size, key: strategy_card(size)])
def test_every_word_is_inside_the_margins_and_a_key_only_adds_to_its_sheet(sheet, paper):
    width, height = size = PAPERS[paper]
    blank, key = (sheet(size, key=key) for key in (False, True))
    for mark in texts(key):
        wide = measure(mark.text, mark.size, mark.bold) if mark.anchor == "start" else 0
        assert mark.x + wide <= (width + WIDTH) / 2 + 1 and mark.y < height - MARGIN, mark
    if sheet is not tally.tally_sheet:  # whose key has other rows
        assert {mark.text for mark in set(texts(blank)) - set(texts(key))} <= {"Name"}
    assert not re.search(r"\b(the|its|a) worths?\b|\bedge\b|\bseat\b|expected", words(key), re.I)


def test_the_default_worksheet_gives_no_value_and_x_cancels(boxes):
    assert "Use these values" not in words(default(A4, key=False))
    assert boxes[:7] == ["2/4", "−3", "1/4", "1 + X", "1/4", "−1 − X", "−3/2"]
    assert boxes[-5:] == ["−1/3", "2/3", "1/3", "2/3", "−5/6"]
    rows = list(tree_of(ml.explain(3, 1, 1, after_new_card=True), 3).leaves())
    assert sum(number(row.path) * number(row.worth) for row in rows[:3]) == number("−5/6")


def test_its_tree_is_lesson_2s_and_its_instruction_gives_each_rows_value():
    steps = ml.explain(3, 1, move=1, after_new_card=True)
    rows = list(tree_of(steps, 3).leaves())
    lessons = re.findall(r"chance (\S+), value (\S+),", repr(show.tree(steps, turns=3)))
    assert [(row.path, row.worth) for row in rows] == lessons and len(rows) == 5
    for row in rows:
        mine, theirs = map(int, row.score.split("–"))
        left = 3 - mine - theirs
        assert number(row.worth) == mine - theirs + (left if row.note[:3] == "you" else -left)
    for n, k in (3, 2), (2, 1):  # "playing safe would give you all the pairs that are left"
        assert ml.move_values(n, k, after_new_card=True)[1] == -n


@pytest.mark.parametrize(("n", "k"), [(2, 0), (2, 1), (3, 1)])
def test_the_worked_example_is_never_the_question(n, k):
    example = words(worksheet(A4, derivations(n, k, None, True), key=False)).partition("Now you")[0]
    assert ("an A is known" in example) == ((n, k) == (2, 0))


def test_the_table_can_be_filled_in_from_itself(boxes):
    key = table_sheet(A4, key=True)
    assert boxes[:5] == ["−1/5", "−1/5", "+1/3", "+3", "−4/35"] and "second" in boxes
    sums = [mark.text.replace("\u00a0", " ") for mark in texts(key) if mark.text[:1] == "("]
    assert [evaluate(each) for each in sums if ")(" in each] == [
        ml.move_values(n, k)[move]
        for n, k, move in [(3, 2, 2), (3, 2, 1), (3, 1, 1), (3, 0, 2), (4, 0, 2)]
    ]
    assert all(ml.value(3, k) == max(ml.move_values(3, k)[m] for m in (1, 2)) for k in (1, 2))


def test_the_printed_numbers_of_each_square_give_the_keys_colour():
    marks = moves.map_sheet(A4, key=True)[0].marks
    starts = [i for i, m in enumerate(marks) if isinstance(m, Box) and m.width == moves.WIDE]
    for (n, k), start in zip([*moves.EXAMPLES, *moves.SQUARES], starts, strict=True):
        striped = isinstance(marks[start + 1], Path)
        one, two = (number(mark.text) for mark in marks[start + 1 + striped :][:2])
        by_hand = 0 if max(one, two) < 0 and k >= 2 else 1 if one > two else 2
        assert by_hand == (0 if marks[start].fill else 1 if striped else 2)
        assert by_hand == ml.rule_of_thumb(n, k) and by_hand in ml.best_moves(n, k)
        assert striped == ((n + k) % 2 == 0 or (n, k) == (6, 1))


def test_the_maps_worked_examples_and_questions_have_every_move():
    assert [ml.best_moves(*square) for square in moves.EXAMPLES] == [(1,), (2,), (0,), (0, 2)]
    assert [ml.best_moves(*position) for position in moves.BEYOND] == [(1,), (2,), (0,)]
    assert moves.working_of_rule(11, 8).endswith("at least 2(n + 1) = 24. So the pass is best.")


def test_who_should_start(boxes):
    assert "With 26 pairs, go second" in words(moves.map_sheet(A4, key=True))
    assert [n for n, go in enumerate(boxes, 3) if go == "1st"] == [6, 7, 9, 11]
    assert all((ml.value(n) > 0) == (n % 2 == 1) for n in range(7, 101))


def test_the_tally_sheets_short_rule_is_perfect_play_and_changes_who_should_start():
    def as_printed(position):
        return 1 if (position.n, position.k) in [(4, 2), (3, 1)] else 2

    short, perfect, gamble = (
        ml.outcomes(4, players=[strategy] * 2) for strategy in (as_printed, ml.perfect, ml.gambler)
    )
    assert (short.wins, short.draw) == (perfect.wins, perfect.draw)
    assert gamble.wins[0] > gamble.wins[1] and short.wins[0] < short.wins[1]
    key, blank = (words(tally.tally_sheet(A4, key=key)) for key in (True, False))
    for chances in "1/3 2/3 0", "3/5 4/15 2/15", "43/105 10/21 4/35":
        assert chances in key and chances not in blank

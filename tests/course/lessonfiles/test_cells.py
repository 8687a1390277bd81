"""What a cell means does not depend on how it is spelt."""

import pytest

from memorylib.course.lessonfiles import cells


@pytest.mark.parametrize(
    ("source", "holds_back", "asks", "exercises"),
    [
        ('show.guess("?", ["a"])', True, True, []),
        ('bet = ml.show.guess (\n"?", ["a"])\nbet', True, True, []),
        ("bet.reveal({})", True, True, []),
        ("%time 1\nshow.check('a', skip = True)", True, True, ["a"]),
        ('check(name="a", skip=False)', False, True, ["a"]),
        ('show.fill_in({"x: ": "a", "y": "b"})', False, True, ["a", "b"]),
        ('# show.guess(\nprint("show.check(", skip=True)', False, False, []),
        ("check(V)", False, False, []),
        ("show.guess(", False, False, []),
    ],
)
def test_a_question_is_found_by_its_call_and_not_by_its_letters(
    source, holds_back, asks, exercises
):
    assert (cells.holds_back(source), cells.asks_a_question(source)) == (holds_back, asks)
    assert [name for call in cells.show_calls(source) for name in call.exercises] == exercises


def test_an_import_is_found_in_any_form():
    source = "import os, matplotlib.pyplot as plt\ndef f():\n  from numpy.random import seed"
    assert cells.imported_packages(source) == {"os", "matplotlib", "numpy"}


def test_a_comment_in_a_block_of_code_is_no_heading():
    cell = cells.Cell("markdown", "## One\n\n```python\n# two\n```")
    assert cell.headings == [(2, "One")]

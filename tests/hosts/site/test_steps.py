"""Presenting, without a browser: which cells make a step, and a class's vote."""

import json
import time

import pytest
from bs4 import BeautifulSoup

from memorylib.course.lessonfiles.cells import Cell, step_numbers
from memorylib.course.work import record as work
from memorylib.course.work.journal import journal
from memorylib.display.panels.tallies import kept
from memorylib.hosts.site.article import article
from memorylib.hosts.site.kernel.session import Session
from memorylib.hosts.site.lessons import Lesson
from memorylib.hosts.site.rehearsal import Rehearsed

GUESS = "from memorylib import show\nbet = show.guess('Who?', ['A', 'B', 'C'])\nbet"
REVEAL = "bet.reveal({'A': 'Not A.', 'B': 'Right.', 'C': 'Not C.'}, answer='It is B.')"


def test_slide_types_make_the_steps():
    types = ["slide", "", "-", "fragment", "notes", "subslide", "skip", "", "slide"]
    cells = [Cell("markdown", "Words", slide=slide) for slide in types]
    assert step_numbers(cells) == [0, 0, 0, 0, None, 1, None, 1, 2]


def test_a_notebook_with_no_slides_still_has_steps():
    expected = [
        (Cell("code", "import memorylib", ("setup",)), None),
        (Cell("markdown", "# Title"), 0),
        (Cell("code", "show.cards('A')"), 0),
        (Cell("code", "show.cards('B')"), 0),
        (Cell("markdown", "Aside", slide="skip"), None),
        (Cell("markdown", "## Exercise"), 1),
        (Cell("code", "show.check('two-pairs')"), 1),
    ]
    assert step_numbers([cell for cell, _ in expected]) == [step for _, step in expected]


def test_a_page_marks_its_steps_though_the_cell_that_begins_one_is_left_off():
    def cell(text, slide, *tags):
        metadata = {"tags": tags, "slideshow": {"slide_type": slide}}
        return {"cell_type": "markdown", "metadata": metadata, "source": text}

    cells = [cell("# One", "slide"), cell("Menus", "slide", "notebook-only"), cell("Two", "-")]
    cells += [cell("More", "fragment"), cell("Aside", "skip")]
    unseen = {"cell_type": "code", "source": "show.cards('A');"}  # folded, and with no output
    lesson = Lesson("01-one.ipynb", {"cells": [*cells, unseen]})
    parts = BeautifulSoup(article(lesson, [lesson], [Rehearsed()]).body, "html.parser").children
    assert [(part.get("data-slide"), part.has_attr("data-fragment")) for part in parts] == [
        *(("0", False), ("1", False), ("1", True), (None, False), (None, False))
    ]


class Page:
    """A session with a guess and its reveal."""

    def __init__(self):
        self.session = Session(lambda message: None)
        self.ask("open", file=None, cells=[(GUESS, True), (REVEAL, True)], lessons=[])
        for cell in 0, 1:
            self.ask("run", cell=cell, width=800, sources=[GUESS, REVEAL])

    def ask(self, method, **details):
        reply = json.loads(self.session.answer(json.dumps({"ask": method, **details})))
        assert "fault" not in reply
        self.class_work = reply["classWork"]

    def cell(self, place):
        html = self.session._cells._panels[place][0].things[0].widget.html()
        return BeautifulSoup(html, "html.parser")

    def press(self, label):
        button = next(each for each in self.cell(0).select("button") if each.text == label)
        self.ask("handle_input", control=int(button["data-control"]))

    def count(self, *hands):
        for box, text in zip(self.cell(0).select("label"), hands, strict=False):
            self.ask("handle_input", control=int(box["data-control"]), value=text)

    @property
    def waits(self):
        return not self.cell(0).select(".ml-decided") and "It is B." not in self.cell(1).text


@pytest.fixture
def lesson(page_python):
    return Page()


@pytest.mark.parametrize(
    ("hands", "said"),
    [
        (["3", "12"], "The class chose B.B (12 of 15). Right.A (3 of 15). Not A."),
        (["4", "0", "4"], "The vote is a tie between A and C.A (4 of 8). Not A.C (4 of 8). Not C."),
        (["0", " "], "Nobody voted."),
    ],
)
def test_the_reveal_waits_for_the_vote_and_speaks_to_it(lesson, hands, said):
    lesson.ask("present", work="")
    lesson.count(*hands)
    assert lesson.waits
    lesson.press("Close the vote")
    assert lesson.cell(1).text == f"Who?{said}It is B.Change the vote"
    assert "We will see." in lesson.cell(0).text and "It is B." not in lesson.cell(0).text


@pytest.mark.parametrize("typed", ["-1", "2.5", "many", "<b>"])
def test_a_vote_with_a_count_that_is_no_count_stays_open_and_says_why(lesson, typed):
    lesson.ask("present", work="")
    lesson.count("3", typed)
    lesson.press("Close the vote")
    assert lesson.waits and "For “B”, type the number of hands" in lesson.cell(0).text


def test_a_class_neither_sees_nor_changes_the_teachers_guess_and_the_next_starts_afresh(lesson):
    lesson.press("C")
    teachers = journal().work()
    lesson.ask("present", work="")
    assert lesson.waits
    for label in "A", "A", "Close the vote":
        lesson.press(label)
    kept = lesson.class_work
    lesson.ask("present", work=None)
    assert journal().work() == teachers and "You said C." in lesson.cell(1).text
    lesson.ask("present", work=kept)
    assert "A (2 of 2)" in lesson.cell(1).text
    for afresh in "", kept[:20]:
        lesson.ask("present", work=afresh)
        assert lesson.waits


def test_tallies_are_the_same_inside_and_outside_a_presentation(lesson):
    journal().note("tallies", "2 pairs, gamble", first=4)
    lesson.ask("present", work="")
    journal().note("tallies", "2 pairs, gamble", second=9)
    lesson.ask("present", work=None)
    stored = work.parsed(lesson.session.settle({})["files"]["my-work.json"].encode())
    entry = stored["tallies"]["2 pairs, gamble"]
    assert (entry["first"], entry["second"], stored.keys()) == (4, 9, {"id", *work.blank()})


def test_a_new_class_starts_with_no_tallies_and_its_own_are_not_mixed_with_the_last(lesson):
    journal().note("tallies", "2 pairs, gamble", first=4, second=9)
    journal().note("tallies", "3 pairs, gamble", first=7)
    began = journal().entry("tallies", "3 pairs, gamble")["at"] + 0.001
    time.sleep(0.003)  # times are kept in milliseconds
    lesson.ask("present", work=json.dumps({"format": 1, "began": began}))
    assert kept() == {}
    journal().note("tallies", "2 pairs, gamble", first=1)
    assert kept() == {(2, "gamble"): {"first": "1", "second": "", "draws": ""}}
    lesson.ask("present", work=None)
    assert [tallies["first"] for tallies in kept().values()] == ["1", "7"]

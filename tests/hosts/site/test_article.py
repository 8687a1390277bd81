"""From a notebook's cells to a page."""

import re

import pytest
from bs4 import BeautifulSoup

from memorylib.hosts.site.article import article, check
from memorylib.hosts.site.lessons import Lesson, read_lessons
from memorylib.hosts.site.programs import SiteError
from memorylib.hosts.site.prose import prose
from memorylib.hosts.site.rehearsal import Rehearsed
from tools.lessons import NOTEBOOKS

FAILED = Rehearsed(error="NameError")


def markdown(text, *tags):
    return {"cell_type": "markdown", "metadata": {"tags": tags}, "source": text}


def code(source, *outputs):
    return {"cell_type": "code", "metadata": {}, "source": source, "outputs": outputs}


def written(*cells, rehearsed=FAILED):
    lesson = Lesson("01-one.ipynb", {"cells": list(cells)})
    course = [lesson, Lesson("02-two.ipynb", {"cells": [markdown("# Two")]})]
    check(course)
    return article(lesson, course, [rehearsed] * len(lesson.code))


def test_a_link_to_a_notebook_leads_to_its_page():
    body = written(markdown("# One\n\n[on](02-two.ipynb#A-part), [up](#Top)")).body
    assert re.findall('href="(.*?)"', body) == ["02-two.html#A-part", "#Top"]


def test_a_link_to_what_was_left_out_becomes_its_words():
    body = written(markdown("# One\n\nSee [lesson *8*](08-gone.ipynb#Part) and [it](a.csv).")).body
    assert "See lesson <em>8</em> and it." in body


def test_every_lost_file_and_heading_is_listed_once():
    links = "[a](08-gone.ipynb) [b](08-gone.ipynb#Part) [c](01-a.ipynb#Cut) [d](01-a.ipynb#Why?)"
    course = [
        Lesson(file, {"cells": [markdown(f"# Title\n\n## Why?\n\n{links} [e](#Up)")]})
        for file in ("01-a.ipynb", "02-b.ipynb")
    ]
    assert check(course) == {
        "01-a.ipynb#Cut": ["1", "2"],
        "01-a.ipynb#Up": ["1"],
        "02-b.ipynb#Up": ["2"],
        "08-gone.ipynb": ["1", "2"],
    }


def test_the_whole_course_has_no_lost_link_and_a_part_of_it_is_accepted():
    course = read_lessons(NOTEBOOKS)
    assert check(course) == {}
    part = [lesson for lesson in course if lesson.number in ("0", "1", "2", "3", "4", "11")]
    assert "08-solitaire.ipynb" in check(part)


def test_a_heading_has_the_address_that_it_has_in_a_notebook():
    page = written(markdown("# One\n\n## Who wins, and why?"))
    assert page.sections == {"Who-wins,-and-why?": "Who wins, and why?"}


def test_no_line_ends_inside_a_position_or_the_name_of_a_move():
    page = written(markdown("# One\n\n## The 2-move\n\nAt (3, 1), not `f(n, k)`."))
    assert re.findall('"one-line">(.*?)<', page.body) == ["2-move", "(3, 1)"]
    assert page.sections == {"The-2-move": "The 2-move"}


@pytest.mark.parametrize("text", ["No title", "# One\n\n# Another"])
def test_a_lesson_needs_exactly_one_title(text):
    with pytest.raises(SiteError, match="must have one '# Title' heading"):
        written(markdown(text))


def test_markdown_works_inside_a_fold_and_leaves_tex_alone():
    text = "<details><summary>Hint</summary>\n\n**Try** $a_1 * b_1 * c < 2$\n\n</details>"
    fold = BeautifulSoup(prose(text), "html.parser").details
    assert (fold.strong.text, fold.select_one(".tex").text) == ("Try", "a_1 * b_1 * c < 2")


@pytest.mark.parametrize(
    ("source", "folded"),
    [("show.cards('A?')", True), ("ml.value(3)", False), ("n = 3\nshow.board(n=n)", False)],
)
def test_code_that_only_shows_something_is_folded_away(source, folded):
    assert ("<details" in written(markdown("# One"), code(source)).body) == folded


def test_the_code_of_an_exercise_does_not_give_its_solution_away():
    assert "five" not in written(markdown("# One"), code("show.check('a', solution='five')")).body


def test_printed_text_stays_text():
    printed = {"output_type": "stream", "name": "stdout", "text": ["\x1b[1m<b>", "1\x1b[0m"]}
    assert ">&lt;b&gt;1</pre>" in written(markdown("# One"), code("f()", printed)).body


def test_lessons_come_in_order_and_one_that_was_put_in_later_has_a_letter(tmp_path):
    for name in "10-d", "04b-c", "04-b", "00-a", "2024-notes":
        (tmp_path / f"{name}.ipynb").write_text('{"cells": []}', encoding="utf-8")
    assert [lesson.number for lesson in read_lessons(tmp_path)] == ["0", "4", "4b", "10"]


def test_what_is_only_true_of_a_notebook_is_left_out():
    page = written(markdown("# One"), markdown("Choose Run", "notebook-only"), markdown("Play"))
    assert (page.opening, "Choose" in page.body) == ("Play", False)


@pytest.mark.parametrize(
    ("note", "now"),
    [
        ('<span class="ml-wake">▶ Run this cell to play.</span>', ""),
        (
            '<span class="ml-wake">▶ To go (<span class="ml-shown">(3, 1)</span>), run.</span>',
            "Shown here: (3, 1).",
        ),
    ],
)
def test_a_still_keeps_its_settings_and_loses_its_advice_on_notebooks(note, now):
    body = written(markdown("# One"), code("f()"), rehearsed=Rehearsed(still=f"Cards. {note}")).body
    assert BeautifulSoup(body, "html.parser").select_one(".still").text == f"Cards. {now}"


def test_a_cell_that_runs_on_request_shows_what_was_saved_and_is_no_failure():
    slow = code("prove()", {"output_type": "stream", "name": "stdout", "text": "Proved."})
    body = written(
        markdown("# One"), slow | {"metadata": {"tags": ["on-request"]}}, rehearsed=Rehearsed()
    ).body
    assert "Proved." in body and "does not run" not in body

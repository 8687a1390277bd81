"""What passes between a teacher and a class: copies, questions of their own, and hand-ins."""

import json
import re
from fractions import Fraction

import nbformat
import pytest

from memorylib import cli, show
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import EXERCISES
from memorylib.course.exercises.own_questions import own_exercise
from memorylib.course.homework.packs import TITLES, families
from memorylib.course.lessonfiles.copying import lessons
from memorylib.course.lessonfiles.editions import may_run
from memorylib.course.lessonfiles.handouts import without_solutions
from memorylib.course.work.journal import journal
from memorylib.teacher.marks.teachers_questions import questions_in

SOLUTION = re.compile(r"solution ?=(?!None)|>Solution</summary>")


def test_copies_have_hints_and_no_solutions_run_by_themselves_and_stay_so(tmp_path):
    def texts():
        return {path.name: path.read_text(encoding="utf-8") for path in tmp_path.glob("**/*.ipynb")}

    assert cli.main([str(tmp_path), "--copy-only", "--without-solutions"]) == 0
    copies = texts()
    assert len(copies) == len(lessons()) and ">Hint</summary>" in copies["01-play.ipynb"]
    for text in copies.values():
        nbformat.validate(notebook := nbformat.reads(text, 4))
        assert not SOLUTION.search(text)
        assert all(may_run([cell.source for cell in notebook.cells if cell.cell_type == "code"]))
    for name in (".memorylib.json", "01-play.ipynb"):  # as a student may well get the folder
        (tmp_path / name).unlink()
    edited = tmp_path / "02-three-pairs.ipynb"
    edited.write_text(copies[edited.name].replace("Three pairs", "My pairs"), encoding="utf-8")
    assert cli.main([str(tmp_path), "--copy-only"]) == 0
    assert "01-play.ipynb" in texts() and not any(map(SOLUTION.search, texts().values()))


def test_a_folder_that_has_the_solutions_is_not_passed_off_as_having_none(tmp_path, capsys):
    assert cli.main([str(tmp_path), "--copy-only"]) == 0
    assert cli.main([str(tmp_path), "--copy-only", "--without-solutions"]) == 1
    assert "name a new folder" in capsys.readouterr().err


def test_the_first_releases_lessons_lose_their_solutions_too(stored):
    for path in [stored / "1c6affe/lessons/01-play.ipynb"]:
        before = json.loads(path.read_bytes())
        after = json.dumps(without_solutions(before))
        assert ">Solution<" not in after
        assert after.count(">Hint<") == json.dumps(before).count(">Hint<") > 0


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('show.check("é", hint="a", solution="b")', 'show.check("é", hint="a", solution=None)'),
        (
            'ml.show.question("a", "?", 1, solution="b")',
            'ml.show.question("a", "?", 1, solution=None)',
        ),
        ('question("a", "?", 1, solution="b")', 'question("a", "?", 1, solution=None)'),
        ('check(name="a", solution="b")', 'check(name="a", solution=None)'),
        ('show.check("two-pairs",)', 'show.check("two-pairs", solution=None,)'),
        (
            'show.fill_in({"V": "two-pairs"}, skip=True)',
            'show.fill_in({"V": "two-pairs"}, skip=True, solution=None)',
        ),
        ('show.check("two-pairs", 0)', 'show.check("two-pairs", 0)'),
        ("check(mine, solution=3)", "check(mine, solution=3)"),
        (
            '%time 1\nshow.check(\n "a",\n solution=("b"\n "c"),\n)',
            '%time 1\nshow.check(\n "a",\n solution=(None),\n)',
        ),
        ("solve(solution=3)", "solve(solution=3)"),
    ],
)
def test_only_the_solution_leaves_a_cell(before, after):
    (cell,) = without_solutions({"cells": [{"cell_type": "code", "source": before}]})["cells"]
    assert "".join(cell["source"]) == after


def test_a_question_of_homework_is_like_an_exercise_of_the_lessons():
    parts = [part for level in TITLES for family in families(level) for part in family]
    assert {ask.like for part in parts for ask in part.asks} <= EXERCISES.keys()


@pytest.mark.parametrize(
    ("given", "folds"),
    [
        ({}, ["Hint", "Solution"]),
        ({"solution": None}, ["Hint"]),
        ({"hint": "As in a copy without solutions of release 0.2."}, ["Hint"]),
    ],
)
def test_an_exercise_brings_its_own_solution_unless_its_cell_leaves_that_out(given, folds):
    still = show.check("two-pairs", **given)._repr_mimebundle_()["text/html"]
    assert re.findall(r"(\w+)</summary>", still) == folds


@pytest.mark.parametrize("answer", ["1/5", 0.2, Fraction(1, 5), "20%"])
def test_a_teachers_number_is_right_in_any_form(answer):
    asked = own_exercise("ours", answer, {1 / 6: "One is face up."})
    assert {mark(asked, it).verdict for it in ("20%", "1 in 5", "0,2", "2/10 pairs")} == {"right"}
    assert mark(asked, "2/12").advice == "One is face up."


def test_an_answer_in_words_becomes_a_choice_and_is_kept():
    panel = show.question(
        "ours", "Is <b>it</b> fair?", "no", mistakes={"yes": "Count.", "maybe": ""}
    )
    words, buttons, reply = panel.widget.children[:3]
    assert "&lt;b&gt;" in words.value
    assert [button.description for button in buttons.children] == ["maybe", "no", "yes"]
    buttons.children[2].click()
    assert "Count." in reply.value and journal().entry("answers", "ours")["tries"] == ["yes"]


@pytest.mark.parametrize(
    ("name", "answer", "mistakes", "cause"),
    [
        ("two-pairs", 1, {}, "already uses the name"),
        ("name", 1, {}, "already uses the name"),
        ("=a b", 1, {}, "needs a name such as"),
        ("ours", "a lot", {}, "cannot read “a lot”"),
        ("ours", float("nan"), {}, "cannot read"),
        ("ours", "1/2", {0.5: "No."}, "also among the mistakes"),
        ("ours", "1/2", {"1/x": "No."}, "cannot read “1/x”"),
        ("ours", 1, ["1/6"], "mistakes must be"),
    ],
)
def test_a_question_that_could_not_be_marked_is_refused(name, answer, mistakes, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        show.question(name, "?", answer, mistakes=mistakes)


@pytest.mark.parametrize(("answer", "other"), [("n + k = 2", "n - k = 2"), (r"\frac15", "none")])
def test_a_formula_as_the_answer_makes_a_choice(answer, other):
    assert own_exercise("ours", answer, {other: "No."}).options.keys() == {answer, other}


def test_a_question_is_found_again_only_if_its_answer_is_written_out():
    found = questions_in(['show.question("a", "?", -Fraction(1, 3), mistakes={-1: "No."})'])
    assert (found["a"].target, found["a"].replies) == (Fraction(-1, 3), {-1: "No."})
    with pytest.raises(ValueError, match=r"write out 'ml.value\(4\)'"):
        questions_in(['show.question("a", "?", answer=ml.value(4))'])

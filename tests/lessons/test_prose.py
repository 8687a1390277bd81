"""What the lessons say is true, and they all have the same shape."""

import re
from collections import Counter
from functools import cache

import figures
import prose
import pytest
from arithmetic import evaluate
from cases import positions
from figures.lesson_05 import best_without_passing
from figures.lesson_07 import points_against_perfect
from sympy import Rational

import memorylib as ml
from memorylib.common.notation import fraction
from memorylib.course.answers.marking import mark
from memorylib.course.exercises import EXERCISES, HELP
from memorylib.course.exercises.lesson_08 import _turns_for
from memorylib.course.lessonfiles.cells import read_cells
from memorylib.course.lessonfiles.index import index
from memorylib.display.pictures.chain import arrows
from tools.lessons import EVERY, GLOSSARY, HOW_TO_WIN, LESSONS, NOTEBOOKS, read

each_lesson = pytest.mark.parametrize("lesson", [*LESSONS, HOW_TO_WIN], ids=lambda path: path.stem)
PROOF = NOTEBOOKS / "14-the-proof.ipynb"
DOCS = [NOTEBOOKS.parent / "README.md", *sorted((NOTEBOOKS.parent / "docs").glob("*.md"))]


@each_lesson
@pytest.mark.slow
def test_every_figure_in_the_prose_comes_from_the_library(lesson):
    known = figures.of(lesson)
    written = set(prose.FIGURE.findall(prose.text_of(read(lesson))))
    (entry,) = (entry for entry in index() if entry.file == lesson.name)
    answers = {fraction(EXERCISES[name].target) for name in entry.exercises}
    assert written - answers <= set(known) <= written, "see tests/support/figures/"
    for figure, value in known.items():
        assert value is None or prose.states(figure, value), f"{figure} should be {value}"


def test_every_written_sum_is_right():
    texts = [prose.text_of(read(lesson)) for lesson in (*LESSONS, HOW_TO_WIN)]
    texts += [doc.read_text(encoding="utf-8") for doc in DOCS if doc.name == "teaching.md"]
    chains = [chain for text in texts for chain in prose.equations(text)]
    assert len(chains) > 30
    assert [chain for chain in chains if len(set(map(evaluate, chain))) > 1] == []


def test_every_exercise_is_used_once_and_its_solution_passes_its_check():
    solved = []
    for lesson in *LESSONS, PROOF:
        for kind, name, words in prose.panels_of(read(lesson)):
            if kind in ("check", "fill_in"):
                names = [name] if kind == "check" else list(name.values())
                bold = re.findall(r"\*\*(.*?)\*\*", " ".join(words["solution"].split()))
                for each, answer in zip(names, bold, strict=True):
                    assert mark(EXERCISES[each], answer).verdict == "right", each
                solved += names
    assert sorted(solved) == sorted(EXERCISES)


@pytest.mark.parametrize("lesson", index(), ids=lambda lesson: lesson.file)
def test_every_exercise_has_its_help_and_a_section_of_its_lesson_to_teach_again(lesson):
    cells = read_cells((NOTEBOOKS / lesson.file).read_bytes())
    sections = [words for cell in cells for level, words in cell.headings if level == 2]
    for name in lesson.questions:
        assert HELP[name].hint and HELP[name].solution and HELP[name].section in sections, name


def test_a_value_that_is_given_for_a_position_is_that_positions():
    claim = re.compile(
        r"\((\d+), (\d+)\)\$?,? (?:which )?is (?:worth )?(−?\d+(?:/\d+)?)(?! ?[=×(]|\d)"
    )
    claims = [claim.findall(" ".join(prose.text_of(read(lesson)).split())) for lesson in LESSONS]
    claims = [each for found in claims for each in found]
    assert len(claims) >= 9
    assert [c for c in claims if not prose.states(c[2], ml.value(int(c[0]), int(c[1])))] == []


@each_lesson
@pytest.mark.slow
def test_a_value_that_is_given_for_a_move_is_that_moves(lesson):
    """A set of figures cannot tell if two of them have changed places."""
    text = " ".join(prose.text_of(read(lesson)).split())
    known = figures.of(lesson)
    for move, figure in re.findall(
        r"([12])-move (?:is worth (?:only )?)?(−?\d+/\d+)(?! ?[=×(+−]|\d)", text
    ):
        assert known[figure] in figures.values_of_move(int(move)), f"{move}-move {figure}"


@pytest.mark.parametrize("lesson", [*LESSONS, PROOF], ids=lambda path: path.stem)
def test_a_lesson_has_the_courses_shape(lesson):
    text = prose.text_of(read(lesson))
    levels = [len(marks) for marks in re.findall(r"^(#+) ", text, re.M)]
    assert levels[0] == 1 and levels.count(1) == 1
    assert all(b <= a + 1 for a, b in zip(levels, levels[1:], strict=False))
    assert "You need:" in text and "Time:" in text and "## Summary" in text
    exercises = re.findall(r"### Exercise \d \((\w+)\)", text)
    assert 4 <= len(exercises) <= 6 and (exercises[0], exercises[-1]) == ("easy", "open")
    panels = list(prose.panels_of(read(lesson)))
    assert sum({"hint", "solution"} <= words.keys() for *_, words in panels) >= len(exercises)
    guesses = sum(kind == "guess" for kind, *_ in panels)
    assert guesses == sum(bool(words["replies"]) for *_, words in panels) > 0, "each gets a reply"
    assert "pip install memorylib" not in lesson.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [*EVERY, *DOCS], ids=lambda path: path.name)
def test_no_link_is_dead(page):
    text = page.read_text(encoding="utf-8")
    for target, place in re.findall(r"\]\((?!https?:)([^)#]+)(?:#([^)]*))?\)", text):
        assert (page.parent / target).exists(), target
        if place and target.endswith(".ipynb"):
            headings = re.findall(r"^#+ (.*)", prose.text_of(read(page.parent / target)), re.M)
            assert place in [heading.replace(" ", "-") for heading in headings]


def test_each_lesson_leads_to_the_next_and_the_start_page_lists_them_all():
    for lesson, following in zip(LESSONS, LESSONS[1:], strict=False):
        assert following.name in read(lesson).cells[-1].source
        assert following.name in LESSONS[0].read_text(encoding="utf-8")
        assert following.name in DOCS[0].read_text(encoding="utf-8")


def first_k(n, test):
    return next(k for k in range(n + 1) if test(n, k))


def test_what_the_first_lessons_say_in_words():
    assert next(n for n in range(1, 20) if figures.chance(n, 0, "lucky") < 0.05) == 11
    assert first_k(6, lambda n, k: figures.chance(n, k, "match") >= 0.5) == 4
    assert [first_k(n, lambda n, k: ml.best_moves(n, k) == (0,)) for n in (5, 12, 20)] == [4, 9, 15]
    assert all(2 in ml.best_moves(n, k) for n, k in [(3, 2), (2, 1), (2, 0)])
    assert round(1 / (26 * ml.value(6))) == 22


def test_the_solver_of_lesson_3_with_its_one_line_changed():
    (solver,) = (c.source for c in read(LESSONS[3]).cells if "def W(" in c.source)
    exec(solver.replace(", Rational(0))", ")"), names := {"Rational": Rational, "cache": cache})
    found = [names["W"](*position) for position in ((5, 4), (5, 0), (4, 0))]
    assert found == [Rational(-1, 3), Rational(-7, 45), ml.value(4)]


def test_a_pass_is_first_best_in_survivor_with_24_tiles():
    def passes(deck):
        game = (p for p in positions(deck, ml.SURVIVOR) if not p.passed)
        return any(ml.best_moves(p.n, p.k, rules=p.rules, score=p.score) == (0,) for p in game)

    assert next(filter(passes, range(1, 27))) == 12


@pytest.mark.slow
def test_what_the_survivor_lesson_says_in_words():
    def best(n, k, score):
        return ml.best_moves(n, k, rules=ml.SURVIVOR, score=score)

    assert first_k(10, lambda n, k: figures.chance(n, k, "match", "lucky") > 0.5) == 7
    assert (best(6, 3, (2, 2)), best(6, 3, (1, 3))) == ((1,), (2,))
    for n, score in [(10, (0, 0)), (9, (1, 0)), (9, (0, 1))]:
        assert [best(n, k, score) for k in range(7)] == [(2,), (2,), (1,), (2,), (1,), (1,), (1,)]
    meeting = [Counter(to for each in arrows(n).values() for to in each) for n in (4, 5)]
    assert [any(c > 1 for to, c in m.items() if to not in (0, 1)) for m in meeting] == [False, True]
    assert all(abs(figures.survivor(n)[0] - 0.5) < 0.03 for n in range(5, 27))
    reply = ml.best_reply(ml.gambler)
    assert prose.states("59.71%", figures.survivor(10, reply, ml.gambler)[0])
    assert prose.states("60.13%", figures.survivor(10, ml.gambler, reply)[1])
    assert prose.states("59.95%", 1 - best_without_passing(10, 0, (0, 0), False))
    gaps = {2 * n: abs(2 * figures.survivor(n)[0] - 1) for n in range(5, 16)}
    assert min(gaps, key=gaps.get) == 12
    assert prose.states("49.8%", figures.survivor(12)[0])


@pytest.mark.slow
def test_what_the_last_lessons_say_in_words():
    for memory in range(2, 10):
        for n in range(memory + 3, 27):
            assert ml.best_moves(n, memory, rules=ml.Rules(memory=memory)) == (1,)
    reply = ml.best_reply(ml.perfect, rules=ml.Rules(goal="win", memory=3))
    assert prose.states("58.3%", points_against_perfect(reply))
    for memories, better in [((4, 3), 0), ((3, 4), 1)]:
        players = [ml.Computer(ml.gambler, memory) for memory in memories]
        winners = [ml.play_out(ml.Game(8, seed=seed), players).winner for seed in range(2000)]
        assert winners.count(better) > 2 * winners.count(1 - better)
    seen = ml.simulate(8, players=figures.GAMBLERS, rules=figures.THREE, games=10_000, seed=1)
    low, high = seen.interval(seen.wins[0])
    assert (high - low) / 2 == pytest.approx(0.01, rel=0.1)
    assert _turns_for("ABCADBCD") == 7


@pytest.mark.slow
def test_the_teachers_answers_and_the_glossarys_are_the_lessons_figures():
    text = (NOTEBOOKS.parent / "docs/teaching.md").read_text(encoding="utf-8")
    text += prose.text_of(read(GLOSSARY))
    checked = {name for p in LESSONS for name in figures.of(p)}
    assert set(prose.FIGURE.findall(text)) <= checked
    assert ml.best_moves(9, 4) == (2,) and ml.value(12) < 0

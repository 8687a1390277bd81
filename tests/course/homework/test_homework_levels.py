"""Levels 4 and 5: each answer follows from the sheet's own words, and no choice can be copied."""

import csv
import hashlib
import json
import re
from collections import Counter
from fractions import Fraction as F

import brute
import pytest
from card_counter import moves, value
from classes import wrong
from screens import page

from memorylib import cli, show
from memorylib.course.answers.marking import mark
from memorylib.course.homework.packs import MOST_SHEETS, Pack, Sheet, families
from memorylib.course.lessonfiles.copying import lessons
from memorylib.course.lessonfiles.editions import may_run
from memorylib.course.lessonfiles.handouts import HOMEWORK_LESSON, PACK_FILE, pack_notebook
from memorylib.course.work.journal import journal

each_level = pytest.mark.parametrize("level", [4, 5])
NAMES = {0: "the pass", 1: "the 1-move", 2: "the 2-move"}


def numbers(words):
    return [int(digits) for digits in re.findall(r"\d+", words)]


def exact(words):
    return F(words.replace("−", "-"))


def answers(part):
    asked = (ask for ask in part.asks if ask.exercise)
    return [ask.answer if ask.exercise.options else exact(ask.answer) for ask in asked]


def told(part):
    found = re.findall(r"\((\d+), (\d+)\) is worth ([−\d/]+)", part.told[0])
    return {(int(n), int(k)): exact(each) for n, k, each in found}


def best(values):
    (move,) = (move for move in values if values[move] == max(values.values()))
    return NAMES[move]


def first_pass(n):
    return next(k for k in range(2, n) if best(moves(n, k)) == "the pass")


def by_the_printed_rule(n, k):
    return NAMES[1 if (n + k) % 2 == 0 else 0 if 3 * k >= 2 * (n + 1) else 2]


def estimate(n):
    return F(1, 4 * n + 2) if n % 2 else F(-1, 4 * n - 2)


def sheets(level, seed):
    return [Sheet(Pack(level, seed), number + 1) for number in range(MOST_SHEETS)]


def test_the_solver_that_counts_cards_agrees_with_real_arrangements():
    player = brute.Player()
    for n in range(1, 6):
        for k in range(n + 1):
            assert moves(n, k) == player.moves(*brute.table(n, k), 0, 0, False, 100)
    deals = brute.deals("AABBCCDD")
    scores = [brute.play("", deal, [lambda *_: 2] * 2, True, False) for deal in deals]
    assert value(4, gamblers=True) == F(sum(a - b for a, b in scores), len(deals))


def test_the_one_move_can_be_worked_from_the_values_that_are_told():
    for part in families(4)[0]:
        n, k = numbers(part.situation)[:2]
        given, match = told(part), F(k, part.cards.count("?"))
        one = match * (1 + given[n - 1, k - 1]) - (1 - match) * given[n, k + 1]
        two = exact(re.search(r"2-move is worth ([−\d/]+)", part.told[0])[1])
        assert (one, two) == (moves(n, k)[1], moves(n, k)[2])
        assert answers(part) == [one, best({1: one, 2: two})]


def test_a_table_is_true_and_its_rounded_values_show_every_best_move():
    for part in families(4)[1]:
        headings, rows = part.told[1]
        shown = {}
        for column, (n, k) in enumerate(map(numbers, headings[1:]), 1):
            printed = {move: exact(row[column]) for move, row in zip((2, 1, 0), rows, strict=True)}
            assert printed == {move: round(each, 2) for move, each in moves(n, k).items()}
            shown[k] = best(printed)
            assert shown[k] == best(moves(n, k))
            assert (shown[k] == "the 1-move") == ((n + k) % 2 == 0)
        assert set(shown.values()) == set(NAMES.values()) and "−0.00" not in str(rows)
        smallest = min(k for k in shown if shown[k] == "the pass")
        assert answers(part) == [smallest, "odd" if n % 2 else "even"]


def test_the_printed_rule_gives_the_best_move_and_the_first_pass():
    for part in families(4)[2]:
        n, k = numbers(part.situation)[:2]
        assert answers(part) == [best(moves(n, k)), first_pass(n)]
        assert all(by_the_printed_rule(n, j) == best(moves(n, j)) for j in range(1, n))
    for part in families(4)[3]:
        cards, taken, k = numbers(part.situation)
        n = cards // 2 - taken
        assert answers(part) == [n, best(moves(n, k))] == [n, by_the_printed_rule(n, k)]
        assert part.asks[-1].answer.endswith(f"So {best(moves(n, k))} is best.")


def test_a_small_deck_can_be_worked_from_the_values_that_are_told():
    for part in families(5)[0]:
        (n,), gamblers, given = numbers(part.situation), "gamble" in part.situation, told(part)
        assert given == {place: value(*place, gamblers) for place in given}
        lucky = F(1, len(part.cards) - 1)
        first = lucky * (1 + given[n - 1, 0]) - (1 - lucky) * given[n, 2]
        yours = first if "You go first" in part.situation else -first
        assert first == value(n, 0, gamblers)
        assert answers(part) == [-given[n, 2], yours, "yes" if yours < 0 else "no"]


def test_the_estimate_of_a_large_deck_is_within_a_twentieth_of_its_value():
    for part in families(5)[1]:
        n = numbers(part.situation)[0] // 2
        assert answers(part) == ["first" if value(n) > 0 else "second", estimate(n)]
        assert abs(estimate(n) / value(n) - 1) < F(1, 20)


def test_the_rule_and_the_estimate_choose_the_deck_that_is_exactly_best():
    for part in families(5)[2]:
        decks, first = numbers(part.situation), "go first" in part.situation
        sign = 1 if first else -1
        good = [n for n in decks if (n == 6 or (n % 2 == 1 and n >= 7)) == first]
        assert good == [n for n in decks if sign * value(n) > 0] and len(set(decks)) == 4
        chosen = max(good, key=lambda n: sign * estimate(n))
        assert answers(part) == [chosen] == [max(decks, key=lambda n: sign * value(n))]


@each_level
def test_every_sheet_asks_the_same_questions_in_the_same_words(level):
    for family in families(level):
        assert len({tuple((a.name, a.words, a.like) for a in part.asks) for part in family}) == 1


@each_level
@pytest.mark.parametrize("seed", [0, 1, 4821])
def test_a_choice_varies_and_a_neighbours_says_little_about_it(level, seed):
    asks = [[ask for part in sheet.parts for ask in part.asks] for sheet in sheets(level, seed)]
    for column in zip(*asks, strict=True):
        if not (column[0].exercise and (options := column[0].exercise.options)):
            continue
        chosen = [ask.answer for ask in column]
        assert chosen[0] != chosen[1] and set(chosen) == set(options)
        assert all(len(set(chosen[at : at + 4])) > 1 for at in range(len(chosen) - 3))
        for gap in (1, 2, 3):
            pairs = Counter(zip(chosen, chosen[gap:], strict=False))
            guessed = sum(max(pairs[theirs, mine] for mine in options) for theirs in options)
            assert guessed / pairs.total() < 1 / len(options) + 0.15


@pytest.mark.parametrize(("level", "digest"), [(4, "c2fca6940992"), (5, "955c27c02fd3")])
def test_the_sheets_that_have_been_set_never_change(level, digest):
    dealt = [
        (sheet.kept_as(ask), numbers(part.situation), ask.exercise and ask.answer)
        for sheet in sheets(level, 7)
        for part in sheet.parts
        for ask in part.asks
    ]
    assert hashlib.sha256(json.dumps(dealt).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("level", "situation", "name", "typed", "mistake"),
    [
        (4, "(6, 3)", "one-move-value", "8/21 + 18/35", "for your opponent"),
        (4, "(38, 25)", "first-pass", "26", "n + k is even"),
        (4, "(34, 23)", "rule-move", "the pass", "too few cards are known"),
        (4, "8 pairs are taken", "game-pairs", "56", "counts pairs"),
        (5, "4 pairs. You go second", "your-value", "-4/35", "for your opponent"),
        (5, "66 cards", "estimate", "-1/262", "number of cards"),
        (5, "66 cards", "first-or-second", "second", "cards is always even"),
        (5, "5, 11, 14 or 19", "best-deck", "5 pairs", "small decks"),
    ],
)
def test_a_likely_mistake_is_named(level, situation, name, typed, mistake):
    parts = (part for family in families(level) for part in family if situation in part.situation)
    asked = next(ask for part in parts for ask in part.asks if ask.name == name)
    assert mistake in mark(asked.exercise, typed).advice


@each_level
def test_the_notebook_of_a_pack_runs_by_itself(level):
    content = pack_notebook(lessons()[0].with_name(HOMEWORK_LESSON), Pack(level, 4821))
    code = ["".join(cell["source"]) for cell in json.loads(content)["cells"] if "outputs" in cell]
    assert f'show.homework("{level}-4821")' in code[1] and all(may_run(code))
    assert PACK_FILE.fullmatch(f"homework-{level}-4821.ipynb")


@each_level
def test_a_sheet_is_shown_on_a_screen_finished_and_marked(level, tmp_path):
    sheet, panel = Sheet(Pack(level, 4821), 1), show.homework(f"{level}-4821")
    panel.widget.children[0].children[0].value = "1"
    asks = [ask for part in sheet.parts for ask in part.asks]
    for ask in asks:
        journal().add_try(sheet.kept_as(ask), ask.answer)
    shown = page(show.homework(f"{level}-4821"))
    assert "is finished" in shown and all(part.situation in shown for part in sheet.parts)
    work = {"format": 1, "name": "Student 1", "answers": journal().work()["answers"]}
    (folder := tmp_path / "class").mkdir()
    (folder / "one.json").write_text(json.dumps(work), encoding="utf-8")
    assert cli.main(["mark", str(folder), "--out", str(tmp_path / "marks.csv")]) == 0
    with open(tmp_path / "marks.csv", encoding="utf-8-sig", newline="") as marks:
        (row,) = csv.DictReader(marks)
    out_of = sum(bool(ask.exercise) for ask in asks)
    assert row[f"{sheet.pack} (out of {out_of})"] == str(out_of)


@pytest.mark.parametrize(
    ("level", "number", "rule"), [(4, 5, "n + k is even"), (5, 3, "go second.")]
)
def test_the_rule_waits_for_the_answer_that_it_would_give_away(level, number, rule):
    sheet, panel = Sheet(Pack(level, 4821), 1), show.homework()
    panel.widget.children[0].children[0].value = str(sheet)
    go_on = panel.widget.children[2].children[-1].children[-1]
    assert "The rule" not in page(panel) and go_on.disabled
    journal().add_try(sheet.kept_as(sheet.asks[number - 1][1]), "yes")
    assert "The rule" not in page(show.homework())
    go_on.click()
    assert rule in page(panel) and rule in page(show.homework())
    panel.widget.children[0].children[0].value = f"{sheet.pack}-2"
    assert "The rule" not in page(panel)


def test_a_sheet_says_that_the_first_choice_counts_and_asks_for_no_second():
    sheet, panel = Sheet(Pack(3, 4821), 1), show.homework()
    panel.widget.children[0].children[0].value = str(sheet)
    assert page(panel).count("first choice counts") == 3
    for _, ask in sheet.asks:
        journal().add_try(sheet.kept_as(ask), wrong(ask) if ask.exercise else "Because.")
    assert "questions 1, 3 and 5." in page(show.homework())


def test_a_second_choice_is_told_that_the_mark_is_for_the_first():
    sheet, panel = Sheet(Pack(3, 4821), 1), show.homework()
    panel.widget.children[0].children[0].value = str(sheet)
    ask = next(ask for _, ask in sheet.asks if ask.exercise and ask.exercise.options)
    journal().add_try(sheet.kept_as(ask), wrong(ask))
    assert "The mark is for" not in page(show.homework())
    journal().add_try(sheet.kept_as(ask), ask.answer)
    assert f"The mark is for your first choice, “{wrong(ask)}”." in page(show.homework())

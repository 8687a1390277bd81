import asyncio
import random
import re
from math import comb
from xml.etree import ElementTree

import ipywidgets as widgets
import pytest
from arithmetic import evaluate
from cases import PERFECT_MEMORY
from matplotlib.colors import to_rgb
from sweep import controls

import memorylib as ml
from memorylib import show
from memorylib.panels import board as playing
from memorylib.panels import drill as drilling
from memorylib.panels import experiment
from memorylib.pictures import chain, maps, shapes, trees
from memorylib.pictures.marks import Text


def page(panel):
    """The words that a panel shows."""
    html = "".join(c.value for c in controls(panel.widget) if isinstance(c, widgets.HTML))
    return re.sub(r"<style>.*</style>|<[^>]*>", "", html, flags=re.S)


def control(panel, label):
    return next(c for c in controls(panel.widget) if getattr(c, "description", "") == label)


def cards(board):
    return board._felt.widget.children


def test_k_follows_when_n_is_lowered_and_the_picture_is_drawn_once():
    drawn = []
    panel = show.explore(
        lambda n, k: drawn.append((n, k)),
        n=show.Slider("n", 1, 9, start=9),
        k=show.Slider("k", 0, lambda n: n, start=9),
    )
    panel.controls["n"].value = 2
    assert drawn == [(9, 9), (2, 2)]


def test_two_panels_share_no_state():
    first, second = show.derivations(), show.derivations()
    first.controls["n"].value = 7
    assert "7 pairs" in page(first) and "7 pairs" not in page(second)


def test_an_error_in_a_readers_function_shows_in_place_of_the_picture():
    panel = show.explore(lambda n: 1 / n, n=show.Slider("n", 0, 2, start=1))
    with pytest.raises(ZeroDivisionError):
        panel.controls["n"].value = 0
    assert "ZeroDivisionError" in page(panel)


def test_cases_open_and_close_by_button():
    panel = show.derivations(3, 1)
    start = page(panel)
    control(panel, "Open case 2").click()
    assert "3 pairs, 2 known. They play the 2-move" in page(panel)
    for label in ("Open case 4", "Back", "Back"):  # the first and the last are switched off
        control(panel, label).click()
    assert page(panel) == start


def test_labels_are_plain_text():
    for panel in (show.derivations(), show.board(), show.class_experiment(), show.drill()):
        labels = [getattr(c, "description", "") for c in controls(panel.widget)]
        assert any(labels) and not any(re.search(r"[$\\<]", label) for label in labels)


@pytest.mark.parametrize("rules", [*PERFECT_MEMORY, ml.Rules(memory=2)], ids=repr)
def test_a_trees_endings_add_up_to_the_value_and_its_labels_fit(rules):
    for move, value in ml.move_values(4, 2, rules=rules).items():
        steps = ml.explain(4, 2, move, rules=rules)
        root = trees.Node((), "", "", trees._grow(steps, 3, 0, 1, False))
        numbers = [[evaluate(text) for text in (leaf.path, leaf.worth)] for leaf in root.leaves()]
        assert sum(path for path, _ in numbers) == 1
        assert sum(path * worth for path, worth in numbers) == value
        picture = show.tree(steps, turns=3)
        ElementTree.fromstring(picture.svg())
        for mark in picture.marks:
            assert not isinstance(mark, Text) or (
                0 < mark.x < picture.width and 0 < mark.y < picture.height
            )


def test_the_markov_chain_gives_the_solvers_chance():
    arrows = chain.arrows(4)

    def first_wins(state):
        if isinstance(state, int):
            return 1 - state
        return sum(chance * first_wins(target) for target, chance in arrows[state].items())

    assert first_wins(next(iter(arrows))) == ml.value(4, rules=ml.SURVIVOR)


def test_the_maps_colours_stay_apart_in_grey():
    greys = sorted(
        sum(c * w for c, w in zip(to_rgb(fill), (0.3, 0.59, 0.11), strict=True))
        for fill, _ in maps.MOVE_COLOURS.values()
    )
    assert min(b - a for a, b in zip(greys, greys[1:], strict=False)) > 0.2


def test_there_is_a_different_shape_for_each_of_26_pairs():
    assert len({str(outline) for outline in shapes.SHAPES.values()}) == playing.MOST_PAIRS == 26


@pytest.mark.parametrize(("games", "chance"), [(1, 0.5), (30, 1 / 3), (200, 0.6), (40, 0.01)])
def test_the_usual_range_cuts_at_most_two_and_a_half_percent_from_each_end(games, chance):
    low, high = experiment.usual_range(games, chance)
    odds = [comb(games, i) * chance**i * (1 - chance) ** (games - i) for i in range(games + 1)]
    assert sum(odds[:low]) <= 0.025 < sum(odds[: low + 1])
    assert sum(odds[high + 1 :]) <= 0.025 < sum(odds[high:])


def test_a_class_tally_is_judged_against_the_exact_chances():
    panel = show.class_experiment(2)
    for name, count in {"first": 50, "second": 49, "draws": 1}.items():
        panel.controls[name].value = count
    assert "33.3%33.324 to 4350unusual" in page(panel) and "impossible" in page(panel)


def test_the_drill_marks_the_first_answer_and_gives_the_reason():
    panel = show.drill(seed=1)
    for asked in range(1, 60):
        n, k = panel._position.n, panel._position.k
        best = ml.best_moves(n, k)[0]
        control(panel, best.label).click()
        assert f"Right. {drilling.reason(n, k)} You have {asked} of {asked}." in page(panel)
        control(panel, "2-move" if best == 1 else "1-move").click()
        assert "Not the best" in page(panel) and f"{asked} of {asked}" in page(panel)
        control(panel, "Another position").click()


def test_replayed_averages_approach_the_exact_values():
    panel = show.replay(3, 1, after_new_card=True, seed=2)
    for _ in range(5):
        control(panel, "Play 1,000").click()
    averages = {move: totals[-1] / 5001 for move, totals in panel._totals.items()}
    assert averages == pytest.approx({1: -1 / 3, 2: -3 / 2}, abs=0.12)


def test_the_page_is_never_told_a_hidden_face():
    board = show.board(deal="ABCABC", opponent="a friend")
    cards(board)[1].click()
    assert [card.description for card in cards(board)] == ["1", "2: B", "3", "4", "5", "6"]
    assert [len(card._dom_classes) > 1 for card in cards(board)] == [i == 1 for i in range(6)]


def test_a_miss_stays_up_and_further_clicks_wait():
    board = show.board(deal="ABCABC", opponent="a friend")
    for place in (0, 0, 1, 1, 2, 3):
        cards(board)[place].click()
    assert [action.place for action in board.game.log] == [0, 1]
    assert "A (card 1) and B (card 2): no match" in page(board)


def test_a_double_click_on_pass_is_one_pass():
    board = show.board(n=5, k=4, opponent="a friend")
    control(board, "Pass").click()
    control(board, "Pass").click()
    assert len(board.game.log) == 1


def test_changing_a_setting_does_not_throw_a_game_away():
    board = show.board(n=4, seed=1)
    game = board.game
    cards(board)[0].click()
    control(board, "Game").value = "survivor"
    assert board.game is game and "Press New game" in page(board)
    control(board, "New game").click()
    assert (board.game.n, board.game.rules) == (10, ml.SURVIVOR)


def test_the_computer_plays_card_by_card_on_the_event_loop(monkeypatch):
    monkeypatch.setitem(playing.PACES, "normal", 0)

    async def watch():
        board, seen = show.board(deal="ABCABC"), []
        cards(board)[0].click()
        cards(board)[1].click()
        for _ in range(200):
            await asyncio.sleep(0)
            seen.append(len(board.game.log))
        return board, seen

    board, seen = asyncio.run(watch())
    assert seen[-1] >= 4 and sorted(set(seen)) == list(range(2, seen[-1] + 1))


def test_the_coach_values_each_move_and_opens_its_derivation():
    board = show.board(n=5, k=4)
    control(board, "Ask the coach").click()
    text = page(board)
    assert "a pass0★ best" in text and "Why the 2-move is worth that" in text
    assert "−1/3 ≈ −0.333" in text


def test_the_board_counts_k_as_the_lessons_do():
    assert "n = 3, k = 1, and a new card" in page(
        show.board(n=3, k=1, after_new_card=True, marks=True)
    )


@pytest.mark.parametrize("seed", range(24))
def test_any_storm_of_clicks_leaves_a_sound_game(seed):
    dice = random.Random(seed)
    opponent = dice.choice([*playing.COMPUTERS, playing.FRIEND, playing.ALONE])
    board = show.board(
        list(playing.PRESETS)[seed % 4], n=4, opponent=opponent, marks=True, seed=seed
    )
    control(board, "First move").value = dice.choice(["you", "opponent"])
    control(board, "Two passes end the game").value = dice.random() < 0.7
    game, actions = board.game, [board._pass, board._advance, board._advance, board._coach]
    while not game.over:
        board._click(dice.randrange(10)) if dice.random() < 0.6 else dice.choice(actions)()
        assert game.n + sum(game.scores) == 4 and len(board._sitting.face_up) <= 2
    assert "Review: skill or luck?" in page(board)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: show.board("chess"), "survivor"),
        (lambda: show.board(n=27), "from 1 to 26"),
        (lambda: show.board(n=3, k=4), "from 0 to 3"),
        (lambda: show.board(opponent="me"), "a friend"),
        (lambda: show.cards("A<"), "letters"),
        (lambda: show.chart("t", x="x"), "bars, lines or dots"),
        (lambda: show.move_map(5, mark=(9, 9)), "cell of this map"),
        (lambda: show.markov_chain(5), "even"),
        (lambda: show.table(["a"], [(1, 2)]), "1 headings"),
    ],
)
def test_a_bad_request_names_its_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()

import asyncio
import random

import pytest
from screens import control, page

import memorylib as ml
from memorylib import show
from memorylib.panels import board as playing


def cards(board):
    return board._grid.control.native.children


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
    ],
)
def test_a_bad_request_names_its_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()

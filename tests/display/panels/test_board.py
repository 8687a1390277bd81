import asyncio
import random
import sys

import pytest
from screens import control, page
from sweep import controls

import memorylib as ml
from memorylib import show
from memorylib.display.panels import board as playing
from memorylib.display.panels import card_box


def cards(board):
    return board._grid.control.native.children


def test_the_page_is_never_told_a_hidden_face():
    board = show.board(deal="ABCABC", opponent="a friend")
    cards(board)[1].click()
    assert [card.description for card in cards(board)] == ["1", "2: B", "3", "4", "5", "6"]
    assert [len(card._dom_classes) > 1 for card in cards(board)] == [i == 1 for i in range(6)]


@pytest.fixture
def clock(monkeypatch):
    """Time stands still, unless a test moves it."""
    now = [100.0]
    for module in (playing, card_box):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    return now


def turned(board):
    return [action.place for action in board.game.log]


def test_a_click_while_a_miss_is_showing_starts_the_next_turn():
    board = show.board(deal="ABCABC", opponent="a friend")
    for place in (0, 1):
        cards(board)[place].click()
    assert "A (card 1) and B (card 2): no match" in page(board)
    cards(board)[2].click()
    assert turned(board) == [0, 1, 2] and "Player 2 turns C" in page(board)


def test_a_reply_after_the_last_pair_stays_when_that_pair_is_put_away():
    board = show.board(deal="AABB", opponent="nobody")
    for place in (0, 1, 2, 3, 0):
        cards(board)[place].click()
    control(board, "Next").click()
    assert not board._sitting.holding and "Press New game to play again." in page(board)


def test_a_double_click_is_one_click_but_a_missed_card_can_be_turned_again(clock):
    board = show.board(deal="ABCABC", opponent="nobody")
    for place in (0, 0, 1, 1, 2, 3):
        cards(board)[place].click()
    clock[0] += 1
    cards(board)[3].click()
    assert turned(board) == [0, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1 2 3", "Card 3 was not turned: it is not your turn."),
        ("1 2 pass", "It is not your turn."),
        ("1 4 1 2", "Card 1 has been taken."),
        ("1, 4, 7, 2", "Type a number from 1 to 6"),
        ("1 <b>", "Type a number from 1 to 6"),
        ("1 1", "Card 1 is already turned."),
        ("1 pass", "too late to pass"),
    ],
)
def test_an_input_that_cannot_count_says_why_and_stops_the_rest(typed, words):
    board = show.board(deal="ABCABC")
    control(board, "Card number").value = typed
    assert words in page(board) and len(turned(board)) <= 2


def test_two_entries_that_ran_together_turn_no_wrong_card(clock):
    board = show.board(n=8, opponent="a friend")
    box = control(board, "Card number")
    for text in ("1", "12"):
        box.set_state({"value": text})
    assert turned(board) == [0] and "Too quick" in page(board)
    clock[0] += 1
    box.set_state({"value": "12"})
    assert turned(board) == [0, 11]


def test_a_new_board_shows_score_turn_and_goal_with_the_settings_folded():
    board = show.board()
    assert page(board).startswith("You: 0 The computer: 0 Your turn.")
    assert "Goal: to win. Classic, 8 pairs, computer: strongest." in page(board)
    settings = board._settings.control.native
    assert settings.layout.display == "none" and control(board, "Goal") in controls(settings)
    control(board, "Settings").click()
    assert settings.layout.display is None


@pytest.mark.parametrize(("goal", "passes"), [("win", False), ("lead", True)])
@pytest.mark.parametrize("opponent", ["strongest", ml.Computer(ml.perfect), ml.Computer(memory=9)])
def test_the_opponent_plays_for_the_goal_on_the_screen(opponent, goal, passes):
    board = show.board(n=5, k=4, score=(0, 1), opponent=opponent, goal=goal, you_start=False)
    control(board, "Next").click()
    assert (turned(board) == [None]) == passes


@pytest.mark.parametrize("opponent", ["gambler", "a friend"])
@pytest.mark.parametrize(("you_start", "score"), [(True, (0, 3)), (False, (3, 0))])
def test_players_keep_their_names_and_points_whoever_starts(opponent, you_start, score):
    names = ("Parent", "<Child>")
    board = show.board(score=score, opponent=opponent, you_start=you_start, names=names)
    for starter, mover in [("you", "Parent"), ("opponent", "&lt;Child&gt;"), ("you", "Parent")]:
        control(board, "First move").value = starter
        points = dict(zip(board._sitting.names, board.game.scores, strict=True))
        assert points == {"Parent": 0, "<Child>": 3}
        assert f"{mover}’s turn" in board._status.state["value"]
    control(board, "Opponent").value = "nobody"
    assert board.game.scores == (0,) and board._sitting.names == ["Parent"]


@pytest.mark.parametrize("names", ["AB", ("A",), ("A", "A"), ("A", 2), ("A", "B", "C"), 5])
def test_anything_but_two_different_names_is_refused(names):
    with pytest.raises(ValueError, match="two different names"):
        show.board(names=names)


@pytest.mark.parametrize("strategy", [lambda position: "two", lambda position: 1 / 0])
def test_a_strategy_that_fails_is_one_line_on_the_board(strategy):
    board = show.board(n=3, opponent=ml.Computer(strategy))
    control(board, "First move").value = "opponent"
    control(board, "Next").click()
    assert "The computer cannot move" in page(board) and "n=3, k=0" in page(board)
    control(board, "Opponent").value = "gambler"
    control(board, "Next").click()
    assert len(turned(board)) == 1 and "n=3, k=0" not in page(board)


def test_a_double_click_on_pass_is_one_pass(clock):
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
    assert "Classic, 4 pairs" in page(board) and "The next game, not the one" in page(board)
    control(board, "Game").value = "classic"
    assert board.game is game and "Press New game" not in page(board)
    control(board, "Game").value = "survivor"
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


def test_on_colab_the_board_asks_for_next_and_sets_no_timer(monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", sys)

    async def miss():
        board = show.board(deal="ABCABC")
        control(board, "Card number").value = "1 2"
        return board

    assert "Press Next to go on." in page(asyncio.run(miss()))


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
    game, actions = board.game, ["Pass", "Next", "Next", "Ask the coach"]
    while not game.over:
        if dice.random() < 0.6:
            board._press(dice.randrange(10))
        else:
            control(board, dice.choice(actions)).click()
        assert game.n + sum(game.scores) == 4 and len(board._sitting.face_up) <= 2
    assert "Review: skill or luck?" in page(board)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: show.board("chess"), "survivor"),
        (lambda: show.board(n=27), "from 1 to 26"),
        (lambda: show.board(n=3, k=4), "from 0 to 3"),
        (lambda: show.board(opponent="me"), "a friend"),
        (lambda: show.board(goal="fun"), '"lead", "win"'),
        (lambda: show.board(goal="race"), "changes the rules"),
        (lambda: show.board("survivor", goal="lead"), "a race is played to win"),
        (lambda: show.board(goal="win", opponent="plays for the lead"), 'needs goal="lead"'),
    ],
)
def test_a_bad_request_names_its_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_table_says_where_the_coach_has_answered_while_it_is_there():
    board = show.board(n=3, seed=1)
    control(board, "Ask the coach").click()
    assert "The coach answers below or beside the table." in board._status.state["value"]
    control(board, "Hide the coach").click()
    assert "coach" not in board._status.state["value"]

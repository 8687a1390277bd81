"""The board with an ordinary pack, a deck of one's own, and no passing."""

import re

import pytest
from screens import control, page

import memorylib as ml
from memorylib import show
from memorylib.display.panels import slices
from memorylib.game.exact.decks import layout_tables

PACK = "an ordinary pack"


def shown(board, label):
    return control(board, label).layout.display != "none"


def finish(board):
    """Play the first card that is allowed, unseen ones first, until the game is over."""
    while not board.game.over:
        game = board.game
        if board._sitting.persons_turn:
            view = game.view()
            places = (
                view.unseen or view.pairs[view.showing.face if view.showing else min(view.pairs)]
            )
            place = next(p for p in places if not game.why_no_flip(p))
            control(board, "Card number").value = str(place + 1)
        else:
            control(board, "Next").click()


def test_the_menu_deals_a_pack_of_different_playing_cards_and_names_its_goal():
    board = show.board(seed=1)
    control(board, "Game").value = PACK
    assert len({board._sitting.card(place) for place in range(52)}) == 52
    assert shown(board, "ranks") and not shown(board, "pairs") and not shown(board, "Goal")
    control(board, "ranks").value = 3
    assert sorted(board.game.deal) == sorted("A23" * 4)
    assert "Goal: the largest lead. An ordinary pack, 3 ranks" in page(board)
    control(board, "Game").value = "classic"
    assert "Goal: to win. Classic, 8 pairs" in page(board) and not board._sitting.suits


def test_a_suit_tells_nothing_of_where_the_other_cards_lie():
    boards = [show.board(PACK, ranks=1, seed=seed) for seed in range(20)]
    assert len({board._sitting.suits[0] for board in boards}) == 4


def test_only_a_card_that_shows_is_sent_to_the_page():
    board = show.board(PACK, ranks=2, marks=True, seed=1)
    control(board, "Card number").value = "1"
    assert "n = 4 pairs, k = 0 known" in page(board)
    first, *others = (made.state for made in board._grid.buttons)
    assert re.fullmatch(r"Card 1: the (ace|2) of \w+s", first["tip"])
    assert {state["look"] for state in others} == {("ml-card",)}


@pytest.mark.parametrize("opponent", ["strongest", "gambler", "remembers 2", "a friend", "nobody"])
@pytest.mark.parametrize("game", [{"preset": PACK, "ranks": 3}, {"n": 5, "passing": False}])
def test_the_coach_the_computer_and_the_review_see_a_game_through(game, opponent):
    board = show.board(**game, opponent=opponent, marks=True, seed=3)
    control(board, "Ask the coach").click()
    goal = "to take the fewest turns" if opponent == "nobody" else "the largest average lead"
    assert f"The goal is {goal}" in page(board) and "★ best" in page(board)
    finish(board)
    assert "Review: skill or luck?" in page(board) and f"The goal is {goal}" in page(board)
    if opponent == "strongest":
        assert ml.review(board.game).cost(1) == 0


def test_with_no_passing_there_is_no_way_to_pass():
    board = show.board(deal="ABCABC", k=2)
    control(board, "No passing").value = True
    assert not shown(board, "Pass") and "no passing" in page(board)
    control(board, "Card number").value = "pass"
    assert "There is no passing in this game." in page(board)
    control(board, "Card number").value = "1 2"
    assert "No passing: take a pair" in page(board) and len(board.game.log) == 1


def test_no_passing_is_offered_only_where_it_is_solved():
    board = show.board(passing=False)
    control(board, "Game").value = "survivor"
    assert not shown(board, "No passing") and board.game.passing


def test_the_computer_solves_in_slices_and_a_new_game_ends_that(monkeypatch):
    waiting, clock = [], iter(range(10**6))
    monkeypatch.setitem(layout_tables._FOR_TWO, True, layout_tables.Table(False, True))
    monkeypatch.setattr(slices, "later", lambda _, action: not waiting.append(action))
    monkeypatch.setattr(slices, "monotonic", lambda: next(clock) * slices.SLICE_SECONDS / 3)
    board = show.board(PACK, ranks=5)
    assert not waiting, "nothing is solved until the computer has to move"
    control(board, "First move").value = "opponent"
    control(board, "Next").click()
    assert "The computer is solving the deck" in page(board) and not board.game.log
    control(board, "First move").value = "you"
    waiting.pop()()
    assert not waiting and "solving" not in page(board)
    control(board, "First move").value = "opponent"
    while waiting:
        waiting.pop()()
    control(board, "Next").click()
    assert "solving" not in page(board) and len(board.game.log) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"preset": PACK, "ranks": 14}, "ranks must be from 1 to 13"),
        ({"preset": PACK, "n": 8}, "takes ranks"),
        ({"ranks": 3}, "ranks is for the pack"),
        ({"preset": PACK, "goal": "win"}, 'only goal="lead" is solved'),
        ({"preset": "survivor", "passing": False}, "no passing is solved only"),
        ({"cards": "AAAABB", "rules": ml.TODDLER}, "more than two of a picture is solved only"),
        (
            {"cards": "AB" * 10 + "CD" * 8 + "E" * 6 + "FG" * 4 + "HH"},
            "more than 1,000,000 positions",
        ),
    ],
)
def test_a_board_that_cannot_be_solved_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        show.board(**arguments)

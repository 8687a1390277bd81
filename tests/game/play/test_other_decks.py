import random
from collections import Counter
from statistics import mean, stdev

import pytest
from sympy import Rational as R

import memorylib as ml
from memorylib import show
from memorylib.game.play import coach


def played(game, *places):
    for place in places:
        game.flip(place)
    return game


def test_any_two_cards_of_a_picture_match_and_the_rest_stay_known():
    game = played(ml.Game(deal="AAAABB", known="AAA"), 2, 0)
    view = game.view()
    assert (game.scores, game.mover, game.n) == ((1, 0), 0, 2)
    assert (view.singles, view.pairs, view.left) == ({"A": 1}, {}, {"A": 2, "B": 2})


def test_cards_are_shuffled_and_the_known_ones_lie_anywhere():
    games = [ml.Game(cards="AAAABB", known="AAB", seed=seed) for seed in range(200)]
    assert len({game.deal for game in games}) == 15
    assert len({frozenset(game.view().known) for game in games}) == 20
    assert all(Counter(g.deal[p] for p in g.view().known) == Counter("AAB") for g in games)


def test_with_no_passing_a_turn_takes_a_pair_or_shows_an_unseen_card():
    game = played(ml.Game(deal="AAAABB", known="AAB", passing=False))
    with pytest.raises(ValueError, match="there is no passing"):
        game.declare_pass()
    game.flip(0)
    with pytest.raises(ValueError, match="take a pair or show a card that was unseen"):
        game.flip(4)
    assert len(game.log) == 1
    assert played(game, 1, 2, 4).mover == 1


def test_two_known_cards_of_one_picture_are_no_pass():
    assert "do not match" in ml.Game(cards="AAAABB", known="AA").why_no_pass()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"cards": "AAABB"}, "it has 3 of 'A'"),
        ({"cards": "AABB", "deal": "ABAB"}, "not both"),
        ({"cards": "AABB", "known": "C"}, "the deck has none"),
        ({"cards": "AAAABB", "k": 1}, "need two of each"),
        ({"cards": "AABB", "known": "A", "face_up": True}, "no known"),
        ({"n": 3, "passing": "no"}, "True or False"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        ml.Game(**arguments)


@pytest.mark.parametrize(
    ("cards", "known", "passing", "players"),
    [
        ("AAAABBBBCC", "AAB", True, 2),
        ("AAAABBBBCCCC", "", False, 2),
        ("AABBCCDDEE", "ABCD", False, 2),
        ("AAAABBBBCCCC", "", True, 1),
    ],
)
@pytest.mark.slow
def test_real_cards_bear_out_the_values(cards, known, passing, players):
    results = []
    for seed in range(400):
        game = ml.Game(cards=cards, known=known, passing=passing, players=players, seed=seed)
        ml.play_out(game, [ml.Computer()] * players)
        results.append(game.turns if players == 1 else game.scores[0] - game.scores[1])
    deck = ml.Deck(cards, known, passing)
    exact = deck.mean_turns if players == 1 else deck.value
    assert abs(mean(results) - exact) < 3.5 * stdev(results) / 20


def test_the_computer_leaves_the_pair_and_takes_all_three_in_every_deal():
    for seed in range(40):
        game = ml.Game(cards="AAAABB", known="AAB", seed=seed)
        assert ml.play_out(game, [ml.Computer()] * 2).scores == (3, 0)


@pytest.mark.parametrize("seed", range(24))
def test_every_computer_finishes_legally_and_a_perfect_one_loses_nothing(seed):
    dice = random.Random(seed)
    cards = dice.choice(["AAAABBBBCCCC", "AAAAAABBCC", "ABCDEFGHI" * 2])
    passing = len(cards) < 18 and seed % 2 == 0
    game = ml.Game(cards=cards, passing=passing, seed=seed)
    other = dice.choice([ml.Computer(memory=0), ml.Computer(memory=2), ml.gambler])
    report = ml.review(ml.play_out(game, [ml.Computer(), other]))
    assert report.start == ml.Deck(cards, passing=passing).value
    assert report.cost(0) == 0 <= report.cost(1)
    assert report.start + report.cost(1) + report.luck == game.scores[0] - game.scores[1]


def test_two_computers_finish_where_passes_end_nothing():
    game = ml.Game(cards="AABBCCDDEEEE", known="ABCD", stalemates=False, seed=1)
    assert ml.play_out(game, [ml.Computer()] * 2).n == 0


def test_the_coach_lists_the_decks_own_choices():
    game = ml.Game(cards="AAAABBBBCC", known="AABC")
    options = coach.options(game, game.rules)
    assert {o.name: o.value for o in options} == ml.Deck("AAAABBBBCC", "AABC").choices


def test_the_review_charges_for_taking_the_pair():
    report = ml.review(played(ml.Game(deal="AAAABB", known="AAB"), 0, 1))
    assert [(step.choice, step.better, step.cost) for step in report.steps] == [
        ("a card of a known pair (A) first", "an unseen card first", R(-4, 3)),
        ("taking a known pair", "", 0),
    ]


def test_what_is_not_solved_says_so():
    with pytest.raises(ValueError, match='more than two of a picture is solved only for goal="le'):
        ml.review(ml.Game(cards="AAAABB"), goal="win")
    with pytest.raises(ValueError, match="no passing is solved only"):
        ml.review(ml.Game(3, rules=ml.TODDLER, passing=False))
    with pytest.raises(ValueError, match="needs two of each picture"):
        ml.play_out(ml.Game(cards="AAAABB"), [ml.cautious] * 2)


@pytest.mark.parametrize(
    ("cards", "known"), [("AA BB CC", "A, B"), ("7 7 7 7 10 10", "7 7 10"), (["cat", "cat"], "cat")]
)
def test_a_game_and_the_board_read_a_deck_as_the_solver_does(cards, known):
    deck = ml.Deck(cards, known)
    given = {"cards": cards, "known": known}
    for game in ml.Game(**given), ml.Game(deal=cards, known=known), show.board(**given).game:
        assert sorted(game.deal) == sorted(deck.cards)
        assert sorted(game.deal[place] for place in game.view().known) == sorted(deck.known)

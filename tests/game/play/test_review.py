import random
from itertools import pairwise, product

import pytest
from cases import PERFECT_MEMORY, RULE_SETS, positions
from referee import Referee
from sympy import Rational as R

import memorylib as ml
from memorylib.game.exact.decks import flips
from memorylib.game.exact.decks.flips import two_of_each
from memorylib.game.play import coach


def careless_game(seed):
    dice = random.Random(seed)
    rules = dice.choice(RULE_SETS)
    players = 2 if rules.goal == "race" else dice.choice([1, 2, 2])
    start = dice.choice([{}, {"face_up": True}, {"after_new_card": True}])
    game = ml.Game(5, players=players, rules=rules, seed=seed, stalemates=seed % 3 > 0, **start)
    while not game.over:
        if not game.why_no_pass() and dice.random() < 0.15:
            game.declare_pass()
        else:
            showing = game.view().showing and game.view().showing.place
            game.flip(dice.choice([p for p in range(10) if p not in game.owners and p != showing]))
    return game


@pytest.mark.parametrize("seed", range(200))
@pytest.mark.slow
def test_the_result_is_the_real_one_and_no_choice_gains(seed):
    game = careless_game(seed)
    review = ml.review(game)
    if game.players == 1:
        assert review.result == game.turns
    elif game.rules.goal == "lead":
        assert review.result == game.scores[0] - game.scores[1]
    else:
        assert review.result == {0: 1, 1: 0, None: R(1, 2)}[game.winner]
    for step in review.steps:
        helps_first_seat = step.seat == 1 or game.players == 1  # alone, more turns is worse
        assert step.cost >= 0 if helps_first_seat else step.cost <= 0
        # Only a miss of a known pair can be a mistake that costs nothing.
        assert bool(step.better) == (step.cost != 0) or "pair" in step.better
        if "unseen" not in step.choice:
            assert step.luck == 0


@pytest.mark.parametrize("seed", range(40))
def test_start_cost_and_luck_are_each_what_another_search_finds(seed):
    """Their sum is the result whatever they are, so each must be checked by itself."""
    game = careless_game(seed * 3 + 1)
    seat = seed % game.players
    review = ml.review(game, seat=seat)
    start, steps = Referee(game.rules.extra_turn, game.rules.goal, game.players).review(game, seat)
    assert review.start == start
    assert [(step.cost, step.luck) for step in review.steps] == [(s.cost, s.luck) for s in steps]
    assert review.result == start + sum(step.cost + step.luck for step in steps)


def test_a_review_is_from_the_first_seat_unless_asked():
    game = ml.play_out(ml.Game(6, seed=3), [ml.Computer(memory=0), ml.Computer()])
    first, second = ml.review(game), ml.review(game, seat=1)
    assert first.result == game.scores[0] - game.scores[1] == -second.result
    assert second.cost(0) == -first.cost(0) > 0
    assert "for the second player" in repr(second) and "for the" not in repr(first)
    with pytest.raises(ValueError, match="seat"):
        ml.review(game, seat=2)


def test_where_the_pass_was_best_the_review_says_pass():
    game = ml.Game(5, 4, seed=1)
    game.flip(game.view().unseen[0])
    assert ml.review(game).steps[0].better == "a pass"


def test_a_miss_with_the_cards_face_up_is_a_mistake_even_at_no_cost():
    game = ml.Game(deal="ABCDABCD", rules=ml.TODDLER, face_up=True)
    game.flip(0)
    game.flip(1)
    step = ml.review(game).steps[-1]
    assert (step.cost, step.better) == (0, "taking a known pair")


def test_a_review_says_that_it_ignores_a_short_memory():
    game = ml.play_out(ml.Game(5, rules=ml.Rules(memory=2), seed=1), [ml.Computer()] * 2)
    assert "room to remember 2 cards, but these values ignore that" in repr(ml.review(game))
    assert not ml.review(ml.Game(5, rules=ml.Rules(memory=5))).note


@pytest.mark.parametrize("rules", [ml.TODDLER, ml.SURVIVOR, ml.Rules(False, "win")], ids=repr)
@pytest.mark.parametrize("score", [(0, 0), (2, 1)])
def test_after_its_short_steps_the_search_has_nothing_long_left(rules, score):
    for cache in (flips._with_a_pair_lying, flips._value_lying_step):
        cache.cache_clear()
    game, found = ml.Game(9, rules=rules, score=score, seed=1), [0]
    for _ in coach.groundwork(game, rules):
        found.append(flips._with_a_pair_lying.cache_info().currsize)
    coach.options(game, rules)
    found.append(flips._with_a_pair_lying.cache_info().currsize)
    assert max(b - a for a, b in pairwise(found)) <= 40 < found[-1] / 3


def test_a_bad_choice_is_told_from_bad_luck():
    game = ml.Game(deal="ABCABC", k=1, after_new_card=True)
    game.flip(2)
    (step,) = ml.review(game).steps
    assert (step.cost, step.luck, step.value) == (R(-3, 2) - R(-1, 3), -3 - R(-3, 2), -3)
    assert "2-move" in step.choice and "1-move" in step.better


@pytest.mark.parametrize(
    ("places", "name"),
    [
        ([0], "a known card first"),
        ([0, 1], "a known card, then another known one"),
        ([4, 2], "a missed pair (an unseen card instead)"),
        ([2, 4, 3], "leaving a known pair (an unseen card first)"),
    ],
)
def test_what_the_three_moves_leave_out_is_named_and_valued(places, name):
    game = ml.Game(deal="ABCDABCD", k=2)
    for place in places:
        game.flip(place)
    step = ml.review(game).steps[-1]
    assert step.choice == name and step.cost != 0


@pytest.mark.parametrize("rules", PERFECT_MEMORY, ids=repr)
@pytest.mark.slow
def test_nothing_that_a_person_can_do_beats_the_solver(rules):
    """If no single deviation gains anywhere, no strategy does: the three moves are enough."""
    for deck in (9, 10):
        for p, lying in product(positions(deck, rules), range(deck + 1)):
            if p.k + lying <= p.n:
                now = flips.Situation(two_of_each(p.n, p.k, lying), p.score, rules, passed=p.passed)
                assert max(flips.options(now).values()) == flips.worth(now), now


def test_without_the_extra_turn_it_can_pay_to_leave_two_pairs_lying():
    now = flips.Situation(two_of_each(6, 1, 2), (1, 0), ml.SURVIVOR)
    plans = flips.plans(now)
    assert (plans[flips.UNSEEN], plans["pair", (2, 2)]) == (R(57, 70), R(17, 21))


def test_alone_nothing_beats_the_usual_strategy():
    for n, k, lying in product(range(1, 9), repeat=3):
        if k + lying - 2 <= n:
            now = flips.Situation(two_of_each(n, k - 1, lying - 1), (0,))
            assert max(flips.options(now).values()) == flips.worth(now)


def test_a_review_leaves_the_game_as_it_was():
    game = careless_game(1)
    before = (list(game.log), game.scores, dict(game.owners))
    ml.review(game)
    assert (game.log, game.scores, game.owners) == before


def test_three_players_cannot_be_reviewed():
    with pytest.raises(ValueError, match="one or two players"):
        ml.review(ml.Game(4, players=3))

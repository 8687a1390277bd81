import random
from itertools import product

import pytest
from cases import PERFECT_MEMORY, RULE_SETS, positions
from sympy import Rational as R

import memorylib as ml
from memorylib.exact import flips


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
def test_choices_and_luck_add_up_exactly_to_the_result(seed):
    game = careless_game(seed)
    review = ml.review(game)
    assert review.start + sum(step.cost + step.luck for step in review.steps) == review.result
    if game.players == 1:
        assert review.result == game.turns
    elif game.rules.goal == "lead":
        assert review.result == game.scores[0] - game.scores[1]
    else:
        assert review.result == {0: 1, 1: 0, None: R(1, 2)}[game.winner]
    for step in review.steps:
        helps_first_seat = step.seat == 1 or game.players == 1  # alone, more turns is worse
        assert step.cost >= 0 if helps_first_seat else step.cost <= 0
        assert (step.cost == 0) == (step.choice == step.best)
        if "unseen" not in step.choice:
            assert step.luck == 0


def test_a_bad_choice_is_told_from_bad_luck():
    game = ml.Game(deal="ABCABC", k=1, after_new_card=True)
    game.flip(2)
    (step,) = ml.review(game).steps
    assert (step.cost, step.luck, step.value) == (R(-3, 2) - R(-1, 3), -3 - R(-3, 2), -3)
    assert "2-move" in step.choice and "1-move" in step.best


@pytest.mark.parametrize(
    ("places", "name"),
    [
        ([0], "a known card first"),
        ([0, 1], "two known cards, no pass declared"),
        ([4, 2], "a missed pair (an unseen card instead)"),
        ([2, 4, 3], "a pair left lying (an unseen card first)"),
    ],
)
def test_what_the_three_moves_leave_out_is_named_and_valued(places, name):
    game = ml.Game(deal="ABCDABCD", k=2)
    for place in places:
        game.flip(place)
    step = ml.review(game).steps[-1]
    assert step.choice == name and step.cost != 0


@pytest.mark.parametrize("rules", PERFECT_MEMORY, ids=repr)
def test_nothing_that_a_person_can_do_beats_the_solver(rules):
    """If no single deviation gains anywhere, no strategy does: the three moves are enough."""
    for deck in (9, 10):
        for p, lying in product(positions(deck, rules), range(deck + 1)):
            if p.k + lying <= p.n:
                now = flips.Situation(p.n, p.k, lying, None, p.score, p.passed, rules)
                assert max(flips.options(now).values()) == flips.worth(now), now


def test_without_the_extra_turn_it_can_pay_to_leave_two_pairs_lying():
    now = flips.Situation(6, 1, 2, None, (1, 0), False, ml.SURVIVOR)
    assert (flips.options(now)["unseen"], flips._match(now, 1, 1)) == (R(57, 70), R(17, 21))


def test_alone_nothing_beats_the_usual_strategy():
    for n, k, lying in product(range(1, 9), repeat=3):
        if k + lying - 2 <= n:
            now = flips.Situation(n, k - 1, lying - 1, None, (0,), False, ml.CLASSIC)
            assert max(flips.options(now).values()) == flips.worth(now)


def test_a_review_leaves_the_game_as_it_was():
    game = careless_game(1)
    before = (list(game.log), game.scores, dict(game.owners))
    ml.review(game)
    assert (game.log, game.scores, game.owners) == before


def test_three_players_cannot_be_reviewed():
    with pytest.raises(ValueError, match="one or two players"):
        ml.review(ml.Game(4, players=3))

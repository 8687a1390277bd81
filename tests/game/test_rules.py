from cases import WIN

import memorylib as ml
from memorylib.game.rules import to_win


def test_a_memory_that_holds_a_card_of_every_pair_is_perfect_for_any_goal():
    assert ml.value(4, rules=ml.Rules(goal="win", memory=4)) == ml.value(4, rules=WIN)


def test_a_perfect_memory_is_not_held_to_the_limit_of_a_forgetful_one():
    assert ml.value(201, rules=ml.Rules(memory=201)) == ml.value(201)


def test_playing_to_win_leaves_a_race_a_race():
    assert (to_win(ml.SURVIVOR), to_win(ml.CLASSIC)) == (ml.SURVIVOR, WIN)

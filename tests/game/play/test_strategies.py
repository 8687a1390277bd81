"""A reader's own strategy, in everything that asks one; and signs of life while it is asked."""

import os
import random
from functools import wraps
from itertools import product

import numpy as np
import pytest

import memorylib as ml
from memorylib.common import progress
from memorylib.game.exact.strategies import seats
from memorylib.game.play import coach, computer

EXACT = {
    "outcomes": lambda mine: ml.outcomes(14, players=(mine, ml.gambler)),
    "best_reply": lambda mine: ml.outcomes(8, players=(ml.best_reply(mine), ml.gambler)),
}
ALL = EXACT | {
    "simulate": lambda mine: ml.simulate(14, players=(ml.gambler, mine), games=50, seed=1),
    "play_out": lambda mine: ml.play_out(ml.Game(8, seed=1), [mine, mine]),
}
OWN = random.Random(1)
IN_A_DICT = {"dice": random.Random(2)}


def straying(draw, chance):
    return lambda p: 1 if p.n <= 5 and p.k and draw() < chance else 2


class Counting:
    calls = 0

    def __call__(self, p):
        self.calls += 1
        return 1 if p.k and self.calls < 5 else 2


RANDOM = {
    "global, however rarely": straying(random.random, 1e-9),
    "numpy's global, however rarely": straying(np.random.rand, 1e-9),
    "own": straying(OWN.random, 0.01),
    "numpy": straying(np.random.default_rng(1).random, 0.01),
    "wrapped": wraps(ml.gambler)(straying(OWN.random, 0.01)),
    "the system's": straying(lambda: os.urandom(1)[0] / 256, 0.5),
}


@pytest.mark.parametrize("use", ALL)
@pytest.mark.parametrize(
    ("mine", "words"),
    [
        (lambda p: "two", "returned 'two' at n="),
        (lambda p: np.eye(2), "returned array"),
        (lambda p: 2 if p.n > 5 else 1 // 0, "raised ZeroDivisionError at n=[1-5], k="),
        (lambda p: p.known, "raised AttributeError at n=.*'known'"),
    ],
)
def test_a_faulty_strategy_gets_one_line_that_names_the_position(use, mine, words):
    with pytest.raises(ValueError, match=words) as caught:
        ALL[use](mine)
    (line,) = caught.value._render_traceback_()
    assert "\n" not in line and line.count("the strategy") == 1


@pytest.mark.parametrize("use", EXACT)
@pytest.mark.parametrize("dice", RANDOM)
def test_a_strategy_that_is_random_anywhere_is_refused(use, dice):
    with pytest.raises(ValueError, match="position alone.*simulate"):
        EXACT[use](RANDOM[dice])


def test_a_strategy_that_strays_once_in_100_is_refused_every_time():
    mine = straying(lambda: IN_A_DICT["dice"].random(), 0.01)
    for _ in range(50):
        with pytest.raises(ValueError, match="two different moves at n="):
            ml.outcomes(4, players=(mine, ml.gambler))


@pytest.mark.parametrize("use", EXACT)
def test_a_strategy_that_counts_its_calls_is_refused(use):
    with pytest.raises(ValueError, match="two different moves"):
        EXACT[use](Counting())


def test_a_best_reply_checks_its_opponent_once_and_not_at_every_move():
    asked = []
    reply = ml.best_reply(lambda p: asked.append(p) or 2)
    ml.outcomes(8, players=(reply, ml.gambler))
    assert len(asked) < 2 * seats.ANSWERS


@pytest.mark.parametrize("goal", ["lead", "win", "race"])
@pytest.mark.parametrize(
    "player", [ml.Computer(), ml.Computer(ml.perfect)], ids=["default", "named"]
)
def test_without_the_extra_turn_a_perfect_player_makes_no_mistake(player, goal):
    rules = ml.Rules(extra_turn=False, goal=goal)
    plays_for = "win" if goal == "lead" and player.strategy is None else goal
    left_a_pair = 0
    for seed in range(150):
        game = ml.play_out(ml.Game(6, rules=rules, seed=seed), [ml.Computer(memory=0), player])
        report = ml.review(game, goal=plays_for, seat=1)
        assert not any(step.better for step in report.steps if step.seat == 1)
        left_a_pair += leaves_a_pair(game)
    assert left_a_pair or plays_for == "lead"


def test_where_a_known_pair_is_best_left_the_coach_says_so_and_two_computers_end_the_game():
    rules, stalemates = ml.Rules(extra_turn=False, goal="win"), 0
    for pairs, known in product(range(3, 7), ["AABB", "AABBC", "AABBCD"]):
        if len(set(known)) < pairs:
            game = ml.Game(cards="ABCDEF"[:pairs] * 2, known=known, rules=rules, seed=1)
            taking = next(o for o in coach.options(game, rules) if o.name == "taking a known pair")
            after = game.restarted()
            for place in game.view().pairs["A"]:
                after.flip(place)
            assert taking.value == ml.review(after).result
            endless = ml.Game(cards=game.deal, known=known, rules=rules, seed=1, stalemates=False)
            assert ml.play_out(endless, [ml.Computer()] * 2).n == 0
            stalemates += ml.play_out(game, [ml.Computer()] * 2).stalemate
    assert stalemates


def leaves_a_pair(game):
    """Whether the second player ever began a turn away from the known pairs."""
    replay = game.restarted()
    for seat, place, face in game.log:
        view = replay.view()
        if seat == 1 and view.pairs and not view.showing and face not in view.pairs:
            return True
        computer.act(replay, place)
    return False


@pytest.mark.parametrize("dice", RANDOM)
def test_a_random_strategy_is_played_where_cards_are_dealt(dice):
    assert ALL["play_out"](RANDOM[dice]).over
    assert ALL["simulate"](RANDOM[dice]).games == 50


def test_dice_that_the_position_seeds_leave_nothing_to_chance():
    def reseeding(p):
        OWN.seed(str(p))
        return OWN.choice(p.legal_moves)

    def fresh(p):
        return random.Random(str(p)).choice(p.legal_moves)

    assert ml.outcomes(5, players=[reseeding] * 2) == ml.outcomes(5, players=[fresh] * 2)


@pytest.mark.parametrize(
    "work",
    [
        lambda: ml.outcomes(6, players=[ml.gambler] * 4),
        lambda: ml.simulate(6, players=[ml.gambler] * 2, games=50, rules=ml.Rules(memory=0)),
        lambda: ml.simulate(4, players=[ml.Computer(ml.gambler, 2)] * 2, games=100),
    ],
)
def test_progress_is_told_from_inside_the_long_steps_and_can_be_interrupted(work, monkeypatch):
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0)
    shares = []
    with progress.reported_to(lambda task, share: shares.append(share)):
        work()
    assert len(shares) > 60 and shares == sorted(shares) and 0.9 < shares[-1] <= 1

    def interrupt(task, share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), progress.reported_to(interrupt):
        work()

"""A reader's own strategy, in everything that asks one; and signs of life while it is asked."""

import os
import random
from functools import partial, wraps

import numpy as np
import pytest

import memorylib as ml
from memorylib.common import progress

EXACT = {
    "outcomes": lambda mine: ml.outcomes(14, players=(mine, ml.gambler)),
    "best_reply": lambda mine: ml.outcomes(8, players=(ml.best_reply(mine), ml.gambler)),
}
ALL = EXACT | {
    "simulate": lambda mine: ml.simulate(14, players=(ml.gambler, mine), games=50, seed=1),
    "play_out": lambda mine: ml.play_out(ml.Game(8, seed=1), [mine, mine]),
}
OWN, NUMPY = random.Random(1), np.random.default_rng(1)


class Player:
    def __init__(self):
        self.dice = random.Random(2)

    def __call__(self, p):
        return 1 if p.n <= 5 and p.k and self.dice.random() < 1e-9 else 2


def rarely(draw, p):
    return 1 if p.n <= 5 and p.k and draw() < 1e-9 else 2


RANDOM = {
    "global": lambda p: 1 if p.n <= 5 and p.k and random.random() < 1e-9 else 2,
    "own": lambda p: rarely(OWN.random, p),
    "numpy": lambda p: rarely(NUMPY.random, p),
    "numpy's global": lambda p: rarely(np.random.rand, p),
    "object": Player(),
    "partial": partial(rarely, OWN.random),
    "wrapped": wraps(ml.gambler)(lambda p: rarely(OWN.random, p)),
    "unwatchable": lambda p: 1 + os.urandom(1)[0] % 2 if p.n <= 5 and p.k else 2,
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
    with pytest.raises(ValueError, match="at n=[1-5], k=.*position alone.*simulate"):
        EXACT[use](RANDOM[dice])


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

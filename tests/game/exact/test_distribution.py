"""A distribution is the dict that it always was, and can also sum itself up."""

import copy
import dataclasses
import pickle

import pytest
from sympy import Rational

import memorylib as ml
from memorylib.display.pictures.distributions import compare

TURNS = {3: Rational(1, 15), 4: Rational(8, 15), 5: Rational(2, 5)}


def test_a_distribution_is_still_a_dict():
    turns = ml.solitaire(3).turns
    assert isinstance(turns, dict) and turns == TURNS and repr(turns) == repr(TURNS)
    for twin in (copy.deepcopy(turns), pickle.loads(pickle.dumps(turns))):
        assert twin == TURNS and twin.what == "turns"
    assert dataclasses.asdict(ml.outcomes(2))["scores"] == ml.outcomes(2).scores


@pytest.mark.parametrize("n", range(9))
def test_its_mean_is_the_one_that_the_solver_finds_another_way(n):
    assert ml.solitaire(n).turns.mean == ml.solitaire(n).mean
    assert ml.outcomes(n).leads.mean == ml.value(n)


def test_the_leads_give_the_chances_of_winning_and_drawing():
    result = ml.outcomes(6)
    leads = result.leads
    assert list(leads) == sorted(leads) and sum(leads.values()) == 1
    assert result.winners == {
        "first": leads.chance(lambda lead: lead > 0),
        "second": leads.chance(lambda lead: lead < 0),
        "nobody": leads[0],
    }


def test_each_seat_has_its_own_pairs():
    three = ml.outcomes(3, players=[ml.gambler] * 3)
    assert [str(three.pairs_of(seat).mean) for seat in range(3)] == ["1/3", "8/5", "16/15"]
    assert ml.outcomes(2).pairs_of(1) == {0: Rational(1, 3), 2: Rational(2, 3)}


def test_it_draws_itself_and_never_calls_an_observed_share_a_chance():
    turns = ml.solitaire(3).turns
    assert repr(turns.table()).splitlines()[:2] == ["turns | chance", "3 | 1/15 ≈ 6.67%"]
    assert "mean is about 4.333, by turns. chance: 6.67% at 3, 53.3% at 4" in repr(turns.chart())
    assert "66.7% at 0–2" in repr(ml.outcomes(2).scores.chart("Two pairs"))
    assert "0.00%" not in repr(ml.solitaire(8).turns.table())
    seen = ml.simulate(3, games=10, seed=1)
    for shares in (seen.scores, seen.leads, seen.pairs_of(0), seen.winners):
        assert "chance" not in repr(shares.table()) + repr(shares.chart())


def test_a_comparison_shows_passing_where_there_is_any():
    heading, row = repr(compare("both play", {"for the lead": ml.outcomes(26)})).splitlines()
    shown = dict(zip(heading.split(" | "), row.split(" | "), strict=True))
    assert (shown["draw"], shown["ended by passing"]) == ("11.6%", "99.7%")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ml.outcomes(2).scores.mean, "needs numbers"),
        (lambda: ml.outcomes(2).leads.chance(2), "needs a function"),
        (lambda: ml.outcomes(2).pairs_of(2), "seat must be from 0 to 1"),
        (lambda: compare("x", [ml.outcomes(2)]), "must look like"),
        (lambda: compare("x", {"a": ml.solitaire(2)}), "from outcomes or simulate"),
    ],
)
def test_a_bad_request_names_its_cause(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()

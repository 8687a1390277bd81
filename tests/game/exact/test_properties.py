import random
from dataclasses import replace
from functools import cache

import brute
import pytest
from cases import PERFECT_MEMORY, RULE_SETS, options, positions
from hypothesis import given
from hypothesis import strategies as st

import memorylib as ml
from memorylib.game.exact.strategies import seats


@pytest.fixture(autouse=True, scope="module")
def ask_again_only_once():
    """These strategies are slow to ask, and none of them changes its mind."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(seats, "ANSWERS", 0)
        yield


@st.composite
def a_position(draw, rule_sets=RULE_SETS, largest=10):
    rules, deck = draw(st.sampled_from(rule_sets)), draw(st.integers(1, largest))
    return draw(st.sampled_from(list(positions(deck, rules))))


@st.composite
def a_strategy(draw):
    salt = draw(st.integers(0, 10**6))
    return lambda p: random.Random(f"{salt} {p}").choice(p.legal_moves)


@cache
def brute_player(rules):
    return brute.Player(rules.extra_turn, rules.goal, rules.memory)


def worth(p, first, second):
    result = ml.outcomes(p.n, p.k, players=(first, second), score=p.score, rules=p.rules)
    if p.rules.goal == "lead":
        return result.lead - (p.score[0] - p.score[1])
    return result.wins[0] + result.draw / 2


@given(a_position(), a_strategy(), a_strategy())
def test_chances_sum_to_one(p, first, second):
    for move in p.legal_moves:
        assert sum(branch.chance for branch in ml.branches(p.n, p.k, move, rules=p.rules)) == 1
    result = ml.outcomes(p.n, p.k, players=(first, second), score=p.score, rules=p.rules)
    assert sum(result.scores.values()) == sum(result.wins) + result.draw == 1


@given(a_position(largest=4))
def test_a_derivations_cases_sum_to_what_the_real_cards_give(p):
    """`move_values` adds up the very same branches, so only the brute force can disagree."""
    player = brute_player(p.rules)
    so_far = p.score[0] - p.score[1] if p.rules.goal == "lead" else 0
    for move, result in player.moves(*brute.table(p.n, p.k), *p.score, p.passed, 100).items():
        steps = ml.explain(p.n, p.k, move, **options(p))
        total = sum(case.chance * case.worth for case in steps.cases)
        assert total == steps.value == steps.expression
        assert float(total) == pytest.approx(float(result - so_far), abs=1e-4)


@given(a_position())
def test_a_case_is_worth_its_pairs_and_the_position_that_it_names(p):
    for move in p.legal_moves:
        for case in ml.explain(p.n, p.k, move, **options(p)).cases:
            if case.after is None:
                continue
            later = ml.value(case.after.n, case.after.k, **options(case.after))
            mine = case.why.startswith("You")
            if p.rules.goal == "lead":
                pairs = {"match": 1, "lucky": 1, "gift": -1}.get(case.branch.event, 0)
                assert case.worth == pairs + (later if mine else -later)
            else:
                assert case.worth == (later if mine else 1 - later)


@given(a_position(), a_strategy())
def test_no_strategy_beats_perfect(p, other):
    value = ml.value(p.n, p.k, rules=p.rules, score=p.score)
    assert worth(p, other, ml.perfect) <= value <= worth(p, ml.perfect, other)


@given(a_position())
def test_the_mean_outcome_of_perfect_play_is_the_value(p):
    assert worth(p, ml.perfect, ml.perfect) == ml.value(p.n, p.k, rules=p.rules, score=p.score)


@given(a_position(), a_strategy(), a_strategy())
def test_no_strategy_beats_the_best_reply(p, opponent, other):
    best = worth(p, ml.best_reply(opponent), opponent)
    assert best >= max(worth(p, other, opponent), worth(p, ml.perfect, opponent))


@given(a_position(PERFECT_MEMORY), st.integers(0, 3))
def test_a_memory_of_n_or_more_changes_nothing(p, spare):
    roomy = replace(p, rules=replace(p.rules, memory=p.n + spare))
    assert ml.move_values(p.n, p.k, **options(roomy)) == ml.move_values(p.n, p.k, **options(p))
    assert worth(roomy, ml.perfect, ml.gambler) == worth(p, ml.perfect, ml.gambler)

import random
import re
from collections import Counter
from itertools import product
from math import log, prod

import brute
import pytest
from cases import PERFECT_MEMORY, REFERENCE, RULE_SETS, WIN, stubborn
from sympy import Rational as R

import memorylib as ml


@pytest.mark.parametrize("opponent", [ml.perfect, ml.gambler])
def test_outcomes_match_the_reference(opponent):
    for n, row in REFERENCE[f"outcomes, perfect v {opponent.__name__}, [n]"].items():
        result = ml.outcomes(int(n), players=(ml.perfect, opponent))
        assert (result.wins[0], result.draw, result.stalemate) == tuple(map(R, row.values()))


TABLES = [
    (ml.perfect, stubborn),
    (ml.cautious, ml.gambler),
    (stubborn, ml.gambler, ml.cautious),
    (stubborn,) * 3,
    (ml.gambler, stubborn, stubborn, ml.cautious),
]


@pytest.mark.parametrize(
    ("rules", "players"),
    [(r, p) for r, p in product(PERFECT_MEMORY, TABLES) if r.goal != "race" or len(p) == 2],
)
@pytest.mark.parametrize(("n", "k"), [(4, 0), (5, 3)])
@pytest.mark.slow
def test_playing_every_deal_gives_the_same_scores(rules, players, n, k):
    known, unseen = brute.table(n, k)
    seats = [lambda *view, s=s: s(ml.Position(*view, rules)) for s in players]
    seen = Counter(
        brute.play(known, deal, seats, rules.extra_turn, rules.goal == "race")
        for deal in brute.deals(unseen)
    )
    expected = {score: R(count, seen.total()) for score, count in seen.items()}
    assert ml.outcomes(n, k, players=players, rules=rules).scores == expected


def test_gamblers_should_go_first_with_four_pairs():
    assert ml.outcomes(4, players=[ml.gambler] * 2).lead == R(128, 105)


def test_the_second_of_three_gamblers_has_the_best_seat():
    assert ml.outcomes(3, players=[ml.gambler] * 3).pairs == (R(1, 3), R(8, 5), R(16, 15))


def test_a_stalled_race_is_a_draw_whatever_the_score():
    result = ml.outcomes(5, 2, players=[lambda p: 0] * 2, score=(2, 0), rules=ml.SURVIVOR)
    assert (result.draw, result.stalemate, result.scores) == (1, 1, {(2, 0): 1})


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_the_best_reply_to_perfect_play_gets_the_value_and_no_more(rules):
    reply = ml.best_reply(ml.perfect, rules=rules)
    result = ml.outcomes(7, players=(reply, ml.perfect), rules=rules)
    got = result.lead if rules.goal == "lead" else result.wins[0] + result.draw / 2
    assert got == ml.value(7, rules=rules)


def test_a_reply_for_the_win_expects_the_opponent_to_keep_the_games_goal():
    def for_the_lead(p):
        return max(ml.best_moves(p.n, p.k, passed=p.passed))

    def points(opponent, rules):
        result = ml.outcomes(8, players=(ml.best_reply(opponent, rules=WIN), opponent), rules=rules)
        return result.wins[0] + result.draw / 2

    assert points(ml.perfect, ml.CLASSIC) == points(for_the_lead, WIN) > ml.value(8, rules=WIN)


def test_the_best_reply_to_a_gambler_on_survivor():
    reply = ml.best_reply(ml.gambler, rules=ml.SURVIVOR)
    first = ml.outcomes(10, players=(reply, ml.gambler), rules=ml.SURVIVOR).wins[0]
    second = ml.outcomes(10, players=(ml.gambler, reply), rules=ml.SURVIVOR).wins[1]
    assert [round(float(chance), 4) for chance in (first, second)] == [0.5971, 0.6013]


@pytest.mark.parametrize("answer", [0, 1, 3, None, "2", 2.0, True])
@pytest.mark.parametrize("play", [ml.outcomes, ml.simulate])
def test_an_illegal_move_names_the_position_and_the_legal_moves(play, answer):
    def wayward(position):
        return answer

    with pytest.raises(ValueError, match=r"wayward returned .* n=4, k=0.* are \[2\]"):
        play(4, players=(wayward, ml.gambler))


def test_a_strategy_that_throws_dice_is_refused():
    dice = random.Random(1)
    with pytest.raises(ValueError, match="position alone"):
        ml.outcomes(8, players=[lambda p: dice.choice(p.legal_moves)] * 2)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: ml.outcomes(4, players=[ml.perfect] * 3), ValueError, "two players"),
        (lambda: ml.outcomes(4, players=[ml.gambler] * 5), ValueError, "from 2 to 4"),
        (lambda: ml.outcomes(4, players=ml.gambler), TypeError, "each seat"),
        (lambda: ml.outcomes(4, players=("gambler", "gambler")), TypeError, "no quotes"),
        (lambda: ml.outcomes(4, players=[ml.gambler] * 3, rules=ml.SURVIVOR), ValueError, "race"),
        (lambda: ml.outcomes(101), ValueError, "from 0 to 100"),
        (lambda: ml.outcomes(51, players=[ml.gambler] * 4), ValueError, "from 0 to 50"),
        (lambda: ml.best_reply(ml.gambler, rules=WIN)(ml.Position(101)), ValueError, "to 100"),
        (lambda: ml.solitaire(1401), ValueError, "from 0 to 1,400"),
        (lambda: ml.solitaire(201).turns, ValueError, "from 0 to 200"),
    ],
)
def test_what_cannot_be_done_is_refused(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_solitaire_matches_the_reference():
    for n, mean in REFERENCE["solitaire turns, [n]"].items():
        assert ml.solitaire(int(n)).mean == R(mean)
    assert ml.solitaire(3).turns == {3: R(1, 15), 4: R(8, 15), 5: R(6, 15)}


def test_solitaire_matches_playing_every_deal():
    seen = Counter(map(brute.solitaire_turns, brute.deals("AABBCCDD")))
    assert ml.solitaire(4).turns == {turns: R(count, seen.total()) for turns, count in seen.items()}


@pytest.mark.parametrize("n", [1, 2, 9, 40])
def test_solitaires_distribution_has_its_mean_and_its_extremes(n):
    game = ml.solitaire(n)
    assert sum(turns * chance for turns, chance in game.turns.items()) == game.mean
    assert game.turns[n] == R(1, prod(range(1, 2 * n, 2)))
    assert max(game.turns) == 2 * n - 1


@pytest.mark.slow
def test_solitaire_approaches_the_published_formula():
    assert float(ml.solitaire(8).mean) == pytest.approx(12.392984792984793, abs=1e-12)
    formula = (3 - 2 * log(2)) * 1250 + 7 / 8 - 2 * log(2)
    assert float(ml.solitaire(1250).mean) == pytest.approx(formula, abs=1e-4)


def test_the_lead_is_over_the_second_seat_however_many_play():
    assert ml.outcomes(3, players=[ml.gambler] * 3).lead == R(1, 3) - R(8, 5)


def test_each_printed_line_has_its_own_chance():
    result = ml.outcomes(4, players=(ml.perfect, ml.gambler))
    printed = re.findall(r"^(\w+).*? ([\d.]+)%", repr(result), re.MULTILINE)
    assert printed == [
        ("First", "60.00"),
        ("Second", "26.67"),
        ("Draw", "13.33"),
        ("Ended", "0.00"),
    ]


def test_an_illegal_move_is_refused_even_when_it_is_a_move():
    with pytest.raises(ValueError, match=r"legal moves there are \[2\]"):
        ml.outcomes(3, players=(lambda position: ml.Move.ONE, ml.gambler))

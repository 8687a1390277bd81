import tracemalloc

import pytest
from cases import RULE_SETS, stubborn

import memorylib as ml
from memorylib import progress
from memorylib.play import batches

GAMES = 40_000


def assert_agrees(n, **game):
    exact, seen = ml.outcomes(n, **game), ml.simulate(n, games=GAMES, seed=1, **game)
    assert set(seen.scores) <= set(exact.scores) and sum(seen.scores.values()) == 1
    compared = [(seen.scores.get(score, 0), chance) for score, chance in exact.scores.items()]
    compared += zip(seen.wins, exact.wins, strict=True)
    for share, chance in [*compared, (seen.draw, exact.draw), (seen.stalemate, exact.stalemate)]:
        spread = float(GAMES * chance * (1 - chance)) ** 0.5
        assert abs(share - chance) * GAMES <= 4.5 * spread + 2


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
@pytest.mark.parametrize("players", [(ml.perfect, ml.perfect), (stubborn, ml.gambler)])
@pytest.mark.slow
def test_simulation_agrees_with_outcomes(rules, players):
    assert_agrees(7, players=players, rules=rules)


@pytest.mark.parametrize(
    "rules", [ml.CLASSIC, ml.TODDLER, ml.Rules(goal="win", memory=2)], ids=repr
)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_any_start_and_any_table_agrees(rules, seats):
    players = (ml.gambler, stubborn, ml.cautious, stubborn)[:seats]
    assert_agrees(6, k=2, score=(0, 1, 2, 0)[:seats], players=players, rules=rules)


def test_a_table_too_large_to_index_gives_the_same_games(monkeypatch):
    def run():
        return ml.simulate(6, players=[stubborn, ml.gambler, ml.cautious], games=3000, seed=4)

    dense = run()
    monkeypatch.setattr(batches, "DENSE_LIMIT", 0)
    assert run() == dense


def test_a_seed_repeats_and_every_game_is_counted():
    runs = [ml.simulate(5, games=12_345, seed=seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]
    assert all((share * 12_345).is_integer for share in runs[0].scores.values())
    assert ml.simulate(0, games=3).draw == 1


def test_about_95_in_100_intervals_hold_the_exact_chance():
    exact, held = ml.outcomes(4).wins[0], 0
    for seed in range(300):
        seen = ml.simulate(4, games=200, seed=seed)
        low, high = seen.interval(seen.wins[0])
        held += bool(low <= exact <= high)
    assert 272 <= held <= 296


def test_memory_does_not_grow_with_the_number_of_games(monkeypatch):
    monkeypatch.setattr(progress, "DELAY_SECONDS", 3600)  # loading the bar would count

    def peak(games):
        tracemalloc.start()
        ml.simulate(8, games=games, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    few = peak(20_000)
    assert peak(400_000) < 1.2 * few


@pytest.mark.parametrize("bad", [{"games": 0}, {"games": 10**12}, {"seed": -1}, {"k": 9}])
def test_a_bad_argument_is_refused(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        ml.simulate(4, **bad)

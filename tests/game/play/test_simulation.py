import random
import tracemalloc

import numpy as np
import pytest
from cases import RULE_SETS, stubborn

import memorylib as ml
from memorylib.common import progress
from memorylib.game.play import batches, simulation

GAMES = 40_000


@pytest.fixture
def all_in_numpy(monkeypatch):
    """The library's strategies never read the score or a pass, as `stubborn` does."""
    monkeypatch.setattr(simulation, "is_built_in", lambda strategy: True)


def assert_agrees(n, **game):
    assert_near(ml.simulate(n, games=GAMES, seed=1, **game), ml.outcomes(n, **game))


def assert_near(seen, exact):
    assert set(seen.scores) <= set(exact.scores) and sum(seen.scores.values()) == 1
    compared = [(seen.scores.get(score, 0), chance) for score, chance in exact.scores.items()]
    compared += zip(seen.wins, exact.wins, strict=True)
    for share, chance in [*compared, (seen.draw, exact.draw), (seen.stalemate, exact.stalemate)]:
        spread = float(seen.games * chance * (1 - chance)) ** 0.5
        assert abs(share - chance) * seen.games <= 4.5 * spread + 2


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
@pytest.mark.parametrize("players", [(ml.perfect, ml.perfect), (stubborn, ml.gambler)])
@pytest.mark.slow
def test_simulation_agrees_with_outcomes(rules, players, all_in_numpy):
    assert_agrees(7, players=players, rules=rules)


@pytest.mark.parametrize(
    "rules", [ml.CLASSIC, ml.TODDLER, ml.Rules(goal="win", memory=2)], ids=repr
)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_any_start_and_any_table_agrees(rules, seats, all_in_numpy):
    players = (ml.gambler, stubborn, ml.cautious, stubborn)[:seats]
    assert_agrees(6, k=2, score=(0, 1, 2, 0)[:seats], players=players, rules=rules)


def test_a_table_too_large_to_index_gives_the_same_games(monkeypatch, all_in_numpy):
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


def test_our_strategies_stay_in_numpy_and_a_seed_keeps_its_games(monkeypatch):
    monkeypatch.delattr(simulation, "play_out")
    assert [wins * 10_000 for wins in ml.simulate(8, seed=1).wins] == [3749, 3886]


def test_a_strategy_that_counts_its_turns_is_played_as_it_is_written():
    turns = 0

    def mine(p):
        nonlocal turns
        turns = 1 if (p.k, p.score) == (0, (0, 0)) else turns + 1
        return 1 if turns <= 2 and p.k else 2

    seen = ml.simulate(6, players=(mine, ml.gambler), games=4000, seed=1)
    assert abs(seen.lead - 0.216) < 0.2
    assert ml.outcomes(6, players=[ml.gambler] * 2).lead < -0.7
    assert seen == ml.simulate(6, players=(ml.Computer(mine), ml.gambler), games=4000, seed=1)


def answers_a_pass(p):
    return 2 if p.passed else p.legal_moves[0]


@pytest.mark.parametrize(
    ("strategies", "game"),
    [
        ((ml.perfect, ml.perfect), {}),
        ((ml.perfect, stubborn), {"rules": ml.SURVIVOR}),
        ((answers_a_pass, answers_a_pass), {}),
        ((ml.gambler, stubborn, ml.cautious), {"k": 2, "score": (0, 1, 0)}),
    ],
)
def test_computers_agree_with_outcomes(strategies, game):
    seen = ml.simulate(5, players=[*map(ml.Computer, strategies)], games=1000, seed=1, **game)
    assert_near(seen, ml.outcomes(5, players=strategies, **game))


def test_each_computer_has_its_own_memory():
    def seen(*memories):
        players = [ml.Computer(ml.gambler, memory) for memory in memories]
        return ml.simulate(5, players=players, games=700, seed=1)

    assert_near(seen(2, 2), ml.outcomes(5, players=[ml.gambler] * 2, rules=ml.Rules(memory=2)))
    assert seen(1, 4).lead < -2 and seen(4, 1).lead > 2


@pytest.mark.parametrize(
    "deck",
    [ml.Deck.standard(2), ml.Deck("AAAABB", known="AB"), ml.Deck("ABCDE" * 2, "ABCD", False)],
    ids=repr,
)
def test_a_decks_mean_lead_is_its_value(deck):
    seen = ml.simulate(deck, players=[ml.Computer()] * 2, games=1000, seed=1)
    variance = seen.leads.of(lambda lead: (lead - seen.lead) ** 2).mean
    assert abs(seen.lead - deck.value) < 3.5 * (variance / 1000) ** 0.5
    assert deck.passing or seen.stalemate == 0


def test_a_random_strategy_draws_one_move_a_turn():
    asked = []

    def anything(p):
        asked.append(game.turns)
        return random.choice(p.legal_moves)

    game = ml.Game(12, seed=1, stalemates=False)
    ml.play_out(game, [anything, anything])
    assert len(asked) == len(set(asked)) > 5


def test_a_coin_toss_between_two_moves_is_worth_their_mean():
    def at_the_start(choose):
        return lambda p: choose() if (p.n, p.k) == (3, 1) else 2

    def lead(move):
        return ml.outcomes(3, 1, players=(at_the_start(lambda: move), ml.gambler)).lead

    tosses = at_the_start(lambda: random.choice((1, 2)))
    seen = ml.simulate(3, 1, players=(tosses, ml.gambler), games=3000, seed=1)
    assert abs(seen.lead - (lead(1) + lead(2)) / 2) < 0.15 < abs(lead(1) - lead(2)) / 3


@pytest.mark.parametrize("seated", [ml.Computer, lambda strategy: strategy])
@pytest.mark.parametrize("draw", [random.random, np.random.random])
def test_a_seed_repeats_the_global_generators_and_leaves_them_as_they_were(draw, seated):
    def run(seed):
        mine = seated(lambda p: 1 if p.k and draw() < 0.5 else 2)
        return ml.simulate(5, players=(mine, ml.gambler), games=100, seed=seed)

    def next_draw_after(work):
        random.seed(7)
        np.random.seed(7)
        work()
        return draw()

    first = run(1)
    assert next_draw_after(lambda: run(1)) == next_draw_after(lambda: None)
    assert first == run(1) != run(2)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"k": 1}, "a Deck takes no k"),
        ({"players": ml.Computer()}, "one strategy or ml.Computer for each seat"),
        ({"players": [ml.Computer()]}, "the number of players"),
        ({"players": [ml.perfect] * 3}, "exactly two players"),
        ({"players": [ml.cautious] * 2}, "two of each picture"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        ml.simulate(ml.Deck("AAAABB"), **arguments)

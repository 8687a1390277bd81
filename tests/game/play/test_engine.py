import random
from collections import Counter

import pytest
from cases import RULE_SETS, WIN

import memorylib as ml
from memorylib.course.exercises.lesson_08 import _turns_for
from memorylib.game.play import computer


def flips(game, *places):
    for place in places:
        game.flip(place)
    return game


def test_a_seed_repeats_a_game():
    games = [ml.play_out(ml.Game(8, seed=seed), [ml.Computer()] * 2).log for seed in (5, 5, 6)]
    assert games[0] == games[1] != games[2]


def test_solitaire_from_left_to_right():
    assert (_turns_for("ABBA"), _turns_for("AABB")) == (3, 2)


def test_only_declared_passes_make_a_stalemate():
    game = flips(ml.Game(deal="ABCABC"), 0, 1, 0, 1, 0, 1, 0, 1)
    game.declare_pass()
    flips(game, 0, 1).declare_pass()
    assert not game.over
    game.declare_pass()
    assert game.over and game.stalemate and game.winner is None


def test_with_stalemates_off_passes_end_nothing_and_computers_finish():
    game = ml.Game(5, 4, seed=1, stalemates=False)
    for _ in range(6):
        game.declare_pass()
    assert not game.over
    assert sum(ml.play_out(game, [ml.Computer(), ml.perfect]).scores) == 5


@pytest.mark.parametrize("memory", [None, 0, 2])
def test_a_computer_sees_only_what_has_been_shown(memory):
    """Reshuffle every card not yet shown before each action: the computer does the same."""
    player = ml.Computer(memory=memory)
    for seed in range(20):
        game = ml.Game(6, seed=seed)
        while not game.over:
            shown = {action.place for action in game.log}
            hidden = [place for place in range(12) if place not in shown]
            deal = list(game.deal)
            for place, other in zip(
                hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True
            ):
                deal[place] = game.deal[other]
            twin = ml.Game(deal=deal)
            for action in game.log:
                twin.declare_pass() if action.place is None else twin.flip(action.place)
            twin._chance.setstate(game._chance.getstate())
            assert twin.view(memory) == game.view(memory)
            computer.step(game, player)
            computer.step(twin, player)
            assert twin.log[-1].place == game.log[-1].place


def test_the_places_of_the_known_cards_give_nothing_away():
    first_unseen = Counter()
    for seed in range(3000):
        game = ml.Game(3, 2, seed=seed)
        first_unseen[game.deal[game.view().unseen[0]]] += 1
    assert [first_unseen[face] / 3000 for face in "ABC"] == pytest.approx(
        [0.25, 0.25, 0.5], abs=0.04
    )


def test_the_oldest_card_is_forgotten_but_never_a_pair():
    game = flips(ml.Game(deal="ABCDABCD"), 0, 1, 2, 3)
    assert set(game.view(3).singles) == set("BCD")
    flips(game, 0, 5)
    assert (set(game.view(3).singles), set(game.view(3).pairs)) == (set("ACD"), {"B"})


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
@pytest.mark.slow
def test_games_on_real_cards_end_as_the_branches_say(rules):
    players, games = (ml.perfect, ml.gambler if rules.extra_turn else ml.perfect), 1500
    seen = Counter(
        ml.play_out(ml.Game(5, rules=rules, seed=seed), players).scores for seed in range(games)
    )
    exact = ml.outcomes(5, players=players, rules=rules).scores
    assert set(seen) <= set(exact)
    for score, chance in exact.items():
        spread = float(games * chance * (1 - chance)) ** 0.5
        assert abs(seen[score] - games * chance) <= 4 * spread + 1


def test_the_strongest_opponent_does_not_pass_away_a_game():
    def first_action(player):
        return ml.play_out(ml.Game(5, 4, score=(0, 1), seed=0), [player, player]).log[0].place

    assert first_action(ml.Computer()) is not None and first_action(ml.perfect) is None


def test_the_largest_deck_plays_out(monkeypatch):
    monkeypatch.setattr(computer, "CHANCE_LIMIT", 20)  # the real one takes seconds to reach
    assert ml.play_out(ml.Game(200, seed=1), [ml.Computer()] * 2).over


def test_the_strongest_opponent_never_makes_a_mistake():
    for seed in range(30):
        game = ml.play_out(ml.Game(8, seed=seed), [ml.Computer(), ml.Computer(memory=1)])
        assert ml.review(game, goal="win").cost(0) == 0


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_players_with_different_memories_finish_a_game(players):
    seats = [ml.Computer(memory=memory) for memory in (None, 0, 2, 5)[:players]]
    game = ml.play_out(ml.Game(10, players=players, seed=2, stalemates=False), seats)
    assert sum(game.scores) == 10


@pytest.mark.parametrize("seed", range(40))
def test_random_legal_and_illegal_clicks_lose_no_card_and_no_point(seed):
    dice = random.Random(seed)
    rules = dice.choice(RULE_SETS)
    players = 2 if rules.goal == "race" else dice.randint(1, 4)
    game = ml.Game(5, players=players, rules=rules, seed=seed)
    for _ in range(600):
        before = (list(game.log), game.scores, game.mover, dict(game.owners))
        click = dice.choice([*range(-1, 12), "pass", None, 1.5])
        try:
            game.declare_pass() if click == "pass" else game.flip(click)
        except (TypeError, ValueError):
            assert (game.log, game.scores, game.mover, game.owners) == before
        assert game.n + sum(game.scores) == 5
        for seat, score in enumerate(game.scores):
            held = Counter(game.deal[p] for p, owner in game.owners.items() if owner == seat)
            assert list(held.values()) == [2] * score
    assert game.turns > 0


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ml.Game(deal="AAB"), "1 of 'B'"),
        (lambda: ml.Game(3, deal="AABB"), "2 pairs"),
        (lambda: ml.Game(3, players=5), "from 1 to 4"),
        (lambda: ml.Game(3, players=3, rules=ml.SURVIVOR), "two players"),
        (lambda: ml.Game(3, 1, face_up=True), "face_up"),
        (lambda: ml.Game(3, 1).declare_pass(), "two known cards"),
        (lambda: ml.Game(3, 2, after_new_card=True).declare_pass(), "too late"),
        (lambda: flips(ml.Game(deal="AABB"), 0, 0), "already face up"),
        (lambda: flips(ml.Game(deal="AABB"), 0, 1, 0), "already been taken"),
        (lambda: ml.play_out(ml.Game(3, rules=WIN), [ml.gambler]), "is for 2 players"),
    ],
)
def test_what_the_rules_forbid_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()

"""The rule for winning, and what lessons 6 and 15 say of it in words."""

from functools import cache

import pytest
from cases import WIN, positions
from figures import lesson_06, lesson_07b, lesson_15, second
from figures.lesson_06 import goals_disagree, points
from figures.lesson_15 import shares, without_the_pass

import memorylib as ml

pytestmark = pytest.mark.slow


@pytest.fixture
def six():
    return lesson_06.lesson()


@pytest.fixture
def fifteen():
    return lesson_15.lesson()


def at(n, k, lead):
    return ml.Position(n, k, (max(lead, 0), max(-lead, 0)))


def best(position):
    return ml.best_moves(position.n, position.k, rules=WIN, score=position.score)


def worst_case(strategy, pairs):
    """The first player's points against the best reply, in floats, with none of the solver."""

    @cache
    def value(n, k, lead, mine, passed=False):
        if n == 0:
            return ended(lead)
        moves = [strategy(at(n, k, lead))] if mine else (2, 1, 0)[: k + 1]
        return min(after(move, n, k, lead, mine, passed) for move in moves)

    def ended(lead):
        return (lead > 0) + (lead == 0) / 2

    def after(move, n, k, lead, mine, passed):
        if move == 0:
            return ended(lead) if passed else value(n, k, lead, not mine, True)
        unseen, gain = 2 * n - k, 1 if mine else -1
        match = k and k * value(n - 1, k - 1, lead + gain, mine)
        if k == n:
            return match / unseen
        if move == 1:
            return (match + (unseen - k) * value(n, k + 1, lead, not mine)) / unseen
        then = value(n - 1, k, lead + gain, mine) + k * value(n - 1, k, lead - gain, not mine)
        if misses := unseen - k - 2:
            then += misses * value(n, k + 2, lead, not mine)
        return (match + (unseen - k) * then / (unseen - 1)) / unseen

    return value(pairs, 0, 0, True)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("strategy", "result"),
    [("posts_rule", "before"), ("one_change", "after_one"), ("rule_for_winning", "after_two")],
)
def test_a_separate_solver_gives_the_same_points(six, strategy, result):
    assert worst_case(six[strategy], 26) == pytest.approx(float(points(six[result])), abs=1e-12)


def test_both_lessons_have_one_rule_which_is_the_posts_with_two_changes(six, fifteen):
    for p in (at(n, k, lead) for n in range(1, 61) for k in range(n + 1) for lead in (-1, 0, 1)):
        move = ml.rule_of_thumb(p.n, p.k)
        if move == 2 and 3 * p.k == 2 * p.n + 1:
            move = 0
        if move == 0 and p.score[0] < p.score[1]:
            move = 2
        assert six["rule_for_winning"](p) == fifteen["follow_the_rule"](p) == move


def test_the_posts_rule_leads_on_average_and_loses_every_stalemate(six):
    before = six["before"]
    assert before.lead > 0 and max(before.leads, key=before.leads.get) == -1
    assert all(mine < theirs for mine, theirs in before.scores if mine + theirs < 26)
    assert round(100 * six["endings"]["for the lead"].wins[1]) in range(43, 48)


def test_one_change_leaves_four_positions_where_a_pass_is_better(six):
    found = six["mistakes"](six["one_change"], 0)
    assert found == [(4, 3), (10, 7), (16, 11), (22, 15)]
    assert {(six["one_change"](at(*each, 0)), best(at(*each, 0))) for each in found} == {(2, (0,))}


@pytest.mark.parametrize("pairs", [16, pytest.param(60, marks=pytest.mark.thorough)])
def test_level_or_behind_the_rule_is_best_but_for_two_small_positions(six, pairs):
    sizes = range(1, pairs + 1)
    places = [(n, k, lead) for n in sizes for k in range(n + 1) for lead in range(-n, 1)]
    wrong = {each for each in places if six["rule_for_winning"](at(*each)) not in best(at(*each))}
    assert wrong == {(n, 1, -behind) for n in (4, 6) for behind in range(3, n + 1)}


def test_ahead_the_rule_is_sometimes_too_careful(six):
    assert (six["rule_for_winning"](at(10, 7, 1)), best(at(10, 7, 1))) == (0, (2,))
    assert "✗ The 2-move is better" in six["check"](10, 7, 1)[0]
    assert all("✓" in six["check"](10, 7, lead)[0] for lead in (0, -1))


def test_behind_a_pass_loses_unless_the_opponent_never_passes():
    for p in positions(14, WIN):
        if p.score[0] < p.score[1] and p.k >= 2:
            assert ml.move_values(p.n, p.k, rules=WIN, score=p.score)[0] == 0
    assert ml.best_reply(ml.gambler, rules=WIN)(ml.Position(5, 4, (0, 1), rules=WIN)) == 0


def test_first_or_second_is_the_same_for_the_win_and_matters_little(fifteen):
    for n in range(2, 61):
        share = ml.value(n, rules=WIN)
        assert (share > 0.5) == (ml.value(n) > 0) == (n == 6 or (n >= 7 and n % 2 == 1))
        assert (abs(share - 0.5) < 0.01) == (n >= 4)
        assert ("Go first" in fifteen["who_starts"](n)[0]) == (share > 0.5)


def test_the_goals_first_disagree_in_one_position_of_six_pairs():
    games = (p for deck in range(1, 7) for p in positions(deck, WIN) if not p.passed)
    assert [(p.n, p.k, p.score) for p in games if goals_disagree(p)] == [(5, 4, (0, 1))]


def test_the_three_pairs_have_the_cases_that_are_drawn():
    cases = ml.explain(3, 1, 2, after_new_card=True, rules=WIN).cases
    assert {c.branch.event: 4 * c.chance for c in cases} == {"lucky": 1, "gift": 1, "miss": 2}
    assert ml.outcomes(3, 1, rules=WIN).draw == 0


def test_the_examples_of_the_rule_have_the_best_moves(fifteen):
    examples = {(7, 3, 0): 1, (9, 3, 0): 1, (7, 6, 0): 0, (7, 6, -1): 2, (5, 4, -1): 2}
    for example, move in examples.items():
        assert (fifteen["follow_the_rule"](at(*example)),) == best(at(*example)) == (move,)


def test_the_sliders_give_the_reason_for_their_move(fifteen):
    for p in (at(n, k, lead) for n in range(2, 21) for k in range(n + 1) for lead in (-1, 0)):
        words = fifteen["why"](p.n, p.k, p.score[1] > 0)
        move = fifteen["follow_the_rule"](p)
        assert (move == 1) == ("even" in words or "exception" in words)
        assert (move == 0) == ("not behind" in words)


def test_the_exception_is_worth_almost_nothing(six):
    def forgetful(p):
        return 2 if (p.n, p.k) == (6, 1) else six["rule_for_winning"](p)

    for pairs in range(6, 15):
        assert worst_case(six["rule_for_winning"], pairs) - worst_case(forgetful, pairs) < 0.001


def test_ahead_you_win_by_answering_a_pass_which_the_rule_alone_does_not_do(fifteen):
    ahead = [p for p in positions(8, WIN) if p.passed and p.score[0] > p.score[1]]
    assert {ml.move_values(p.n, p.k, rules=WIN, score=p.score, passed=True)[0] for p in ahead} == {
        1
    }
    assert any(fifteen["follow_the_rule"](p) for p in ahead)


def test_the_table_for_a_player_whose_limit_is_four_cards():
    rules = ml.Rules(memory=4)
    assert [without_the_pass(ml.Position(9, k, rules=rules)) for k in (2, 3, 4)] == [2, 1, 1]


def test_in_the_game_to_try_the_rule_makes_no_mistake(fifteen):
    for p in positions(6, WIN):
        assert p.passed or fifteen["follow_the_rule"](p) in best(p)


def test_the_chart_has_each_result_and_against_an_expert_you_win_as_often_as_you_lose(fifteen):
    for opponent in ml.gambler, fifteen["expert"]:
        result = shares(fifteen["follow_the_rule"], opponent)
        assert fifteen["results"](opponent) == result._asdict()
    assert 0 <= result.lose - result.win < 0.001


def test_where_the_rule_passes_a_gambles_second_card_is_probably_a_gift(fifteen):
    passes = [(n, k) for n in range(40) for k in range(n) if fifteen["rule"](n, k, False) == 0]
    assert min(second(n, k, "gift") for n, k in passes) > 0.5


def test_without_the_pass_the_rule_still_beats_a_gambler():
    result = shares(without_the_pass, ml.gambler)
    assert result.win > result.lose + 0.1


@pytest.mark.thorough
def test_against_one_more_card_of_memory_you_still_lose_most_games():
    players = [ml.Computer(without_the_pass, 4), ml.Computer(ml.gambler, 5)]
    seen = ml.simulate(12, players=players, games=1500, seed=1)
    assert seen.interval(seen.wins[1])[0] > 0.5


def test_the_head_starts_are_those_of_lesson_7b():
    names = lesson_07b.lesson()
    fair = {pairs: names["fair_head_start"](leads) for pairs, leads in names["decks"].items()}
    assert fair[4] == 1 and fair[12] == 7


def test_in_the_game_to_try_the_rule_loses_about_one_in_three(fifteen):
    result = ml.outcomes(6, players=(fifteen["follow_the_rule"], ml.gambler))
    assert abs(result.wins[1] - 1 / 3) < 0.04 and result.wins[0] > 0.5

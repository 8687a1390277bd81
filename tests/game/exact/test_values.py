import subprocess
import sys

import brute
import numpy as np
import pytest
import sympy
from cases import FORGETFUL, PERFECT_MEMORY, REFERENCE, RULE_SETS, WIN, options, positions
from sympy import Rational as R

import memorylib as ml
from memorylib import Move
from memorylib.common import progress
from memorylib.game.exact import checkpoints
from memorylib.game.exact import fast_tables as tables
from memorylib.game.exact import values as solver


def test_classic_values_match_the_reference():
    for n, row in REFERENCE["classic value, [n][k]"].items():
        assert [ml.value(int(n), k) for k in range(int(n) + 1)] == list(map(R, row))


def test_classic_move_values_match_the_reference():
    for n, row in REFERENCE["classic move values, [n][k]"].items():
        for k, values in enumerate(row):
            assert ml.move_values(int(n), k) == {int(move): R(v) for move, v in values.items()}


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("survivor", ml.SURVIVOR),
        ("toddler", ml.TODDLER),
        ("goal=win", WIN),
        ("memory=3", ml.Rules(memory=3)),
    ],
)
def test_other_games_match_the_reference(name, rules):
    for n, value in REFERENCE[f"{name} value, [n]"].items():
        assert ml.value(int(n), rules=rules) == R(value)


def brute_moves(player, p):
    values = player.moves(*brute.table(p.n, p.k), *p.score, p.passed, 100)
    so_far = p.score[0] - p.score[1] if p.rules.goal == "lead" else 0
    return {move: value - so_far for move, value in values.items()}


@pytest.mark.parametrize("rules", PERFECT_MEMORY, ids=repr)
@pytest.mark.slow
def test_a_brute_force_player_finds_the_same_values(rules):
    player = brute.Player(rules.extra_turn, rules.goal)
    for deck in (3, 4, 5, 6):
        for p in positions(deck, rules):
            assert ml.move_values(p.n, p.k, **options(p)) == brute_moves(player, p), p


@pytest.mark.parametrize("rules", FORGETFUL, ids=repr)
@pytest.mark.slow
def test_a_forgetful_brute_force_player_finds_the_same_values(rules):
    player = brute.Player(rules.extra_turn, memory=rules.memory)
    for p in positions(4, rules):
        values = {m: float(v) for m, v in ml.move_values(p.n, p.k, **options(p)).items()}
        assert values == pytest.approx(brute_moves(player, p), abs=1e-4), p


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
@pytest.mark.slow
def test_the_fast_tables_agree_with_the_branch_list(rules):
    for deck in (15, 16):
        for p in positions(deck, rules):
            assert solver.position_value(p) == max(solver.values_by_move(p).values()), p


@pytest.mark.parametrize("n", [53, 99, 400, 137, 1000])
def test_large_rows_agree_with_the_branch_list_in_any_order(n):
    for k in (0, 1, 2, n // 2, n - 2, n - 1, n):
        assert ml.value(n, k) == max(ml.move_values(n, k).values())


@pytest.mark.parametrize("rules", [WIN, ml.SURVIVOR], ids=repr)
@pytest.mark.slow
def test_scores_at_the_edge_of_a_shared_table_agree_with_the_branch_list(rules):
    for deck in (52, 53, 54):
        for p in positions(deck, rules):
            if 0 in p.score and p.k in (0, 3, p.n - 1):
                assert solver.position_value(p) == max(solver.values_by_move(p).values()), p


@pytest.mark.parametrize("most", [300, pytest.param(1000, marks=pytest.mark.thorough)])
def test_the_published_rule_is_best_with_one_tie(most):
    table, ties = tables.lead_table(True), []
    for n in range(1, most + 1):
        scored = [total + ways for total, ways in zip(*table[n - 1], strict=True)]
        row = [*table[n][0], 0]
        for k in range(1, n):
            match = k * scored[k - 1]
            values = {1: match - row[k + 1], 2: match + (1 - k) * scored[k] - row[k + 2]}
            if k >= 2:
                values[0] = min(0, -max(values.values()))
            assert values[ml.rule_of_thumb(n, k)] == max(values.values()) == row[k]
            ties += [(n, k)] * (list(values.values()).count(row[k]) > 1)
    assert ties == [(4, 3)]


def test_a_known_second_card_is_not_always_safer():
    assert ml.move_values(4, 1) == {1: R(-4, 35), 2: R(4, 35)}
    assert ml.move_values(4, 2) == {0: R(-4, 15), 1: R(4, 15), 2: R(-44, 45)}


def test_the_branches_of_a_gamble_at_three_pairs_two_known():
    found = {branch.event: branch.chance for branch in ml.branches(3, 2, 2)}
    assert found == {"match": R(1, 2), "lucky": R(1, 6), "gift": R(1, 3)}


def test_a_first_pass_hands_over_the_position_and_an_answering_pass_ends_it():
    assert [ml.move_values(5, k)[0] for k in (4, 5)] == [0, -5]
    assert ml.move_values(5, 5, passed=True)[0] == 0


def test_the_leader_may_pass_where_the_other_player_cannot():
    assert ml.move_values(5, 4, rules=WIN, score=(0, 1)) == {0: 0, 1: R(1, 3), 2: R(2, 5)}
    assert ml.move_values(5, 4, rules=WIN, score=(1, 0))[0] == R(3, 5)
    assert ml.value(5, 4, rules=WIN, score=(1, 0), passed=True) == 1


def test_a_finished_game_has_a_value_and_no_moves():
    assert (ml.value(0), ml.move_values(0), ml.best_moves(0)) == (0, {}, ())
    won = {"rules": ml.SURVIVOR, "score": (5, 2)}
    assert (ml.value(3, **won), ml.move_values(3, **won)) == (1, {})
    assert ml.value(3, rules=WIN, score=(0, 900)) == 0


def test_every_number_is_a_sympy_rational():
    numbers = [ml.value(0), ml.value(1), ml.value(2, rules=WIN), *ml.move_values(5, 4).values()]
    assert all(isinstance(number, sympy.Rational) for number in numbers)
    assert ml.best_moves(4, 3) == (Move.ZERO, Move.TWO)


def test_numpy_and_sympy_integers_are_whole_numbers():
    assert ml.value(np.int64(3), sympy.Integer(1)) == R(-1, 5)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: ml.value(3, 4), ValueError, "from 0 to 3"),
        (lambda: ml.value(-1), ValueError, "from 0 to 1,400"),
        (lambda: ml.value(2.5), TypeError, "whole number"),
        (lambda: ml.value("3"), TypeError, "whole number"),
        (lambda: ml.value(True), TypeError, "whole number"),
        (lambda: ml.value(np.True_), TypeError, "whole number"),
        (lambda: ml.value(10**9), ValueError, "from 0 to 1,400"),
        (lambda: ml.value(10**5000), ValueError, "from 0 to 1,400"),
        (lambda: ml.value(151, rules=WIN), ValueError, "from 0 to 150"),
        (lambda: ml.value(201, rules=ml.Rules(memory=3)), ValueError, "from 0 to 200"),
        (lambda: ml.value(8, 4, rules=ml.Rules(memory=3)), ValueError, "memory=3"),
        (lambda: ml.value(8, rules=ml.Rules(goal="win", memory=3)), ValueError, "not solved"),
        (lambda: ml.value(3, rules="survivor"), TypeError, "ml.SURVIVOR"),
        (lambda: ml.value(3, score=(1,)), ValueError, "each of the 2 players"),
        (lambda: ml.value(3, score=(1, -1)), ValueError, "a score"),
        (lambda: ml.value(3, 1, passed=True), ValueError, "two known cards"),
        (lambda: ml.value(3, 2, passed="no"), TypeError, "True or False"),
        (lambda: ml.move_values(3, 3, after_new_card=True), ValueError, "k below n"),
        (lambda: ml.rule_of_thumb(0), ValueError, "no move"),
        (lambda: ml.branches(3, 0, 1), ValueError, r"legal moves are \[2\]"),
        (lambda: ml.Rules(goal="fun"), ValueError, '"lead", "win" or "race"'),
        (lambda: ml.Rules(memory=-1), ValueError, "0 or more"),
        (lambda: ml.Rules(extra_turn="no"), TypeError, "True or False"),
        (lambda: ml.pretty(0.5), TypeError, "exact number"),
    ],
)
def test_a_bad_argument_is_refused_with_what_is_allowed(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_an_interrupt_leaves_no_wrong_value_behind(monkeypatch):
    expected, step, interrupts = ml.value(120, 7), tables._lead_row, [30, 77, 119]

    def interrupted(extra_turn, n, below):
        if n in interrupts:
            interrupts.remove(n)
            raise KeyboardInterrupt
        return step(extra_turn, n, below)

    monkeypatch.setattr(tables, "_lead_row", interrupted)
    tables.lead_table.cache_clear()
    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            ml.value(120, 7)
    assert ml.value(120, 7) == expected


def test_a_large_table_keeps_few_of_its_rows():
    table = checkpoints.Rows(0, lambda n, below: below + n)
    assert [table[n] for n in (1000, 400, 999)] == [500500, 80200, 499500]
    assert len(table._rows) < 100


@pytest.mark.parametrize(
    ("delay", "terminal", "shows"), [(0, True, True), (3600, True, False), (0, False, False)]
)
def test_a_progress_bar_shows_only_after_a_wait_and_never_in_a_file(
    monkeypatch, capsys, delay, terminal, shows
):
    monkeypatch.setattr(progress, "DELAY_SECONDS", delay)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    tables.lead_table.cache_clear()
    ml.value(60)
    assert ("Solving 60 pairs" in "".join(capsys.readouterr())) == shows


def test_a_huge_fraction_displays_shortened():
    shown = ml.pretty(R(10**6000 + 1, 3**12000 * 7))
    for text in (repr(shown), shown._repr_latex_()):
        assert "100000" in text and "000001" in text and "6,001 digits" in text and len(text) < 150
    assert repr(ml.pretty(ml.value(1000))).endswith("≈ −0.000250 (2,860 digits over 2,863)")


@pytest.mark.slow
def test_the_largest_values_can_still_be_printed_in_full():
    n = solver.LEAD_LIMIT
    assert R(str(ml.value(n))) == ml.value(n) and len(str(ml.value(n))) > 8000


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        (
            "import memorylib as ml; ml.value(50); repr(ml.explain(5, 2)._repr_html_())",
            "numpy tqdm matplotlib IPython ipywidgets",
        ),
        ("import memorylib.teacher.printing, memorylib.cli", "IPython ipywidgets"),
        ("from memorylib import show; show.board(); show.drill()", "numpy IPython ipywidgets"),
        ("from memorylib import show; show.board()._repr_mimebundle_()", "matplotlib PIL"),
    ],
)
@pytest.mark.slow
def test_heavy_packages_stay_unloaded(code, absent):
    check = f"{code}; import sys; print(set({absent.split()}) & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"

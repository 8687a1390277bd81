"""Every fast table gives what the definition gives."""

from fractions import Fraction
from functools import cache

import pytest
from cases import FORGETFUL, PERFECT_MEMORY, positions

import memorylib as ml
from memorylib.game.exact import recurrence
from memorylib.game.exact.branches import branch_list, chance_of
from memorylib.game.exact.decks.flips import two_of_each
from memorylib.game.exact.decks.layout_tables import table_for
from memorylib.game.exact.solitaire import mean_turns, turns_taken
from memorylib.game.exact.values import position_value

SMALL = [(n, k) for n in range(1, 13) for k in range(n + 1)]


@pytest.mark.parametrize("rules", PERFECT_MEMORY, ids=str)
def test_the_tables_for_the_lead_and_for_winning(rules):
    for position in (*positions(11, rules), *positions(12, rules)):
        assert position_value(position) == recurrence.value(position), position


@pytest.mark.parametrize("rules", FORGETFUL, ids=str)
def test_the_table_for_a_limited_memory(rules):
    """Here a position can lead back to itself, so the table must solve the recurrence."""
    for p in positions(9, rules):
        moves = [branch_list(p.n, p.k, move, rules) for move in p.legal_moves]
        assert position_value(p) == max(recurrence.move_value(p, m, position_value) for m in moves)


def test_the_table_for_any_deck_with_two_of_each():
    for n, k in SMALL:
        assert table_for(2, True)[two_of_each(n, k)] == recurrence.value(ml.Position(n, k))


def test_the_table_for_one_player():
    @cache
    def turns(n, k):
        branches = branch_list(n, k, ml.Move.TWO, ml.CLASSIC) if n else ()
        return sum(
            (chance_of(b) * (turns_taken(b) + turns(b.n, b.k)) for b in branches), Fraction()
        )

    assert [mean_turns(*place) for place in SMALL] == [turns(*place) for place in SMALL]

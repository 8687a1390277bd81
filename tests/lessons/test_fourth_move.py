"""Lesson 14's argument that no fourth move helps, case by case, against a search of its own."""

from fractions import Fraction
from functools import cache
from statistics import mean

import pytest
from brute import without
from figures.lesson_14 import names

import memorylib as ml

TABLES = [(p, n, k) for p in range(4) for n in range(7) for k in range(n + 1) if p or n]


def cards_of(p, n, k):
    """The known cards and the unseen ones."""
    letters = "ABCDEFGHIJ"[: p + n]
    known = letters[:p] * 2 + letters[p : p + k]
    return known, without(letters * 2, known)


def after(first, second, known, unseen):
    """The value of a turn that is not a pass. Both of its cards are among the known ones."""
    if first == second:
        return 1 + value(without(known, first * 2), unseen)
    return -value(known, unseen)


def second_cards(first, known, unseen):
    """{a known second card, or "?" for an unseen one: its value}. `known` leaves out `first`."""
    found = {card: after(first, card, known + first, unseen) for card in known}
    if unseen:
        found["?"] = mean(after(first, c, known + first + c, without(unseen, c)) for c in unseen)
    return found


@cache
def turns(known, unseen, passed):
    """{a way to start a turn: its value}. Two passes really are played, and end the game."""
    found = {"pair": after("A", "A", known, unseen)} if known.count("A") == 2 else {}
    if unseen:
        best = {c: max(second_cards(c, known, without(unseen, c)).values()) for c in set(unseen)}
        found["unseen"] = mean(best[card] for card in unseen)
        for card in set(known):
            ends = (after(card, c, known + c, without(unseen, c)) for c in unseen)
            found[f"known {card}"] = mean(ends)
    if len(set(known)) >= 2:
        found["pass"] = Fraction(0) if passed else -value(known, unseen, True)
    return found


def value(known, unseen, passed=False):
    # Renaming the pictures changes nothing, and keeps the search small.
    p = sum(known.count(card) == 2 for card in set(known))
    known, unseen = cards_of(p, (len(known) + len(unseen)) // 2 - p, len(known) - 2 * p)
    return max(turns(known, unseen, passed).values(), default=Fraction(0))


@pytest.mark.parametrize("passed", [False, True])
def test_a_table_is_worth_its_known_pairs_plus_its_position(passed):
    for p, n, k in TABLES:
        assert value(*cards_of(p, n, k), passed) == p + ml.value(n, k), (p, n, k)


def test_each_of_the_five_cases_is_worth_what_the_lesson_says():
    for p, n, k in TABLES:
        known, unseen = cards_of(p, n, k)
        found, claim = turns(known, unseen, False), p + ml.value(n, k)
        assert not p or found["pair"] == claim >= 0
        for card in set(known) & set(unseen):
            seconds = second_cards(card, known, without(unseen, card))
            assert seconds.pop(card) == 1 + p + ml.value(n - 1, k - 1) >= 0
            assert all(declined <= 0 for declined in seconds.values())
        if k < n and (k or not p):
            moves = ml.move_values(n, k)
            assert found["unseen"] <= p + max(worth for move, worth in moves.items() if move)
        if n and p and not k:
            assert second_cards(unseen[0], known, unseen[1:])["A"] <= 0 <= claim
        assert all(found[way] <= found["unseen"] for way in found if way.startswith("known"))
        assert "pass" not in found or found["pass"] <= 0 <= claim
        assert not 0 < k == n or found["unseen"] == claim


@pytest.mark.slow
def test_the_lessons_checks_pass():
    lesson = names()
    assert all(lesson["above_minus_one"](k, odd) for k in (0, 1) for odd in (0, 1))
    assert lesson["agree"] == [True] * 260


@pytest.mark.slow
def test_the_check_of_the_fact_fails_for_a_band_that_reaches_below_minus_one(monkeypatch):
    monkeypatch.setitem(names(), "band", lambda n, k, odd, J: (0, n / 700))
    assert not names()["above_minus_one"](0, 0)


def test_with_no_passing_a_known_pair_can_be_bad_for_the_player_who_moves():
    assert ml.Deck("ABCDEFGHI" * 2, known="AABCDEFGH", passing=False).value < 0

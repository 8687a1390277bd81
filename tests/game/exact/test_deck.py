import json
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from sympy import Rational as R

import memorylib as ml
from memorylib.common import progress
from memorylib.game.exact.decks import flips, layout_tables
from memorylib.game.exact.decks.layouts import Kind, count_layouts, layout_of, shapes_within
from tools.bench.decks import plain

REFERENCE = json.loads((Path(__file__).parents[2] / "support/deck_values.json").read_text())
SMALL = ["AAAABB", "AAAABBBB", "AAAAAABB", "AAAABBCC", "AABBCCDD", "AAAAAABBBBCC"]


def without(cards, *taken):
    for card in taken:
        cards = cards.replace(card, "", 1)
    return cards


@cache
def brute(known, unseen, passing=True, alone=False, passed=False):
    """Try each card in turn, then each other card. It shares nothing with the library."""

    def after(cards, rest, first, second):
        cards = "".join(sorted(cards))
        if first == second:
            later = brute(without(cards, first, second), rest, passing, alone)
            return later - 1 if alone else later + 1
        later = brute(cards, rest, passing, alone)
        return later - 1 if alone else -later

    def seconds(cards, rest, first, may_miss):
        for card in without(cards, first):
            if card == first or may_miss:
                yield after(cards, rest, first, card)
        if rest:
            yield sum(after(cards + c, without(rest, c), first, c) for c in rest) / len(rest)

    values = [value for first in known for value in seconds(known, unseen, first, False)]
    if unseen:
        turned = (max(seconds(known + c, without(unseen, c), c, True)) for c in unseen)
        values.append(sum(turned) / len(unseen))
    if passing and not alone and len(set(known)) > 1:
        values.append(Fraction(0) if passed else -brute(known, unseen, passing, alone, True))
    return max(values, default=Fraction(0))


def every_known(cards):
    faces = sorted(set(cards))
    for counts in product(*(range(cards.count(face) + 1) for face in faces)):
        yield "".join(face * count for face, count in zip(faces, counts, strict=True))


@pytest.mark.parametrize("cards", SMALL)
@pytest.mark.parametrize("passing", [True, False])
def test_a_small_deck_agrees_with_trying_every_card(cards, passing):
    for known in every_known(cards):
        deck, unseen = ml.Deck(cards, known, passing), without(cards, *known)
        assert deck.value == brute(known, unseen, passing) == max(deck.choices.values()), deck
        assert deck.mean_turns == -brute(known, unseen, alone=True), deck


def test_the_reference_values_hold():
    fours, alone, banned = REFERENCE.values()
    assert {n: str(ml.Deck.standard(int(n)).value) for n in fours} == fours
    assert {n: str(ml.Deck.standard(int(n)).mean_turns) for n in alone} == alone
    pairs = "AABBCCDDEEFFGGHHIIJJ"
    assert {n: str(ml.Deck(pairs[: 2 * int(n)], passing=False).value) for n in banned} == banned


def test_the_benchmarks_baseline_agrees():
    assert plain(4) == ml.Deck.standard(4).value


@pytest.mark.slow
def test_with_an_ordinary_pack_it_is_better_to_go_second():
    pack = ml.Deck.standard()
    assert len(pack.cards) == 52
    assert (round(float(pack.value), 5), round(float(pack.mean_turns), 4)) == (-0.02138, 39.9172)
    assert [n for n in range(1, 14) if ml.Deck.standard(n).value > 0] == [1, 3, 4, 5, 6, 7, 8]


def test_with_two_of_each_it_is_the_classic_game():
    for n in range(21):
        faces = [str(face) for face in range(n)]
        assert ml.Deck(faces * 2).mean_turns == ml.solitaire(n).mean
        for k in range(n + 1):
            deck, moves = ml.Deck(faces * 2, faces[:k]), ml.move_values(n, k)
            assert deck.value == ml.value(n, k)
            assert deck.choices.get("a pass") == moves.get(0)


@pytest.mark.parametrize(("score", "passing"), [((0, 0), True), ((0, 0), False), ((0,), True)])
def test_the_tables_are_the_values_of_single_flips(score, passing):
    for shape in shapes_within((6, 4, 2)):
        for known in product(*(range(left + 1) for left in shape)) if shape else ():
            layout = layout_of(map(Kind, shape, known))
            now = flips.Situation(layout, score, passing=passing, from_layout_tables=True)
            assert max(flips.options(now).values()) == flips.worth(now)


def test_it_can_pay_to_leave_a_known_pair():
    assert list(ml.Deck("AAAABB", known="AAB").choices.items()) == [
        ("an unseen card first", 3),
        ("taking a known pair (A)", R(5, 3)),
        ("a known card (A), then an unseen one", 1),
        ("a known card (B), then an unseen one", -1),
        ("a pass", -3),
    ]


def test_with_no_passing_it_can_pay_to_decline_a_match():
    matched = flips.Situation(
        flips.two_of_each(9, 7, 1),
        showing=Kind(2, 2),
        fresh=True,
        passing=False,
        from_layout_tables=True,
    )
    values = flips.options(matched)
    assert (values[flips.KNOWN], values[flips.PAIR]) == (R(1, 3), R(-1, 3))


def test_known_cards_are_read_by_the_decks_own_names():
    deck = ml.Deck.standard(known="10 10, K2")
    assert deck.known == ("10", "10", "K", "2")
    assert ml.Deck(["cat", "dog"] * 2, known="cat").value == ml.value(2, 1)
    assert ml.Deck("AAAA BB") == ml.Deck(list("AAAABB"))
    assert ml.Deck("10 10, J J").cards == ("10", "10", "J", "J")
    assert ml.Deck("1010").cards == tuple("1010")
    with pytest.raises(ValueError, match="is 'cat' one card, or several"):
        ml.Deck("cat cat AA")
    assert [repr(deck), repr(ml.Deck("AABB", "A", passing=False))] == [
        "Deck.standard(13, known=['10', '10', 'K', '2'])",
        "Deck('AABB', known='A', passing=False)",
    ]


def test_an_empty_deck_has_nothing_to_do():
    assert (ml.Deck("").value, ml.Deck("").choices, ml.Deck("").mean_turns) == (0, {}, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["AAABB"], "even number of each card; it has 3 of 'A'"),
        (["AABB", "C"], "known has 1 of 'C', but the deck has none"),
        (["AABB", "AAA"], "known has 3 of 'A', but the deck has 2"),
        (["ABCDEFGHIJKLMNOPQ" * 4], "more than 1,000,000 positions"),
        (["".join(face * 2 * n for n, face in enumerate("ABCDEFGHIJKLM", 1))], "1,000,000"),
        ([[str(face) for face in range(101)] * 2], "up to 200 cards; got 202"),
        (["A" * 28], "up to 26 of one picture; got 28"),
        ([52], "cards must be text"),
        (["AABB", 2], "known must be text"),
        (["AABB", "", "no"], "passing must be True or False"),
    ],
)
def test_a_bad_deck_is_refused_with_its_cause_before_any_solving(arguments, cause, monkeypatch):
    monkeypatch.delattr(layout_tables.Table, "solving")
    with pytest.raises((TypeError, ValueError), match=cause):
        ml.Deck(*arguments)


def test_the_pack_has_as_many_positions_as_there_are_ways_to_count_its_kinds():
    assert sum(map(count_layouts, shapes_within((4,) * 13))) == 203_490


def test_solving_shows_progress_and_an_interrupt_leaves_nothing_wrong(monkeypatch):
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0)
    table, deck, shares = layout_tables.Table(False, True), layout_of([Kind(4, 0)] * 5), []
    calls, can_pass = iter(range(10**6)), layout_tables.can_pass

    def interrupting(known):
        if next(calls) in (7, 300, 900):
            raise KeyboardInterrupt
        return can_pass(known)

    monkeypatch.setattr(layout_tables, "can_pass", interrupting)
    with progress.reported_to(lambda task, share: shares.append((task, share))):
        for _ in range(3):
            with pytest.raises(KeyboardInterrupt):
                table[deck]
        assert table[deck] == Fraction(10158166, 195859125)
    assert shares == sorted(shares) and shares[-1][0] == "Solving 20 cards" and shares[-1][1] > 0.8


def test_one_deck_after_another_does_not_fill_the_memory(monkeypatch):
    monkeypatch.setattr(layout_tables, "MOST_LAYOUTS", 100)
    table = layout_tables.Table(False, True)
    paused = table.solving((4, 4, 4, 4))
    while next(paused) < 0.5:
        pass
    assert table[layout_of([Kind(6, 0)])] == 3 and len(table._totals) < 100
    list(paused)
    assert table[layout_of([Kind(4, 0)] * 4)] == Fraction(112276, 2627625)

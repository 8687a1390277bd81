"""What a rule of thumb loses with an ordinary pack, against a perfect player, over every deal.

A rule takes any pair that it knows, and otherwise turns an unseen card. It is asked only whether to
pass, and whether to gamble on the second card. The sums are in floats; nothing is simulated.
"""

from functools import cache

from memorylib.game.exact.decks.layout_tables import table_for
from memorylib.game.exact.decks.layouts import (
    Kind,
    card_counts,
    kinds_in,
    layout_of,
    seeing,
    taking,
)

TIE = 1e-12
PACK = layout_of([Kind(4, 0)] * 13)


def unseen_cards(layout):
    """Yield (chance, the layout after it, its kind then) for each kind of unseen card."""
    unseen = card_counts(layout).unseen
    for kind, pictures in kinds_in(layout).items():
        if kind.unseen:
            yield pictures * kind.unseen / unseen, layout + seeing(kind), kind.one_more


def second_cards(layout, showing):
    """Return {choice: its endings}, each a (chance, whether it matched, the next layout)."""
    choices = {}
    if showing.known >= 2:
        choices["pair"] = [(1, True, layout + taking(showing))]
    if unseen := card_counts(layout).unseen:
        ends = choices["unseen"] = []
        for kind, pictures in kinds_in(layout).items():
            if cards := (pictures - (kind == showing)) * kind.unseen:
                ends.append((cards / unseen, False, layout + seeing(kind)))
        if showing.unseen:
            after = layout + seeing(showing) + taking(showing.one_more)
            ends.append((showing.unseen / unseen, True, after))
    if card_counts(layout).pictures_known >= 2:
        choices["known"] = [(1, False, layout)]
    return choices


@cache
def value(layout):
    return float(table_for(2, True)[layout])


def worth(ends):
    return sum(p * (1 + value(after) if match else -value(after)) for p, match, after in ends)


def first_best(choices):
    worths = [worth(ends) for ends in choices]
    return next(ends for ends, w in zip(choices, worths, strict=True) if w > max(worths) - TIE)


def unseen_first(layout, second):
    turned = unseen_cards(layout)
    return [(p * q, *end) for p, after, kind in turned for q, *end in second(after, kind)]


@cache
def perfect_turn(layout):
    """Return the endings of a best turn, or None for a pass. Among equals, as the computer does."""
    known = [kind for kind in kinds_in(layout) if kind.known]
    plans = [second_cards(layout, kind)["pair"] for kind in known if kind.known >= 2]
    if value(layout) == 0 and card_counts(layout).pictures_known >= 2:
        return next((ends for ends in plans if worth(ends) > -TIE), None)
    if card_counts(layout).unseen:
        plans.append(unseen_first(layout, lambda *now: first_best([*second_cards(*now).values()])))
        plans += [second_cards(layout, kind)["unseen"] for kind in known]
    return first_best(plans)


def loss(gambles, passes=lambda layout: False, ranks=13):
    """Return the pairs by which a rule trails, on average, going first in half of the games."""

    def rule_turn(layout):
        def second(after, kind):
            choices = second_cards(after, kind)
            safe = "known" in choices and not gambles(layout)
            return choices.get("pair") or choices["known" if safe else "unseen"]

        for kind in kinds_in(layout):
            if kind.known >= 2:
                return second_cards(layout, kind)["pair"]
        if card_counts(layout).pictures_known >= 2 and passes(layout):
            return None
        return unseen_first(layout, second)

    @cache
    def lead(layout, by_rule, passed=False):
        if not layout:
            return 0
        ends = rule_turn(layout) if by_rule else perfect_turn(layout)
        if ends is None:
            return 0 if passed else -lead(layout, not by_rule, True)
        return sum(
            p * (1 + lead(after, by_rule) if match else -lead(after, not by_rule))
            for p, match, after in ends
        )

    start = layout_of([Kind(4, 0)] * ranks)
    return (lead(start, False) - lead(start, True)) / 2


@cache
def stalemates(layout):
    """Return the chance that two perfect players end the game by passing."""
    ends = perfect_turn(layout) if layout else []
    return 1 if ends is None else sum(p * stalemates(after) for p, _, after in ends)


@cache
def turns_alone(layout, waits):
    """Return the mean turns of a player who takes a known pair at once, or who `waits`."""

    def second(after, kind):
        choices = second_cards(after, kind)
        return choices.get("pair") or choices["unseen"]

    lying = [kind for kind in kinds_in(layout) if kind.known >= 2]
    if not card_counts(layout).unseen:
        return card_counts(layout).pairs
    if lying and not waits:
        return 1 + turns_alone(layout + taking(lying[0]), waits)
    return 1 + sum(p * turns_alone(after, waits) for p, _, after in unseen_first(layout, second))

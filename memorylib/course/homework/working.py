"""A position and the working of its moves, in the words of the examples and the keys."""

from collections.abc import Iterable, Mapping
from typing import Any

from ...common.notation import counted, fraction
from ...game.exact.values import value
from ...game.explanations.derivation import Case, Derivation
from ...game.explanations.wording import in_full
from ...game.rules import Move
from .parts import Block, Place, TextTable

# {event: (its name, the second card)}
AFTER_A_NEW_CARD = {
    "lucky": ("Lucky match", "matches the first"),
    "gift": ("Gift", "matches a known card"),
    "miss": ("Miss", "is new too"),
}
NEXT = {
    "match": "You take the pair, and move again at {}.",
    "lucky": "You take the pair, and move again at {}.",
    "gift": "Your opponent takes that pair, and moves at {}.",
    "miss": "Your opponent moves at {}.",
    "safe": "Your opponent moves at {}.",
}


def situation(steps: Derivation) -> str:
    """Return what is on the table, in words."""
    n, k = steps.position.n, steps.position.k
    first = f"Your first card is new: {steps.faces[k]}." if steps.after_new_card else ""
    table = f"({n}, {k}): {counted(n, 'pair')}, {counted(k, 'known card')}."
    return f"{table} {first or 'You have turned no card yet.'}"


def cards(steps: Derivation) -> str:
    """Return what is on the table, as `pictures.cards` spells it."""
    n, k = steps.position.n, steps.position.k
    showing = steps.faces[k] if steps.after_new_card else ""
    groups = "".join(steps.faces[:k]).lower(), showing, "?" * (2 * n - k - len(showing))
    return " ".join(filter(None, groups))


def givens(places: Iterable[Place], values: Mapping[Place, Any] | None = None) -> str:
    """Return the values of some positions in words. They are for best play, unless given."""
    values = values or {place: value(*place) for place in places}
    told = (f"{place} is worth {fraction(values[place])}" for place in places)
    return f"For the player who moves there, {'; '.join(told)}."


def _happens(steps: Derivation, case: Case) -> str:
    event = case.branch.event
    if event == "match":
        return "Match: the first card matches a known card."
    if event == "safe":
        return "New card: you play safe."
    first = "" if steps.after_new_card else "the first card is new, and "
    name, second = AFTER_A_NEW_CARD[event]
    return f"{name}: {first}the second card {second}."


def _in_order(steps: Derivation) -> list[Case]:
    return sorted(steps.cases, key=lambda case: list(NEXT).index(case.branch.event))


def chances(steps: Derivation) -> TextTable:
    """Return a move's cases, with their chances."""
    rows = (
        (_happens(steps, case), in_full(case.counting, case.chance)) for case in _in_order(steps)
    )
    return TextTable((f"Case of the {steps.move.label}", "Chance"), tuple(rows))


def added_up(terms: Iterable[tuple[Any, Any]]) -> str:
    """Return "(1/3)(2) + (2/3)(−2) = −2/3" for some (chance, value)."""
    terms = list(terms)
    written = " + ".join(f"({fraction(chance)})({fraction(each)})" for chance, each in terms)
    return f"{written} = {fraction(sum(chance * each for chance, each in terms))}"


def worked(steps: Derivation) -> tuple[Block, ...]:
    """Return a move's cases with their chances and values, and then the value of the move."""
    total = fraction(steps.value)
    if steps.move == Move.ZERO:
        if steps.value == 0:
            return (
                "No other move is worth more than 0. So if you pass, your opponent passes too, "
                "and the game ends. The value of the pass is 0.",
            )
        return (
            "If you pass, your opponent plays the best other move, which is worth "
            f"{fraction(-steps.value)} to your opponent. So the value of the pass is {total}.",
        )
    cases, (headings, rows) = _in_order(steps), chances(steps)
    if len(cases) == 1:
        return (
            f"After the 1-move, your opponent moves at {cases[0].branch.n, cases[0].branch.k}, "
            f"which is worth {fraction(-steps.value)} to your opponent. So the value of the 1-move "
            f"is {total}.",
        )
    rows = tuple(
        (
            f"{words} {NEXT[case.branch.event].format((case.branch.n, case.branch.k))}",
            chance,
            in_full(case.working, case.worth),
        )
        for case, (words, chance) in zip(cases, rows, strict=True)
    )
    table = TextTable((*headings, "Value for you"), rows)
    terms = added_up((case.chance, case.worth) for case in cases)
    return table, f"The value of the {steps.move.label} is the sum of chance × value: {terms}."

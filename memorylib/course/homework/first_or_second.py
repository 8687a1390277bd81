"""Level 5: first or second. The answers come from the solver, and the estimate from lesson 4."""

from fractions import Fraction as F
from typing import Any

from ...common.notation import MINUS, decimal, fraction
from ...game.exact.strategies.basic import gambler
from ...game.exact.strategies.outcomes import outcomes
from ...game.exact.values import value
from ...game.explanations.derivation import explain
from ..answers.kinds import LEAD, PAIRS
from .one_turn import EVEN, NO_PAIR
from .parts import Ask, Block, Example, Note, Part, Place, TextTable, number, one_of
from .working import added_up, givens

# (pairs, whether both always gamble). Larger decks have fractions too large to add by hand.
BY_HAND = [(3, False), (4, False), (5, False), (4, True)]
GAMBLERS = (
    "In this game, both players always play the 2-move, even where another move is better. "
    "So the values here are for such players, and not for best play."
)
RULE = (
    Note(
        "Rule",
        "If both players play their best, go first with 1 pair, with 6 pairs, or with an odd "
        "number of pairs from 7 up. With any other deck, go second.",
    ),
    Note(
        "Estimate",
        "For a large deck of n pairs, the value for the first player is about 1/(4n + 2) if n is "
        "odd, and about −1/(4n − 2) if n is even.",
    ),
)


def _values(n: int, gamble: bool) -> dict[Place, Any]:
    """Return the values of the positions after a lucky match and after a miss, in that order."""
    return {
        place: outcomes(*place, players=(gambler, gambler)).lead if gamble else value(*place)
        for place in ((n - 1, 0), (n, 2))
    }


def _cases(n: int, gamble: bool) -> list[tuple[Any, Any]]:
    """Return the chance of a lucky match and of a miss, each with its value."""
    chance = {case.branch.event: case.chance for case in explain(n).cases}
    after_match, after_miss = _values(n, gamble).values()
    return [(chance["lucky"], 1 + after_match), (chance["miss"], -after_miss)]


def _first_turn(n: int, gamble: bool) -> tuple[Block, ...]:
    """Return the working of the first turn of a game."""
    (lucky, gained), (miss, lost) = cases = _cases(n, gamble)
    later = fraction(gained - 1)
    rows = (
        (
            "Lucky match: the second card matches the first. The first player takes the pair, "
            f"and moves again at ({n - 1}, 0).",
            fraction(lucky),
            f"1 + {f'({later})' if gained < 1 else later} = {fraction(gained)}",
        ),
        (
            f"Miss: the two cards are different. The second player moves at ({n}, 2).",
            fraction(miss),
            fraction(lost),
        ),
    )
    total = sum(chance * each for chance, each in cases)
    return (
        TextTable(("Case of the first turn", "Chance", "Value for the first player"), rows),
        f"The value for the first player is the sum of chance × value: {added_up(cases)}.",
        f"So the value for the second player is {fraction(-total)}, and it is better to go "
        f"{'first' if total > 0 else 'second'}.",
    )


def small_deck(n: int, gamble: bool, place: str) -> Part:
    """Ask for the value of a small deck, for the player in one place in the order."""
    values, sign = _values(n, gamble), 1 if place == "first" else -1
    (lucky, gained), (miss, lost) = _cases(n, gamble)
    first = lucky * gained + miss * lost
    theirs = "After a miss, the second player moves. Change the sign for the first player."
    miss_mistakes = [
        (-lost, theirs),
        (0, "Nobody takes a pair, but the next position has a value too."),
        (miss * lost, "You multiplied by the chance. Give only the value of the case."),
        (lost - 1, "You subtracted a pair, but after a miss nobody takes a pair."),
    ]
    face_up = "Check the chance of a lucky match. After the first card, count the unseen cards."
    mistakes = [
        (-first, "That is the value for your opponent. Do you go first or second?"),
        (lucky * gained - miss * lost, theirs),
        (first - lucky, NO_PAIR),
        ((gained + lost) / 2, EVEN),
        *((p * gained + (1 - p) * lost, face_up) for p in (F(1, 2 * n), F(1, n))),
    ]
    swap = {
        "yes": "Your value is above 0. After the change, your opponent would have that value.",
        "no": "Your value is below 0. After the change, your value would be above 0.",
    }
    like = "second-with-four"
    asks = (
        Ask(
            "miss-value",
            "Suppose that the first turn is a miss. What is the value of that case for the first "
            "player?",
            *number(LEAD, lost, miss_mistakes),
            "After a miss, who moves, and in which position?",
            like,
        ),
        Ask(
            "your-value",
            "No card is turned yet. What is the value of the game for you?",
            *number(LEAD, sign * first, [(sign * wrong, reply) for wrong, reply in mistakes]),
            "Find the value for the first player. If you go second, change its sign.",
            like,
        ),
        Ask(
            "swap",
            "Your opponent asks to change who goes first. Should you agree?",
            *one_of("yes" if sign * first < 0 else "no", swap),
            "Is the value of the game for you above 0 or below 0?",
            like,
        ),
    )
    where = ", where both always gamble" if gamble else ""
    return Part(
        f"A new game with {n} pairs{where}. You go {place}.",
        asks,
        _first_turn(n, gamble),
        (f"{GAMBLERS if gamble else 'Both players play their best.'} {givens(values, values)}",),
        "?" * 2 * n,
        (n, 0),
        tuple(values),
    )


def _better(n: int) -> str:
    return "second" if value(n) < 0 else "first"


def _estimate(n: int) -> F:
    return F(1, 4 * n + 2) if n % 2 else F(-1, 4 * n - 2)


def _estimated(n: int) -> str:
    """Return the working of the rule and the estimate for a large deck."""
    formula = f"1/(4 × {n} + 2)" if n % 2 else f"{MINUS}1/(4 × {n} {MINUS} 2)"
    return (
        f"{2 * n} cards are {n} pairs. {n} is {'odd' if n % 2 else 'even'}, so go {_better(n)}. "
        f"The value for the first player is about {formula} = {fraction(_estimate(n))}."
    )


def large_deck(n: int) -> Part:
    """Ask who should start with a large deck, which is told in cards, and how much it matters."""
    estimate, sign = _estimate(n), 1 if n % 2 else -1
    in_cards = "You used the number of cards. The letter n counts pairs."
    other = "You used the wrong one of the two estimates. Is n odd or even?"
    mistakes = [
        (F(1, 8 * n + 2), in_cards),
        (F(-1, 8 * n - 2), in_cards),
        (F(-sign, 4 * n - 2 * sign), other),
        (F(sign, 4 * n - 2 * sign), other),
        (-estimate, "That is the value for the second player. Change its sign."),
        (F(sign, 4 * n), "You left out the + 2 or the − 2 of the estimate."),
    ]
    replies = {
        "first": "Going first is not always better. Is the number of pairs odd or even?",
        "second": "The number of cards is always even. Is the number of pairs odd or even?",
    }
    like = "estimate-fifteen"
    asks = (
        Ask(
            "first-or-second",
            "Should you go first or second?",
            *one_of(_better(n), replies),
            "How many pairs are there? Then use the rule.",
            like,
        ),
        Ask(
            "estimate",
            "What does the estimate give as the value for the first player?",
            *number(LEAD, estimate, mistakes),
            "Count the pairs. Is that number odd or even?",
            like,
        ),
        Ask(
            "does-it-matter",
            "A friend says: “With this deck, it is very important who starts.” Is your friend "
            "right? Say why, with a number.",
            None,
            f"No. The value for the {_better(n)} player is only about {abs(estimate)}. "
            f"That is 1 pair in {estimate.denominator} games.",
            "About how many games does it take to gain 1 pair?",
            like,
        ),
    )
    return Part(
        f"A new game with {2 * n} cards. Both players play their best.",
        asks,
        (f"{_estimated(n)} The exact value, rounded, is {decimal(value(n))}.",),
        place=(n, 0),
    )


def four_decks(small: int, *large: int) -> Part:
    """Ask for the best deck for the player that the first of the `large` decks is good for."""
    decks, place = sorted((small, *large)), _better(large[0])
    sign = 1 if place == "first" else -1
    best = max(decks, key=lambda n: sign * value(n))

    def reply(n: int) -> str:
        if _better(n) == place:
            return "That deck is good for you, but a smaller deck has a larger value for you."
        if n == small:
            return "Odd and even decide only from 7 pairs up. Read the rule for the small decks."
        return "That deck is good for your opponent. Is the number of pairs odd or even?"

    ask = Ask(
        "best-deck",
        "Which deck has the largest value for you? Give its number of pairs.",
        *number(PAIRS, best, [(n, reply(n)) for n in decks]),
        "Use the rule to find the decks that are good for you. Then compare their estimates.",
        "best-deck-to-start",
    )
    rows = (
        ("It is better to go", *map(_better, decks)),
        (
            "Estimate for you",
            *("none" if n == small else fraction(sign * _estimate(n)) for n in decks),
        ),
        ("Exact value for you, rounded", *(decimal(sign * value(n)) for n in decks)),
    )
    listed = f"{', '.join(map(str, decks[:-1]))} or {decks[-1]}"
    return Part(
        f"You must go {place}, but you choose the deck: {listed} pairs.",
        (ask,),
        (TextTable(("Pairs", *map(str, decks)), rows),),
        ("Both players play their best.",),
    )


def families() -> tuple[list[Part], ...]:
    """Return, for each part of a sheet, all that it may be."""
    # One small deck breaks the pattern of odd and even. Two decks are good for the student, and
    # are far enough apart for the estimate to rank them as the exact values do.
    choices = [
        four_decks(small, n, n + 8, n + other)
        for n in range(8, 20)
        for small in ((3, 5) if n % 2 else (6,))
        for other in (-1, 3)
    ]
    return (
        [small_deck(n, gamble, place) for n, gamble in BY_HAND for place in ("first", "second")],
        [large_deck(n) for n in range(20, 46)],
        choices,
    )


def examples() -> dict[str, tuple[Example, ...]]:
    """Return what stands above each part."""
    n, deck = 2, 50
    values = _values(n, False)
    start = (
        f"{givens(values)} Add such a value if the first player moves there. Subtract it if the "
        f"second player moves there. After the first card, {2 * n - 1} cards are unseen, and 1 of "
        "them matches the first card."
    )
    small = Example(
        f"Example. A new game with {n} pairs.", (start, *_first_turn(n, False)), "?" * 2 * n
    )
    large = Example(f"Example. A new game with {2 * deck} cards.", (_estimated(deck),))
    return {"A": (small,), "B": (Example("The rule for every deck.", RULE), large)}

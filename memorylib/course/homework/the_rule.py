"""Level 4: find the rule for the best move, and use it. The answers come from the solver."""

from dataclasses import replace

from ...common.notation import MINUS, fraction
from ...game.exact.published_rule import EVEN, MANY_KNOWN, clause_for, pass_sides
from ...game.exact.values import best_moves, move_values
from ...game.explanations.derivation import explain
from ...game.rules import Move
from ..answers.kinds import CARDS, PAIRS
from .definitions import MOVES
from .one_turn import example_on, largest, part_on, value_of_move, which_move
from .parts import Ask, Example, Note, Part, TextTable, number, one_of, reached
from .working import givens, worked

# The 1-move has a small fraction in each. It is the better move in the first six.
BY_HAND = [(4, 2), (5, 1), (6, 4), (7, 5), (8, 6), (9, 7), (4, 1), (4, 3), (5, 2), (6, 3)]
# With 10 or 16 pairs, two moves look the same to two decimal places.
TABLE_DECKS, COLUMNS = (9, 11, 12, 13, 14, 15, 17, 18, 19, 20), 6
ALSO_CALLED = {Move.TWO: "gamble", Move.ONE: "play safe", Move.ZERO: "two known cards"}
BOX = 36  # pairs
IS_EVEN = "Here n + k is even. Use the first line of the rule that fits."
IS_ODD = "The 1-move is for an even n + k. Here n + k is odd."
TOO_FEW = "Here n + k is odd, but too few cards are known for a pass. Compare 3k with 2(n + 1)."
ENOUGH = "Here n + k is odd, but you left out the test for a pass. Compare 3k with 2(n + 1)."
RULE = (
    Note("Line 1", "If no card is known, play the 2-move."),
    Note("Line 2", "If n + k is even, or the position is (6, 1), play the 1-move."),
    Note("Line 3", "If 3k is at least 2(n + 1), pass. (This is the same as k ≥ 2(n + 1)/3.)"),
    Note("Line 4", "In all other positions, play the 2-move."),
)


def _best(n: int, k: int) -> Move:
    (best,) = best_moves(n, k)
    return best


def _first_pass(n: int) -> int:
    return next(k for k in range(n) if _best(n, k) == Move.ZERO)


def working_of_rule(n: int, k: int) -> str:
    """Return the rule's working, for a position with a known card that is not its exception."""
    clause, (known, needed) = clause_for(n, k), pass_sides(n, k)
    start, end = f"n + k = {n + k}", f"So the {clause.move.label} is best."
    if clause is EVEN:
        return f"{start} is even. {end}"
    compared = "at least" if clause is MANY_KNOWN else "less than"
    return f"{start} is odd, and 3k = {known} is {compared} 2(n + 1) = {needed}. {end}"


def _around_first_pass(n: int) -> list[Note]:
    first = _first_pass(n)
    return [Note(f"({n}, {k})", working_of_rule(n, k)) for k in range(first - 2, first + 1)]


def _gamble_told(n: int, k: int) -> str:
    return f"The 2-move is worth {fraction(move_values(n, k)[Move.TWO])}."


def by_hand(n: int, k: int) -> Part:
    """Ask for the value of the 1-move, and whether it beats the 2-move, whose value is told."""
    steps, like = explain(n, k, 1), "one-move-at-five-three"
    values = {move: move_values(n, k)[move] for move in (Move.ONE, Move.TWO)}
    asks = (
        value_of_move(steps, "one-move-value", like),
        which_move("better-move", values, False, like),
    )
    part = part_on((steps,), asks, reached(steps))
    told = f"{givens(part.given)} {_gamble_told(n, k)}"
    return replace(part, told=(told,))


def in_a_table(n: int, last: int) -> Part:
    """Ask for the pattern in a table of the moves' values, whose last column has k = `last`."""
    known, first = range(last - COLUMNS + 1, last + 1), _first_pass(n)
    places = tuple(f"({n}, {k})" for k in known)

    def row(move: Move) -> tuple[str, ...]:
        values = (f"{float(move_values(n, k)[move]):.2f}".replace("-", MINUS) for k in known)
        return f"{move.label} ({ALSO_CALLED[move]})", *values

    (odd,) = {k % 2 for k in known if _best(n, k) == Move.ONE}
    other_columns = "In those columns another move has a larger value than the 1-move."
    mistakes = [
        (first - 1, "In that column the 1-move has the largest value."),
        (first - 2, "In that column the 2-move is still above 0, so it is better than the pass."),
        (first + 2, "The pass is best there, but it is also best at a smaller k."),
        (n, "That is n. The second number of a position is k."),
    ]
    hint = "Find the largest value in each column. A value of 0 is larger than a negative value."
    like = "first-pass-of-a-pack"
    asks = (
        Ask(
            "table-first-pass",
            "What is the smallest k in the table at which the pass is best?",
            *number(CARDS, first, mistakes),
            hint,
            like,
        ),
        Ask(
            "table-odd-or-even",
            "Where the 1-move is best, is k odd or even?",
            *one_of("odd" if odd else "even", dict.fromkeys(("odd", "even"), other_columns)),
            hint,
            "move-at-ten-five",
        ),
        Ask(
            "table-pattern",
            "Work out n + k for each column. How does n + k tell you when the 1-move is best?",
            None,
            "The 1-move is best where n + k is even.",
            "Write down n + k for the columns where the 1-move is best. Then for the others.",
            "move-at-ten-five",
        ),
    )
    best = "Best move", *(_best(n, k).label for k in known)
    return Part(
        f"Find the rule, with {n} pairs and from {known[0]} to {last} known cards.",
        asks,
        (TextTable(("Position", *places), (best, ("n + k", *(str(n + k) for k in known)))),),
        (
            "The table gives the value of each move, rounded. Find the best move in each column.",
            TextTable(("Position (n, k)", *places), tuple(map(row, reversed(Move)))),
        ),
    )


def _move_by_rule(name: str, n: int, k: int) -> Ask:
    best = _best(n, k)
    replies = {Move.ZERO: TOO_FEW, Move.ONE: IS_ODD, Move.TWO: ENOUGH}
    options = {f"the {m.label}": IS_EVEN if best == Move.ONE else r for m, r in replies.items()}
    return Ask(
        name,
        "Which move is best?",
        *one_of(f"the {best.label}", options),
        "Is n + k even? If not, compare 3k with 2(n + 1).",
        "move-at-ten-five",
    )


def in_a_position(n: int, k: int) -> Part:
    """Ask for the best move, and for the first pass with as many pairs."""
    first = _first_pass(n)
    mistakes = [
        (first - 1, "There n + k is even, so the 1-move is best. A pass needs an odd n + k."),
        (first + 1, "There n + k is even, so the 1-move is best. A pass needs an odd n + k."),
        (first - 2, "There n + k is odd, but 3k is still less than 2(n + 1)."),
        (first + 2, "The pass is best there, but it is also best at a smaller k."),
    ]
    smallest = Ask(
        "first-pass",
        "With the same number of pairs, what is the smallest k at which the pass is best?",
        *number(CARDS, first, mistakes),
        "Find the smallest k for which 3k is at least 2(n + 1). Is n + k odd there?",
        "first-pass-of-a-pack",
    )
    working = dict.fromkeys([Note(f"({n}, {k})", working_of_rule(n, k)), *_around_first_pass(n)])
    return Part(
        f"({n}, {k}): {n} pairs, {k} known cards. Use the rule.",
        (_move_by_rule("rule-move", n, k), smallest),
        tuple(working),
        place=(n, k),
    )


def in_a_game(n: int, k: int) -> Part:
    """Ask for the position of a game that is told in cards, and for its best move."""
    taken = BOX - n
    mistakes = [
        (2 * n, "That is the number of cards on the table. The letter n counts pairs."),
        (BOX, "That is the number of pairs at the start. Subtract the pairs that were taken."),
        (2 * BOX - taken, "You subtracted pairs from cards. First change the cards into pairs."),
        (n - k, "You left out the pairs that have a known card. They are still on the table."),
    ]
    move = _move_by_rule("game-move", n, k)
    asks = (
        Ask(
            "game-pairs",
            "What is n, the number of pairs on the table?",
            *number(PAIRS, n, mistakes),
            "How many pairs were there at the start?",
            move.like,
            f"{2 * BOX} ÷ 2 {MINUS} {taken} = ",
        ),
        move,
        replace(
            move,
            name="game-why",
            words="Say why. Give the numbers that you used.",
            exercise=None,
            answer=working_of_rule(n, k),
        ),
    )
    words = f"A game began with {2 * BOX} cards. {taken} pairs are taken, and {k} cards are known."
    return Part(words, asks, (), place=(n, k))


def families() -> tuple[list[Part], ...]:
    """Return, for each part of a sheet, all that it may be."""

    def near_first_pass(decks: range) -> list[tuple[int, int]]:
        return [(n, _first_pass(n) + more) for n in decks for more in range(-4, 3)]

    ends = [(n, _first_pass(n) + more) for n in TABLE_DECKS for more in range(4)]
    return (
        [by_hand(n, k) for n, k in BY_HAND],
        [in_a_table(n, last) for n, last in ends if last < n],
        [in_a_position(n, k) for n, k in near_first_pass(range(31, 46))],
        [in_a_game(n, k) for n, k in near_first_pass(range(21, 31))],
    )


def examples() -> dict[str, tuple[Example, ...]]:
    """Return what stands above each part. The rule comes after the parts that find it."""
    (n, k), deck = (3, 1), 50
    steps = explain(n, k, 1)
    by_cases = example_on(
        steps,
        f"{givens(reached(steps))} {_gamble_told(n, k)}",
        Note(Move.ONE.label, MOVES[Move.ONE]),
        *worked(steps),
        largest(move_values(n, k)),
    )
    rule = Example("The rule: use the first line that fits.", RULE)
    last = f"So with {deck} pairs, the smallest k for a pass is {_first_pass(deck)}."
    by_rule = Example(
        f"Example. Three positions with {deck} pairs.", (*_around_first_pass(deck), last)
    )
    return {"A": (by_cases,), "C": (rule, by_rule)}

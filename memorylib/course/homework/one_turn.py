"""Levels 1 to 3: the chances and values of one turn. Every number comes from `explain`."""

from dataclasses import replace
from fractions import Fraction as F
from typing import Any

from ...common.notation import fraction
from ...game.exact.values import move_values, value
from ...game.explanations.derivation import Case, Derivation, explain
from ...game.rules import Move
from ..answers.kinds import CHANCE, LEAD
from .definitions import MOVES, SECOND_CARDS
from .parts import Ask, Block, Example, Note, Part, Place, number, one_of, reached
from .working import added_up, cards, chances, givens, situation, worked

SHOWING = "You counted the card that is face up. That card is no longer unseen."
KNOWN = "You counted the known cards too. Count only the unseen cards."
PAIRS = "You counted pairs. Count the unseen cards."
EVEN = "You gave every case the same chance. Count the cards that lead to each case."
THEIRS = "You added a value that is for your opponent. If your opponent moves next, subtract it."
NO_PAIR = "You left out the pair that is taken: +1 if you take it, or −1 if your opponent does."
BOTH_PASS = (
    "Where no other move is worth more than 0, your opponent passes too. Then the game ends, and "
    "the pass is worth 0."
)
WRONG_MOVES = {
    Move.ZERO: "A pass is not always worth 0. After it, your opponent may play a good move.",
    Move.ONE: "The 1-move is not always better. Look at the position that your opponent gets.",
    Move.TWO: "The 2-move can win a pair, but a gift or a miss can help your opponent more.",
}


def part_on(moves: tuple[Derivation, ...], asks: tuple[Ask, ...], given: tuple[Place, ...]) -> Part:
    """Return questions on a position. With no values `given`, its working has only chances."""
    steps = moves[0]
    working = tuple(b for move in reversed(moves) for b in worked(move)) if given else ()
    return Part(
        situation(steps),
        asks,
        working or (chances(steps),),
        (givens(given),) if given else (),
        cards(steps),
        (steps.position.n, steps.position.k),
        given,
    )


def _cases(steps: Derivation) -> dict[str, Case]:
    return {case.branch.event: case for case in steps.cases}


def second_card_chances(n: int, k: int) -> Part:
    """Ask for the chances of the second card."""
    steps, unseen = explain(n, k, 2, after_new_card=True), 2 * n - k
    cases = _cases(steps)

    def ask(event: str, words: str, ways: int, *more: tuple[Any, str]) -> Ask:
        mistakes = [
            (F(ways, unseen), SHOWING),
            (F(ways, 2 * n - 1), KNOWN),
            (F(ways, n), PAIRS),
            *more,
            (F(1, 3), EVEN),
        ]
        return Ask(
            f"{event}-chance",
            f"You turn an unseen second card. What is the chance that it is {words}?",
            *number(CHANCE, cases[event].chance, mistakes),
            "How many cards are still unseen, and how many of them give this case?",
            "first-turn-match" if event == "lucky" else "second-card-gift",
        )

    one = F(1, unseen - 1), "You counted only one gift. The partner of each known card is a gift."
    return part_on((steps,), (ask("lucky", "a lucky match", 1), ask("gift", "a gift", k, one)), ())


def whole_turn_chances(n: int, k: int) -> Part:
    """Ask for chances that begin before the first card."""
    steps, unseen = explain(n, k, 2), 2 * n - k
    chance = {event: case.chance for event, case in _cases(steps).items()}
    new, second = (F(*draw) for draw in _cases(steps)["miss"].branch.draws)
    first_card = [
        (F(k, 2 * n), KNOWN),
        (F(k, n), PAIRS),
        (F(1, unseen), "You counted only one card. Each known card has an unseen partner."),
        (F(1, 2), EVEN),
    ]
    miss = [
        (second, "That is for the second card only. Multiply by the chance of a new first card."),
        (new + second, "You added the chances of the two cards. Both must happen, so multiply."),
        (new * new, "You used the same chance twice. Count again for the second card."),
        (new * F(unseen - k - 1, unseen - 1), "You counted the first card’s partner as a miss."),
        (new * F(unseen - k - 2, unseen), SHOWING),
    ]
    pair = [
        (chance["match"], "You left out the lucky match, which also gives you a pair."),
        (F(k, unseen) + F(1, unseen - 1), "You forgot that a lucky match needs a new first card."),
        (1 - chance["miss"], "You counted the gift, but your opponent takes that pair."),
        (chance["match"] * chance["lucky"], "You multiplied two different cases. Add them."),
    ]
    asks = (
        Ask(
            "match-chance",
            "You turn an unseen card. What is the chance that it matches a known card?",
            *number(CHANCE, chance["match"], first_card),
            "Each known card has one partner among the unseen cards.",
            "first-card-matches",
        ),
        Ask(
            "miss-chance",
            "You play the 2-move. What is the chance of a new first card and then a miss?",
            *number(CHANCE, chance["miss"], miss),
            "Find the chance of a new first card. Then count again for the second, and multiply.",
            "second-card-gift",
        ),
        Ask(
            "pair-chance",
            "You play the 2-move. What is the chance that your two cards give you a pair?",
            *number(CHANCE, chance["match"] + chance["lucky"], pair),
            "There are two ways: the first card matches, or it is new and the second is lucky.",
            "second-card-gift",
            f"{chance['match']} + {chance['lucky']} = ",
        ),
    )
    return part_on((steps,), asks, ())


def _points(case: Case) -> int:
    return case.branch.points[0] - case.branch.points[1]


def case_values(n: int, k: int) -> Part:
    """Ask for the value of a lucky match and of a gift."""
    steps, later = explain(n, k, 2, after_new_card=True), value(n - 1, k)
    lucky, gift = _cases(steps)["lucky"], _cases(steps)["gift"]
    only = "You counted only the pair. The next position has a value too."
    again = "You subtracted the next value. After a match you move again, so add it."
    hint = "Who takes a pair? And who moves next, in which position?"
    asks = (
        Ask(
            "lucky-worth",
            "Suppose that your second card is a lucky match. "
            "What is the value of that case for you?",
            *number(LEAD, lucky.worth, [(1, only), (later, NO_PAIR), (1 - later, again)]),
            hint,
            "two-move-after-card",
        ),
        Ask(
            "gift-worth",
            "Suppose that your second card is a gift. What is the value of that case for you?",
            *number(LEAD, gift.worth, [(-1, only), (-later, NO_PAIR), (later - 1, THEIRS)]),
            hint,
            "two-move-after-card",
        ),
    )
    return part_on((steps,), asks, ((n - 1, k),))


def value_of_move(steps: Derivation, name: str, like: str = "two-move-after-card") -> Ask:
    """Ask for the value of the 1-move or the 2-move."""
    cases, (n, k) = steps.cases, (steps.position.n, steps.position.k)

    def unturned(case: Case) -> Any:
        later = case.worth - _points(case)
        return _points(case) + (-later if case.branch.seats % 2 else later)

    mistakes = [
        (sum(case.chance * unturned(case) for case in cases), THEIRS),
        (sum(case.chance * (case.worth - _points(case)) for case in cases), NO_PAIR),
        (
            sum(case.chance * _points(case) for case in cases),
            "You counted only this turn’s pair. The next position has a value too.",
        ),
        (sum(case.worth for case in cases) / len(cases), EVEN),
        (
            sum(case.worth for case in cases),
            "You added the values of the cases. First multiply each by its chance.",
        ),
        (
            move_values(n, k, after_new_card=not steps.after_new_card)[steps.move],
            "That is the value before the first card. Here your first card is already new."
            if steps.after_new_card
            else "That is the value after a new first card. Here you have turned no card yet.",
        ),
    ]
    return Ask(
        name,
        f"What is the value of the {steps.move.label}{' now' if steps.after_new_card else ''}?",
        *number(LEAD, steps.value, mistakes),
        "List the cases. Multiply the chance of each case by its value, and add the results.",
        like,
    )


def _name(n: int, k: int, after_new_card: bool) -> str:
    if not after_new_card:
        return "whole-turn"
    return "last-new-card" if k + 1 == n else "new-card"


def gamble_value(n: int, k: int, after_new_card: bool) -> Part:
    """Ask for the value of the 2-move."""
    steps = explain(n, k, 2, after_new_card=after_new_card)
    ask = value_of_move(steps, f"{_name(n, k, after_new_card)}-worth")
    return part_on((steps,), (ask,), reached(steps))


def which_move(name: str, values: dict[Move, Any], now: bool, like: str) -> Ask:
    """Ask which of two or three moves has the largest value."""
    (best,) = (move for move in values if values[move] == max(values.values()))
    return Ask(
        name,
        "Which of the three moves is best?"
        if Move.ZERO in values
        else f"Which is better{' now' if now else ''}, the 1-move or the 2-move?",
        *one_of(f"the {best.label}", {f"the {move.label}": WRONG_MOVES[move] for move in values}),
        "Find the value of each move. The largest value is best, even if it is below 0.",
        like,
    )


def best_move(n: int, k: int, after_new_card: bool) -> Part:
    """Ask for the value of the 2-move and for the best move; before the first card, also why."""
    values, name = move_values(n, k, after_new_card=after_new_card), _name(n, k, after_new_card)
    moves = tuple(explain(n, k, move, after_new_card=after_new_card) for move in values)
    like = "one-move-after-b" if after_new_card else "first-pass-of-a-pack"
    chosen = which_move(f"{name}-move", values, after_new_card, like)
    compared = "; ".join(f"the {m.label} is worth {fraction(v)}" for m, v in values.items())
    why = replace(
        chosen,
        name=f"{name}-why",
        words="Say why. Give the value of each move.",
        exercise=None,
        answer=f"It has the largest value: {compared}.",
    )
    asks = (value_of_move(moves[-1], f"{name}-worth"), chosen, *(() if after_new_card else (why,)))
    return part_on(moves, asks, reached(*moves))


def example_on(steps: Derivation, *blocks: Block) -> Example:
    """Return a worked example about the position of a move."""
    return Example(f"Example. {situation(steps)}", blocks, cards(steps))


def chances_example(n: int, k: int) -> Example:
    """Return the chances of the 2-move, worked out."""
    steps, unseen = explain(n, k, 2), 2 * n - k
    new, misses = (ways for ways, _ in _cases(steps)["miss"].branch.draws)
    return example_on(
        steps,
        Note(Move.TWO.label, MOVES[Move.TWO]),
        f"Of the {unseen} unseen cards, {k} match a known card, and {new} are new. After a new "
        f"first card, {unseen - 1} cards are unseen: 1 lucky match, {k} gifts and {misses} misses. "
        "For a case with two cards, multiply the two chances.",
        chances(steps),
        "After a match or a lucky match, you take the pair. After a gift, your opponent takes it.",
    )


def second_card_example(n: int, k: int, all_moves: bool) -> Example:
    """Return the value of the 2-move after a new card, or of both moves, worked out."""
    values = move_values(n, k, after_new_card=True)
    moves = [explain(n, k, m, after_new_card=True) for m in _shown(values, all_moves)]
    blocks: list[Block] = [
        f"{givens(reached(*moves))} Add such a value if you move there. Subtract it if your "
        "opponent moves there."
    ]
    for steps in moves:
        blocks += [Note(steps.move.label, SECOND_CARDS[steps.move]), *worked(steps)]
    return example_on(moves[0], *blocks, *([largest(values)] if all_moves else []))


def whole_turn_example(n: int, k: int, all_moves: bool) -> Example:
    """Return the values before the first card, from those of `second_card_example`."""
    values, later = move_values(n, k), move_values(n, k, after_new_card=True)
    steps = explain(n, k, 2)
    match, unseen = _cases(steps)["match"], 2 * n - k
    after = n - 1, k - 1
    blocks: list[Block] = [
        f"{givens([after])} With chance {match.counting}, your first card matches a known card. "
        f"You take the pair and move again at {after}, so that case is worth {match.working} = "
        f"{fraction(match.worth)}. With chance {unseen - k}/{unseen}, your first card is new. "
        "The first example gives the value of that case."
    ]
    for move in _shown(later, all_moves):
        terms = added_up([(match.chance, match.worth), (1 - match.chance, later[move])])
        blocks.append(Note(move.label, f"Its value is the sum of chance × value: {terms}."))
    if all_moves:
        (passing,) = worked(explain(n, k, Move.ZERO))
        blocks += [
            Note(Move.ZERO.label, f"Turn two known cards. {passing} {BOTH_PASS}"),
            largest(values),
        ]
    return example_on(steps, *blocks)


def _shown(values: dict[Move, Any], all_moves: bool) -> list[Move]:
    return sorted(values, reverse=True) if all_moves else [Move.TWO]


def largest(values: dict[Move, Any]) -> str:
    """Return the last line of an example that compares moves."""
    best = max(values, key=values.__getitem__).label
    return f"The {best} has the largest value, so the {best} is best."

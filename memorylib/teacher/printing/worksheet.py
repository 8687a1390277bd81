"""A worksheet on one position, and its answer key."""

from collections.abc import Sequence

from ...common.checks import checked_int
from ...common.notation import counted, fraction, signed, with_decimal
from ...course.homework.definitions import CARDS, MOVES, PASS, SECOND_CARDS, VALUE
from ...course.homework.working import NEXT
from ...display.pictures.cards import card
from ...display.pictures.marks import Box, Text, stacked
from ...game.exact.values import move_values, value
from ...game.explanations.derivation import Case, Derivation, explain
from ...game.rules import Move, known_needed
from .by_hand import Numbers, numbers_for
from .layout import BODY, WIDTH, wrapped
from .pdf import Page
from .sheet import SUM_HEIGHT, Worksheet, tree_height, tree_of
from .sizes import MOST_PAIRS, Size

ADD_UP = "Add up chance × value:"
BRANCHES = "If a row has several branches, write the chance on each branch, and multiply them."


def derivations(n: int, k: int, move: int | None, after_new_card: bool) -> list[Derivation]:
    """Return the derivation of `move`, or of every legal move. Errors speak of the flags."""
    checked_int(n, "--pairs", 1, MOST_PAIRS, "for fractions that can be worked by hand")
    checked_int(k, "--known", 0, n, f"with {counted(n, 'pair')} (at most one card of each)")
    if after_new_card and k == n:
        raise ValueError(
            f"no new card can show with {counted(n, 'pair')} and {k} known: "
            "every unseen card matches a known one"
        )
    legal = list(move_values(n, k, after_new_card=after_new_card))
    if move is not None and move not in legal:
        why = f"it needs {counted(known_needed(move), 'known card')}, and this position has {k}"
        if after_new_card and move == Move.ZERO:
            why = "it is too late once a new card shows"
        raise ValueError(f"the {Move(move).label} is not possible here: {why}")
    moves = legal if move is None else [move]
    return [explain(n, k, each, after_new_card=after_new_card) for each in moves]


def _in_words(case: Case) -> str:
    """Return the reason for the chance and the value in one row of a worked example."""
    branch = case.branch
    *new, (cards, unseen) = branch.draws
    verb = "matches" if cards == 1 else "match"
    what = {"miss": "are new", "lucky": "matches your first card"}.get(branch.event)
    count = "".join("{} of the {} unseen cards are new. Then ".format(*draw) for draw in new)
    count += f"{cards} of the {unseen} unseen cards {what or f'{verb} a known card'}"
    count += "." if new else f": chance {case.counting}."
    next_turn = NEXT[branch.event].format(f"({branch.n},\u00a0{branch.k})")
    later = f"is worth {fraction(value(branch.n, branch.k))} for"
    if branch.k == branch.n or branch.n == 1:
        later = f"gives {counted(branch.n, 'sure pair')} to"
    working = case.working.replace(" ", "\u00a0")
    whom = "your opponent" if branch.seats % 2 else "you"
    return f"{count} {next_turn} That position {later} {whom}. So the value for you is {working}."


def worked_example(sheet: Worksheet, steps: Derivation) -> None:
    """Set a move's tree with every number in place, the reason for each row, and the sum."""
    sheet.tree(tree_of(steps), given=True)
    sheet.y += 5
    for number, case in enumerate(steps.cases, 1):
        sheet.text(_in_words(case), f"Row {number}")
    sheet.y -= 4
    working = Numbers([steps], 0).working(steps)
    sheet.total(ADD_UP, working, signed(fraction(steps.value)), given=True)
    sheet.y -= 8


def move_to_work(
    sheet: Worksheet, title: str, words: str, numbers: Numbers, steps: Derivation
) -> None:
    """Set a move's tree to fill in, and below it the sum that gives the move's value."""
    root = tree_of(steps)
    sheet.section(title, words, keep=tree_height(root))
    for leaf, case in zip(root.leaves(), steps.cases, strict=True):
        leaf.worth = signed(numbers.written(numbers.case_value(case)))
    sheet.tree(root)
    result = signed(numbers.written(numbers.move_value(steps.move)))
    sheet.total(ADD_UP, numbers.working(steps), result, "≈" if numbers.places else "=")


def _example(sheet: Worksheet, asked: Derivation) -> None:
    """Work the game of two pairs, or another position if that game is the question."""
    k = 1 if (asked.position.n, asked.position.k) == (2, 0) else 0
    steps = explain(2, k, Move.TWO, after_new_card=True)
    sheet.section(
        f"Worked example: 2 pairs, and {'an A' if k else 'no card'} is known",
        f"Nobody forgets a card. You have turned {'a B' if k else 'an A'}, and now you turn a "
        f"second unseen card. In the tree, “they” is your opponent, and (1, {k}) is the position "
        f"with 1 pair on the table and {counted(k, 'known card')}.",
    )
    worked_example(sheet, steps)
    sheet.text(f"So this move is worth {fraction(steps.value)} for you. {VALUE}")


def _cards(sheet: Worksheet, steps: Derivation) -> None:
    """Say what is on the table, and draw it."""
    n, k = steps.position.n, steps.position.k
    showing = (steps.faces[k],) if steps.after_new_card else ()
    unseen = 2 * n - k - len(showing)
    new = f" You turn a new card: {showing[0]}." if showing else ""
    sheet.section(f"Now you: it is your turn at ({n}, {k}).{new}")
    x, y = sheet.left + 18, sheet.y + 17
    groups = {"known": [face.lower() for face in steps.faces[:k]], "face up": showing}
    for name, faces in {**groups, "unseen": "?" * unseen}.items():
        if faces:
            sheet.add(Text(x + 14 * (len(faces) - 1), y + 25, f"{len(faces)} {name}", 9))
            for face in faces:
                sheet.add(*card(x, y, 24, face))
                x += 28
            x += 22
    sheet.y += 52


def _given(sheet: Worksheet, numbers: Numbers) -> None:
    """Print the values of the positions that the cases lead to."""
    if not numbers.given:
        return
    sheet.text(f"Use these values. Each is for the player who moves there. {numbers.note}".strip())
    y, pitch = sheet.y + 15, WIDTH / max(5, len(numbers.given))
    for index, ((n, k), given) in enumerate(numbers.given.items()):
        x = sheet.left + index * pitch
        sheet.add(
            Box(x, y - 15, pitch - 4, 30, "wash", radius=5),
            Text(x + 4, y, f"({n}, {k})", BODY, anchor="start", bold=True),
            *stacked(x + 18 + pitch / 2, y, signed(numbers.written(given)), 9),
        )
    sheet.y += 34


def _from_given_values(sheet: Worksheet, moves: Sequence[Derivation]) -> None:
    """Ask for each move's value, from the values of the positions that it leads to."""
    numbers = numbers_for(moves)
    sheet.text(f"{CARDS} A card in a tree is one example of the cards that lead to its row.")
    sheet.text(f"{BRANCHES} A row that is sure has chance 1.", "Chance")
    sheet.text(
        "Start with your pairs so far minus your opponent’s pairs. Add the value of the next "
        "position if you move there. Subtract that value if your opponent moves there.",
        "Value",
    )
    _given(sheet, numbers)
    for steps in numbers.moves:
        title = f"The {steps.move.label}"
        words = (SECOND_CARDS if steps.after_new_card else MOVES)[steps.move]
        if steps.move == Move.ZERO:
            sheet.section(title, f"{words} {PASS}", keep=SUM_HEIGHT)
            result = signed(numbers.written(numbers.move_value(steps.move)))
            sheet.total("The pass:", numbers.working(steps), result)
        else:
            move_to_work(sheet, title, words, numbers, steps)
    if sheet.key and numbers.places:
        sheet.text("The values above are rounded, as a student’s are. The answer below is exact.")


def _gamble_with_x(sheet: Worksheet) -> None:
    """Ask for the 2-move of lesson 2, in which the value of (2, 1) cancels."""
    steps = explain(3, 1, Move.TWO, after_new_card=True, unknown={(2, 1): "X"})
    root = tree_of(steps)
    for leaf, case in zip(root.leaves(), steps.cases, strict=True):
        leaf.worth = case.working
    sheet.section(
        "The 2-move (gamble): turn a second unseen card",
        "The unseen cards are A, B, C and C. At (3, 3), the player who moves takes all 3 pairs. "
        "We do not know the value of (2, 1) yet, so write X: that position is worth X for the "
        "player who moves, and −X for the other player. If you turn the other A, that is a gift: "
        "your opponent takes both As. Whoever takes a pair moves next.",
        keep=tree_height(root),
    )
    sheet.tree(root)
    working = " + ".join(f"({case.counting})({case.working})" for case in steps.cases)
    sheet.total(ADD_UP, working, fraction(steps.expression))
    sheet.ask("What happens to X in your sum?", "X cancels: the sum has +X/4 and −X/4.")


def _safe_to_the_end(sheet: Worksheet) -> None:
    """Ask for the 1-move of lesson 2, followed to the end of the game."""
    steps = explain(3, 1, Move.ONE, after_new_card=True)
    root = tree_of(steps, turns=3)
    sheet.section(
        "The 1-move (play safe): turn the A that you know",
        "Now your opponent moves, and knows an A and a B. The unseen cards are still A, B, C and "
        "C. The tree shows the cards that your opponent turns, and each A means “an A or a B”. "
        "After a new card your opponent gambles, because playing safe would give you all the "
        "pairs that are left.",
        keep=tree_height(root) + 50,
    )
    sheet.text(
        f"{BRANCHES} Count only the cards that are still unseen: after the first A, they are B, C "
        "and C.",
        "Chance",
    )
    sheet.text(
        "At the end of every row, the player who moves takes all the pairs that are left. Add "
        "them to the pairs so far. Then write your pairs minus your opponent’s pairs.",
        "Value",
    )
    sheet.tree(root)
    sheet.y += 6
    working = " + ".join(f"({leaf.path})({leaf.worth.lstrip('+')})" for leaf in root.leaves())
    sheet.total(ADD_UP, working, fraction(steps.value))


def _find_x(sheet: Worksheet) -> None:
    steps = explain(2, 1, Move.TWO)
    both = sum(case.chance for case in steps.cases if case.worth > 0)
    sheet.section(
        "If you have time: find X",
        "Look at the top three rows of the 1-move’s tree. After the first match, your opponent "
        "moves at (2, 1), which is worth X. Use only the branches after that match.",
        keep=70,
    )
    sheet.fill(
        "The player who moves takes both pairs with chance ___ and loses both with chance ___",
        fraction(both),
        fraction(1 - both),
    )
    working = f"({fraction(both)})(2) + ({fraction(1 - both)})(−2)"
    sheet.total(f"{ADD_UP[:-1]}, to find X:", working, fraction(steps.value))
    match = explain(3, 2, Move.TWO).cases[0]
    sheet.fill(
        f"Check: those three rows should add up to ({match.counting})(−1 − X), which is ___",
        fraction(-match.chance * match.worth),
    )


def verdict(moves: Sequence[Derivation]) -> str:
    """Return the answer to the question that a worksheet asks.

    >>> verdict(derivations(3, 1, None, True))
    'The 1-move is best. It is worth −1/3 ≈ −0.333.'
    """
    top = max(steps.value for steps in moves)
    if len(moves) == 1:
        who = "Nobody" if top == 0 else "You" if top > 0 else "Your opponent"
        return f"{who}. It is worth {with_decimal(top)} for you."
    best = [steps.move.label for steps in moves if steps.value == top]
    if len(best) > 1:
        return f"The {' and the '.join(best)} tie. Each is worth {with_decimal(top)}."
    return f"The {best[0]} is best. It is worth {with_decimal(top)}."


def worksheet(size: Size, moves: Sequence[Derivation], *, key: bool) -> list[Page]:
    """Return the pages of a worksheet on some moves from one position, or of its answer key.

    The position of lesson 2 is worked as that lesson works it, with no value given.
    """
    first, several = moves[0], len(moves) > 1
    sheet = Worksheet(size, "Which move is best?" if several else "What is this move worth?", key)
    _example(sheet, first)
    _cards(sheet, first)
    as_in_lesson = (first.position.n, first.position.k, first.after_new_card) == (3, 1, True)
    if as_in_lesson:
        # Beside the six cards.
        sheet.write(sheet.left + WIDTH / 2, sheet.y - 42, *wrapped(CARDS, WIDTH / 2))
        for steps in reversed(moves):
            (_gamble_with_x if steps.move == Move.TWO else _safe_to_the_end)(sheet)
    else:
        _from_given_values(sheet, moves)
    question = "Which move is best?" if several else f"Who gains by the {first.move.label}?"
    sheet.section(question, keep=50)
    sheet.ask("Use the values that you found to give your reason.", verdict(moves))
    if as_in_lesson and several:
        _find_x(sheet)
    return sheet.pages

"""Where each figure in the lessons' prose comes from: {figure as written: its value}.

Each lesson has a module here, with a function `figures`.
Fractions that only stand for a card count appear as the chance of the branch that they count.
"""

from functools import cache
from importlib import import_module

import memorylib as ml
from tools.lessons import NOTEBOOKS, read

GAMBLERS = (ml.gambler, ml.gambler)
THREE = ml.Rules(memory=3)


def chance(n, k, *events, move=2, new=False):
    found = ml.branches(n, k, move, after_new_card=new)
    return sum(branch.chance for branch in found if branch.event in events)


def second(n, k, *events):
    return chance(n, k, *events, new=True)


def worth(n, k, move, new=False, **game):
    return ml.move_values(n, k, after_new_card=new, **game)[move]


def survivor(pairs, *players):
    return ml.outcomes(pairs, players=players or [ml.perfect] * 2, rules=ml.SURVIVOR).wins


def given(*figures):
    """Dates, sizes and made-up examples, which state no result."""
    return dict.fromkeys(figures)


def names_of(file):
    """The names that a lesson's code sets, but for its questions."""
    names = {}
    for cell in read(NOTEBOOKS / file).cells:
        asks = cell.source.startswith(("# Your", "# Back to your guess", "# Hand in"))
        if cell.cell_type == "code" and not asks:
            exec(cell.source, names)
    return names


def of(lesson):
    return import_module(f"figures.lesson_{lesson.name.partition('-')[0]}").figures()


@cache
def values_of_move(move):
    """What a move is worth in the small positions that the lessons work through."""
    games = [{}, *({"rules": ml.Rules(goal="win"), "score": (s, 1)} for s in (0, 1))]
    places = [(n, k, new) for n in range(2, 7) for k in range(1, n) for new in (False, True)]
    return {worth(n, k, move, new, **game) for n, k, new in places for game in games}

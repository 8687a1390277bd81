"""Rule sets and positions that several test files go through."""

import json
from pathlib import Path

import memorylib as ml

REFERENCE = json.loads(Path(__file__).with_name("reference_values.json").read_bytes())
WIN = ml.Rules(goal="win")
PERFECT_MEMORY = [ml.Rules(e, goal) for e in (True, False) for goal in ("lead", "win", "race")]
FORGETFUL = [ml.Rules(e, memory=memory) for e in (True, False) for memory in (0, 1, 2, 3)]
RULE_SETS = PERFECT_MEMORY + FORGETFUL


def positions(deck, rules):
    """Every position of a game of `deck` pairs that is not over."""
    for n in range(1, deck + 1):
        for k in range(1 + (n if rules.memory is None else min(n, rules.memory))):
            for mine in range(deck - n + 1):
                for passed in (False, True)[: 1 + (k >= 2)]:
                    position = ml.Position(n, k, (mine, deck - n - mine), passed, rules)
                    if position.legal_moves:
                        yield position


def options(position):
    return {"rules": position.rules, "score": position.score, "passed": position.passed}


def stubborn(position):
    """Reads the score and the pass, so that a mix-up of seats shows."""
    if position.k >= 2 and position.score[0] >= position.score[1]:
        return 0
    return 1 if position.k and not position.passed else 2

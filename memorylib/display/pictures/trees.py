"""Chance trees, grown from derivations and branches."""

from typing import Any

from ...common import lazy_sympy as sympy
from ...common.checks import checked_int, quoted
from ...common.notation import brief, counted, signed
from ...game.exact.branches import Branch, branch_list
from ...game.exact.solitaire import turns_taken
from ...game.explanations import wording
from ...game.explanations.derivation import Derivation, Recurrence
from ...game.rules import CLASSIC, Move, Score, face_name
from .picture import Picture
from .tree_layouts import Node, drawn

HEADINGS = {"lead": "Value", "chance": "You win"}


def _odds(draw: tuple[int, int]) -> str:
    return f"{draw[0]}/{draw[1]}"


def _grouped(nodes: list[tuple[Branch, Node]], new_card: str, known: int) -> list[Node]:
    """Hang the second cards from the new first card, where the first could have been otherwise."""
    seconds = [node for branch, node in nodes if len(branch.draws) == 2]
    if not seconds or not known:
        return [node for _, node in nodes]
    for node in seconds:
        node.cards = node.cards[1:]
    return [nodes[0][1], Node((new_card,), _odds(nodes[-1][0].draws[0]), "new", seconds)]


def grow(steps: Derivation, depth: int, score: Score, path: Any, tiles: bool) -> list[Node]:
    """Return the nodes of one turn. `score` is your pairs so far, and then theirs."""
    mover, other = ("you", "they") if steps.yours else ("they", "you")
    whose = "your" if steps.yours else "their"
    captions = {
        "match": f"{mover} match",
        "safe": f"{mover} play safe",
        "miss": f"{mover} miss",
        "lucky": f"{whose} lucky match" if steps.position.n > 1 else f"{mover} match",
        "gift": f"a gift: {other} score",
        "pass": f"{mover} pass",
    }
    goal = steps.position.rules.goal
    nodes = []
    for number, case in enumerate(steps.cases, 1):
        branch, after = case.branch, case.after
        cards = case.cards[1:] if steps.after_new_card or branch.event == "match" else case.cards
        node = Node(cards, _odds(branch.draws[-1]) if branch.draws else "", captions[branch.event])
        won, lost = branch.points if steps.yours else branch.points[::-1]
        now = (score[0] + won, score[1] + lost)
        node.score = f"{now[0]}–{now[1]}"
        if depth > 1 and after and after.k < after.n > 1:
            node.children = grow(steps.open(number), depth - 1, now, path * case.chance, tiles)
        else:
            yours = case.worth if steps.yours else goal.other_side(case.worth)
            worth = brief(goal.banked(score[0] - score[1]) + yours, 10**6)
            node.worth = signed(worth) if goal.unit == "lead" else worth
            node.path = brief(path * case.chance)
            who = other if branch.seats % 2 else mover
            node.note = f"{who} move at ({after.n}, {after.k})" if after else "the game is over"
            if after and tiles:
                node.note = f"{2 * after.n} tiles, {after.k} known"
        nodes.append((branch, node))
    if steps.after_new_card or steps.move != Move.TWO or steps.position.k == steps.position.n:
        return [node for _, node in nodes]
    return _grouped(nodes, steps.faces[steps.position.k], steps.position.k)


def tree(
    derivation: Derivation,
    *,
    turns: int = 1,
    blank: bool = False,
    tiles: bool = False,
) -> Picture:
    """Return a derivation as a chance tree, followed for up to `turns` turns of best play.

    Every value is yours, also where the opponent moves, and the running score is above the cards.
    `blank` puts ? in place of the numbers, and no scores; `tiles` counts tiles instead of pairs.

    >>> from memorylib import explain
    >>> "you miss, chance 1/2, value −3" in repr(tree(explain(3, 1, 2, after_new_card=True)))
    True
    """
    if not isinstance(derivation, Derivation):
        raise TypeError(f"tree needs a derivation from ml.explain; got {quoted(derivation)}")
    if isinstance(derivation, Recurrence):
        raise ValueError("a tree needs numbers for n and k, not symbols")
    position = derivation.position
    # A lead is counted from here, so its score is too.
    score = position.score if position.rules.goal.needs_score else (0, 0)
    score = score if derivation.yours else score[::-1]
    showing = (derivation.faces[position.k],) if derivation.after_new_card else ()
    children = grow(derivation, checked_int(turns, "turns", 1, 4), score, sympy.S.One, tiles)
    root = Node(showing, "", "showing" if showing else "start", children)
    heading = HEADINGS[position.rules.goal.unit]
    title = wording.title(derivation)
    if tiles:
        title = title.replace(counted(position.n, "pair"), f"{2 * position.n} tiles", 1)
    return drawn(root, title, heading, blank)


def _grow_alone(faces: list[str], k: int, turns: int, path: Any) -> list[Node]:
    captions = {"match": "a match", "miss": "a miss", "lucky": "a lucky match", "gift": "no match"}
    nodes = []
    for branch in branch_list(len(faces), k, Move.TWO, CLASSIC):
        second = faces[{"miss": k + 1, "lucky": k}.get(branch.event, 0)]
        cards = (second,) if branch.event == "match" else (faces[k], second)
        node = Node(cards, _odds(branch.draws[-1]), captions[branch.event])
        left = [face for face in faces if face != second or branch.event == "miss"]
        spent = turns + turns_taken(branch)
        if branch.k < branch.n > 1:
            node.children = _grow_alone(left, branch.k, spent, path * branch.chance)
        else:
            more = branch.n + 1 if branch.event == "gift" else branch.n
            node.note = f"then {counted(more, 'sure pair')}" if more else "all done"
            node.path, node.worth = brief(path * branch.chance), str(spent + branch.n)
        nodes.append((branch, node))
    return _grouped(nodes, faces[k], k)


def solitaire_tree(n: int) -> Picture:
    """Return the tree of every way that a game alone can go, for n = 1, 2 or 3 pairs.

    >>> "a miss, chance 2/3, turns 3" in repr(solitaire_tree(2))
    True
    """
    faces = [face_name(index) for index in range(checked_int(n, "n", 1, 3, "for a tree that fits"))]
    root = Node((), "", "start", _grow_alone(faces, 0, 0, sympy.S.One))
    return drawn(root, f"Alone with {counted(len(faces), 'pair')}.", "Turns", blank=False)

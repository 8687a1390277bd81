from xml.etree import ElementTree

import pytest
from arithmetic import evaluate
from cases import PERFECT_MEMORY
from matplotlib.colors import to_rgb

import memorylib as ml
from memorylib import show
from memorylib.panels import board as playing
from memorylib.pictures import chain, maps, shapes, trees
from memorylib.pictures.marks import Text


@pytest.mark.parametrize("rules", [*PERFECT_MEMORY, ml.Rules(memory=2)], ids=repr)
def test_a_trees_endings_add_up_to_the_value_and_its_labels_fit(rules):
    for move, value in ml.move_values(4, 2, rules=rules).items():
        steps = ml.explain(4, 2, move, rules=rules)
        root = trees.Node((), "", "", trees._grow(steps, 3, 0, 1, False))
        numbers = [[evaluate(text) for text in (leaf.path, leaf.worth)] for leaf in root.leaves()]
        assert sum(path for path, _ in numbers) == 1
        assert sum(path * worth for path, worth in numbers) == value
        picture = show.tree(steps, turns=3)
        ElementTree.fromstring(picture.svg())
        for mark in picture.marks:
            assert not isinstance(mark, Text) or (
                0 < mark.x < picture.width and 0 < mark.y < picture.height
            )


def test_the_markov_chain_gives_the_solvers_chance():
    arrows = chain.arrows(4)

    def first_wins(state):
        if isinstance(state, int):
            return 1 - state
        return sum(chance * first_wins(target) for target, chance in arrows[state].items())

    assert first_wins(next(iter(arrows))) == ml.value(4, rules=ml.SURVIVOR)


def test_the_maps_colours_stay_apart_in_grey():
    greys = sorted(
        sum(c * w for c, w in zip(to_rgb(fill), (0.3, 0.59, 0.11), strict=True))
        for fill, _ in maps.MOVE_COLOURS.values()
    )
    assert min(b - a for a, b in zip(greys, greys[1:], strict=False)) > 0.2


def test_there_is_a_different_shape_for_each_of_26_pairs():
    assert len({str(outline) for outline in shapes.SHAPES.values()}) == playing.MOST_PAIRS == 26


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: show.cards("A<"), "letters"),
        (lambda: show.chart("t", x="x"), "bars, lines or dots"),
        (lambda: show.move_map(5, mark=(9, 9)), "cell of this map"),
        (lambda: show.markov_chain(5), "even"),
        (lambda: show.table(["a"], [(1, 2)]), "1 headings"),
    ],
)
def test_a_bad_request_names_its_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()

import re
from xml.etree import ElementTree

import pytest
from arithmetic import evaluate
from cases import PERFECT_MEMORY
from matplotlib.colors import to_rgb

import memorylib as ml
from memorylib import show, typesetting
from memorylib.panels import board as playing
from memorylib.pictures import chain, maps, shapes, trees
from memorylib.pictures.marks import Text
from memorylib.pictures.markup import room
from memorylib.pictures.picture import still_png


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


def gallery():
    return [
        show.cards("abc" + "?" * 49),
        show.cards({"A caption that is far too long for a phone to show on one line": "aB??"}),
        show.cards(dict.fromkeys("abcdef", "ABCC"), columns=3),
        *(show.move_map(pairs) for pairs in (1, 14, 26, 60)),
        show.chance_map({(n, k): 1 for n in range(10) for k in range(30)}, x="n", y="k"),
        show.chart("A title " * 12, x="x", lines={f"series {i}": {1: i, 50: 0} for i in range(8)}),
    ]


def lettering(picture):
    parts = [part for mark in picture.marks for part in getattr(mark, "parts", [mark])]
    return [part for part in parts if isinstance(part, Text) and part.text]


@pytest.mark.parametrize("pixels", [None, 358])
def test_no_text_is_small_and_all_but_trees_and_chains_fit_the_screen(pixels, monkeypatch):
    monkeypatch.setattr(typesetting, "_room", [])
    typesetting.fit_to(pixels)
    wide = [show.tree(ml.explain(4, 2), turns=3), show.solitaire_tree(3), show.markov_chain(8)]
    for picture in [*gallery(), *wide]:
        assert min(text.size for text in lettering(picture)) >= 12
        assert all(0 < t.x < picture.width and 0 < t.y < picture.height for t in lettering(picture))
        assert picture in wide or picture.width <= (pixels or 760)
    for picture in wide:
        assert f"min-width:{picture.width}px" in picture._repr_html_()
        assert ("Scroll sideways" in picture._repr_html_()) == bool(pixels)


def test_text_needs_no_theme_and_never_stands_on_a_guess_at_the_background():
    level = show.chart("t", x="x", bars={"a": {1: 1}}, levels={"half": 0.5})
    for picture in (level, show.tree(ml.explain(4, 2)), show.markov_chain(8), show.move_map(5)):
        assert "var(" not in picture.svg()


def test_a_still_has_a_smaller_png_beside_its_html(monkeypatch):
    picture = show.cards("aB??")
    assert picture._repr_png_() is None
    monkeypatch.setenv("MEMORYLIB_STILLS", "1")
    spare = picture._repr_png_()
    assert spare.startswith(b"\x89PNG") and len(spare) < len(picture._repr_html_()) / 2
    assert still_png(["words", (room([picture], 9), show.move_map(3))]) == spare
    assert still_png(["words", show.table(["a"], [[1]])]) is None


def test_a_table_keeps_dollars_as_text_and_a_small_number_apart_from_zero():
    shown = show.table(["$a$"], [["$5 or $6"], [0.00002]])._repr_html_()
    assert '<table class="tex2jax_ignore mathjax_ignore"' in shown and "2.0e−05" in shown


@pytest.mark.parametrize("pixels", [None, 358])
def test_a_derivation_gives_its_result_first_and_names_a_tie(pixels, monkeypatch):
    monkeypatch.setattr(typesetting, "_room", [pixels] if pixels else [])
    shown = re.sub("<[^>]*>", "", ml.explain(4, 3)._repr_html_())
    assert "2-move.The 2-move is worth 0. It is a tie: the pass is just as good." in shown
    assert all(case.words in shown for case in ml.explain(4, 3).cases)
    assert "the 2-move is just as good" in repr(ml.explain(4, 3, move=0))
    assert "tie" not in repr(ml.explain(4, 3, move=1)) + repr(ml.explain(5, 4))

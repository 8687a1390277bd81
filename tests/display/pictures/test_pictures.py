import re
from xml.etree import ElementTree

import pytest
import sympy
from arithmetic import evaluate
from cases import PERFECT_MEMORY
from matplotlib.colors import to_rgb

import memorylib as ml
from memorylib import show
from memorylib.common import typesetting
from memorylib.display.panels import board as playing
from memorylib.display.pictures import chain, maps, shapes, trees
from memorylib.display.pictures.marks import Text
from memorylib.display.pictures.markup import room
from memorylib.display.pictures.picture import still_png


@pytest.mark.parametrize("rules", [*PERFECT_MEMORY, ml.Rules(memory=2)], ids=repr)
def test_a_trees_endings_add_up_to_the_value_and_its_labels_fit(rules):
    for move, value in ml.move_values(4, 2, rules=rules).items():
        steps = ml.explain(4, 2, move, rules=rules)
        root = trees.Node((), "", "", trees.grow(steps, 3, (0, 0), 1, False))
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
        (lambda: show.move_map(5, rules=ml.SURVIVOR, boundary=True), "classic game"),
        (lambda: show.tree(ml.explain(sympy.Symbol("n"))), "not symbols"),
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
def test_no_text_is_small_and_all_but_large_trees_and_chains_fit_the_screen(pixels, monkeypatch):
    monkeypatch.setattr(typesetting, "_room", [])
    typesetting.fit_to(pixels)
    wide = [show.tree(ml.explain(4, 2), turns=3), show.solitaire_tree(3), show.markov_chain(8)]
    for picture in [*gallery(), *wide]:
        assert min(text.size for text in lettering(picture)) >= 12
        assert all(0 < t.x < picture.width and 0 < t.y < picture.height for t in lettering(picture))
        assert picture in wide or picture.width <= (pixels or 760)
    for picture in wide:
        assert f"min-width:{picture.width}px" in picture._repr_html_()
        assert ("Scroll sideways" in picture._repr_html_()) == (picture.width > (pixels or 9999))
    assert wide[-1].width > 358


def test_on_a_phone_a_tree_runs_down_the_page_with_every_ending_in_sight(monkeypatch):
    monkeypatch.setattr(typesetting, "_room", [328])
    steps = ml.explain(3, 1, move=1, after_new_card=True)
    whole, blank = show.tree(steps, turns=3), show.tree(steps, turns=3, blank=True)

    def endings(picture):
        return [t.text for t in lettering(picture) if t.text.startswith(("chance", "value"))]

    assert whole.width == 328
    assert endings(whole)[-2:] == ["chance: 1/3", "value: +3"]
    assert endings(blank) == ["chance: ?", "value: ?"] * 5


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


def scores(picture):
    return [text.text for text in lettering(picture) if re.fullmatch(r"\d+–\d+", text.text)]


def test_a_tree_keeps_the_score_from_your_side_and_a_blank_one_gives_nothing_away():
    steps = ml.explain(3, 1, move=2, after_new_card=True)
    assert scores(show.tree(steps)) == ["0–0", "1–0", "0–1"]
    assert scores(show.tree(steps.open(3)))[0] == "0–1"  # they match
    assert {"2–0", "1–1", "0–2"} <= set(scores(show.tree(steps, turns=2)))
    behind = ml.explain(5, 4, move=2, rules=ml.Rules(goal="win"), score=(0, 1))
    assert scores(show.tree(behind)) == ["1–1", "1–1", "0–2"]
    assert scores(show.tree(behind.open(3)))[0] == "0–3"
    blank = show.tree(steps, turns=2, blank=True)
    assert not scores(blank) and not re.search(r"\d[–/]\d|value", repr(blank))


@pytest.mark.parametrize("pairs", [3, 14, 40])
def test_the_boundary_passes_through_the_right_cells_and_no_pass_is_below_it(pairs):
    grid, best = maps._move_grid(pairs, ml.CLASSIC, 0, False, 760, 380)
    (x0, y0), (x1, y1) = show.move_map(pairs, boundary=True).marks[-2].contours[0]
    for (n, k), moves in best.items():
        left, top = grid.corner(n, k)
        line = y0 + (left + grid.wide / 2 - x0) * (y1 - y0) / (x1 - x0)
        assert (top + grid.high / 2 < line + 1e-6) == (3 * k >= 2 * (n + 1))
        assert moves != (ml.Move.ZERO,) or 3 * k >= 2 * (n + 1)


@pytest.mark.parametrize("tiles", [4, 6, 8])
def test_each_state_of_the_chain_shows_the_average_of_its_arrows_and_has_one_way_in(tiles):
    arrows = chain.arrows(tiles // 2)
    onward = [target for targets in arrows.values() for target in targets if target not in (0, 1)]
    assert len(onward) == len(set(onward)) == len(arrows) - 1
    values = {state: chain.first_wins(state) for state in arrows}
    for state, targets in arrows.items():
        assert values[state] == sum(c * (values | {0: 1, 1: 0})[t] for t, c in targets.items())
    shown = [t.text for t in lettering(show.markov_chain(tiles)) if t.text.startswith("1st wins ")]
    assert sorted(shown) == sorted(f"1st wins {value}" for value in values.values())


def test_a_short_caption_is_as_near_to_its_cards_as_a_long_one():
    picture = show.cards({"short": "A", "word " * 20 + "last": "B"}, columns=2)
    heights = {mark.text.split()[-1]: mark.y for mark in picture.marks if isinstance(mark, Text)}
    assert heights["word"] < heights["last"] == heights["short"] < heights["A"]

from fractions import Fraction
from math import inf, nan
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import memorylib as ml
from memorylib import show
from memorylib.display.pictures.marks import BLUE, Box, Path, Text


def words(picture):
    return [mark.text for mark in picture.marks if isinstance(mark, Text)]


def bars(picture):
    return [mark for mark in picture.marks if isinstance(mark, Box) and mark.fill == BLUE]


def test_numbers_and_moves_can_name_a_series_a_level_or_a_bar():
    picture = show.chart(
        7, x=8, bars={3.5: ml.move_values(5, 4)}, dots={ml.Move.ONE: {"x": 1}}, levels={99: 0}
    )
    assert {"7", "8", "3.5", "99", "pass", "1-move", "2-move"} <= set(words(picture))


@pytest.mark.parametrize("missing", [nan, None, np.nan])
def test_a_missing_height_leaves_a_gap(missing):
    data = {1: 1, 2: 2, 3: missing, 4: 3, 5: 1}
    (line,) = (m for m in show.chart("t", x="x", lines={"a": data}).marks if m.svg.count(BLUE))
    assert isinstance(line, Path) and list(map(len, line.contours)) == [2, 2]
    for kind in ("bars", "dots"):
        picture = show.chart("t", x="x", **{kind: {"a": data}})
        assert len(bars(picture)) == 4 and "nan" not in picture.svg()


@pytest.mark.parametrize(
    ("height", "label"), [(999.7, "999.7"), (-99.97, "−100"), (12_345_678, "12,345,678")]
)
def test_a_height_is_written_without_an_exponent(height, label):
    assert label in words(show.chart("t", x="x", bars={"a": {"b": height}}))


def test_close_ticks_do_not_read_alike():
    labels = words(show.chart("t", x="x", dots={"a": {"b": 1.0001, "c": 1.0004}}))
    assert len(labels) == len(set(labels)) and "1.0002" in labels


def test_only_a_bar_of_no_height_is_invisible():
    picture = show.chart("t", x="x", bars={"a": {1: -1, 2: Fraction(1, 10**6), 3: 0}})
    assert [bar.height >= 2 for bar in bars(picture)] == [True, True, False]


@pytest.mark.parametrize(
    ("data", "cause"),
    [({1: "tall"}, "must be a number"), ({1: inf}, "too large"), ({nan: 1}, "NaN")],
)
def test_what_cannot_be_drawn_is_named(data, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        show.chart("t", x="x", bars={"a": data})


HEIGHTS = st.none() | st.floats(-1e30, 1e30) | st.fractions(-5, 5) | st.just(nan)
XS = st.integers(-(10**6), 10**6) | st.floats(-1e9, 1e9) | st.sampled_from(["", "a b", (1, 2)])


@settings(max_examples=150)
@given(st.sampled_from(["bars", "lines", "dots"]), st.dictionaries(XS, HEIGHTS, min_size=1))
def test_any_numbers_make_a_chart_with_its_words_inside(kind, data):
    picture = show.chart("t", x="x", **{kind: {"a": data}})
    ElementTree.fromstring(picture.svg())
    for mark in picture.marks:
        if isinstance(mark, Text):
            assert 0 < mark.x < picture.width and 0 < mark.y < picture.height


@pytest.mark.parametrize("mark", [2, 8])
@pytest.mark.parametrize("kind", ["bars", "lines", "dots"])
def test_a_mark_at_either_end_stays_inside_the_picture(kind, mark):
    picture = show.chart("t", x="x", mark=mark, **{kind: {"a": {2: 1, 4: 2, 6: 3, 8: 4}}})
    band = picture.marks[0]
    assert 0 <= band.x < band.x + band.width <= picture.width

import pytest
from sympy import Rational as R

import memorylib as ml
from memorylib.common import notation


@pytest.mark.parametrize(
    ("number", "chance", "written"),
    [
        (R(-3, 2), False, "−3/2 = −1.5"),
        (R(2, 3), False, "2/3 ≈ 0.667"),
        (R(1, 32), False, "1/32 ≈ 0.0313"),
        (R(1, 16), True, "1/16 = 6.25%"),
        (R(3, 32), True, "3/32 ≈ 9.38%"),
    ],
)
def test_an_equals_sign_means_that_nothing_was_rounded(number, chance, written):
    assert repr(ml.pretty(number, chance=chance)) == written


def test_digits_before_three_dots_are_cut_and_never_rounded_up():
    assert notation.brief(R(2, 3) + R(1, 10**12)) == "0.666…"


def test_a_formula_stays_text_in_a_page():
    assert "1 &lt;b&gt; 2" in notation.as_html("1 <b> 2")

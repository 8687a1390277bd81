"""A careless student on a page damages nothing, and loses nothing."""

import pytest
from careless import last_tries, work_carelessly
from reader import wake

pytestmark = pytest.mark.slow

LESSON = "00-start-here.html"


def test_the_code_is_as_it_was_and_all_that_went_into_a_box_is_handed_in(page):
    typed, hand_in = work_carelessly(
        wake(page, LESSON),
        lambda: wake(page.context.new_page(), LESSON),
        lambda tab: wake(tab, LESSON),
        "main :is(.prose, .output)",
        seed=1,
    )
    assert last_tries(hand_in) == sorted(typed.values())
    assert page.locator(".cell.edited").count() == 0

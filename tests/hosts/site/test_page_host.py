"""The controls, as the host in a plain page writes them and hears of them."""

from typing import get_args

import pytest
from bs4 import BeautifulSoup

import memorylib as ml
from memorylib import show
from memorylib.display.panels import controls
from memorylib.display.panels.controls.page import INPUTS, PageHost

MARKUP = '"><b>&'


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(controls, "_hosts", [PageHost(messages.append, lambda _, action: action())])
    return messages


def test_every_kind_of_control_has_its_html():
    assert set(get_args(controls.ControlKind)) <= {
        *INPUTS,
        "menu",
        "button",
        "html",
        "row",
        "column",
        "grid",
    }


def test_each_field_is_the_browsers_own_and_is_labelled_and_its_words_stay_text(sent):
    row = controls.row(
        controls.slider(MARKUP, 1, 5, 2, 1, print),
        controls.menu(MARKUP, ["a  b", MARKUP], MARKUP, print),
        controls.checkbox(MARKUP, True, print),
        controls.answer_box(MARKUP, MARKUP, print, print),
        controls.button(MARKUP, print),
    )
    soup = BeautifulSoup(row.native.html(), "html.parser")
    assert [label.span.text for label in soup.select("label")] == [MARKUP] * 4
    assert [field["type"] for field in soup.select("label input")] == ["range", "checkbox", "text"]
    assert [soup.select_one(x)["value"] for x in ("[selected]", "[type=text]")] == [MARKUP] * 2
    assert soup.select_one(".button").text == MARKUP and soup.select("[checked]")


def test_a_line_of_code_can_set_a_control_as_in_a_notebook(sent):
    panel = show.explore(lambda n: str(ml.value(n)), n=show.Slider("pairs", 1, 3))
    assert "-1/5" not in panel.widget.html()
    panel.controls["n"].value = 99
    assert panel.controls["n"].value == 3
    assert 'value="3"' in sent[0]["html"] and "-1/5" in sent[-1]["html"]


def test_word_from_a_page_that_ran_ahead_is_brought_into_range_or_dropped(sent):
    received = []
    slider = controls.slider("k", 0, 9, 0, 1, lambda: received.append(slider.value))
    menu = controls.menu("m", ["a"], None, lambda: received.append(menu.value))
    button = controls.button("b", lambda: received.append("pressed"))
    slider.set(high=4)
    button.set(enabled=False)
    for number, value in (
        (slider.native.number, 9),
        (menu.native.number, "z"),
        (button.native.number, None),
        (99, 1),
    ):
        controls.host().handle_input(number, value)
    assert received == [4]
    assert [message["changed"] for message in sent] == [["value"]]

"""The Python that runs inside a page, run here without a browser."""

import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

import memorylib as ml
from memorylib import show
from memorylib.common.typesetting import fit_to
from memorylib.hosts.site.kernel.links import to_pages
from memorylib.hosts.site.kernel.session import Session

pytestmark = pytest.mark.usefixtures("page_python")


def test_a_page_needs_no_notebook_and_no_numpy():
    code = "import sys, memorylib.hosts.site.kernel.session, memorylib.show; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"IPython", "ipywidgets", "numpy", "matplotlib"}.isdisjoint(loaded)


def test_a_link_to_a_lesson_leads_to_its_page_and_no_other_text_changes():
    html = '<a href="01-a%20b.ipynb#x">1</a> <a href="02-b.ipynb">2</a> href="01-a b.ipynb"'
    assert to_pages(html, ["01-a b.ipynb"]) == (
        '<a href="01-a%20b.html#x">1</a> <a >2</a> href="01-a b.ipynb"'
    )


@pytest.mark.parametrize(
    ("code", "press"),
    [
        ("show.derivations(3, 1)", ["Open case 2"]),
        ("show.replay(3, 1, seed=1)", []),
        ("show.drill(seed=1)", ["Another position", "1-move"]),
        ("show.step_through(ml.explain(3, 1))", ["Show me"]),
        ("show.explore(lambda n: show.tree(ml.explain(n)), n=show.Slider('n', 2, 3))", []),
        ("show.board(deal='AABB', opponent='nobody')", ["1", "2", "3", "4"]),
    ],
)
def test_at_a_new_width_a_panel_is_as_if_it_had_been_used_at_that_width(code, press):
    def used(width):
        session = Session(lambda message: None)
        fit_to(width)
        panel = eval(code, {"ml": ml, "show": show})
        for label in press:
            button = BeautifulSoup(panel.widget.html(), "html.parser").find("button", string=label)
            session.handle_input(int(button["data-control"]))
        return session, panel

    session, panel = used(832)
    session.fit(328)
    assert panel.widget.html() == used(328)[1].widget.html()


def test_a_new_width_keeps_a_game_that_is_inside_an_explorer():
    session, boards = Session(lambda message: None), []
    panel = show.explore(
        lambda n: boards.append(show.board(n=n)) or boards, n=show.Slider("n", 2, 3)
    )
    before = panel.widget.html()
    session.fit(328)
    assert len(boards) == 1 and panel.widget.html() == before

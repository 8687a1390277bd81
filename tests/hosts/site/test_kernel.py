"""The Python that runs inside a page, run here without a browser."""

import json
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

import memorylib as ml
from memorylib import show
from memorylib.common.typesetting import fit_to
from memorylib.course.work import record as work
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


class Tab:
    """A session, with a dict for the browser's storage. Its changes wait for `settle`."""

    def __init__(self, stored):
        self.stored, self.session = stored, Session(lambda message: None)
        self.journal = sys.modules["memorylib.course.work.journal"].journal()
        self.settle()

    def settle(self):
        self.stored |= self.session.settle(self.stored)["files"]
        return json.loads(self.stored.get("my-work.json", "{}"))


def test_two_tabs_that_change_the_work_at_the_same_moment_lose_nothing():
    first = Tab(stored := {})
    second = Tab(stored)
    for tab, text in (first, "1/6"), (second, "1/5"):
        tab.journal.add_try("both", text)
        tab.journal.add_try(text, text)
    first.settle()
    tries = {name: entry["tries"] for name, entry in second.settle()["answers"].items()}
    assert tries == {"both": ["1/6", "1/5"], "1/6": ["1/6"], "1/5": ["1/5"]}


def test_a_tab_that_is_behind_does_not_bring_back_what_was_set_aside():
    first = Tab(stored := {})
    first.journal.add_try("old", "1")
    first.settle()
    second = Tab(stored)
    first.journal.start_over()
    first.settle()
    second.journal.add_try("new", "2")
    assert list(second.settle()["answers"]) == ["new"]
    second.journal.undo()
    assert sorted(second.settle()["answers"]) == ["new", "old"]


def test_work_that_a_newer_site_stored_meanwhile_is_left_as_it_is():
    tab = Tab(stored := {})
    tab.journal.add_try("mine", "1")
    stored["my-work.json"] = json.dumps({"format": work.FORMAT + 1})
    assert tab.settle() == {"format": work.FORMAT + 1}
    tab.journal.add_try("mine", "2")
    assert tab.settle() == {"format": work.FORMAT + 1}
    assert "newer version" in tab.journal.notice()


def test_a_transaction_that_fails_is_said_each_time_and_made_good_by_the_next():
    tab = Tab({})
    for text in "12":
        tab.journal.add_try("a", text)
        for news in True, False:
            tab.session.settle(tab.stored)
            assert ("not be kept" in tab.session.settled("it is full").get("saving", "")) == news
        assert tab.settle()["answers"]["a"]["tries"][-1] == text
        assert "works again" in tab.session.settled()["saving"]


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
        session = Tab({}).session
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
    session, boards = Tab({}).session, []
    panel = show.explore(
        lambda n: boards.append(show.board(n=n)) or boards, n=show.Slider("n", 2, 3)
    )
    before = panel.widget.html()
    session.fit(328)
    assert len(boards) == 1 and panel.widget.html() == before

"""A page's Python and the browser's storage, which other tabs change too. No browser is needed."""

import json

import pytest

from memorylib.course.work import record as work
from memorylib.course.work.journal import journal
from memorylib.course.work.storage import FILE
from memorylib.hosts.site.kernel.session import Session

pytestmark = pytest.mark.usefixtures("page_python")


class Tab:
    """A session, with a dict for the browser's storage. Its changes wait for `settle`."""

    def __init__(self, stored):
        self.stored, self.session = stored, Session(lambda message: None)
        self.journal = journal()
        self.settle()

    def settle(self):
        for name, content in self.session.settle(self.stored)["files"].items():
            self.stored.pop(name) if content is None else self.stored.update({name: content})
        self.reply = self.session.settled()
        return json.loads(self.stored.get(FILE, "{}"))


@pytest.fixture
def two_tabs():
    first = Tab({})
    first.journal.add_try("old", "1")
    first.settle()
    return first, Tab(first.stored)


def test_two_tabs_that_change_the_work_at_the_same_moment_lose_nothing():
    first = Tab(stored := {})
    second = Tab(stored)
    for tab, text in (first, "1/6"), (second, "1/5"):
        tab.journal.add_try("both", text)
        tab.journal.add_try(text, text)
    code = first.settle()["id"]
    tries = {name: entry["tries"] for name, entry in second.settle()["answers"].items()}
    assert tries == {"both": ["1/6", "1/5"], "1/6": ["1/6"], "1/5": ["1/5"]}
    assert second.settle()["id"] == code


def test_a_box_that_only_one_tab_changes_is_not_told_of_its_own_old_text(two_tabs):
    first, second = two_tabs
    for mine, text in (None, "4/11"), ("4/11", "4/1"):
        second.journal.add_try(text, "1")
        second.settle()
        first.journal.keep_draft("box", text, mine=mine, is_answer=True)
        draft = first.settle()["drafts"]["box"]
    assert draft["text"] == "4/1" and "replaced" not in draft


def test_a_tab_that_is_behind_a_change_of_reader_writes_only_to_its_own_readers_file(two_tabs):
    first, second = two_tabs
    first.session.readers(do="new", name="Ben")
    first.settle()
    assert first.reply["readers"] == {"did": "new"}
    for name in "late", "later":
        second.journal.add_try(name, "2")
        assert (second.settle()["name"], second.settle()["answers"]) == ("Ben", {})
    kept = json.loads(first.stored["earlier/my-work-1.json"])
    assert list(kept["answers"]) == ["old", "late", "later"]


def test_a_tab_that_is_behind_does_not_bring_back_what_was_removed(two_tabs):
    first, second = two_tabs
    first.session.readers(do="remove")
    first.settle()
    second.journal.add_try("late", "2")
    assert second.settle()["answers"] == {} and list(first.stored) == [FILE]


def test_work_that_a_newer_site_stored_meanwhile_is_left_as_it_is(two_tabs):
    tab, _ = two_tabs
    tab.stored[FILE] = json.dumps({"format": work.FORMAT + 1})
    for text in "12":
        tab.journal.add_try("mine", text)
        assert tab.settle() == {"format": work.FORMAT + 1}
    assert "newer version" in tab.journal.trouble


def test_while_transactions_fail_that_is_said_and_the_reader_stays_and_nothing_is_lost(two_tabs):
    tab, _ = two_tabs
    for text in "12":
        tab.journal.add_try("a", text)
        tab.session.readers(do="new", name="Ben")
        tab.session.settle(tab.stored)
        reply = tab.session.settled("it is full")
        assert "not being saved" in reply["saving"] and reply["readers"] == {"error": "it is full"}
        assert tab.settle()["answers"]["a"]["tries"][-1] == text
        assert not tab.reply["saving"]

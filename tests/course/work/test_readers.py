"""Changing reader swaps files, and two files merge only if they are one reader's."""

import json
import shutil
from pathlib import Path

import pytest

from memorylib.course.work import record as work
from memorylib.course.work.journal import Journal
from memorylib.course.work.readers import answer
from memorylib.course.work.storage import FILE, InFolder

STORED = Path(__file__).parents[2] / "stored/bc07f61"


@pytest.fixture
def here(tmp_path):
    return Journal(InFolder(tmp_path))


def sits_down(journal, name, text):
    journal.readers(do="new", name=name)
    journal.add_try("q", text)
    return journal.work()


def load(journal, other, mine=None):
    return journal.readers(do="load", content=json.dumps(other), mine=mine)


def elsewhere(name, code="phone"):
    return {"format": 1, "name": name, "id": code, "answers": {"far": {"tries": ["9"]}}}


def test_each_reader_gets_back_exactly_their_own_work_however_often(here):
    works = {name: sits_down(here, name, name) for name in ("Ann", "Ben", "")}
    for name in "Ann", "Ben", "Ann", "", "Ben":
        kept = here.readers(do="list")["kept"]
        assert len(kept) == 2
        (file,) = (file for file in kept if kept[file]["name"] == name)
        assert here.readers(do="choose", file=file)["reader"] == works[name]
    assert len({each["id"] for each in works.values()}) == 3


def test_a_conflicted_copy_is_offered_and_joins_its_readers_work(here, tmp_path):
    sits_down(here, "Ann", "1")
    copy = "my-work (Laptop's conflicted copy 2026-12-29).json"
    (tmp_path / copy).write_text(json.dumps(elsewhere("Ann", here.work()["id"])))
    assert list(here.readers(do="list")["kept"]) == [copy]
    reply = here.readers(do="choose", file=copy)
    assert (set(reply["reader"]["answers"]), reply["kept"]) == ({"q", "far"}, {})


def test_another_persons_file_is_never_merged(here):
    ann = sits_down(here, "Ann", "1")
    reply = load(here, elsewhere("Ben"), mine=True)
    assert list(reply["reader"]["answers"]) == ["far"] and list(reply["kept"].values()) == [ann]


@pytest.mark.parametrize(("name", "same_code"), [("ANN ", False), ("", False), ("Ben", True)])
@pytest.mark.parametrize("mine", [True, False])
def test_a_file_that_may_be_the_readers_is_merged_only_if_they_say_so(here, name, same_code, mine):
    ann = sits_down(here, "Ann", "1")
    other = elsewhere(name, ann["id"] if same_code else "phone")
    assert load(here, other)["did"] == "ask" and here.work() == ann
    now = load(here, other, mine)["reader"]
    assert set(now["answers"]) == ({"q", "far"} if mine else {"far"})
    assert (now["id"] == ann["id"]) == mine


def test_a_file_joins_its_readers_kept_work_and_not_the_present_readers(here):
    ann, ben = sits_down(here, "Ann", "1"), sits_down(here, "Ben", "2")
    reply = load(here, elsewhere("Ann", ann["id"]))
    assert set(reply["reader"]["answers"]) == {"q", "far"} and list(reply["kept"].values()) == [ben]


def test_an_empty_code_is_nobodys(here):
    for name in "ab":
        load(here, {"format": 1, "id": None, "answers": {name: {"tries": ["1"]}}}, mine=False)
    assert list(here.work()["answers"]) == ["b"] and here.work()["id"]


def test_removing_leaves_nothing_of_that_reader_and_all_of_the_others(here, tmp_path):
    ann = sits_down(here, "Ann", "1")
    sits_down(here, "Ben", "secret")
    shutil.copy(tmp_path / FILE, tmp_path / "my-work (1).json")
    assert list(here.readers(do="remove")["kept"].values()) == [ann]
    assert not any("secret" in path.read_text() for path in tmp_path.rglob("*.json"))


@pytest.mark.parametrize(
    "request_",
    [
        None,
        {"do": "choose", "file": "earlier/../other.json"},
        {"do": "choose", "file": 1},
        {"do": "rename", "name": " "},
        {"do": "new", "name": "x" * 81},
        {"do": "remove", "reader": "the last reader"},
        {"do": "load", "content": '{"format": 99}', "mine": True},
        {"do": "load", "content": "\xff\x00", "mine": None},
    ],
    ids=str,
)
def test_a_bad_request_is_refused_and_changes_nothing(here, tmp_path, request_):
    (tmp_path / "other.json").write_text(json.dumps(elsewhere("Other")))
    before = sits_down(here, "Ann", "1")
    assert list(answer(InFolder(tmp_path), request_)) == ["error"] and here.work() == before


def test_a_folder_from_the_last_release_opens_whole_with_what_was_set_aside(here, tmp_path):
    shutil.copytree(STORED / "work", tmp_path, dirs_exist_ok=True)
    files = sorted(tmp_path.rglob("my-work*.json"))
    then = [json.loads(file.read_bytes()) for file in files]
    now = []
    for file in here.readers(do="list")["kept"]:
        now.append(here.work())
        here.readers(do="choose", file=file)
    now.append(here.work())
    assert len(then) == len(now) == 3
    for old in then:
        assert any(all(new[key] == old[key] for key in old if key != "format") for new in now)
    assert work.parsed((tmp_path / FILE).read_bytes())["format"] == work.FORMAT

"""A reader's work is kept, whatever happens to the file or to the process."""

import errno
import json
import subprocess
import sys
from pathlib import Path

import filelock
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbclient import execute
from nbformat import v4

from memorylib.course.work import record as work
from memorylib.course.work import storage
from memorylib.course.work.journal import FILE, Journal

WRITER = """
import pathlib, sys
from memorylib.course.work.journal import Journal
from memorylib.course.work.storage import InFolder
journal = Journal(InFolder(pathlib.Path(sys.argv[1])))
"""


@pytest.fixture
def reopened(tmp_path):
    return lambda: Journal(storage.InFolder(tmp_path))


def test_the_file_is_a_hand_in(reopened, tmp_path):
    for text in ("1/6", "1/6", "⅕\ud83d"):
        reopened().add_try("first-turn-match", text)
    saved = json.loads((tmp_path / FILE).read_bytes().decode("utf-8"))
    assert (saved["format"], saved["name"]) == (work.FORMAT, "")
    assert saved["answers"]["first-turn-match"]["tries"] == ["1/6", "⅕\ud83d"]


def test_reading_writes_nothing(reopened, tmp_path):
    assert reopened().work() == work.blank() and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_shortest_hand_in_opens_and_keeps_what_we_do_not_know(reopened, tmp_path, encoding):
    text = '{"format": 1, "name": "Zoë", "class": "9b", "answers": {"a": {"tries": ["1"], "x": 2}}}'
    (tmp_path / FILE).write_text(text, encoding=encoding)
    reopened().add_try("a", "2")
    now = reopened().work()
    assert (now["name"], now["class"], now["answers"]["a"]["x"]) == ("Zoë", "9b", 2)
    assert now["answers"]["a"]["tries"] == ["1", "2"]


def test_two_open_lessons_lose_none_of_each_others_entries(reopened, tmp_path):
    code = WRITER + "input()\nfor i in range(60): journal.add_try(sys.argv[2] + str(i), '1')"
    writers = [
        subprocess.Popen([sys.executable, "-c", code, tmp_path, name], stdin=subprocess.PIPE)
        for name in "ab"
    ]
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(reopened().work()["answers"]) == 120


def test_a_kill_in_mid_write_loses_nothing_and_leaves_no_lock_and_no_draft(reopened, tmp_path):
    reopened().add_try("a", "1")
    dies = "def half(path, content): open(path, 'wb', 0).write(content[:30]); os._exit(9)"
    code = f"{WRITER}import os\n{dies}\npathlib.Path.write_bytes = half\njournal.add_try('a', '2')"
    assert subprocess.run([sys.executable, "-c", code, tmp_path]).returncode == 9
    journal = reopened()
    journal.add_try("a", "3")
    assert (reopened().entry("answers", "a")["tries"], journal.notice()) == (["1", "3"], "")
    assert list(tmp_path.glob("*.part")) == []


@pytest.mark.parametrize(
    "damaged",
    [b"", b'{"format": 1, "ans', b"[]", b"\xff\x00\xff", b'{"format": 1, "answers": {"a": 1}}']
    + [b"[" * 10**5, b'{"format": 1, "answers": {"a": {"tries": [1]}}}'],
    ids=len,
)
def test_a_damaged_file_is_set_aside_and_named_once(reopened, tmp_path, damaged):
    (tmp_path / FILE).write_bytes(damaged)
    journal = reopened()
    assert journal.entry("answers", "a") == {}
    assert "set aside as earlier/my-work-damaged-1.json" in journal.notice()
    assert (tmp_path / "earlier/my-work-damaged-1.json").read_bytes() == damaged
    journal.add_try("a", "1")
    assert (journal.notice(), reopened().entry("answers", "a")["tries"]) == ("", ["1"])


def test_an_open_lesson_writes_again_what_a_damaged_file_held(reopened, tmp_path):
    (journal := reopened()).add_try("a", "1")
    before = journal.work()
    (tmp_path / FILE).write_bytes(b"")
    assert journal.work() == reopened().work() == before


def test_a_newer_format_is_left_alone_and_the_lesson_goes_on(reopened, tmp_path):
    (tmp_path / FILE).write_bytes(newer := b'{"format": 3, "answers": []}')
    (journal := reopened()).note("lessons", "01-play.ipynb")
    assert [path.name for path in tmp_path.glob("*.json")] == [FILE]
    journal.add_try("a", "1")
    assert journal.entry("answers", "a")["tries"] == ["1"]
    assert "format 3" in journal.readers(do="new", name="")["error"]
    assert "format 3" in journal.trouble and (tmp_path / FILE).read_bytes() == newer


def test_where_nothing_can_be_written_that_is_said_and_made_good_later(reopened, monkeypatch):
    reopened().add_try("a", "0")
    journal = reopened()
    with monkeypatch.context() as read_only:
        read_only.setattr(storage.os, "access", lambda *_: False)
        journal.add_try("a", "1")
        journal.add_try("a", "2")
        assert "read-only" in journal.trouble
        assert journal.entry("answers", "a")["tries"] == ["0", "1", "2"]
    journal.note("guesses", "q", choice=None)
    assert reopened().entry("answers", "a")["tries"] == ["0", "1", "2"]


def test_each_failure_to_save_is_said_and_so_is_each_recovery(reopened, monkeypatch):
    journal = reopened()
    for text in "12":
        with monkeypatch.context() as read_only:
            read_only.setattr(storage.os, "access", lambda *_: False)
            journal.add_try("a", text)
            journal.save_again()
            assert "not being saved" in journal.trouble
        journal.save_again()
        assert "works again" in journal.notice()
        assert reopened().entry("answers", "a")["tries"][-1] == text


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_saved(reopened, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def held(*paths):
        if refusals:
            raise refusals.pop()
        return replace(*paths)

    monkeypatch.setattr(Path, "replace", held)
    (journal := reopened()).add_try("a", "1")
    assert (journal.notice(), reopened().entry("answers", "a")["tries"]) == ("", ["1"])


def test_on_a_drive_with_no_locks_it_saves_without_one(reopened, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "no locks")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    (journal := reopened()).add_try("a", "1")
    assert (journal.notice(), reopened().entry("answers", "a")["tries"]) == ("", ["1"])


def test_merging_keeps_the_draft_that_loses():
    first, second = (
        work.blank() | {"drafts": {"a": {"text": text, "at": at}}}
        for at, text in enumerate(["4/11", "x"])
    )
    both = work.merged(first, second)
    assert both["drafts"]["a"] == {"text": "x", "at": 1, "replaced": ["4/11"]}
    assert work.merged(both, second) == work.merged(first, both) == both


def test_merging_keeps_code_that_differs_from_later_code_by_one_line():
    scaffold = "def value(pairs, known):\n    # Work out the lead of the player who moves.\n"
    solved, later = (
        work.blank() | {"code": {"13.ipynb 1": {"text": f"{scaffold}    return {text}", "at": at}}}
        for at, text in enumerate(["1 / pairs", "0"])
    )
    (entry,) = work.merged(solved, later)["code"].values()
    assert entry["text"].endswith("0") and entry["replaced"] == [f"{scaffold}    return 1 / pairs"]


@pytest.fixture
def lock(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "PATIENCE_SECONDS", 0.01)
    return filelock.FileLock(tmp_path / storage.LOCK)


def test_while_the_lock_is_held_two_writers_hold_their_work_and_lose_none(reopened, lock, tmp_path):
    writers = {"a": reopened(), "b": reopened()}
    with lock:
        for number in range(50):
            for name, journal in writers.items():
                journal.add_try(f"{name}{number}", "1")
        assert not (tmp_path / FILE).exists()
        assert all("another program" in journal.trouble for journal in writers.values())
    for journal in writers.values():
        journal.save_again()
    assert len(reopened().work()["answers"]) == 100
    assert [path.name for path in tmp_path.glob("*.json")] == [FILE]


def test_held_work_outlasts_its_kernel(reopened, lock):
    reopened().add_try("a", "1")
    with lock:
        reopened().add_try("b", "2")
    (file,) = reopened().readers(do="list")["kept"]
    assert list(reopened().readers(do="choose", file=file)["reader"]["answers"]) == ["a", "b"]


def test_held_work_is_not_given_to_the_next_reader(reopened, lock):
    (first := reopened()).add_try("a", "1")
    with lock:
        first.add_try("b", "2")
    reopened().readers(do="new", name="Ben")
    first.save_again()
    listed = first.readers(do="list")
    assert listed["reader"]["answers"] == {}
    for file in listed["kept"]:
        first.readers(do="choose", file=file)
    assert list(first.work()["answers"]) == ["a", "b"] and first.readers(do="list")["kept"] == {}


@pytest.mark.parametrize(("binder", "name"), [(False, "s123"), (True, "")])
def test_on_a_hub_new_work_has_the_name_of_the_login(reopened, monkeypatch, binder, name):
    monkeypatch.setenv("JUPYTERHUB_USER", "s123")
    if binder:
        monkeypatch.setenv("BINDER_REPO_URL", "course")
    reopened().note("lessons", "01-play.ipynb")
    assert reopened().work()["name"] == name


@pytest.mark.slow
def test_work_stays_beside_the_lesson_when_the_kernel_changes_folder(tmp_path, monkeypatch):
    startup = tmp_path / "ipython/profile_default/startup"
    startup.mkdir(parents=True)
    (startup / "leave.py").write_text(f"import os; os.chdir({str(startup)!r})")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    code = "from memorylib.course.work.journal import journal; journal().add_try('a', os.getcwd())"
    execute(v4.new_notebook(cells=[v4.new_code_cell(code)]), cwd=str(tmp_path))
    assert work.parsed((tmp_path / FILE).read_bytes())["answers"]["a"]["tries"] == [str(startup)]


def test_the_first_try_stays_first_however_many_follow():
    journal = Journal(storage.InMemory())
    for number in range(work.MOST_TRIES + 5):
        journal.add_try("a", str(number))
    tries = journal.entry("answers", "a")["tries"]
    assert (len(tries), tries[0], tries[-1]) == (work.MOST_TRIES, "0", str(number))
    later = work.blank() | {"answers": {"a": {"tries": ["x", "0"], "at": 1e11}}}
    assert work.merged(journal.work(), later)["answers"]["a"]["tries"][0] == "0"


def test_a_hand_in_says_which_sheet_of_each_pack_was_open_and_has_no_code():
    journal = Journal(storage.InMemory())
    journal.note("code", "13.ipynb 1", text="x = 1")
    for opened in ["2-4232-2", "2-4232-1"], ["3-7-5"]:
        for sheet in opened:
            journal.note("answers", "homework", sheet=sheet)
        journal.hand_in("Ann")
    sent = work.handed_in(journal.work())
    assert [entry["sheet"] for entry in sent["sheets"].values()] == ["2-4232-1", "3-7-5"]
    assert sent["format"] == 1 and "code" not in sent


entries = st.fixed_dictionaries(
    {"tries": st.lists(st.sampled_from("123")), "at": st.integers(0, 9)}
)
works = st.dictionaries(st.sampled_from("ab"), entries).map(lambda a: work.blank() | {"answers": a})


@given(works, works)
def test_merging_loses_no_try_and_doing_it_again_adds_none(first, second):
    both = work.merged(first, second)
    assert work.merged(both, second) == work.merged(both, both) == both
    for each in (first, second):
        for name, entry in each["answers"].items():
            assert set(entry["tries"]) <= set(both["answers"][name]["tries"])


values = st.recursive(
    st.none() | st.integers(0, 2) | st.floats() | st.text(max_size=2),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["a", "tries", "at", "hints", "choice", "sheet"]), inner, max_size=3
        )
    ),
)


@given(st.dictionaries(st.sampled_from(["name", "id", *work.SECTIONS]), values))
def test_any_json_is_either_usable_or_called_damaged(parts):
    kept = storage.InMemory()
    kept.write(FILE, json.dumps({"format": 1} | parts).encode())
    journal = Journal(kept)
    journal.add_try("a", "1")
    journal.hand_in("Ann")
    assert work.parsed(kept.read(FILE))["answers"]["a"]["tries"][-1] == "1"

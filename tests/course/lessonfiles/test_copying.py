"""Keeping a reader's lessons up to date, and never losing what they wrote."""

import json

import pytest
from readers import add_a_note, rewrite, run_and_save

from memorylib import cli
from memorylib.course.lessonfiles import copying
from memorylib.course.lessonfiles.copying import Copied, copy_lessons
from memorylib.course.lessonfiles.editions import fingerprint
from tools.lessons import EVERY

FIRST, SECOND, THIRD = (lesson.name for lesson in EVERY[:3])


def files(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def folder(tmp_path):
    assert copy_lessons(tmp_path / "mes leçons") == Copied()
    return tmp_path / "mes leçons"


@pytest.fixture
def update(monkeypatch, tmp_path):
    """Ship every lesson with one more sentence; return the new first lesson."""

    def update():
        before, new = copying.lessons(), tmp_path / "release"
        known = copying.ours("lessons") | {fingerprint(lesson.read_bytes()) for lesson in before}
        monkeypatch.setattr(copying, "ours", lambda _: known)
        new.mkdir(exist_ok=True)
        for lesson in before:
            (new / lesson.name).write_bytes(lesson.read_bytes())
            rewrite(new / lesson.name, lambda nb: nb["cells"][-1]["source"].append(" Mended."))
        monkeypatch.setattr(copying, "lessons", lambda: sorted(new.iterdir()))
        return (new / FIRST).read_bytes()

    return update


def test_a_lesson_that_was_only_run_stays_until_there_is_a_newer_one(folder, update):
    for earlier in ("earlier/00-start-here.ipynb", "earlier/00-start-here-2.ipynb"):
        ran = rewrite(folder / FIRST, run_and_save)
        assert copy_lessons(folder) == Copied() and (folder / FIRST).read_bytes() == ran
        newer = update()
        assert copy_lessons(folder).updated[FIRST] == earlier
        assert ((folder / FIRST).read_bytes(), (folder / earlier).read_bytes()) == (newer, ran)


def test_an_edited_lesson_is_kept_and_the_newer_one_is_put_beside_it_once(folder, update):
    mine, beside = rewrite(folder / FIRST, add_a_note), folder / f"new-{FIRST}"
    assert copy_lessons(folder) == Copied(kept=[FIRST])
    newer = update()
    assert copy_lessons(folder).beside == {FIRST: beside.name}
    assert ((folder / FIRST).read_bytes(), beside.read_bytes()) == (mine, newer)
    assert copy_lessons(folder) == Copied(kept=[FIRST])
    beside.unlink()
    assert copy_lessons(folder) == Copied(kept=[FIRST]) and not beside.exists()


def test_the_one_beside_is_kept_too_once_it_is_edited(folder, update):
    rewrite(folder / FIRST, add_a_note)
    update()
    copy_lessons(folder)
    mine, newest = rewrite(folder / f"new-{FIRST}", add_a_note), update()
    assert copy_lessons(folder).beside == {FIRST: f"new-new-{FIRST}"}
    assert (files(folder)[f"new-{FIRST}"], files(folder)[f"new-new-{FIRST}"]) == (mine, newest)


def test_a_folder_that_the_first_release_made_is_brought_up_to_date(released_folder, capsys):
    ran = rewrite(released_folder / FIRST, run_and_save)
    edited = rewrite(released_folder / SECOND, add_a_note)
    assert cli.main([str(released_folder), "--copy-only"]) == 0
    now = files(released_folder)
    del now[copying.RECORD]
    fresh = {lesson.name: lesson.read_bytes() for lesson in EVERY}
    assert now == fresh | {f"earlier/{FIRST}": ran, SECOND: edited, f"new-{SECOND}": fresh[SECOND]}
    assert f"beside yours, as new-{SECOND}" in capsys.readouterr().out
    cli.main([str(released_folder), "--copy-only"])
    assert "new-" not in capsys.readouterr().out


@pytest.mark.parametrize("left", [b"", b"\0" * 4096, EVERY[0].read_bytes()[:900]], ids=len)
def test_an_empty_or_cut_off_lesson_is_restored(folder, left):
    (folder / FIRST).write_bytes(left)
    assert copy_lessons(folder).restored == [FIRST]
    assert (folder / FIRST).read_bytes() == EVERY[0].read_bytes()


def test_a_first_copy_that_was_cut_off_is_completed(folder):
    whole = files(folder)
    for name in (copying.RECORD, *(lesson.name for lesson in EVERY[4:])):
        (folder / name).unlink()
    assert copy_lessons(folder) == Copied() and files(folder) == whole


@pytest.mark.parametrize("record", [b"", b"[]", b'{"copied": 3}', b"\xff"])
def test_with_a_damaged_record_nothing_is_lost(folder, update, record):
    (folder / SECOND).write_bytes(b"my notes")
    (folder / copying.RECORD).write_bytes(record)
    before = [files(folder)[lesson.name] for lesson in EVERY]
    update()
    assert copy_lessons(folder).kept == [SECOND]
    assert set(before) <= set(files(folder).values())


def test_a_record_in_a_newer_format_is_refused_and_nothing_is_touched(folder, update, capsys):
    (folder / copying.RECORD).write_text(json.dumps({"format": 2}))
    before = files(folder)
    update()
    assert cli.main([str(folder), "--copy-only"]) == 1
    assert "format 2" in capsys.readouterr().err and files(folder) == before


@pytest.mark.parametrize("up_to_date", [True, False])
def test_a_read_only_folder_opens(folder, update, monkeypatch, capsys, up_to_date):
    def refuse(path, content):
        raise PermissionError(13, "Permission denied")

    (folder / copying.RECORD).unlink() if up_to_date else update()
    monkeypatch.setattr(copying, "write_whole", refuse)
    assert cli.main([str(folder), "--copy-only"]) == 0
    assert bool(capsys.readouterr().err) != up_to_date


def test_a_file_in_place_of_the_folder_is_named(tmp_path, capsys):
    (tmp_path / "notes").write_bytes(b"mine")
    assert cli.main([str(tmp_path / "notes")]) == 1
    assert "a file, not a folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("word", "meant"), [("help", "memorylib --help"), ("prnit", "memorylib print"), ("class", None)]
)
def test_a_lone_word_names_a_folder_and_a_near_command_is_offered(
    word, meant, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert cli.main([word, "--copy-only"]) == 0 and (tmp_path / word / FIRST).exists()
    assert capsys.readouterr().out.partition("Did you mean: ")[2].strip() == (meant or "")


def test_a_home_that_does_not_exist_is_a_plain_error(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["~no-such-user/lessons", "--copy-only"]) == 1
    assert "no home folder called ~no-such-user" in capsys.readouterr().err
    assert files(tmp_path) == {}

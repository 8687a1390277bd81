"""Getting the lessons to a reader, and never losing what they wrote."""

import json
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
import yaml

import start
from memorylib import cli
from memorylib.course import copying
from tools.lessons import LESSONS

ROOT = Path(__file__).resolve().parents[2]
FIRST, SECOND = LESSONS[0].name, LESSONS[1].name


@pytest.fixture
def new_release(monkeypatch, tmp_path):
    def release():
        (tmp_path / "new").mkdir()
        for lesson in LESSONS:
            (tmp_path / "new" / lesson.name).write_bytes(b"newer")
        monkeypatch.setattr(copying, "lessons", lambda: sorted((tmp_path / "new").iterdir()))

    return release


def test_an_upgrade_replaces_untouched_lessons_and_keeps_changed_ones(tmp_path, new_release):
    folder = tmp_path / "mes leçons"
    assert copying.copy_lessons(folder) == []
    (folder / FIRST).write_bytes(b"my notes")
    new_release()
    assert copying.copy_lessons(folder) == copying.copy_lessons(folder) == [FIRST]
    assert ((folder / FIRST).read_bytes(), (folder / SECOND).read_bytes()) == (
        b"my notes",
        b"newer",
    )


def test_a_record_in_format_1_is_read(tmp_path):
    (tmp_path / FIRST).write_bytes(b"abc")
    digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    (tmp_path / ".memorylib.json").write_text(json.dumps({"format": 1, "copied": {FIRST: digest}}))
    assert copying.copy_lessons(tmp_path) == []
    assert (tmp_path / FIRST).read_bytes() == LESSONS[0].read_bytes()


@pytest.mark.parametrize("record", [b"", b"[]", b'{"copied": 3}', b"\xff"])
def test_with_a_damaged_record_nothing_is_overwritten(tmp_path, new_release, record):
    copying.copy_lessons(tmp_path / "a")
    (tmp_path / "a" / copying.RECORD).write_bytes(record)
    new_release()
    assert len(copying.copy_lessons(tmp_path / "a")) == len(LESSONS)


def test_a_file_in_place_of_the_folder_is_named(tmp_path, capsys):
    (tmp_path / "notes").write_bytes(b"mine")
    assert cli.main([str(tmp_path / "notes")]) == 1
    assert "a file, not a folder" in capsys.readouterr().err


def test_jupyter_opens_on_the_first_lesson_with_its_token_and_address_left_alone(
    tmp_path, monkeypatch
):
    given = []
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", lambda argv: given.extend(argv))
    assert cli.main([str(tmp_path)]) == 0
    assert given == [
        f"--ServerApp.root_dir={tmp_path.resolve()}",
        "--LabApp.default_url=/lab/tree/00-start-here.ipynb",
    ]


def test_the_wheel_holds_the_lessons_and_copies_them_from_elsewhere(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if "dist-info" not in name} == {
            "memorylib"
        }
        wheel.extractall(tmp_path / "installed")
    command = [sys.executable, "-m", "memorylib", "--copy-only", tmp_path / "out"]
    subprocess.run(command, cwd=tmp_path / "installed", check=True, capture_output=True)
    assert len(list((tmp_path / "installed/memorylib/lessons").iterdir())) == len(LESSONS)
    assert all((tmp_path / "out" / p.name).read_bytes() == p.read_bytes() for p in LESSONS)


def test_the_conda_environment_asks_for_what_the_package_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    environment = yaml.safe_load((ROOT / "environment.yml").read_bytes())
    *named, pip = environment["dependencies"]
    assert environment["channels"] == ["conda-forge", "nodefaults"] and pip == {"pip": ["-e ."]}
    wanted = {"pip", f"python{project['requires-python']}", *project["dependencies"]}
    assert {name.replace("-base", "") for name in named} == wanted


def test_start_installs_once_and_again_after_a_failure_or_a_change(tmp_path, monkeypatch):
    statuses, calls = [1, 0, 0], []
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start, "run", lambda arguments: calls.append(arguments) or statuses.pop(0))
    (tmp_path / "pyproject.toml").write_bytes(b"one")
    with pytest.raises(SystemExit, match="run this again"):
        start.install("course")
    start.install("course")
    start.install("course")
    assert len(calls) == 2
    (tmp_path / "pyproject.toml").write_bytes(b"two")
    start.install("course")
    assert len(calls) == 3


def test_start_names_an_unknown_command():
    with pytest.raises(SystemExit, match="no command 'tset'"):
        start.main(["tset"])

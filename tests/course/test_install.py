"""Installing: the wheel, the conda environment and start.py."""

import os
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest
import yaml
from packaging.specifiers import SpecifierSet

import start
from tools.lessons import EVERY

ROOT = Path(__file__).resolve().parents[2]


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
    shipped = {path.name for path in (tmp_path / "installed").rglob("*")}
    assert {"remoteEntry.js", "package.json", "plugin.js", "editions.json"} <= shipped
    assert len(list((tmp_path / "installed/memorylib/lessons").iterdir())) == len(EVERY)
    assert all((tmp_path / "out" / p.name).read_bytes() == p.read_bytes() for p in EVERY)


def test_the_conda_environment_asks_for_what_the_package_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    environment = yaml.safe_load((ROOT / "environment.yml").read_bytes())
    *named, pip = environment["dependencies"]
    assert environment["channels"] == ["conda-forge", "nodefaults"] and pip == {"pip": ["."]}
    python, *named = named
    assert python.removeprefix("python=") in SpecifierSet(project["requires-python"])
    wanted = {"pip", *project["dependencies"]}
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


def test_a_reader_gets_an_ordinary_install_that_is_renewed_when_the_clone_changes(
    tmp_path, monkeypatch
):
    calls = []
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start, "run", lambda arguments: calls.append(arguments[-2:]))
    for name in ("memorylib/lab/a.js", "notebooks/a.ipynb", "memorylib/__pycache__/a.pyc"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(b"new")
        start.install("course")
    assert calls == [["--disable-pip-version-check", "."]] * 2


@pytest.mark.parametrize("upgrade", [None, "the old Python is gone", "a new Python in its place"])
def test_an_environment_that_no_longer_works_is_made_again(tmp_path, monkeypatch, upgrade):
    folder, made = tmp_path / ".venv", []
    python = folder / start.PYTHON.relative_to(start.ENVIRONMENT)
    venv.create(folder)  # with no pip, which is how it looks to a Python of another version
    (folder / "made-for").write_bytes(os.fsencode(start.ROOT))
    if upgrade is None:
        next(folder.rglob("site-packages")).joinpath("pip.py").touch()
    elif "gone" in upgrade:
        python.unlink()
    monkeypatch.setattr(start, "ENVIRONMENT", folder)
    monkeypatch.setattr(start, "PYTHON", python)
    monkeypatch.setattr(venv, "create", lambda where, **_: made.append(where.mkdir()))
    start.make_environment()
    assert len(made) == (upgrade is not None)


def test_a_deep_clone_on_windows_gets_its_environment_at_a_short_path():
    deep, local = Path("x" * 90), "Local"
    assert start.place_for_environment(deep, None) == deep / ".venv"
    assert start.place_for_environment(Path("short"), local) == Path("short/.venv")
    assert start.place_for_environment(deep, local).parent == Path("Local/memorylib")


def test_start_names_an_unknown_command():
    with pytest.raises(SystemExit, match="no command 'tset'"):
        start.main(["tset"])

"""Installing: the wheel, the conda environment and start.py."""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest
import yaml
from packaging.specifiers import SpecifierSet
from packaging.version import Version

import start
from tools.lessons import EVERY

ROOT = Path(__file__).resolve().parents[1]
EXTENSION = "share/jupyter/labextensions/memorylib+lessons"


def test_the_wheel_holds_the_lessons_and_copies_them_from_elsewhere(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    stem = next(tmp_path.glob("*.whl")).name.partition("-py3")[0]
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if "dist-info" not in name} == {
            "memorylib",
            f"{stem}.data",
        }
        assert {name for name in wheel.namelist() if name.startswith(f"{stem}.data")} == {
            f"{stem}.data/data/etc/jupyter/jupyter_server_config.d/memorylib.json",
            f"{stem}.data/data/{EXTENSION}/package.json",
            f"{stem}.data/data/{EXTENSION}/static/remoteEntry.js",
        }
        wheel.extractall(tmp_path / "installed")
    command = [sys.executable, "-m", "memorylib", "--copy-only", tmp_path / "out"]
    subprocess.run(command, cwd=tmp_path / "installed", check=True, capture_output=True)
    shipped = {path.name for path in (tmp_path / "installed").rglob("*")}
    assert {"plugin.js", "keys.js", "editions.json"} <= shipped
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


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """The arguments of each run of the private Python, in a clone at tmp_path. None is run."""
    calls = []
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(start, "make_environment", lambda: None)
    monkeypatch.setattr(start, "pip_variables", dict)
    monkeypatch.setattr(start, "run", lambda arguments, *_: calls.append(arguments) or 0)
    return calls


def test_start_installs_once_and_again_after_a_failure_or_a_change(tmp_path, monkeypatch, calls):
    statuses = [1, 0, 0]
    monkeypatch.setattr(start, "run", lambda words, _: calls.append(words) or statuses.pop(0))
    (tmp_path / "pyproject.toml").write_bytes(b"one")
    with pytest.raises(SystemExit, match="run this again"):
        start.install("course")
    start.install("course")
    start.install("course")
    assert len(calls) == 2
    (tmp_path / "pyproject.toml").write_bytes(b"two")
    start.install("course")
    assert len(calls) == 3


def test_a_reader_gets_an_ordinary_install_that_is_renewed_when_the_clone_changes(tmp_path, calls):
    for name in ("memorylib/hosts/a.js", "notebooks/a.ipynb", "memorylib/__pycache__/a.pyc"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(b"new")
        start.install("course")
    assert [call[-2:] for call in calls] == [["--disable-pip-version-check", "."]] * 2


def test_pip_takes_only_wheels_unless_the_reader_says_otherwise(monkeypatch, calls):
    monkeypatch.delenv("PIP_ONLY_BINARY", raising=False)
    start.install("test")
    monkeypatch.setenv("PIP_ONLY_BINARY", ":none:")
    start.install("site")
    assert "--only-binary=:all:" in calls[0] and "--only-binary=:none:" in calls[1]


def test_the_packages_for_browsers_and_the_hub_are_installed_only_for_all_the_tests(calls):
    start.main(["test"])
    start.main(["test", "--all"])
    assert [call[-1] for call in calls if "pip" in call] == [".[site,test]", ".[browser]", ".[hub]"]


def tiny_wheel(folder, name, needs=""):
    info = f"{name}-1.dist-info"
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"import {needs or 'os'}")
        requires = f"Requires-Dist: {needs}\n" if needs else ""
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{requires}"
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.mark.thorough
def test_the_users_settings_say_where_packages_come_from_and_nothing_else(tmp_path, monkeypatch):
    wheels, other, private = tmp_path / "wheels", tmp_path / "other", tmp_path / ".venv"
    wheels.mkdir()
    tiny_wheel(wheels, "course", needs="needed")
    tiny_wheel(wheels, "needed")
    shutil.unpack_archive(wheels / "needed-1-py3-none-any.whl", other, "zip")
    (other / "needed.py").write_text("raise ImportError('made for another Python')")
    (tmp_path / "pip.conf").write_text(
        f"[global]\nno-index = true\nuser = true\nrequire-hashes = true\nfind-links = {other}\n"
        f"[install]\nfind-links = {wheels.as_uri()}\nno-deps = true\nprefix = {other}\n"
    )
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_TARGET", str(other))
    monkeypatch.setenv("PYTHONPATH", str(other))
    monkeypatch.setattr(start, "PYTHON", private / start.PYTHON.relative_to(start.ENVIRONMENT))
    monkeypatch.setattr(start, "ENVIRONMENT", private)
    monkeypatch.setitem(start.GROUPS, "course", (["course"], []))
    monkeypatch.setitem(start.COMMANDS, "print", (["course"], [["course"]]))
    assert start.main(["print"]) == 0
    assert next(private.rglob("site-packages/needed.py"))


@pytest.fixture
def packages(tmp_path, monkeypatch):
    """The site-packages of a working environment. Making another one only leaves a note."""
    folder = tmp_path / ".venv"
    venv.create(folder, symlinks=os.name != "nt")
    (folder / "made-for").write_bytes(os.fsencode(start.ROOT))
    packages = next(folder.rglob("site-packages"))
    (packages / "pip.py").touch()
    (packages / "matplotlib-3.8.dist-info").mkdir()
    (packages / "matplotlib-3.8.dist-info/INSTALLER").touch()
    monkeypatch.setattr(start, "PYTHON", folder / start.PYTHON.relative_to(start.ENVIRONMENT))
    monkeypatch.setattr(start, "ENVIRONMENT", folder)
    monkeypatch.setattr(venv, "create", lambda where, **_: (where / "new").touch())
    return packages


def contents(folder):
    return {path.name for path in folder.iterdir()}


def test_a_whole_environment_is_kept(packages):
    start.make_environment()
    assert packages.exists() and "new" not in contents(start.ENVIRONMENT)


@pytest.mark.parametrize("fault", ["Python is gone", "another Python", "half a package"])
def test_an_environment_that_does_not_work_is_made_again(packages, fault):
    {
        "Python is gone": start.PYTHON,
        "another Python": packages / "pip.py",  # which looks for packages in another folder
        "half a package": packages / "matplotlib-3.8.dist-info/INSTALLER",
    }[fault].unlink()
    start.make_environment()
    assert contents(start.ENVIRONMENT) == {"made-for", "new"}


def test_an_environment_that_was_cut_short_while_it_was_made_is_made_again(packages, monkeypatch):
    def cut_short(where, **_):
        (where / "half of pip").touch()
        raise KeyboardInterrupt

    shutil.rmtree(start.ENVIRONMENT)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(venv, "create", cut_short)
        start.make_environment()
    start.make_environment()
    assert contents(start.ENVIRONMENT) == {"made-for", "new"}


def test_an_environment_that_somebody_else_made_is_only_added_to(packages):
    (start.ENVIRONMENT / "made-for").unlink()
    start.make_environment()
    assert packages.exists() and "new" in contents(start.ENVIRONMENT)


def test_a_deep_clone_on_windows_gets_its_environment_under_the_home_folder():
    deep = Path("x" * 90)
    assert start.place_for_environment(deep, False) == deep / ".venv"
    assert start.place_for_environment(Path("short"), True) == Path("short/.venv")
    assert start.place_for_environment(deep, True).parent == Path.home() / ".memorylib"


def test_no_wheel_for_the_browser_is_pinned_to_a_release_candidate():
    lines = (
        (ROOT / "memorylib/hosts/site/browser-packages.txt")
        .read_text(encoding="utf-8")
        .splitlines()
    )
    pins = [line.partition("==")[2] for line in lines if "==" in line]
    assert pins and not [pin for pin in pins if Version(pin).is_prerelease]


def test_start_names_an_unknown_command():
    with pytest.raises(SystemExit, match="no command 'tset'"):
        start.main(["tset"])

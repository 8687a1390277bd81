"""The extension's server half, and the command's start, with no browser."""

import asyncio
import json
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import nbformat
import pytest
from readers import add_a_note, code, rewrite, run_and_save

from memorylib.course.lessonfiles.copying import copy_lessons, lessons_in, original
from memorylib.hosts.jupyter.launching import first_page
from memorylib.hosts.jupyter.saving import AWAKE, LOCKED, before_saving
from tools.browser import CONFIG, PREFIX, jupyterlab, serving
from tools.lessons import LESSONS

START, PLAY = (lesson.name for lesson in LESSONS[:2])


def ask(lab, address, body=None, token=True):
    """Return the JSON of a reply, or the status of a refusal."""
    headers = {"Authorization": f"token {lab.token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{lab.address}/{address}", data, headers), timeout=60) as reply:
            return json.load(reply)
    except HTTPError as refusal:
        return refusal.code


@pytest.mark.slow
@pytest.mark.posix
def test_a_request_needs_the_login_and_reaches_only_a_lessons_folder_on_the_server(tmp_path):
    root, outside = tmp_path / "root", tmp_path / "outside"
    for folder in root / "courses/memory", outside:
        copy_lessons(folder)
        edited = rewrite(folder / START, add_a_note)
    (root / "link").symlink_to(outside)
    (root / START).symlink_to(outside / START)
    before = sorted(outside.iterdir())
    ours = {"path": f"courses/memory/{START}", "lesson": START, "request": {"do": "list"}}
    with jupyterlab(root, extension=True) as lab:
        for action in "visit", "readers", "restore":
            assert ask(lab, f"memorylib/{action}", ours, token=False) == 403
            for path in (
                f"../outside/{START}",
                str(outside / START),
                f"link/{START}",
                START,
                "",
                "\0",
            ):
                assert ask(lab, f"memorylib/{action}", ours | {"path": path}) == 404
            assert ask(lab, f"memorylib/{action}", ours | {"path": 1}) == 400
        assert "no such" in ask(lab, "memorylib/restore", ours | {"lesson": f"../{PLAY}"})["error"]
        assert ask(lab, "memorylib/visit", ours) == {"notice": ""}
        assert ask(lab, "memorylib/restore", ours) == {"earlier": f"earlier/{START}"}
    assert (sorted(outside.iterdir()), (outside / START).read_bytes()) == (before, edited)
    assert [path.parent for path in root.glob("*/*/my-work.json")] == [root / "courses/memory"]
    assert (root / "courses/memory" / START).read_bytes() == LESSONS[0].read_bytes()
    assert (root / "courses/memory/earlier" / START).read_bytes() == edited


@pytest.mark.slow
def test_the_server_loads_neither_sympy_nor_numpy(released_folder):
    rewrite(released_folder / START, add_a_note)
    script = f"""
import json, pathlib, sys
from memorylib.hosts.jupyter import launching, server
file = pathlib.Path(sys.argv[1])
assert launching.lessons_in(file.parent) and server.may_run(["1"]) == [False]
assert server._visit(file, file.name) == dict(notice="")
assert "error" not in server.answer(server.InFolder(file.parent), dict(do="list"))
assert server._restore(file, file.name)["earlier"]
notebook = json.loads(file.read_bytes())
notebook["metadata"][{AWAKE!r}] = file.name
server.before_saving(dict(type="notebook", content=notebook))
assert not sys.modules.keys() & ["sympy", "numpy", "matplotlib"]
"""
    subprocess.run([sys.executable, "-c", script, released_folder / START], check=True)


@pytest.mark.thorough
def test_the_command_opens_its_folder_in_its_python_whatever_the_users_jupyter_says(tmp_path):
    other, gone = str(tmp_path), str(tmp_path / "gone")
    sections = {
        "ServerApp": CONFIG["ServerApp"] | {"preferred_dir": gone, "default_url": "/tree"},
        "NotebookApp": {"notebook_dir": other},
        "ContentsManager": {"root_dir": other, "preferred_dir": "gone"},
        "AsyncFileContentsManager": {"root_dir": other},
        "MappingKernelManager": {"root_dir": other},
        "KernelSpecManager": {"allowed_kernelspecs": ["julia"]},
    }
    files = {f"config/jupyter_{app}_config.json": sections for app in ("server", "lab", "notebook")}
    files["data/kernels/python3/kernel.json"] = {"argv": ["another"], "display_name": "Another"}
    folder = tmp_path / "lessons"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PREFER_ENV_PATH", "0")
        with serving(folder, ["memorylib", str(folder)], files) as lab:
            assert ask(lab, f"api/contents/{START}?content=0")["name"] == START
            assert ask(lab, "api/kernelspecs/python3")["spec"]["argv"] != ["another"]
            with urlopen(f"{lab.address}/?token={lab.token}", timeout=60) as page:
                assert f"/doc/tree/{START}" in page.url


@pytest.mark.thorough
def test_no_package_on_pypi_can_pass_for_the_extension(monkeypatch):
    from jupyterlab.commands import AppOptions
    from jupyterlab.extensions.pypi import PyPIExtensionManager
    from packaging.utils import InvalidName, canonicalize_name

    async def latest(_, name):
        try:
            return canonicalize_name(name, validate=True) and "99.0.0"  # every name is taken
        except InvalidName:
            return None

    async def installed():
        options = AppOptions(labextensions_path=[str(PREFIX / "share/jupyter/labextensions")])
        return (await PyPIExtensionManager(options).list_extensions())[0]

    monkeypatch.setattr(PyPIExtensionManager, "get_latest_version", latest)
    [ours] = [each for each in asyncio.run(installed()) if "memorylib" in each.name]
    assert ours.latest_version in (None, ours.installed_version) and not ours.install
    assert asyncio.run(latest(None, ours.name)) is None


def saved(notebook):
    before_saving({"type": "notebook", "content": notebook})
    return notebook


def as_woken(lesson):
    notebook = json.loads(lesson.read_bytes())
    notebook["metadata"] |= {AWAKE: lesson.name, "language_info": {"name": "python", "v": 3}}
    for cell in notebook["cells"]:
        cell["metadata"] |= {"deletable": False, LOCKED: True}
        if cell["cell_type"] == "code":
            shown = {"output_type": "stream", "name": "stdout", "text": "new"}
            cell |= {"outputs": [shown], "execution_count": 99}
    return notebook


def test_a_lesson_that_only_woke_is_saved_as_it_was_and_the_readers_results_are_kept():
    assert saved(as_woken(LESSONS[0])) == json.loads(LESSONS[0].read_bytes())
    notebook = as_woken(LESSONS[0])
    first, second, *_ = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    first["source"].append("\nshow = ml.show")
    saved(notebook)
    assert first["outputs"][0]["text"] == second["outputs"][0]["text"] == "new"


@pytest.mark.parametrize("lesson", [START, "homework-2-4821.ipynb"])
def test_a_copy_for_a_class_has_the_bytes_that_jupyter_would_save(lesson):
    text = original(lesson, solutions=False).decode()
    assert nbformat.writes(nbformat.reads(text, as_version=4)) + "\n" == text


def test_a_lesson_run_by_hand_loses_only_its_widgets_and_another_notebook_nothing():
    notebook = json.loads(LESSONS[0].read_bytes())
    run_and_save(notebook)
    another = json.loads(json.dumps(notebook | {"metadata": {}}))
    assert "widget-view" in str(saved(another))
    assert "widget-view" not in str(saved(notebook))
    assert notebook["metadata"]["language_info"]["version"]


def test_a_lesson_is_known_by_its_metadata_or_as_a_copy_from_an_earlier_release(released_folder):
    def write(name, notebook):
        (released_folder / name).write_text(json.dumps(notebook), encoding="utf-8")

    rewrite(released_folder / START, add_a_note)
    rewrite(released_folder / PLAY, lambda notebook: notebook.update(cells=[code("1")]))
    pack = json.loads(original("homework-2-4821.ipynb", True))
    write("homework-2-4821 (1).ipynb", pack)
    write("homework-3-7.ipynb", pack | {"metadata": {}})
    write("newer.ipynb", pack | {"metadata": {"memorylib": {"format": 2, "lesson": START}}})
    write("broken.ipynb", [])
    for another_courses in "homework-1-2026.ipynb", "14-the-proof.ipynb":
        write(another_courses, {"metadata": {}, "cells": [code("1")]})
    assert lessons_in(released_folder) == {
        START: START,
        PLAY: PLAY,
        "homework-2-4821 (1).ipynb": "homework-2-4821.ipynb",
        "homework-3-7.ipynb": "homework-3-7.ipynb",
    }


def test_the_command_opens_new_homework_or_else_the_file_that_was_last_open():
    found = {START: START, f"new-{PLAY}": PLAY, "sheet.ipynb": "homework-2-4821.ipynb"}
    opened = {PLAY: {"at": 2, "file": f"new-{PLAY}"}}
    assert first_page(found, {"lessons": opened}) == "sheet.ipynb"
    opened["homework-2-4821.ipynb"] = {"at": 1}
    assert first_page(found, {"lessons": opened}) == f"new-{PLAY}"
    assert first_page({START: START}, {"lessons": opened}) == START

"""A real JupyterLab in Chromium."""

import re

import pytest
from launched import jupyter_context
from nbformat import writes
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from memorylib.course.lessonfiles.cells import Cell
from tools.browser import jupyterlab
from tools.lessons import LESSONS, METADATA, read

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    for lesson in LESSONS:
        notebook = read(lesson)  # the long cells are left to tests/lessons/test_running.py
        notebook.cells = [c for c in notebook.cells if "on-request" not in Cell.of(c).tags]
        (folder / lesson.name).write_bytes(writes(notebook).encode())
    with jupyterlab(folder) as running:
        yield running


@pytest.fixture(scope="module")
def window(browser):
    """One page for a file's tests, because JupyterLab takes longer to load than most of them."""
    return jupyter_context(browser, has_touch=True).new_page()


@pytest.fixture
def page(window, lab):
    window.set_viewport_size({"width": 1280, "height": 1000})
    yield window
    lab.clear(window)


@pytest.fixture
def run(lab, page, request):
    """Run one cell in a new notebook, and return its output."""

    def run(code):
        name = re.sub(r"\W", "", request.node.name) + ".ipynb"
        cell = new_code_cell(f"import memorylib as ml; from memorylib import show\n{code}")
        (lab.folder / name).write_bytes(
            writes(new_notebook(cells=[cell], metadata=METADATA)).encode()
        )
        lab.open(page, name)
        lab.run_all(page)
        return page.locator(".jp-OutputArea-output").first

    return run


@pytest.fixture
def tab(browser):
    """A tab in which a pop-up of the browser's, such as "Leave site?", fails the test."""
    with jupyter_context(browser, viewport={"width": 1366, "height": 768}) as context:
        opened, pop_ups = context.new_page(), []
        opened.set_default_timeout(90_000)
        opened.on("dialog", lambda dialog: (pop_ups.append(dialog.type), dialog.accept()))
        yield opened
    assert pop_ups == []

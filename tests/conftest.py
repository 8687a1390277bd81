import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import settings

from memorylib.course.work import journal, storage
from memorylib.display.panels import remembering
from tools.browser import chromium, find_chromium

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Only --all needs Playwright. Without it, a browser's tests must still be read, to be left out.
if NO_PLAYWRIGHT := not find_spec("playwright"):
    sys.modules["playwright"] = sys.modules["playwright.sync_api"] = Mock()

# The first builds the site. The others do not need it, so no process waits for the build.
SLOWEST = [
    "hosts/site/test_every_control.py",
    "hosts/jupyter/test_alive.py",
    "lessons/test_running.py",
    "hosts/jupyter/test_jupyterlab.py",
    "hosts/jupyter/test_careless.py",
]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add browsers, the site and long checks")
    parser.addoption("--quick", action="store_true", help="leave out kernels, PDFs and the like")


def pytest_configure(config):
    if NO_PLAYWRIGHT and config.getoption("--all"):
        raise pytest.UsageError("--all needs more packages. Run: python start.py test --all")


def pytest_collection_modifyitems(config, items):
    def thorough(item):
        return item.get_closest_marker("thorough") or "program" in getattr(item, "fixturenames", ())

    def slow(item):
        return item.get_closest_marker("slow") or thorough(item)

    def left_out(item):
        if os.name != "posix" and item.get_closest_marker("posix"):
            return True
        if config.getoption("--all"):
            return False
        return slow(item) if config.getoption("--quick") else thorough(item)

    config.hook.pytest_deselected(items=list(filter(left_out, items)))
    items[:] = [item for item in items if not left_out(item)]
    # Slow files go first, so that no process is left alone with one at the end.
    slow_files = {item.path for item in items if slow(item)}
    places = {config.rootpath / "tests" / name: place for place, name in enumerate(SLOWEST)}
    items.sort(key=lambda item: (places.get(item.path, len(places)), item.path not in slow_files))


@pytest.fixture(autouse=True)
def a_new_reader():
    """Each test starts with no work, and keeps what it does in memory."""
    journal.use(journal.Journal(storage.InMemory()))
    yield
    remembering.panels.clear()  # a later test may run in another host
    journal.use(
        journal.Journal(storage.InMemory())
    )  # for the docstrings' examples, which have no fixtures


@pytest.fixture(scope="session")
def program():
    """Return the path of an outside program. A test that asks for this runs only under --all."""

    def program(name, debian_package):
        advice = f"{name} is not on the PATH. Install it; in Debian: apt install {debian_package}"
        return shutil.which(name) or pytest.fail(advice, pytrace=False)

    return program


@pytest.fixture(scope="module")
def browser(program):
    """Closed after each file, because Playwright keeps an event loop running while it is open."""
    if not find_chromium():
        program("chromium", "chromium")
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def stored():
    """The folder of small files that released versions wrote."""
    return Path(__file__).with_name("stored")


@pytest.fixture
def released_folder(stored, tmp_path):
    """A reader's folder as the first release made it, with only lessons 0 and 1 left."""
    return shutil.copytree(stored / "1c6affe/lessons", tmp_path / "mes leçons")

"""The site, built once from the real lessons, and once from a teacher's; and readers of it."""

import os
from contextlib import ExitStack
from pathlib import Path
from weakref import WeakSet

import pytest
from filelock import FileLock
from nbformat import writes
from reader import DESKTOP, PATIENCE
from teachers import TEACHERS_LESSONS

from memorylib.cli import main
from memorylib.common.typesetting import fit_to
from memorylib.display.panels import controls, panel
from memorylib.hosts.site.build import write_living_pages
from memorylib.hosts.site.lessons import read_lessons
from tools.plain_host import hosted

# Chromium itself asks about any page with a text field. The request is refused like the rest.
CHROMIUMS_OWN = {"content-autofill.googleapis.com:443"}


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id, program):
    """Build once, however many processes run the tests."""
    program("npm", "npm")
    top = tmp_path_factory.getbasetemp()
    top = top if worker_id == "master" else top.parent

    def built(name, build):
        with FileLock(top / f"{name}.lock"):
            if not (folder := top / name / "my course").joinpath("index.html").exists():
                folder.mkdir(parents=True)
                build(folder)
        return folder

    return built


@pytest.fixture(scope="session")
def site(built):
    if ready := os.environ.get("MEMORYLIB_SITE"):
        return Path(ready).resolve()

    def build(folder):
        assert main(["site", str(folder)]) == 0

    return built("site", build)


@pytest.fixture(scope="session")
def teachers_site(built, tmp_path_factory):
    lessons = tmp_path_factory.mktemp("lessons")
    for name, lesson in TEACHERS_LESSONS.items():
        (lessons / name).write_text(writes(lesson()), encoding="utf-8")
    return built("teachers-site", lambda folder: write_living_pages(read_lessons(lessons), folder))


@pytest.fixture
def page_python(monkeypatch):
    """This process as a page's Python starts: with no host, and no panel of an earlier test."""
    monkeypatch.setattr(controls, "_hosts", [])
    monkeypatch.setattr(panel, "_screens", WeakSet())
    yield
    fit_to(None)


@pytest.fixture
def served(site):
    """The site that `host` serves. A test file may name another."""
    return site


@pytest.fixture
def host(served):
    """Its test fails if a page asks for anything that the site does not hold."""
    with hosted(served) as host:
        host.unknown_types = (".mjs", ".wasm", ".woff2", ".json")
        yield host
    assert set(host.outside) - CHROMIUMS_OWN == set()
    assert set(host.missing) - {"/favicon.ico"} == set()  # a guess that browsers make


@pytest.fixture
def new_reader(browser, host):
    """Return a tab in a browser that has never been here. Its test fails if a script does."""
    errors = []
    with ExitStack() as readers:

        def new_reader(origin="", **options):
            context = readers.enter_context(host.reader(browser, origin, **DESKTOP | options))
            context.set_default_timeout(PATIENCE)
            context.on("weberror", lambda error: errors.append(error.error.stack))
            return context.new_page()

        yield new_reader
    assert errors == []


@pytest.fixture
def page(new_reader):
    return new_reader()

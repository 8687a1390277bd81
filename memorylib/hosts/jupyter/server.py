"""Starting JupyterLab on a reader's folder, and answering the plugin's requests."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import nbformat
from jupyter_server.base.handlers import APIHandler, FileFindHandler
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary
from tornado import web

from ...course.lessonfiles.cells import asks_a_question, holds_back
from ...course.lessonfiles.copying import has_solutions, lesson_behind, lessons, restore_lesson
from ...course.lessonfiles.editions import may_run
from ...course.lessonfiles.handouts import PACK_FILE, edition
from ...course.work.journal import Journal
from ...course.work.record import last_lesson
from ...course.work.storage import InFolder

HERE = Path(__file__).resolve().parent
SCRIPTS = [str(HERE / "static"), str(HERE.parents[1] / "display" / "panels")]
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def is_lesson(path: str) -> bool:
    """Return whether a path, from the top of the reader's folder, is the place of a lesson."""
    names = (lesson.name for lesson in lessons())
    return lesson_behind(path) in names or bool(PACK_FILE.fullmatch(path))


class LessonHandler(APIHandler):
    """Given {"path", "cells"}: note the visit, and say what the plugin must know of each cell."""

    def initialize(self, journal: Journal) -> None:
        self.journal = journal

    @web.authenticated
    def post(self) -> None:
        match self.get_json_body():
            case {"path": str(path), "cells": [*cells]} if all(isinstance(c, str) for c in cells):
                pass
            case _:
                raise web.HTTPError(400, "expected a path and a list of cells")
        if not is_lesson(path):
            self.finish({"run": [False] * len(cells), "gates": [], "questions": [], "notice": ""})
            return
        self.journal.note("lessons", path)
        # That nothing can be kept is for the lesson to say, when there is something to keep.
        notice = self.journal.notice() if cells and self.journal.keeping else ""
        gates, questions = list(map(holds_back, cells)), list(map(asks_a_question, cells))
        self.finish(
            {"run": may_run(cells), "gates": gates, "questions": questions, "notice": notice}
        )


class RestoreHandler(APIHandler):
    """Given {"path"}: put our own cells back, and say where the reader's version went."""

    def initialize(self, folder: Path) -> None:
        self.folder = folder

    @web.authenticated
    def post(self) -> None:
        path = (self.get_json_body() or {}).get("path")
        if not (isinstance(path, str) and is_lesson(path)):
            raise web.HTTPError(400, "expected the path of a lesson")
        try:
            self.finish({"earlier": restore_lesson(self.folder, path)})
        except (OSError, ValueError) as error:
            self.finish({"error": getattr(error, "strerror", None) or str(error)})


def save_stills(model: dict[str, Any], path: str, **_: Any) -> None:
    """Save each panel of a lesson as its still: a saved widget reopens as "model not found"."""
    if model.get("type") == "notebook" and is_lesson(path.strip("/")):
        for cell in (model.get("content") or {}).get("cells", ()):
            for output in cell.get("outputs", ()):
                if "text/html" in output.get("data", ()):
                    output["data"].pop(WIDGET_VIEW, None)


def trust_our_lessons(folder: Path, notary: NotebookNotary) -> None:
    """Have Jupyter trust the copies that are ours byte for byte, and no other notebook.

    Otherwise a lesson that is run in part and saved stays untrusted, and loses its pictures.
    """
    solutions = has_solutions(folder)
    for lesson in lessons():
        with suppress(OSError):
            if (content := edition(lesson, solutions)) == (folder / lesson.name).read_bytes():
                notary.sign(nbformat.reads(content.decode(), as_version=4))


def _packs(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.glob("*.ipynb") if PACK_FILE.fullmatch(path.name))


def first_page(folder: Path, journal: Journal) -> str:
    """Return homework that has not been opened yet, the lesson last open, or the first one."""
    work = journal.work()
    unopened = (name for name in _packs(folder) if name not in work["lessons"])
    last = next(unopened, last_lesson(work) or "")
    return last if is_lesson(last) and (folder / last).is_file() else lessons()[0].name


def serve(folder: Path, alive: bool, options: Sequence[str]) -> None:
    """Run JupyterLab until it is stopped. `options` are Jupyter's own."""
    journal = Journal(InFolder(folder))
    address = f"/{'doc' if alive else 'lab'}/tree/{quote(first_page(folder, journal))}"
    # The layout is ours for this run only, so that the user's own is neither used nor changed.
    with TemporaryDirectory(prefix="memorylib-") as layouts:
        arguments = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url={address}", *options]
        if alive:
            arguments += [
                f"--LabApp.extra_labextensions_path={HERE / 'extensions'}",
                f"--LabApp.workspaces_dir={layouts}",
            ]
        elif journal.keeping and (notice := journal.notice()):
            print(notice)
        server = LabApp.initialize_server(argv=arguments)  # type: ignore[no-untyped-call]
        server.contents_manager.register_pre_save_hook(save_stills)
        trust_our_lessons(folder, server.contents_manager.notary)
        if alive:
            _add_handlers(server.web_app, server.base_url, journal, folder)
        server.start()
        server.io_loop.run_sync(_end_requests)


async def _end_requests() -> None:
    """Jupyter stops in mid-request, and a request's worker thread would keep the process alive."""
    await asyncio.sleep(0.2)  # time for a save to finish
    for task in asyncio.all_tasks() - {asyncio.current_task()}:
        task.cancel()
    await asyncio.sleep(0.2)


def _add_handlers(application: Any, base: str, journal: Journal, folder: Path) -> None:
    page = application.settings.setdefault("page_config_data", {})
    page["buildCheck"] = False  # it starts Node.js at each load, and our plugin needs no build
    page["memorylibLessons"] = [lesson.name for lesson in lessons()] + _packs(folder)
    scripts = {"path": SCRIPTS, "no_cache_paths": ["/"]}
    handlers = [
        (f"{base}memorylib/lesson", LessonHandler, {"journal": journal}),
        (f"{base}memorylib/restore", RestoreHandler, {"folder": folder}),
        (rf"{base}memorylib/static/(\w+\.(?:js|css))", FileFindHandler, scripts),
    ]
    application.add_handlers(".*$", handlers)

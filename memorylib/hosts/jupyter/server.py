"""The server extension. It reads and writes only beside a lesson, inside the server's folder."""

from asyncio import to_thread
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler, FileFindHandler
from jupyter_server.serverapp import ServerApp
from tornado import web

from ...common.files import reason
from ...course.lessonfiles.cells import asks_a_question, holds_back
from ...course.lessonfiles.copying import restore_lesson
from ...course.lessonfiles.editions import may_run
from ...course.work.journal import Journal
from ...course.work.readers import answer
from ...course.work.storage import InFolder
from .saving import before_saving

HERE = Path(__file__).resolve().parent
SCRIPTS = [str(HERE / "static"), str(HERE.parents[1] / "display" / "panels")]


class Handler(APIHandler):
    """The plugin's requests. One about a file has its "path", and the "lesson" that it is."""

    auth_resource = "contents"

    @web.authenticated
    @authorized
    async def post(self, action: str) -> None:
        match action, self.get_json_body():
            case "cells", {"cells": [*cells]} if all(isinstance(cell, str) for cell in cells):
                gates, asks = list(map(holds_back, cells)), list(map(asks_a_question, cells))
                reply = {"run": may_run(cells), "gates": gates, "questions": asks}
            case "visit", {"path": str(path), "lesson": str(lesson)}:
                reply = await to_thread(_visit, self._notebook(path), lesson)
            case "readers", {"path": str(path), "request": request}:
                reply = await to_thread(answer, InFolder(self._notebook(path).parent), request)
            case "restore", {"path": str(path), "lesson": str(lesson)}:
                reply = await to_thread(_restore, self._notebook(path), lesson)
            case _:
                raise web.HTTPError(400, "that is not a request of the Memory lessons")
        self.finish(reply)

    def _notebook(self, path: str) -> Path:
        root = Path(self.contents_manager.root_dir).resolve()
        if (file := root / path).suffix != ".ipynb" or not file.is_file():
            raise web.HTTPError(404, "the lesson’s file was not found")
        if not all(place.resolve().is_relative_to(root) for place in (file, file.parent)):
            raise web.HTTPError(404, "the lesson’s file is outside Jupyter’s folder")
        return file


def _visit(file: Path, lesson: str) -> dict[str, Any]:
    journal = Journal(InFolder(file.parent))
    journal.note("lessons", lesson, file=file.name)
    return {"notice": journal.notice()}


def _restore(file: Path, lesson: str) -> dict[str, Any]:
    try:
        return {"earlier": restore_lesson(file, lesson)}
    except (OSError, ValueError) as error:
        return {"error": reason(error)}


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Add the plugin's requests and scripts, and tell the plugin that they are there."""
    server.web_app.settings.setdefault("page_config_data", {})["memorylib"] = {"earlier": {}}
    server.contents_manager.register_pre_save_hook(before_saving)
    ours, scripts = f"{server.base_url}memorylib", {"path": SCRIPTS, "no_cache_paths": ["/"]}
    static = rf"{ours}/static/(\w+\.(?:js|css))", FileFindHandler, scripts
    server.web_app.add_handlers(".*$", [static, (rf"{ours}/(\w+)", Handler)])

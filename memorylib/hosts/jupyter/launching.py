"""The command's start of JupyterLab: on the reader's folder, at the lesson that is next."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from jupyter_server import serverapp
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from ...course.lessonfiles.copying import lessons, lessons_in
from ...course.lessonfiles.handouts import PACK_FILE
from ...course.work.journal import Journal
from ...course.work.record import Work, last_lesson
from ...course.work.storage import InFolder

# The user's settings that would lead away from the folder or its Python. The others all hold.
IGNORED = {"root_dir", "notebook_dir", "preferred_dir", "file_to_run", "allowed_kernelspecs"}


class ServerApp(serverapp.ServerApp):
    """Jupyter's server, without those settings. Its flags need it to have the same name."""

    def update_config(self, config: Config) -> None:
        for section in (each for each in config.values() if isinstance(each, Config)):
            for name in IGNORED:
                section.pop(name, None)
        super().update_config(config)


def first_page(found: dict[str, str], work: Work) -> str:
    """Return the file of homework that is not opened yet, of the last lesson, or of the first."""
    opened, last = work["lessons"], last_lesson(work)
    new = (file for file, name in found.items() if PACK_FILE.fullmatch(name) and name not in opened)
    file = next(new, opened.get(last, {}).get("file", last))
    return file if isinstance(file, str) and file in found else lessons()[0].name


def serve(folder: Path, alive: bool, options: Sequence[str]) -> None:
    """Run JupyterLab on a folder until it is stopped; a plain one unless `alive`.

    `options` are Jupyter's own flags.
    """
    journal, found = Journal(InFolder(folder)), lessons_in(folder)
    address = f"/{'doc' if alive else 'lab'}/tree/{quote(first_page(found, journal.work()))}"
    if notice := journal.notice():
        print(notice)
    # The layout is ours for this run only, so that the user's own is neither used nor changed.
    with TemporaryDirectory(prefix="memorylib-") as layouts:
        flags = [f"--LabApp.default_url={address}", *options]
        flags += [f"--LabApp.workspaces_dir={layouts}"] if alive else []
        LabApp.serverapp_class = ServerApp
        server = LabApp.initialize_server(flags, root_dir=str(folder))  # type: ignore[no-untyped-call]
        server.kernel_spec_manager.kernel_dirs.insert(0, f"{sys.prefix}/share/jupyter/kernels")
        page = server.web_app.settings["page_config_data"]
        if page.pop("memorylib", None) and alive:
            page["memorylib"] = {"earlier": found, "launched": True}
            page["buildCheck"] = False  # it starts Node.js at each load
        server.start()
        server.io_loop.run_sync(_end_requests)


async def _end_requests() -> None:
    """Jupyter stops in mid-request, and a request's worker thread would keep the process alive."""
    await asyncio.sleep(0.2)  # time for a save to finish
    for task in asyncio.all_tasks() - {asyncio.current_task()}:
        task.cancel()
    await asyncio.sleep(0.2)

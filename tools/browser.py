"""A real JupyterLab in Chromium, for the tests and the benchmark."""

from __future__ import annotations

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # the tests that need no browser run without Playwright
    from playwright.sync_api import Browser, Page

PREFIX = Path(__file__).resolve().parents[1] / "memorylib/hosts/jupyter/prefix"
NO_CHROMIUM = "Chromium was not found: put it on the PATH, or set CHROMIUM to its program file"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The first two draw an address bar for each new window, which no test sees. This flag replaces
# Playwright's own, so the rest are the ones from its list that the tests need.
UNWANTED = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,ThirdPartyStoragePartitioning"
)
CONFIG = {
    "ServerApp": {"ip": "127.0.0.1"},
    "LabApp": {"expose_app_in_browser": True, "extension_manager": "readonly"},
    "JupyterNotebookApp": {"expose_app_in_browser": True},
}
SETTINGS = {
    "@jupyterlab/apputils-extension/kernels-settings": {"commsOverSubshells": "disabled"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/apputils-extension/themes": {"adaptive-theme": True},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}


def find_chromium() -> str | None:
    """Return the path of Chromium or Chrome, if there is one."""
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """Run a headless browser."""
    from playwright.sync_api import sync_playwright

    if not (program := find_chromium()):
        raise FileNotFoundError(NO_CHROMIUM)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*QUIET, UNWANTED])
        try:
            yield browser
        finally:
            browser.close()


@dataclass
class Lab:
    """A running JupyterLab that serves `folder`."""

    folder: Path
    address: str
    token: str
    process: subprocess.Popen[bytes]
    home: Path

    def enter(self, page: Page) -> None:
        """Go to the address that the command prints, and do nothing else."""
        page.goto(f"{self.address}/?token={self.token}")

    def open(self, page: Page, name: str, wait: bool = True) -> None:
        """Open a notebook by itself, and `wait` for its kernel. JupyterLab loads once in a page."""
        if page.url.startswith(f"{self.address}/lab/"):
            page.evaluate(
                "path => jupyterapp.commands.execute('docmanager:open', {path}).then(() => null)",
                name,
            )
        else:
            workspace = secrets.token_hex(4)
            page.goto(f"{self.address}/lab/workspaces/{workspace}/tree/{name}?token={self.token}")
        if not wait:
            return
        page.locator(".jp-Notebook .jp-Cell").first.wait_for(timeout=90_000)
        page.wait_for_function(
            """() => {
                const kernel = jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === 'connected' && kernel.status === 'idle';
            }""",
            timeout=90_000,
        )

    def run_all(self, page: Page) -> None:
        """Run every cell from the menu, as a reader does, and wait for the last."""
        page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
        page.wait_for_function(
            """() => [...jupyterapp.shell.currentWidget.model.cells]
                     .every(cell => cell.type !== 'code' || cell.executionCount)
                     || document.querySelector('[data-mime-type$="jupyter.stderr"], '
                                               + '[data-mime-type$="jupyter.error"]')""",
            timeout=300_000,
        )

    def clear(self, page: Page) -> None:
        """Close every notebook without saving it, and stop every kernel."""
        page.evaluate(
            """async () => {
                if (!window.jupyterapp) return;
                for (const open of [...jupyterapp.shell.widgets('main')]) open.dispose();
                await jupyterapp.serviceManager.sessions.shutdownAll();
            }"""
        )

    def close(self, page: Page) -> None:
        """Stop every kernel, and close the page."""
        headers = {"Authorization": f"token {self.token}"}
        for session in page.request.get(f"{self.address}/api/sessions", headers=headers).json():
            page.request.delete(f"{self.address}/api/sessions/{session['id']}", headers=headers)
        page.close()


def free_port() -> int:
    """Return a port of the loopback address that nothing listens on."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def private_jupyter(home: Path, files: Mapping[str, Any], extension: bool = True) -> dict[str, str]:
    """Write {path: JSON} under `home`, and return the variables that give Jupyter that home.

    The extension is the source's, whichever copy is installed. It is turned off in the usual way.
    """
    switch = "jupyter_server_config.d/memorylib.json"
    on = json.loads((PREFIX / "etc/jupyter" / switch).read_bytes())
    off = {"ServerApp": {"jpserver_extensions": {"memorylib": False}}}
    for name, content in {f"config/{switch}": on if extension else off, **files}.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(json.dumps(content), encoding="utf-8")
    return {
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_CONFIG_PATH": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_PATH": str(PREFIX / "share/jupyter"),
    }


@contextmanager
def running(
    arguments: list[str], home: Path, variables: Mapping[str, str], port: int, api: str = "/api"
) -> Iterator[subprocess.Popen[bytes]]:
    """Run a Python module that is a server, from when `api` answers. Its log is `home`/log."""
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            env={**os.environ, **variables},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + 120
        while not _answering(port, api):
            if server.poll() is not None or time.monotonic() > deadline:
                said = (home / "log").read_text(encoding="utf-8", errors="replace")
                raise RuntimeError(f"{arguments[0]} did not start:\n{said}")
            time.sleep(0.02)
        yield server
    finally:
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(40)
        server.kill()  # a plain JupyterLab that is stopped in mid-request never exits
        server.wait()


@contextmanager
def serving(
    folder: Path,
    command: list[str],
    files: Mapping[str, Any],
    extension: bool = True,
    like: Lab | None = None,
) -> Iterator[Lab]:
    """Run a command that starts Jupyter on loopback, with `files` in a Jupyter home of its own.

    It has the port and the token of the stopped server `like`, if one is given.
    """
    port = int(like.address.rpartition(":")[2]) if like else free_port()
    token = like.token if like else secrets.token_hex(16)
    with TemporaryDirectory() as temporary:
        home, files = Path(temporary), {"config/jupyter_server_config.json": CONFIG, **files}
        variables = private_jupyter(home, files, extension) | {"JUPYTER_TOKEN": token}
        flags = ["--no-browser", "--allow-root", f"--port={port}"]
        with running([*command, *flags], home, variables, port) as server:
            yield Lab(folder, f"http://127.0.0.1:{port}", token, server, home)


def jupyterlab(folder: Path, *flags: str, extension: bool = False) -> AbstractContextManager[Lab]:
    """Run a plain JupyterLab. Without our `extension`, no cell runs by itself."""
    files = {f"settings/{name}.jupyterlab-settings": each for name, each in SETTINGS.items()}
    return serving(
        folder, ["jupyterlab", f"--ServerApp.root_dir={folder}", *flags], files, extension
    )


def launched(folder: Path, *flags: str, like: Lab | None = None) -> AbstractContextManager[Lab]:
    """Run the `memorylib` command, for a reader who has never changed a setting of Jupyter's."""
    return serving(folder, ["memorylib", str(folder), *flags], {}, like=like)


def _answering(port: int, api: str) -> bool:
    """An open port is not enough: Jupyter opens it for a moment, to see whether it is free."""
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, timeout=60)) as probe:
        probe.request("GET", api)
        return probe.getresponse().status == 200
    return False

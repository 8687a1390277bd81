"""Do what a new reader and a teacher do, in a fresh copy of the course: python -m tools.first_run

The copy's name has a space and an accent. The check runs `python start.py`, plays in lesson 0,
answers while another process holds the saved work, then runs `print`, `homework` and `mark`.
It needs git, Chromium, a network and the test packages. With --wine it uses Windows's Python on
Linux, and also needs wine and micromamba.
"""

import argparse
import csv
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Page, expect
from pypdf import PdfReader

from .browser import CONFIG, chromium

ROOT = Path(__file__).resolve().parents[1]
STUDENT = "Zoë Ł"  # the last letter is not in the code page of a western Windows
WINE_PINS = "numpy==1.26.4\nrpds-py==0.17.1\n"  # later ones call functions that Wine 8 lacks
INSTALL_SECONDS, STEP_SECONDS = 1800, 180
HOLD = """
import os, sys, time
with open(sys.argv[1], "rb"):
    print("held", flush=True)
    while os.path.exists(sys.argv[2]):
        time.sleep(0.1)
"""


@dataclass
class Computer:
    """A copy of the course, and the Python that its reader has."""

    folder: Path
    python: list[str]
    settings: dict[str, str]
    windows: bool

    def start(self, *arguments: str) -> "subprocess.Popen[bytes]":
        """Start Python in the folder. Under Wine it needs a pipe for output, and no input."""
        return subprocess.Popen(
            [*self.python, *arguments],
            cwd=self.folder,
            env=self.settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )


def require(condition: object, otherwise: str) -> None:
    """End the check, unless a condition holds."""
    if not condition:
        sys.exit(f"FAILED: {otherwise}")


def wait_until(condition: Callable[[], object], seconds: float, what: str) -> None:
    """End the check, unless a condition comes to hold in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        require(time.monotonic() < deadline, f"waited {seconds} s for {what}")
        time.sleep(0.5)


def prepare(scratch: Path, wine: bool) -> Computer:
    """Copy what git would hand out. A copy that is there already keeps only its environment."""
    folder = scratch / "Zoë's course"
    for old in set(folder.glob("*")) - {folder / ".venv"}:
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    for name in filter(None, listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, folder / name)
    (scratch / "jupyter_server_config.json").write_text(json.dumps(CONFIG), encoding="utf-8")
    settings = {name: text for name, text in os.environ.items() if not name.startswith("PYTHON")}
    settings |= {"JUPYTER_CONFIG_DIR": str(scratch), "JUPYTER_TOKEN": secrets.token_hex(16)}
    if not wine:
        return Computer(folder, [sys.executable], settings, os.name == "nt")

    for program in ("wine", "micromamba"):
        require(shutil.which(program), f"--wine needs {program} on the PATH")
    if not (python := scratch / "python/python.exe").exists():
        create = ["micromamba", "create", "-q", "-y", "-p", str(python.parent), "--platform=win-64"]
        subprocess.run([*create, "-c", "conda-forge", "python=3.11"], check=True)
    (pins := scratch / "pins.txt").write_text(WINE_PINS, encoding="utf-8")
    settings |= {"WINEPREFIX": str(scratch / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    settings["PIP_CONSTRAINT"] = str(pins)
    return Computer(folder, ["wine", str(python)], settings, windows=True)


@contextmanager
def lessons_open(computer: Computer) -> Iterator[str]:
    """Run the README's first command, and yield the address that it serves."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = computer.settings["JUPYTER_TOKEN"]

    def answers(method: str, path: str) -> bool:
        connection = HTTPConnection("127.0.0.1", port, timeout=STEP_SECONDS)
        with suppress(OSError):
            connection.request(method, path, headers={"Authorization": f"token {token}"})
            return connection.getresponse().status == 200
        return False

    def serving() -> bool:
        require(server.poll() is None, "start.py ended before it served the lessons")
        return answers("GET", "/api/status")

    server = computer.start("start.py", "--no-browser", "--allow-root", f"--port={port}")
    Thread(target=echo, args=[server], daemon=True).start()
    try:
        wait_until(serving, INSTALL_SECONDS, "JupyterLab")
        yield f"http://127.0.0.1:{port}/?token={token}"
    finally:
        with suppress(subprocess.TimeoutExpired):
            server.wait(STEP_SECONDS if answers("POST", "/api/shutdown") else 0)
        server.kill()


def echo(process: "subprocess.Popen[bytes]") -> None:
    """Pass on what a process prints, until it ends."""
    for line in process.stdout or ():
        print("   ", line.decode("ascii", "backslashreplace").rstrip(), flush=True)


@contextmanager
def held(computer: Computer, path: Path) -> Iterator[None]:
    """Keep a file open in another process, as a virus scanner or a backup program does."""
    (signal := computer.folder / "holding").touch()
    with computer.start("-c", HOLD, str(path), str(signal)) as holder:
        try:
            require(holder.stdout and b"held" in holder.stdout.readline(), f"{path} is not there")
            yield
        finally:
            signal.unlink()


def take_lesson(computer: Computer, page: Page, hand_ins: Path) -> None:
    """In lesson 0: turn a card, guess, answer while the saved work is held, and hand in."""
    page.locator(".jupyter-widgets").first.wait_for(state="attached")
    expect(page.locator(".ml-lesson")).not_to_have_class(re.compile("ml-waking"))
    page.locator(".ml-card").first.click()
    expect(page.locator(".ml-up")).to_have_count(1)
    page.get_by_role("button", name="1/2", exact=True).click()
    expect(page.locator(".ml-guess")).to_contain_text("You said 1/2.")
    print("ok: lesson 0 is live", flush=True)

    work = computer.folder / "my-lessons/my-work.json"
    exercise = page.locator(".jp-OutputArea-output", has_text="Your answer").first
    with held(computer, work):
        exercise.get_by_label("Your answer").press_sequentially("1/5\n")
        expect(exercise).to_contain_text("✓ Right")
        if computer.windows:  # which does not let an open file be replaced
            expect(page.locator(".ml-lesson")).to_contain_text("will not be kept")

    def saved() -> bool:
        with suppress(PermissionError):
            answers = json.loads(work.read_bytes())["answers"]
            return bool(answers.get("first-turn-match", {}).get("tries") == ["1/5"])
        return False

    wait_until(saved, STEP_SECONDS, "the answer to be saved")
    print("ok: an answer that was given while the file was held is saved", flush=True)

    page.get_by_label("Your name").fill(STUDENT)
    page.get_by_role("button", name="Hand in").click()
    with page.expect_download() as download:
        page.locator("a[download]").click()
    download.value.save_as(hand_ins / download.value.suggested_filename)


def teach(computer: Computer, hand_ins: Path) -> None:
    """Run the README's commands for a class, and read what they write."""
    for command, pdfs in (
        (["print"], "printables/*.pdf"),
        (["homework", "année 3", "--students=3"], "année 3/*/*.pdf"),
        (["mark", hand_ins.name, "--out=marks.csv"], "marks-report.pdf"),
    ):
        with computer.start("start.py", *command) as process:
            echo(process)
        require(process.returncode == 0, f"{command[0]} ended with status {process.returncode}")
        pages = [len(PdfReader(path).pages) for path in computer.folder.glob(pdfs)]
        require(pages and all(pages), f"{command[0]} did not write {pdfs}")
        print(f"ok: {command[0]} wrote {sum(pages)} pages of PDF", flush=True)
    with open(computer.folder / "marks.csv", encoding="utf-8-sig", newline="") as table:
        marks = [tuple(row[:2]) for row in csv.reader(table)][1:]
    require(marks == [(STUDENT, "1")], f"the marks are {marks!a}")
    print("ok: the hand-in has its name and its mark")


def main() -> None:
    """Run the check. It ends at the first step that fails."""
    parser = argparse.ArgumentParser(prog="python -m tools.first_run", description=__doc__)
    parser.add_argument("--wine", action="store_true", help="use Windows's Python, under Wine")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="work here, so that the next run is quicker"
    )
    options = parser.parse_args()
    expect.set_options(timeout=STEP_SECONDS * 1000)
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        computer = prepare((options.keep or Path(temporary)).resolve(), options.wine)
        hand_ins = computer.folder / "handed in"
        with chromium() as browser, lessons_open(computer) as address:
            page = browser.new_page()
            page.set_default_timeout(STEP_SECONDS * 1000)
            page.goto(address)
            take_lesson(computer, page, hand_ins)
        teach(computer, hand_ins)


if __name__ == "__main__":
    main()

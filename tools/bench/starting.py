"""Opening a lesson, from the command or in a running JupyterLab; the cost to other notebooks."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from jupyter_core.paths import jupyter_path
from playwright.sync_api import Browser, Page

from memorylib.course.lessonfiles.copying import copy_lessons

from ..browser import Lab, chromium, jupyterlab, launched
from ..lessons import LESSONS, METADATA

ROUNDS = 5
ONE = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1")], metadata=METADATA)
Row = tuple[str, str, str, str, str]
Timer = Callable[[Page], float]


def _turn_a_card(page: Page) -> None:
    # A locator would look only twice a second.
    page.wait_for_function("document.querySelector('.ml-card')").evaluate("card => card.click()")
    page.wait_for_function("document.querySelector('.ml-up')")


def _lesson(lab: Lab, page: Page) -> None:
    lab.open(page, LESSONS[0].name, wait=False)
    _turn_a_card(page)


def _one(lab: Lab, page: Page) -> None:
    nbformat.write(ONE, lab.folder / "one.ipynb")
    lab.open(page, "one.ipynb")
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    page.wait_for_function("document.querySelector('.jp-OutputArea-output')")


def _from_our_command(page: Page) -> float:
    start = perf_counter()
    with TemporaryDirectory() as folder, launched(Path(folder)) as lab:
        lab.enter(page)
        _turn_a_card(page)
        return perf_counter() - start


def _from_jupyters_command(flag: str, page: Page) -> float:
    start = perf_counter()
    with TemporaryDirectory() as folder, jupyterlab(Path(folder), flag) as lab:
        _one(lab, page)
        return perf_counter() - start


def _in_running(lab: Lab, action: Callable[[Lab, Page], None], page: Page) -> float:
    start = perf_counter()
    action(lab, page)
    seconds = perf_counter() - start
    lab.close(page)
    return seconds


def _row(browser: Browser, what: str, ways: list[Timer], target: float, rounds: int) -> Row:
    """Time our way and the baseline in turns, each time in a new browser profile."""
    times: list[float] = []
    for way in ways * rounds:
        with browser.new_context() as fresh:
            times.append(way(fresh.new_page()))
    ours, plain = median(times[::2]), median(times[1::2])
    ratio = f"takes {ours / plain:.2f}× as long"
    return what, f"{ours:.1f} s", f"{plain:.1f} s", ratio, f"{target}× or less"


def _without_our_extension(folder: Path) -> str:
    """Copy the other installed extensions to a folder; return the flag that loads only those."""
    for place in map(Path, jupyter_path("labextensions")):
        for other in place.glob("*"):
            if not other.name.startswith("memorylib"):
                copytree(other, folder / other.name, dirs_exist_ok=True)
    return f"--LabApp.labextensions_path={folder}"


def rows() -> Iterator[Row]:
    """Yield (what, ours, baseline, ratio, target).

    The baseline is always a JupyterLab without our extension, which opens a notebook and runs `1`.
    """
    with chromium() as browser, TemporaryDirectory() as temporary:
        folder, flag = Path(temporary, "lessons"), _without_our_extension(Path(temporary, "others"))
        commands: list[Timer] = [_from_our_command, partial(_from_jupyters_command, flag)]
        yield _row(browser, "The command to a playable board", commands, 1.5, ROUNDS)
        copy_lessons(folder)
        with jupyterlab(folder, extension=True) as ours, jupyterlab(folder, flag) as plain:
            for what, action, target in (
                ("A lesson in a running JupyterLab, until a card turns", _lesson, 1.3),
                ("Another notebook, with the extension installed", _one, 1.05),
            ):
                ways: list[Timer] = [
                    partial(_in_running, ours, action),
                    partial(_in_running, plain, _one),
                ]
                yield _row(browser, what, ways, target, 2 * ROUNDS - 1)

"""From the command to a board that answers a click, against JupyterLab running `1`."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from playwright.sync_api import Page

from ..browser import chromium, jupyterlab, launched
from ..lessons import METADATA

ROUNDS = 5


def _ours(page: Page, folder: Path) -> float:
    start = perf_counter()
    with launched(folder) as lab:
        lab.enter(page)
        page.locator(".ml-card").first.dispatch_event("click")
        page.wait_for_function("document.querySelector('.ml-up')")
        return perf_counter() - start


def _plain(page: Page, folder: Path) -> float:
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1")], metadata=METADATA)
    (folder / "one.ipynb").write_bytes(nbformat.writes(notebook).encode())
    start = perf_counter()
    with jupyterlab(folder) as lab:
        lab.open(page, "one.ipynb")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for_function("document.querySelector('.jp-OutputArea-output')")
        return perf_counter() - start


def rows() -> Iterator[tuple[str, str, str, str, str]]:
    """Yield (what, ours, baseline, ratio, target). The two take turns, each in a new folder."""
    times: dict[object, list[float]] = {_ours: [], _plain: []}
    with chromium() as browser:
        for way in (_ours, _plain) * ROUNDS:
            with TemporaryDirectory() as folder, browser.new_context() as fresh:
                times[way].append(way(fresh.new_page(), Path(folder)))
    ours, plain = map(median, times.values())
    ratio = f"takes {ours / plain:.2f}× as long"
    yield (
        "The command to a playable board",
        f"{ours:.1f} s",
        f"{plain:.1f} s",
        ratio,
        "1.5× or less",
    )

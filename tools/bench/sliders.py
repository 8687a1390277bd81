"""Key press to repaint in Chromium, for the lessons' cells that are tagged "benchmark"."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import Locator

from ..browser import chromium, jupyterlab
from ..lessons import LESSONS, read

ROUNDS, PRESSES = 5, 10
BASELINE = """\
import ipywidgets, matplotlib.pyplot as plt

@ipywidgets.interact(n=ipywidgets.IntSlider(1, 1, 50))
def bars(n):
    plt.bar(range(1, n + 1), [(-1) ** pairs / (4 * pairs) for pairs in range(1, n + 1)])
    plt.gca().set(title="The first player's expected lead", xlabel="pairs, n")
    plt.show()
"""
# Resolves once the cell's picture has changed and the frame that shows it has been painted.
WATCH = """cell => {
    const picture = () => [...cell.querySelectorAll('.widget-html-content, .widget-output img')]
        .map(part => part.src ?? part.innerHTML).join();
    const before = picture();
    let start;
    addEventListener('keydown', () => start = performance.now(), {once: true, capture: true});
    window.repaint = new Promise(done => {
        const observer = new MutationObserver(() => {
            if ([before, ''].includes(picture())) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        });
        setTimeout(() => { observer.disconnect(); done(null) }, 1500);  // the same picture again
        observer.observe(cell, {childList: true, subtree: true});
    });
}"""


def _rounds(cell: Locator) -> Iterator[list[float]]:
    """Yield the times of a few presses at a go, as the cell's first slider sweeps to and fro."""
    handle, key = cell.locator(".noUi-handle").first, "ArrowRight"
    low, high = (handle.get_attribute(f"aria-value{end}") for end in ("min", "max"))
    while True:
        cell.scroll_into_view_if_needed()
        cell.page.wait_for_timeout(400)
        times = []
        for _ in range(PRESSES):
            now = handle.get_attribute("aria-valuenow")
            key = {low: "ArrowRight", high: "ArrowLeft"}.get(now, key)
            cell.evaluate(WATCH)
            handle.press(key)
            if (elapsed := cell.page.evaluate("window.repaint")) is not None:
                times.append(float(elapsed))
            cell.page.wait_for_timeout(100)
        yield times


def _milliseconds(ours: Locator, baseline: Locator) -> tuple[float, float]:
    """Return both medians. The two take turns, so that a machine's drift falls on both alike."""
    baseline.scroll_into_view_if_needed()
    baseline.locator(".noUi-handle").press("Home")
    fast: list[float] = []
    slow: list[float] = []
    for _, mine, plain in zip(range(ROUNDS), _rounds(ours), _rounds(baseline), strict=False):
        fast += mine
        slow += plain
    return median(fast), median(slow)


def rows() -> Iterator[tuple[str, str, str, str, str]]:
    """Yield (what, ours, baseline, ratio, target). The baseline runs in the same notebook."""
    with TemporaryDirectory() as folder, jupyterlab(Path(folder)) as lab, chromium() as browser:
        for lesson in LESSONS:
            notebook = read(lesson)
            tagged = [
                i for i, c in enumerate(notebook.cells) if "benchmark" in c.metadata.get("tags", [])
            ]
            if not tagged:
                continue
            notebook.cells.append(nbformat.v4.new_code_cell(BASELINE))
            (lab.folder / lesson.name).write_bytes(nbformat.writes(notebook).encode())
            page = browser.new_page(viewport={"width": 1280, "height": 1000})
            lab.open(page, lesson.name)
            lab.run_all(page)
            cells = page.locator(".jp-Cell")
            for index in tagged:
                fast, slow = _milliseconds(cells.nth(index), cells.last)
                label = cells.nth(index).locator(".widget-slider label").first.text_content()
                what = f"Lesson {lesson.name.partition('-')[0]}, slider “{label}”"
                yield what, f"{fast:.0f} ms", f"{slow:.0f} ms", f"{slow / fast:.1f}×", "3×"
            lab.close(page)

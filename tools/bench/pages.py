"""How soon a page can be played, and its sliders against JupyterLab's."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Locator, Page, ViewportSize

from memorylib.course.lessonfiles.cells import Cell
from memorylib.hosts.site.build import build
from memorylib.hosts.site.lessons import Lesson, read_lessons

from ..browser import chromium, jupyterlab
from ..lessons import NOTEBOOKS
from ..plain_host import PlainHost, hosted

ResultRow = tuple[str, str, str, str, str]

FIRST, NEXT, SLIDERS = "01-play.ipynb", "02-three-pairs.ipynb", "03-three-moves.ipynb"
ROUNDS, PRESSES, PATIENCE = 3, 10, 180_000
SLOW_LINE = 1.7e6  # bits a second: one phone's share of 50 Mbit/s, in a class of thirty
WINDOW: ViewportSize = {"width": 1280, "height": 1000}
SLIDER = ".noUi-handle, input[type=range]"
# Resolves once the cell's picture has changed and the frame that shows it has been painted.
WATCH = """cell => {
    const picture = () => [...cell.querySelectorAll('.widget-html-content, .html')]
        .map(part => part.innerHTML).join();
    const before = picture();
    let start;
    addEventListener('keydown', () => start = performance.now(), {once: true, capture: true});
    window.repaint = new Promise(done => {
        const observer = new MutationObserver(() => {
            if (picture() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        });
        setTimeout(() => { observer.disconnect(); done(null) }, 1500);  // the same picture again
        observer.observe(cell, {childList: true, characterData: true, subtree: true});
    });
}"""


def _turned(page: Page) -> None:
    # A locator would look only twice a second.
    page.wait_for_function("document.querySelector('.ml-card.ml-turned')")


def _as_a_page(page: Page, lesson: Lesson) -> None:
    """Touch a card at once, as a reader does: it turns when the game is ready."""
    page.goto(lesson.page)
    page.locator(".ml-card:visible").first.click(force=True)
    _turned(page)


def _megabytes(host: PlainHost) -> float:
    """Return what the host has sent since this was last asked."""
    sent, host.sent = host.sent, []
    return sum(size for _, size in sent) / 1e6


def _first_card(
    browser: Browser, site: Path, lesson: Lesson, speed: float | None = None
) -> tuple[float, float]:
    """Return the seconds and the megabytes until a new reader's first card turns."""
    with hosted(site) as host, host.reader(browser, viewport=WINDOW) as reader:
        host.bits_a_second = speed
        reader.set_default_timeout(PATIENCE)
        page, start = reader.new_page(), time.perf_counter()
        _as_a_page(page, lesson)
        return time.perf_counter() - start, _megabytes(host)


def _arriving(browser: Browser, site: Path, lesson: Lesson) -> Iterator[ResultRow]:
    quick = median(_first_card(browser, site, lesson)[0] for _ in range(ROUNDS))
    # The bytes are the slow line's: loopback sends all of sympy before the card has been painted.
    slow, size = _first_card(browser, site, lesson, SLOW_LINE)
    what = "A link to lesson 1, until a card turns"
    yield f"{what}: bytes", f"{size:.2f} MB", "", "", "6.3 MB"
    yield f"{what}: time", f"{quick:.1f} s", "", "", ""
    yield f"The same at {SLOW_LINE / 1e6} Mbit/s", f"{slow:.1f} s", "", "", ""


def _following(browser: Browser, host: PlainHost, lessons: Sequence[Lesson]) -> ResultRow:
    with host.reader(browser, viewport=WINDOW) as reader:
        page = reader.new_page()
        for lesson in lessons:
            page.goto(lesson.page)
            page.locator("html[data-offline]").wait_for(timeout=PATIENCE)
            size = _megabytes(host)
    return "Then lesson 2, with the offline copies", f"{size:.2f} MB", "", "", "under 1 MB"


def _presses(cell: Locator) -> Iterator[list[float]]:
    """Yield the times of a few presses at a go, as the cell's first slider goes out and back."""
    handle = cell.locator(SLIDER).first
    while True:
        cell.page.bring_to_front()
        cell.scroll_into_view_if_needed()
        cell.page.wait_for_timeout(400)
        times = []
        for press in range(PRESSES):
            cell.evaluate(WATCH)
            handle.press("ArrowRight" if press < PRESSES // 2 else "ArrowLeft")
            if (elapsed := cell.page.evaluate("window.repaint")) is not None:
                times.append(float(elapsed))
            cell.page.wait_for_timeout(100)
        yield times


def _sliding(
    browser: Browser, host: PlainHost, lesson: Lesson, folder: Path
) -> Iterator[ResultRow]:
    with host.reader(browser, viewport=WINDOW) as reader, jupyterlab(folder) as lab:
        page, notebook = (
            reader.new_page(),
            browser.new_page(viewport=WINDOW),
        )
        page.goto(f"{lesson.page}#content")  # so that no guess hides a slider
        page.locator("html[data-offline]").wait_for(timeout=PATIENCE)
        lab.open(notebook, lesson.file)
        lab.run_all(notebook)
        every = list(map(Cell.of, lesson.notebook["cells"]))
        for place, cell in enumerate(cell for cell, _ in lesson.cells if cell.is_code):
            if "benchmark" in cell.tags:
                ours = page.locator(f'[data-cell="{place}"]')
                theirs = notebook.locator(".jp-Cell").nth(every.index(cell))
                # The two take turns, so that a machine's drift falls on both alike.
                rounds = list(zip(range(ROUNDS), _presses(ours), _presses(theirs), strict=False))
                here = median(time for _, times, _ in rounds for time in times)
                there = median(time for _, _, times in rounds for time in times)
                label = ours.locator(SLIDER).first.get_attribute("aria-label")
                what = f"Lesson {lesson.number}'s page, slider “{label}”"
                yield what, f"{here:.0f} ms", f"{there:.0f} ms", f"{there / here:.1f}×", "1×"
        lab.close(notebook)


def rows() -> Iterator[ResultRow]:
    """Yield (what, ours, baseline, ratio, target), for the site at MEMORYLIB_SITE or a new one."""
    with TemporaryDirectory() as temporary:
        folder, site = Path(temporary, "lessons"), Path(temporary, "host", "course")
        shutil.copytree(NOTEBOOKS, folder)
        if ready := os.environ.get("MEMORYLIB_SITE"):
            site = Path(ready).resolve()
        else:
            build(folder, site)
        lessons = {lesson.file: lesson for lesson in read_lessons(folder)}
        with hosted(site) as host, chromium() as browser:
            yield from _arriving(browser, site, lessons[FIRST])
            yield _following(browser, host, [lessons[FIRST], lessons[NEXT]])
            yield from _sliding(browser, host, lessons[SLIDERS], folder)

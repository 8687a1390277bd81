"""The whole build, from a folder of notebooks to a folder for a web host."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ...course.lessonfiles.handouts import without_solutions
from .article import check
from .bundles import write_bundles
from .lessons import Lesson, read_lessons
from .output import built_before, replace_site
from .pages import FRONT, write_pages
from .rehearsal import Rehearsed, rehearse


def _warn(lesson: Lesson, cells: Sequence[Rehearsed]) -> None:
    for (source, _), cell in zip(lesson.code, cells, strict=True):
        if cell.error:
            why = f"needs {cell.lacks}" if cell.lacks else f"ends with “{cell.error}”"
            start = source.strip().splitlines()[0][:40]
            print(f"{lesson.file}: the cell “{start}” {why}, so its page shows what was saved.")


def write_living_pages(lessons: Sequence[Lesson], folder: Path) -> None:
    """Write the pages, and the Python that they run."""
    if lost := check(lessons):
        print("These are not in the site. A link to a lost file is shown as plain words.")
        for name, numbers in lost.items():
            print(f"  {name}, linked from lesson {', '.join(numbers)}")
    everything = [FRONT, *lessons]
    with TemporaryDirectory() as temporary:
        job = Path(temporary).resolve()
        done = rehearse(everything, job)
        python = write_bundles(job, folder)
    for lesson, cells in zip(everything, done, strict=True):
        _warn(lesson, cells)
    write_pages(lessons, dict(zip([x.file for x in everything], done, strict=True)), python, folder)


def build(notebooks: Path, folder: Path, *, solutions: bool = True) -> None:
    """Build the site aside and then move it in, so a build that fails leaves the last one whole."""
    built_before(folder)  # a refusal should come before the wait
    lessons = read_lessons(notebooks)
    if not solutions:
        lessons = [Lesson(x.file, without_solutions(x.notebook)) for x in lessons]
    with TemporaryDirectory() as temporary:
        draft = Path(temporary).resolve()
        write_living_pages(lessons, draft)
        # Where GitHub Pages serves a branch, it would otherwise drop names that start with "_".
        (draft / ".nojekyll").touch()
        replace_site(draft, folder)

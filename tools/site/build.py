"""The whole build, from a folder of notebooks to a folder for a web host."""

from pathlib import Path
from tempfile import TemporaryDirectory

from .lessons import LIVE, read_lessons
from .live import write_live
from .output import built_before, replace_site
from .pages import write_pages


def build(notebooks: Path, folder: Path) -> None:
    """Build the site aside and then move it in, so a build that fails leaves the last one whole."""
    built_before(folder)  # a refusal should come before the wait
    lessons = read_lessons(notebooks)
    with TemporaryDirectory() as temporary:
        draft = Path(temporary).resolve()
        write_pages(lessons, draft)
        write_live(lessons, draft / LIVE)
        # Where GitHub Pages serves a branch, it would otherwise drop names that start with "_".
        (draft / ".nojekyll").touch()
        replace_site(draft, folder)

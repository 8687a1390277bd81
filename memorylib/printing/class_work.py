"""What `memorylib homework` and `memorylib mark` do, and say."""

import argparse
import secrets
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from ..checks import whole
from ..course.classroom.collecting import TooMuch, collect
from ..course.classroom.marks import MOST_QUESTIONS, Marks, marked
from ..course.classroom.spreadsheet import spreadsheet
from ..course.classroom.students import students
from ..course.copying import lessons
from ..course.editions import cells_of
from ..course.exercises import Exercise
from ..course.handouts import HOMEWORK_LESSON, pack_notebook
from ..course.homework.packs import MOST_SHEETS, Pack, Sheet
from ..course.own_questions import questions_in
from ..course.work import tidy_name
from ..notation import counted
from .console import say
from .homework import key, sheet_page
from .pdf import pdf
from .report import report
from .saving import save, save_together
from .sizes import PAPERS


def _saved(wanted: Path, saved: Path) -> None:
    kept = "" if saved == wanted else f" (a different {wanted.name} was there, and is kept)"
    say(f"  {saved}{kept}")


def set_homework(options: argparse.Namespace) -> None:
    """Write a pack: what students get in one folder, and the key in another."""
    folder, size = Path(options.folder).expanduser(), PAPERS[options.paper]
    count = whole(options.students, "--students", 1, MOST_SHEETS)
    seed = 1000 + secrets.randbelow(9000) if options.seed is None else options.seed
    pack = Pack(options.level, seed)
    if folder.is_file():
        raise ValueError(f"{folder} is a file, not a folder")
    say(f"Making {counted(count, 'sheet')} at level {pack.level}, with --seed {seed}.")
    sheets, name = [Sheet(pack, number + 1) for number in range(count)], f"homework-{pack}"
    pages = [sheet_page(size, sheet) for sheet in sheets]
    files = {
        f"for-students/{name}.pdf": pdf(f"Memory: homework {pack}", pages),
        f"for-students/{name}.ipynb": pack_notebook(lessons()[0].with_name(HOMEWORK_LESSON), pack),
        f"for-teacher/key-{pack}.pdf": pdf(f"Memory: key to homework {pack}", key(size, sheets)),
    }
    for path, content in files.items():
        _saved(folder / path, save(folder / path, content))
    last = f" to {sheets[-1]}" if count > 1 else ""
    say(f"Give each student a number: {sheets[0]}{last}. It opens a sheet on the Homework page.")


def _own_questions(notebooks: Sequence[str]) -> dict[str, Exercise]:
    sources = []
    for name in notebooks:
        if (cells := cells_of(Path(name).expanduser().read_bytes())) is None:
            raise ValueError(f"--questions needs a notebook, and {name} is not one")
        sources += [text for kind, text in cells if kind == "code"]
    if not (found := questions_in(sources)) and notebooks:
        raise ValueError(f"there is no show.question in {' or '.join(notebooks)}")
    return found


def _remarks(marks: Marks) -> None:
    for student in marks.students:
        if student.notes:
            say(tidy_name(f"Check {student.name} ({student.file}). {' '.join(student.notes)}"))
    unmarked = [question.name for question in marks.questions if not question.marked]
    if unknown := [name for name in unmarked if not name.startswith(("open-", "homework-"))]:
        say(
            f"Listed but not marked: {', '.join(unknown[:10])}{', …' if unknown[10:] else ''}. "
            "For questions of your own, add --questions and the notebook that has them."
        )
    if marks.left_out:
        say(
            f"Only the {MOST_QUESTIONS:,} commonest questions are kept; {marks.left_out:,} are not."
        )


def mark_class(options: argparse.Namespace) -> None:
    """Write the marks and the report, and name every file that could not be used."""
    source, out = Path(options.source).expanduser(), Path(options.out).expanduser()
    if out.is_dir():
        out /= "marks.csv"
    if out.suffix.lower() != ".csv":
        raise ValueError(f"--out needs a name that ends in .csv; got {out}")
    own = _own_questions(options.questions)
    try:
        delivery = collect(source)
    except TooMuch as error:
        raise ValueError(f"{source} is too large: {error}. Mark it in parts") from None
    for path, cause in delivery.unusable:
        say(tidy_name(f"Not used: {path}: {cause}"), sys.stderr)
    if not delivery.works:
        raise ValueError(f"there is no hand-in that can be used in {source}")
    marks = marked(students(delivery.works), own)
    _remarks(marks)
    with warnings.catch_warnings():  # a teacher's own words may be in letters that the font lacks
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        page = pdf("Memory: how the class did", report(PAPERS[options.paper], marks))
    saved, beside = save_together(out, {out.suffix: spreadsheet(marks), "-report.pdf": page})
    unused = f"; {counted(len(delivery.unusable), 'file')} not used" if delivery.unusable else ""
    say(f"Marked {counted(len(marks.students), 'student')}{unused}.")
    _saved(out, saved)
    _saved(beside, beside)

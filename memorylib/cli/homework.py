"""The `memorylib homework` command."""

import argparse
import secrets

from ..common.checks import checked_int
from ..common.notation import counted
from ..course.homework.packs import MOST_SHEETS, TITLES, Pack, Sheet
from ..course.lessonfiles.copying import lessons
from ..course.lessonfiles.handouts import HOMEWORK_LESSON, pack_notebook
from ..teacher.printing.sizes import PAPERS
from .console import add_paper
from .saving import check_folder, path_called, save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command and its flags."""
    parser.description = (
        "Make a different sheet for each student, as one PDF and as a notebook, and apart from "
        "them the key. No file is ever overwritten."
    )
    add = parser.add_argument
    add("folder", metavar="FOLDER", help="where to put for-students and for-teacher")
    add("--students", type=int, default=30, metavar="N", help="how many sheets; default: 30")
    levels = "; ".join(f"{level}, {title.lower().rstrip('?')}" for level, title in TITLES.items())
    add("--level", type=int, choices=list(TITLES), default=1, help=f"{levels}; default: 1")
    add("--seed", type=int, metavar="S", help="the same seed gives the same pack; default: any")
    add_paper(parser)


def run(options: argparse.Namespace) -> None:
    """Write a pack: what students get in one folder, and the key in another."""
    folder, size = path_called(options.folder), PAPERS[options.paper]
    count = checked_int(options.students, "--students", 1, MOST_SHEETS)
    seed = 1000 + secrets.randbelow(9000) if options.seed is None else options.seed
    pack = Pack(options.level, seed)
    check_folder(folder)
    print(f"Making {counted(count, 'sheet')} at level {pack.level}, with --seed {seed}.")
    from ..teacher.printing.homework import key, sheet_pages  # these take seconds to load
    from ..teacher.printing.pdf import pdf

    sheets, name = [Sheet(pack, number + 1) for number in range(count)], f"homework-{pack}"
    pages = [page for sheet in sheets for page in sheet_pages(size, sheet)]
    files = {
        f"for-students/{name}.pdf": pdf(f"Memory: homework {pack}", pages),
        f"for-students/{name}.ipynb": pack_notebook(lessons()[0].with_name(HOMEWORK_LESSON), pack),
        f"for-teacher/key-{pack}.pdf": pdf(f"Memory: key to homework {pack}", key(size, sheets)),
    }
    for path, content in files.items():
        save(folder / path, content)
    if len(pages) > count:
        print("Print the students’ PDF on both sides of the paper: each sheet has two pages.")
    last = f" to {sheets[-1]}" if count > 1 else ""
    print(f"Give each student a number: {sheets[0]}{last}. It opens a sheet on the Homework page.")

"""The `memorylib mark` command."""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..common.notation import counted, listed
from ..course.exercises import Exercise
from ..course.homework.packs import Pack, pack_called
from ..course.lessonfiles.cells import read_cells
from ..course.work.record import tidy_name
from ..teacher.marks.collecting import Delivery, TooMuch
from ..teacher.marks.grades import MOST_ASSIGNMENTS, Assignment, graded
from ..teacher.marks.help_page import help_page
from ..teacher.marks.latest_week import MOST_SECTIONS, latest_week
from ..teacher.marks.notes import notes
from ..teacher.marks.spreadsheet import answers, as_csv, marks, workbook
from ..teacher.marks.students import students
from ..teacher.marks.teachers_questions import questions_in
from ..teacher.printing.sizes import PAPERS
from .console import add_paper
from .saving import check_folder, keep_out_of_git, path_called, save_together


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command and its flags."""
    parser.description = (
        "Mark the files that students handed in. Write a mark book, a report for the class, and a "
        "page of who needs help with what. No file is ever overwritten."
    )
    add = parser.add_argument
    add("source", metavar="FOLDER_OR_ZIP", help="the hand-ins, or the students' home folders")
    add("--out", default="marks.xlsx", metavar="FILE", help=".xlsx or .csv; default: marks.xlsx")
    add("--pack", action="append", default=[], help="such as 2-4821: that homework alone")
    own = "a notebook with questions of your own; it is read, and not run"
    add("--questions", action="append", default=[], metavar="NOTEBOOK", help=own)
    add_paper(parser)


def _own_questions(notebooks: Sequence[str]) -> dict[str, Exercise]:
    sources = []
    for name in notebooks:
        if (cells := read_cells(path_called(name).read_bytes())) is None:
            raise ValueError(f"--questions needs a notebook, and {name} is not one")
        sources += [cell.source for cell in cells if cell.is_code]
    if not (found := questions_in(sources)) and notebooks:
        raise ValueError(f"there is no show.question in {' or '.join(notebooks)}")
    return found


def _collected(source: Path) -> tuple[Delivery, list[str]]:
    """Return the delivery, and a line for each reason why a file is not used. Print those lines."""
    try:
        delivery, by_cause = Delivery(source), defaultdict(list)
    except TooMuch as error:
        raise ValueError(f"{source} is too large: {error}. Mark it in parts") from None
    for path, cause in delivery.unusable:
        by_cause[cause].append(path)
    unused = [tidy_name(f"Not used: {listed(paths)}: {why}.") for why, paths in by_cause.items()]
    for line in unused:
        print(line, file=sys.stderr)
    if not delivery.works:
        raise ValueError(f"there is no hand-in that can be used in {source}")
    keep_out_of_git(source)
    return delivery, unused


def _only(found: list[Assignment], packs: list[Pack], own: dict[str, Exercise]) -> list[Assignment]:
    there = [it.pack for it in found if it.pack]
    if missing := [pack for pack in packs if pack not in there]:
        held = listed(there, 10) or "no homework"
        raise ValueError(f"no hand-in has an answer to pack {listed(missing)}; they hold {held}")
    return [it for it in found if it.pack in packs or (it.out_of and it.name in own)]


def run(options: argparse.Namespace) -> None:
    """Write the marks and the two reports. What the teacher should act on is said first."""
    source, out = path_called(options.source), path_called(options.out)
    if out.is_dir():
        out /= "marks.xlsx"
    if out.suffix.lower() not in (".xlsx", ".csv"):
        raise ValueError(f"--out needs a name that ends in .xlsx or .csv; got {out}")
    check_folder(out.parent)
    packs, own = [*map(pack_called, options.pack)], _own_questions(options.questions)
    delivery, unused = _collected(source)
    from ..teacher.printing.pdf import pdf  # these take seconds to load
    from ..teacher.printing.report import report

    rows = students(delivery.works)
    works, left_out = graded(rows, own)
    works = _only(works, packs, own) if packs else works
    week = (works if packs else latest_week(works, rows))[:MOST_SECTIONS]
    noted = notes(rows, works, week)

    lines = [f"Only the {MOST_ASSIGNMENTS:,} commonest assignments are kept."] if left_out else []
    if unmarked := [it.name for it in works if not it.out_of]:
        advice = "For questions of your own, add --questions and the notebook that has them."
        lines.append(f"Listed but not marked: {listed(unmarked, 10)}. {advice}")
    to_check = [f"{it.name}: {note}" for it, note in zip(rows, noted, strict=True) if note]
    ours = rf"(.*/)?{re.escape(out.stem)}(-\d+)?(\.xlsx|\.csv|-report\.pdf|-who-needs-help\.html)"
    others = [path for path in delivery.others if not re.fullmatch(ours, path)]  # from last time
    folds = {"Students with a note": to_check, "Files that are not hand-ins": others}
    sheets = {"Marks": marks(rows, works, noted), "Right at once": marks(rows, works, noted, True)}
    files = {
        out.suffix: as_csv(sheets["Marks"])
        if out.suffix.lower() == ".csv"
        else workbook(sheets | {"Answers": [*answers(rows, works)]}),
        "-report.pdf": pdf("Memory: how the class did", report(PAPERS[options.paper], week)),
        "-who-needs-help.html": help_page(rows, week, unused + lines, folds),
    }
    for line in lines:
        print(line)
    if others:
        print(tidy_name(f"Not hand-ins, so not used: {listed(others, 2)}."))
    damaged = f"; {counted(len(delivery.unusable), 'file')} not used" if unused else ""
    noted_on = f" There is a note on {counted(len(to_check), 'row')}." if to_check else ""
    print(f"Marked {counted(len(rows), 'student')}{damaged}.{noted_on}")
    if week:
        print(f"The reports cover {listed(it.name for it in week)}.")
    save_together(out, files)

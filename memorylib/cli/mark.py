"""The `memorylib mark` command."""

import argparse
import sys
from collections.abc import Iterator, Sequence

from ..common.notation import counted, listed
from ..course.exercises import Exercise
from ..course.homework.packs import pack_called
from ..course.lessonfiles.cells import read_cells
from ..course.work.record import tidy_name
from ..teacher.marks.assignments import Assignment, latest, of_pack, prominence
from ..teacher.marks.collecting import TooMuch, collect
from ..teacher.marks.grades import MOST_QUESTIONS, Grades, graded
from ..teacher.marks.help_page import help_page
from ..teacher.marks.remarks import remarks
from ..teacher.marks.spreadsheet import REPLACED, spreadsheet
from ..teacher.marks.students import students
from ..teacher.marks.teachers_questions import questions_in
from ..teacher.printing.sizes import PAPERS
from .console import add_paper, say
from .saving import announce, check_folder, keep_out_of_git, path_called, save_together


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command and its flags."""
    parser.description = (
        "Mark the files that students handed in. Write a spreadsheet, a one-page report, and a "
        "page of who needs help with what. No file is ever overwritten."
    )
    add = parser.add_argument
    add("source", metavar="FOLDER_OR_ZIP", help="the hand-ins, as your school delivers them")
    add("--out", default="marks.csv", metavar="FILE", help="default: marks.csv")
    add("--pack", help="such as 2-4821: the totals and the reports are of that homework alone")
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


def _unmarked(grades: Grades) -> Iterator[str]:
    unmarked = [question.name for question in grades.questions if not question.marked]
    if unknown := [name for name in unmarked if not name.startswith(("open-", "homework-"))]:
        yield (
            f"Listed but not marked: {listed(unknown, 10)}. "
            "For questions of your own, add --questions and the notebook that has them."
        )
    if grades.left_out:
        yield (
            f"Only the {MOST_QUESTIONS:,} commonest questions are kept; "
            f"{grades.left_out:,} are not."
        )


def _say_what_was_chosen(grades: Grades, assignment: Assignment, by_flag: bool) -> None:
    why = ", and so are the totals" if by_flag else ": the newest work that the class has done"
    if assignment.questions:
        say(f"The report is about {assignment.title}{why}.")
    if others := [pack for pack in grades.packs if pack != assignment.pack]:
        others.sort(key=lambda pack: prominence(grades, pack), reverse=True)
        say(f"There is also homework {listed(others, 10)}. To choose, add --pack {others[0]}.")


def run(options: argparse.Namespace) -> None:
    """Write the marks and the two reports. What the teacher should act on is said first."""
    from ..teacher.printing.pdf import pdf  # only now, because the fonts are slow to load
    from ..teacher.printing.report import report

    source, out = path_called(options.source), path_called(options.out)
    if out.is_dir():
        out /= "marks.csv"
    if out.suffix.lower() != ".csv":
        raise ValueError(f"--out needs a name that ends in .csv; got {out}")
    check_folder(out.parent)
    only = None if options.pack is None else pack_called(options.pack)
    own = _own_questions(options.questions)
    try:
        delivery = collect(source)
    except TooMuch as error:
        raise ValueError(f"{source} is too large: {error}. Mark it in parts") from None
    unused = [tidy_name(f"Not used: {path}: {cause}.") for path, cause in delivery.unusable]
    for line in unused:
        say(line, sys.stderr)
    if not delivery.works:
        raise ValueError(f"there is no hand-in that can be used in {source}")
    keep_out_of_git(source)
    grades = graded(students(delivery.works), own)
    assignment = of_pack(grades, only) if only else latest(grades)
    found = remarks(grades, assignment)
    to_check = [remark.with_names(grades.students) for remark in found if remark.current]
    to_check += _unmarked(grades)
    for line in to_check:
        say(tidy_name(line))
    if earlier := [file for student in grades.students for file in student.earlier]:
        say(tidy_name(f"{REPLACED}: {listed(earlier, 2)}."))
    if others := delivery.others:
        say(tidy_name(f"Not hand-ins, so not used: {listed(others, 2)}."))
    page = report(PAPERS[options.paper], grades, assignment)
    files = {
        out.suffix: spreadsheet(grades, found, only),
        "-report.pdf": pdf("Memory: how the class did", page),
        "-who-needs-help.html": help_page(grades, assignment, unused + to_check, others),
    }
    saved, *beside = save_together(out, files)
    damaged = f"; {counted(len(unused), 'file')} not used" if unused else ""
    say(f"Marked {counted(len(grades.students), 'student')}{damaged}.")
    _say_what_was_chosen(grades, assignment, bool(only))
    announce(out, saved)
    for path in beside:
        announce(path, path)

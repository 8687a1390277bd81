"""The `memorylib homework` and `memorylib mark` commands."""

from collections.abc import Sequence

from .command import Parser, guarded
from .sizes import PAPERS


def _paper(parser: Parser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")


def homework(arguments: Sequence[str]) -> int:
    """Set homework, and return an exit status."""
    parser = Parser(
        "homework",
        "Make a different sheet for each student, as one PDF and as a notebook, and apart from "
        "them the key. No file is ever overwritten.",
    )
    add = parser.add_argument
    add("folder", metavar="FOLDER", help="where to put for-students and for-teacher")
    add("--students", type=int, default=30, metavar="N", help="how many sheets; default: 30")
    levels = "1, chances in a turn (the default); 2, what a move is worth; 3, which move, and why"
    add("--level", type=int, choices=[1, 2, 3], default=1, help=levels)
    add("--seed", type=int, metavar="S", help="the same seed gives the same pack; default: any")
    _paper(parser)

    def run() -> None:
        options = parser.parse_args(arguments)
        from .class_work import set_homework  # only now, because matplotlib is slow to load

        set_homework(options)

    return guarded("set homework", run)


def mark(arguments: Sequence[str]) -> int:
    """Mark what a class has handed in, and return an exit status."""
    parser = Parser(
        "mark",
        "Mark the files that students handed in, and write a spreadsheet and a one-page report. "
        "No file is ever overwritten.",
    )
    add = parser.add_argument
    add("source", metavar="FOLDER_OR_ZIP", help="the hand-ins, as your school delivers them")
    add("--out", default="marks.csv", metavar="FILE", help="default: marks.csv")
    own = "a notebook with questions of your own; it is read, and not run"
    add("--questions", action="append", default=[], metavar="NOTEBOOK", help=own)
    _paper(parser)

    def run() -> None:
        options = parser.parse_args(arguments)
        from .class_work import mark_class

        mark_class(options)

    return guarded("mark", run)

"""The `memorylib print` command."""

import argparse

from ..teacher.printing.sizes import MOST_PAIRS, PAPERS
from .saving import check_folder, path_called, save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command and its flags."""
    parser.description = (
        "Make PDFs for a class: a deck to cut out, a strategy card, and four sheets with their "
        "answer keys: a worksheet, a table of values, a map of moves and a tally sheet. "
        "No file is ever overwritten."
    )
    add = parser.add_argument
    things = ["deck", "strategy", "worksheet", "table", "map", "tally"]
    add("what", nargs="?", choices=things, help="default: all of them")
    add("--paper", type=str.lower, choices=list(PAPERS), help="default: both")
    add("--out", metavar="FOLDER", default="printables", help="default: printables")
    add = parser.add_argument_group("the deck").add_argument
    add("--photos", metavar="FOLDER", help="use the photos in this folder in place of shapes")
    add("--backs", action="store_true", default=None, help="add card backs, to print two-sided")
    add = parser.add_argument_group(
        "the worksheet", "Without --pairs or --known: 3 pairs, 1 known, and a new card showing."
    ).add_argument
    add("--pairs", type=int, metavar="N", help=f"pairs on the table, 1 to {MOST_PAIRS}; default: 3")
    add("--known", type=int, metavar="K", help="cards that both players know; default: 1")
    add("--move", type=int, choices=[0, 1, 2], help="only this move (0 is the pass); default: all")
    add("--after-new-card", action="store_true", default=None, help="a new first card is showing")


def run(options: argparse.Namespace) -> None:
    """Write the PDFs that the flags ask for, and name each one."""
    check_folder(folder := path_called(options.out))
    print("Making the PDFs. Ctrl+C stops.")
    from ..teacher.printing.pdf import pdf  # these take seconds to load
    from .documents import documents_for

    for name, pages in documents_for(options).items():
        for paper in [options.paper] if options.paper else PAPERS:
            content = pdf(f"Memory: {name.replace('-', ' ')}", pages(PAPERS[paper]))
            save(folder / f"{name}-{paper}.pdf", content)
    print(f"The PDFs are in {folder.resolve()}")

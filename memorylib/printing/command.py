"""The `memorylib print` command."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn, TextIO

from ..notation import counted
from .card_sheets import PAIRS_A_SHEET, deck
from .pdf import PAPERS, Page, Size, pdf
from .photos import read_photos
from .saving import save
from .strategy_card import strategy_card
from .worksheet import MOST_PAIRS, derivations, worksheet

# {the start of a file's name: what lays its pages out on a size of paper}
Documents = dict[str, Callable[[Size], list[Page]]]

FLAGS = {"deck": ["photos"], "worksheet": ["pairs", "known", "move", "after_new_card"]}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}; for the choices, add --help")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="memorylib print",
        description="Make PDFs for a class: a deck to cut out, a strategy card, and a worksheet "
        "with its answer key. No file is ever overwritten.",
        allow_abbrev=False,  # or every new flag could break somebody's short form
    )
    add = parser.add_argument
    add("what", nargs="?", choices=["deck", "strategy", "worksheet"], help="default: all three")
    add("--paper", type=str.lower, choices=list(PAPERS), help="default: both")
    add("--out", metavar="FOLDER", default="printables", help="default: printables")
    add = parser.add_argument_group("the deck").add_argument
    add("--photos", metavar="FOLDER", help="use the photos in this folder in place of shapes")
    add = parser.add_argument_group(
        "the worksheet", "Without --pairs or --known: 3 pairs, 1 known, and a new card showing."
    ).add_argument
    add("--pairs", type=int, metavar="N", help=f"pairs on the table, 1 to {MOST_PAIRS}; default: 3")
    add("--known", type=int, metavar="K", help="cards that both players know; default: 1")
    add("--move", type=int, choices=[0, 1, 2], help="only this move (0 is the pass); default: all")
    add("--after-new-card", action="store_true", default=None, help="a new first card is showing")
    return parser


def _say(text: str, stream: TextIO | None = None) -> None:
    """Print a line, escaping what the console cannot show: a photo can have any name."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def _deck(options: argparse.Namespace) -> Documents:
    if options.photos is None:
        return {"deck": deck}
    folder = Path(options.photos).expanduser()
    photos, left_out = read_photos(folder)
    for name, reason in left_out.items():
        _say(f"Left out {name}: {reason}", sys.stderr)
    if not photos:
        raise ValueError(f"there is no photo that can be used in {folder}")
    spare = -len(photos) % PAIRS_A_SHEET
    filled = f", and {counted(spare, 'built-in shape')} to fill the last sheet" if spare else ""
    _say(f"The deck has {counted(len(photos), 'photo')}{filled}.")
    return {"photo-deck": partial(deck, photos=photos)}


def _worksheet(options: argparse.Namespace) -> Documents:
    n = 3 if options.pairs is None else options.pairs
    k = 1 if options.known is None else options.known
    new_card = bool(options.after_new_card) or (options.pairs is None and options.known is None)
    moves = derivations(n, k, options.move, new_card)
    name = f"{counted(n, 'pair')} {k} known{' new card' if new_card else ''}".replace(" ", "-")
    if options.move is not None:
        name += f"-{moves[0].move.label}"
    return {
        f"worksheet-{name}": partial(worksheet, moves=moves, key=False),
        f"answers-{name}": partial(worksheet, moves=moves, key=True),
    }


def _documents(options: argparse.Namespace) -> Documents:
    """Return all that was asked for. Bad input raises here, before any file is written."""
    for owner, flags in FLAGS.items():
        for flag in flags:
            if options.what not in (None, owner) and getattr(options, flag) is not None:
                raise ValueError(f"--{flag.replace('_', '-')} is only for the {owner}")
    documents: Documents = {}
    if options.what in (None, "worksheet"):
        documents |= _worksheet(options)
    if options.what in (None, "strategy"):
        documents["strategy-card"] = strategy_card
    if options.what in (None, "deck"):
        documents |= _deck(options)
    return documents


def _run(options: argparse.Namespace) -> None:
    folder = Path(options.out).expanduser().resolve()
    if folder.is_file():
        raise ValueError(f"--out needs a folder, and {folder} is a file")
    for name, pages in _documents(options).items():
        for paper in [options.paper] if options.paper else PAPERS:
            wanted = folder / f"{name}-{paper}.pdf"
            saved = save(wanted, pdf(f"Memory: {name.replace('-', ' ')}", pages(PAPERS[paper])))
            kept = "" if saved == wanted else f" (a different {wanted.name} was there, and is kept)"
            _say(f"  {saved.name}{kept}")
    _say(f"The PDFs are in {folder}")


def main(arguments: Sequence[str]) -> int:
    """Run the command, and return its exit status."""
    try:
        _run(_parser().parse_args(arguments))
    except ValueError as error:
        _say(f"Cannot print: {error}", sys.stderr)
        return 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _say(f"Cannot print: {where}{error.strerror or error}", sys.stderr)
        return 1
    return 0

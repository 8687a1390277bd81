"""From the flags of `memorylib print` to the pages of each document."""

import argparse
import sys
from collections.abc import Callable
from functools import partial

from ..common.notation import counted
from ..teacher.printing.album import read_album
from ..teacher.printing.card_sheets import PAIRS_A_SHEET, deck
from ..teacher.printing.map_sheet import map_sheet
from ..teacher.printing.pdf import Page
from ..teacher.printing.sizes import Size
from ..teacher.printing.strategy_card import strategy_card
from ..teacher.printing.table_sheet import table_sheet
from ..teacher.printing.tally_sheet import tally_sheet
from ..teacher.printing.worksheet import derivations, worksheet
from .saving import path_called

# {the start of a file's name: what lays its pages out on a size of paper}
Documents = dict[str, Callable[[Size], list[Page]]]

FLAGS = {"deck": ["photos", "backs"], "worksheet": ["pairs", "known", "move", "after_new_card"]}
SHEETS = {
    "table": ("table-of-values", table_sheet),
    "map": ("map-of-moves", map_sheet),
    "tally": ("tally-sheet", tally_sheet),
}


def _deck(options: argparse.Namespace) -> Documents:
    backs = bool(options.backs)
    name = "deck-with-backs" if backs else "deck"
    if options.photos is None:
        return {name: partial(deck, backs=backs)}
    folder = path_called(options.photos)
    album = read_album(folder)
    for fate, remarks in (("Left out", album.left_out), ("Kept", album.doubts)):
        for file, remark in remarks.items():
            print(f"{fate} {file}: {remark}", file=sys.stderr)
    photos = list(album.photos.values())
    if not photos:
        raise ValueError(f"there is no photo that can be used in {folder}")
    spare = -len(photos) % PAIRS_A_SHEET
    filled = f", and {counted(spare, 'built-in shape')} to fill the last sheet" if spare else ""
    print(f"The deck has {counted(len(photos), 'photo')}{filled}.")
    return {f"photo-{name}": partial(deck, photos=photos, backs=backs)}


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


def documents_for(options: argparse.Namespace) -> Documents:
    """Return all that was asked for. Bad input raises here, before any file is written."""
    for owner, flags in FLAGS.items():
        for flag in flags:
            if options.what not in (None, owner) and getattr(options, flag) is not None:
                raise ValueError(f"--{flag.replace('_', '-')} is only for the {owner}")
    documents: Documents = {}
    if options.what in (None, "worksheet"):
        documents |= _worksheet(options)
    for what, (name, sheet) in SHEETS.items():
        if options.what in (None, what):
            documents[name] = partial(sheet, key=False)
            documents[f"answers-{name}"] = partial(sheet, key=True)
    if options.what in (None, "strategy"):
        documents["strategy-card"] = strategy_card
    if options.what in (None, "deck"):
        documents |= _deck(options)
    return documents

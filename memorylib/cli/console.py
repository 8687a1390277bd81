"""What the commands share in parsing their flags."""

import argparse
from typing import Any, NoReturn

from ..teacher.printing.sizes import PAPERS


class Parser(argparse.ArgumentParser):
    """Raises on a bad flag. None can be cut short, or each new one could break a short form."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}; for the choices, add --help")


def add_paper(parser: argparse.ArgumentParser) -> None:
    """Add --paper, for one size."""
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")

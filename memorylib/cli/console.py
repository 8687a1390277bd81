"""What the commands share: parsing flags, printing, and turning errors into one line."""

import argparse
import sys
from collections.abc import Callable
from typing import Any, NoReturn, TextIO

from ..teacher.printing.sizes import PAPERS


def say(text: str, stream: TextIO | None = None) -> None:
    """Print a line, escaping what the console cannot show: a photo can have any name."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


class Parser(argparse.ArgumentParser):
    """Raises on a bad flag. None can be cut short, or each new one could break a short form."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}; for the choices, add --help")


def add_paper(parser: argparse.ArgumentParser) -> None:
    """Add --paper, for one size."""
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")


def guarded(verb: str, run: Callable[[], int]) -> int:
    """Run a command, turn whatever stops it into one line, and return its exit status."""
    try:
        return run()
    except KeyboardInterrupt:
        say("Stopped. Any file named above is complete, and no half file is left.", sys.stderr)
        return 130
    except ValueError as error:
        say(f"Cannot {verb}: {error}", sys.stderr)
        return 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        say(f"Cannot {verb}: {where}{error.strerror or error}", sys.stderr)
        return 1

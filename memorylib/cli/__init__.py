"""The `memorylib` command. Each verb has a module, with `add_arguments` and `run`."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from ..common.files import reason
from .console import Parser

# {verb: (its module, what it does)}
VERBS = {
    "open": ("opening", "copy the lessons and open them"),
    "print": ("printing", "print cards and sheets"),
    "homework": ("homework", "set homework"),
    "mark": ("mark", "mark hand-ins"),
    "site": ("site", "build the site"),
}


def _run(words: list[str]) -> int:
    parser = Parser(
        prog="memorylib",
        description="Probability and strategy from the card game Memory.",
        epilog="Each command has its own --help. With no command, `open` is meant: "
        "`memorylib` opens the lessons in my-lessons, and `memorylib FOLDER` in that folder.",
    )
    verbs = parser.add_subparsers(title="commands", required=True)
    for verb, (module, summary) in VERBS.items():
        flags = verbs.add_parser(verb, help=summary)
        if verb == words[0]:  # the others stay unloaded, so that the lessons open sooner
            command = import_module(f"{__name__}.{module}")
            command.add_arguments(flags)
    options = parser.parse_args(words)
    return command.run(options) or 0


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or the program's own; return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a folder's name may not fit the console
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    if not words or words[0] not in (*VERBS, "-h", "--help"):
        words.insert(0, "open")
    try:
        return _run(words)
    except KeyboardInterrupt:
        print("Stopped. Any file named above is complete, and none is half made.", file=sys.stderr)
        return 130
    except (ValueError, OSError) as error:
        where = f"{error.filename}: " if isinstance(error, OSError) and error.filename else ""
        task = VERBS[words[0]][1] if words[0] in VERBS else "show the help"
        print(f"Cannot {task}: {where}{reason(error)}", file=sys.stderr)
        return 1

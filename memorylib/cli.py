"""The `memorylib` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from .course.copying import copy_lessons, lessons


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="memorylib",
        description="Copy the lessons to a folder and open them in JupyterLab. "
        "A lesson that you have changed is never overwritten.",
        epilog="For a deck, a strategy card and worksheets on paper: memorylib print --help",
    )
    parser.add_argument("folder", nargs="?", default="my-lessons", help="default: my-lessons")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument("--no-browser", action="store_true", help="only print the address to open")
    parser.add_argument("--port", type=int, help="default: Jupyter's own choice")
    parser.add_argument("--allow-root", action="store_true", help="for containers")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):  # a folder's name may not fit the console
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    if arguments and arguments[0] == "print":
        from .printing import main as print_main

        return print_main(arguments[1:])
    options = _parser().parse_args(arguments)
    folder = Path(options.folder).expanduser().resolve()
    try:
        kept = copy_lessons(folder)
    except OSError as error:
        reason = "that is a file, not a folder" if folder.is_file() else error
        print(f"Cannot copy the lessons to {folder}: {reason}", file=sys.stderr)
        return 1
    print(f"The lessons are in {folder}")
    if kept:
        print(f"Kept as you left them: {', '.join(kept)}")
        print("For a fresh copy of one, rename yours and run this again.")
    if options.copy_only:
        return 0

    from jupyterlab.labapp import LabApp

    print("Starting JupyterLab. Leave this window open; Ctrl+C twice stops it.")
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        argv=[
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{lessons()[0].name}",
            *(["--no-browser"] if options.no_browser else []),
            *(["--allow-root"] if options.allow_root else []),
            *([f"--port={options.port}"] if options.port else []),
        ]
    )
    return 0

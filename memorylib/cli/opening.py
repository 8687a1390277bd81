"""The `memorylib open` command, which is also what `memorylib` and `memorylib FOLDER` do."""

import argparse
import os
import sys
from difflib import get_close_matches
from pathlib import Path

from ..course.lessonfiles.copying import Copied, copy_lessons, has_solutions, lessons
from . import VERBS
from .saving import path_called


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command and its flags."""
    parser.description = (
        "Copy the lessons to a folder and open them in JupyterLab. "
        "A lesson that you have changed is never overwritten."
    )
    parser.add_argument("folder", nargs="?", default="my-lessons", help="default: my-lessons")
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument(
        "--manual", action="store_true", help="plain JupyterLab: no cell runs until you run it"
    )
    parser.add_argument(
        "--without-solutions", action="store_true", help="for a class: a new folder with none"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address to open")
    parser.add_argument("--port", type=int, help="default: Jupyter's own choice")
    parser.add_argument("--allow-root", action="store_true", help="for containers")


def _report(copied: Copied) -> None:
    for name, earlier in copied.updated.items():
        print(f"Updated {name}" + (f"; the copy that you ran is now {earlier}" if earlier else ""))
    for name in copied.restored:
        print(f"Restored {name}, which was empty or cut short")
    if copied.kept:
        print(f"Kept as you left them: {', '.join(copied.kept)}")
        print("For a fresh copy of one, rename yours and run this again.")
    for name, beside in copied.beside.items():
        print(f"There is a newer version of {name}. It is beside yours, as {beside}")


def _copy(name: str, solutions: bool) -> Path | None:
    """Bring a folder's lessons up to date, and say how it went; return it if they can be opened."""
    folder = None
    try:
        folder = path_called(name).resolve()
        is_new, copied = not folder.exists(), copy_lessons(folder, solutions=solutions)
    except (OSError, ValueError) as error:
        reason = "that is a file, not a folder" if folder and os.path.isfile(folder) else error
        print(f"Cannot copy the lessons to {folder or name}: {reason}", file=sys.stderr)
        if isinstance(error, OSError) and folder and os.path.isfile(folder / lessons()[0].name):
            print("The lessons that are there can still be used, as they are.", file=sys.stderr)
            return folder
        return None
    print(f"The lessons are in {folder}{'' if has_solutions(folder) else ', without solutions'}")
    if is_new and (near := get_close_matches(name.lower(), [*VERBS, "--help"], 1, 0.7)):
        print(f"“{name}” was taken as a folder's name. Did you mean: memorylib {near[0]}")
    _report(copied)
    return folder


def run(options: argparse.Namespace) -> int:
    """Copy the lessons and serve them; return an exit status."""
    if (folder := _copy(options.folder, not options.without_solutions)) is None:
        return 1
    if options.copy_only:
        return 0

    from ..hosts.jupyter.launching import serve

    print("Starting JupyterLab. Leave this window open; Ctrl+C twice stops it.")
    for_jupyter = [
        *(["--no-browser"] if options.no_browser else []),
        *(["--allow-root"] if options.allow_root else []),
        *([f"--port={options.port}"] if options.port else []),
    ]
    serve(folder, not options.manual, for_jupyter)
    return 0

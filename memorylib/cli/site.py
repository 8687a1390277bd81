"""The `memorylib site` command."""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..course.lessonfiles.copying import lessons
from ..hosts.site.programs import SiteError, check_requirements

# Python takes types from the system's own list, and on Windows that may call a script plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class _Files(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def log_message(self, *_: object) -> None:
        pass


class _Preview(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there, it would share a port that is in use
    request_queue_size = 64


def _preview(folder: Path, port: int) -> int:
    """Serve a built site to this computer alone, until Ctrl+C."""
    if not (folder / "index.html").is_file():
        print(f"There is no site in {folder}. Build it first, without --preview.", file=sys.stderr)
        return 1
    try:
        server = _Preview(("127.0.0.1", port), partial(_Files, directory=str(folder)))
    except (OSError, OverflowError) as error:
        print(f"Port {port} cannot be used ({error}). Name another with --port.", file=sys.stderr)
        return 1
    with server, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl+C stops this.")
        sys.stdout.flush()
        server.serve_forever()
    return 0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Describe the command and its flags."""
    parser.description = "Build the static site: each lesson as a live web page."
    add = parser.add_argument
    add(
        "folder", nargs="?", type=Path, default=Path("site"), metavar="FOLDER", help="where it goes"
    )
    add("--lessons", type=Path, metavar="FOLDER", help="the notebooks to publish; default: ours")
    add("--without-solutions", action="store_true", help="leave the exercises' solutions out")
    add("--preview", action="store_true", help="build nothing: show the site that is in FOLDER")
    add("--port", type=int, default=8000, help="for --preview; default: 8000")


def run(options: argparse.Namespace) -> int:
    """Build the site or show it, and return an exit status."""
    folder = options.folder.resolve()
    if options.preview:
        return _preview(folder, options.port)
    try:
        check_requirements()
        from ..hosts.site.build import build  # which imports those requirements

        print(
            "Building the site, which runs every lesson. The first time, it needs the network.",
            flush=True,
        )
        build(
            options.lessons or lessons()[0].parent, folder, solutions=not options.without_solutions
        )
    except (SiteError, OSError) as error:
        print(f"The site was not built: {error}", file=sys.stderr)
        return 1
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(
        f"The site is in {folder} ({size / 1e6:.0f} MB). Copy it to any web host.\n"
        "To look at it, run the same command with --preview at the end."
    )
    return 0

"""Build the static site: each lesson as a page that comes alive, and as a notebook."""

import argparse
import sys
from pathlib import Path

from .build import build
from .programs import ROOT, SiteError


def main(arguments: list[str]) -> int:
    """Do what the command line asks, and return an exit status."""
    parser = argparse.ArgumentParser(prog="python start.py site", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "site", help="where to put it (site)"
    )
    parser.add_argument(
        "--lessons",
        type=Path,
        default=ROOT / "notebooks",
        metavar="FOLDER",
        help="the notebooks to publish (notebooks)",
    )
    parser.add_argument(
        "--without-solutions", action="store_true", help="leave the exercises' solutions out"
    )
    options = parser.parse_args(arguments)
    folder = options.folder.resolve()
    print(
        "Building the site, which runs every lesson. The first time, it downloads 35 MB.",
        flush=True,
    )
    try:
        build(options.lessons, folder, solutions=not options.without_solutions)
    except (SiteError, OSError) as error:
        print(f"The site was not built: {error}", file=sys.stderr)
        return 1
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(
        f"The site is in {folder} ({size / 1e6:.0f} MB). Copy it to any web host, or look at it:\n"
        f'    python -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

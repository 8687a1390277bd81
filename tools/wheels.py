"""Check that the install needs no compiler on Windows or macOS: `python -m tools.wheels`.

It needs uv on the PATH, and a network. pip's own `--platform` would not do: it still chooses
dependencies for this computer, and so misses those that only Windows or macOS has.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"


class Computer(NamedTuple):
    """A kind of computer, and the versions of Python that the course must install with."""

    name: str
    target: str  # as uv names it
    pythons: tuple[str, ...]
    macos: str = ""  # the oldest version
    extras: str = "site test browser lint"


PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
COMPUTERS = [
    Computer("Windows on x64", "x86_64-pc-windows-msvc", PYTHONS),
    Computer("Windows on ARM", "aarch64-pc-windows-msvc", PYTHONS[1:]),  # no PyYAML for 3.11
    Computer("macOS 11 on Apple silicon", "aarch64-apple-darwin", PYTHONS, "11.0"),
    Computer("macOS 11 on Intel", "x86_64-apple-darwin", PYTHONS, "11.0"),
    # Playwright needs greenlet, which has no wheel there.
    Computer("macOS 10.15, no browser tests", "x86_64-apple-darwin", PYTHONS, "10.15", "site test"),
]


def obstacle(computer: Computer, python: str) -> str:
    """Return why the course does not resolve to wheels there, or "" if it does."""
    command = ["uv", "pip", "compile", "--quiet", "--only-binary=:all:"]
    command += [f"--extra={extra}" for extra in computer.extras.split()]
    command += [f"--python-platform={computer.target}", f"--python-version={python}", str(PROJECT)]
    settings = os.environ | {"MACOSX_DEPLOYMENT_TARGET": computer.macos}
    done = subprocess.run(command, env=settings, capture_output=True, encoding="utf-8")
    return f"FAILED\n{done.stderr}" if done.returncode else ""


def main() -> int:
    """Print a line for each computer and Python, and return an exit status."""
    if not shutil.which("uv"):
        sys.exit("This check needs uv on the PATH: pip install uv")
    failed = False
    for computer in COMPUTERS:
        for python in computer.pythons:
            why = obstacle(computer, python)
            print(f"{computer.name}, Python {python}: {why or 'wheels alone'}", flush=True)
            failed |= bool(why)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

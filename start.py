"""Set the course up in a private environment (.venv), then do one thing with it.

python start.py            open the lessons in JupyterLab (your copies, in my-lessons/)
python start.py print      make PDFs for a class; add --help for the choices
python start.py site       build the static site, in site/
python start.py test       run the tests; further arguments go to pytest
python start.py lint       run ruff, mypy and import-linter
python start.py rebuild    run the lessons in notebooks/ and save their outputs
python start.py bench      measure the speed ratios
"""

# Only the standard library, and only syntax that an old Python can read far enough to complain.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# What to give pip for each group of packages.
GROUPS = {
    "course": ["-e", "."],
    "test": ["-e", ".[test]"],
    "lint": ["-e", ".[test,lint]"],
    "site": ["-r", "tools/site/requirements.txt"],
}
# For each command: the groups that it needs, and the modules that it runs.
COMMANDS = {
    "print": (["course"], [["memorylib", "print"]]),
    "site": (["course", "site"], [["tools.site"]]),
    "test": (["test", "site"], [["pytest"]]),
    "lint": (
        ["lint", "site"],
        [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["tools.imports"]],
    ),
    "rebuild": (["test"], [["tools.rebuild"]]),
    "bench": (["test"], [["tools.bench"]]),
}


def run(arguments: list[str], folder: Path = ROOT) -> int:
    """Run the private Python and return its exit status."""
    path = str(PROGRAMS) + os.pathsep + os.environ.get("PATH", "")
    child = subprocess.Popen([str(PYTHON), *arguments], cwd=folder, env=dict(os.environ, PATH=path))
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            pass  # the child got it too, and JupyterLab asks before it stops


def make_environment() -> None:
    """Create .venv, unless a working one was made for this very folder."""
    home = ENVIRONMENT / "made-for"
    if home.exists() and home.read_bytes() == os.fsencode(ROOT) and PYTHON.exists():
        return
    print("Making a private environment. The first time takes a few minutes.", flush=True)
    if home.exists():  # ours, but moved or broken; one that somebody else made is only added to
        shutil.rmtree(ENVIRONMENT)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not make {ENVIRONMENT}: {error}\n"
            "Check that you may write there. On Debian or Ubuntu, install python3-venv."
        )
    home.write_bytes(os.fsencode(ROOT))


def install(group: str) -> None:
    """Install a group of packages, unless that was done since its list last changed."""
    source = ROOT / (GROUPS[group][1] if GROUPS[group][0] == "-r" else "pyproject.toml")
    stamp, digest = ENVIRONMENT / f"installed-{group}", hashlib.sha256(source.read_bytes()).digest()
    if stamp.exists() and stamp.read_bytes() == digest:
        return
    print(f"Installing the {group} packages...", flush=True)
    if run(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", *GROUPS[group]]):
        sys.exit("The install failed; see above. Check the network, then run this again.")
    stamp.write_bytes(digest)


def main(arguments: list[str]) -> int:
    """Do what the command line asks, and return an exit status."""
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command in COMMANDS:
        (groups, modules), arguments = COMMANDS[command], arguments[1:]
    elif not command or command.startswith("-"):
        groups, modules = ["course"], [["memorylib", str(ROOT / "my-lessons")]]
    else:
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")
    make_environment()
    for group in groups:
        install(group)
    folder = Path.cwd() if command == "print" else ROOT  # a folder of photos is named from here
    return max(run(["-m", *module, *arguments], folder) for module in modules)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Running the programs that the build depends on, with errors that say what to do."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

NO_NODE = "npm or node was not found, and the site needs both: install Node.js 20 or later"


class SiteError(Exception):
    """The site cannot be built, and the message says what to do about it."""


def _installed(need: Requirement) -> bool:
    try:
        return need.specifier.contains(metadata.version(need.name), prereleases=True)
    except metadata.PackageNotFoundError:
        return False


def check_requirements() -> None:
    """Raise, with the command that installs them, if packages of the "site" extra are missing."""
    needs = map(Requirement, metadata.requires("memorylib") or ())
    extra = (need for need in needs if need.marker and need.marker.evaluate({"extra": "site"}))
    # They are named one by one, because memorylib[site] on PyPI is somebody else's package.
    if missing := [f'"{need.name}{need.specifier}"' for need in extra if not _installed(need)]:
        raise SiteError(
            "it needs some more packages. Install them, and then run this again:\n"
            f'    "{sys.executable}" -m pip install {" ".join(missing)}'
        )


def run(task: str, command: Sequence[str | Path], folder: Path) -> None:
    """Run a program in a folder. What it says is shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if done.returncode:
        raise SiteError(f"{done.stdout.strip()}\n\nCould not {task}; the reason is above.")


def node_program(name: str) -> str:
    """Return the path of "npm" or "node"."""
    if not (program := shutil.which(name)):
        raise SiteError(NO_NODE)
    return program


def run_script(task: str, name: str, folder: Path) -> None:
    """Run one of the scripts in node/."""
    run(task, [node_program("node"), Path(__file__).with_name("node") / name], folder)

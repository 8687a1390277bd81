"""Set the course up in a private environment (.venv), then do one thing with it.

python start.py            open the lessons in JupyterLab (your copies, in my-lessons/)
python start.py open       open another folder of lessons: add its name
python start.py print      make PDFs for a class; add --help for the choices
python start.py homework   set homework: add a folder for it, or --help
python start.py mark       mark what was handed in: add its folder or zip, or --help
python start.py copy       copy the lessons: add a folder, and --without-solutions for a class
python start.py site       build the static site, in site/
python start.py test       run the tests; --all adds browsers, the site and a JupyterHub
python start.py lint       run ruff, mypy and import-linter
python start.py rebuild    run the lessons in notebooks/ and save their outputs
python start.py bench      measure the speed ratios
"""

# Only the standard library, and only syntax that an old Python can read far enough to complain.
from __future__ import annotations

import ast
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VERSION = sys.version.split()[0]
# Windows refuses a path of over 259 characters, and JupyterLab's longest takes about 180 of them.
LONGEST_ROOT_ON_WINDOWS = 70


def place_for_environment(root: Path, on_windows: bool) -> Path:
    """Return .venv, or for a deep folder on Windows, a short path under the home folder.

    Not under AppData: the Microsoft Store's Python redirects what it writes there.
    """
    if on_windows and len(str(root)) > LONGEST_ROOT_ON_WINDOWS:
        return Path.home() / ".memorylib" / hashlib.sha256(os.fsencode(root)).hexdigest()[:8]
    return root / ".venv"


ENVIRONMENT = place_for_environment(ROOT, os.name == "nt")
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# For each group of packages: what to give pip, and the files that it must be renewed with. The
# install is an ordinary one. An editable one leans on a .pth file, which Python misreads under a
# name such as Zoë on Windows, and skips where iCloud has marked it hidden.
GROUPS = {
    "course": (["."], ["pyproject.toml", "memorylib/**/*", "notebooks/*.ipynb"]),
    "site": ([".[site]"], ["pyproject.toml"]),
    "test": ([".[site,test]"], ["pyproject.toml"]),
    "browser": ([".[browser]"], ["pyproject.toml"]),
    "hub": ([".[hub]"], ["pyproject.toml"]),
    "lint": ([".[lint]"], ["pyproject.toml"]),
}
# For each command: the groups that it needs, and the modules that it runs.
COMMANDS = {
    "open": (["course"], [["memorylib", "open"]]),
    "print": (["course"], [["memorylib", "print"]]),
    "homework": (["course"], [["memorylib", "homework"]]),
    "mark": (["course"], [["memorylib", "mark"]]),
    "copy": (["course"], [["memorylib", "open", "--copy-only"]]),
    "site": (["site", "course"], [["memorylib", "site"]]),
    "test": (["test"], [["pytest", "-n=auto", "--maxprocesses=4", "--dist=loadfile"]]),
    "lint": (
        ["test", "browser", "lint"],
        [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["tools.imports"]],
    ),
    "rebuild": (["test"], [["tools.rebuild"]]),
    "bench": (["test", "browser"], [["tools.bench"]]),
}
# Of the user's own settings, only these hold here. The rest are meant for their other Pythons,
# and would send packages elsewhere, leave some out, or put others in their place.
FOR_PYTHON = "PYTHONUTF8 PYTHONIOENCODING PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTHONHASHSEED"
FOR_PIP = """
    index-url extra-index-url find-links no-index constraint uploaded-prior-to cache-dir
    no-cache-dir proxy trusted-host cert client-cert keyring-provider timeout default-timeout
    retries
"""


def own_variables() -> dict[str, str]:
    """Return the environment variables for the private Python."""
    kept = FOR_PYTHON.split()
    variables = {k: v for k, v in os.environ.items() if k in kept or not k.startswith("PYTHON")}
    return dict(variables, PATH=str(PROGRAMS) + os.pathsep + os.environ.get("PATH", ""))


def pip_variables() -> dict[str, str]:
    """Return variables under which pip keeps only the user's say on where packages come from."""
    variables = own_variables()
    command = [str(PYTHON), "-I", "-X", "utf8", "-m", "pip", "config", "list"]
    in_full = dict(variables, PIP_USER="0", PIP_QUIET="0")  # these two would cut the list short
    listed = subprocess.run(command, env=in_full, capture_output=True, encoding="utf-8").stdout
    variables = {name: value for name, value in variables.items() if not name.startswith("PIP_")}
    for section in ("global.", "install.", ":env:."):  # the later overrules the earlier, as in pip
        for key, _, value in (line.partition("=") for line in listed.splitlines()):
            name = key[len(section) :]
            if key.startswith(section) and name in FOR_PIP.split():
                variables["PIP_" + name.upper().replace("-", "_")] = ast.literal_eval(value)
    return dict(variables, PIP_CONFIG_FILE=os.devnull)


def run(arguments: list[str], variables: dict[str, str], folder: Path = ROOT) -> int:
    """Run the private Python with these environment variables; return its exit status."""
    child = subprocess.Popen([str(PYTHON), *arguments], cwd=folder, env=variables)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            pass  # the child got it too, and JupyterLab asks before it stops


def environment_works() -> bool:
    """Whether its Python starts and finds its packages. An upgrade of Python can end either."""
    try:
        return (
            subprocess.run([str(PYTHON), "-I", "-c", "import pip"], capture_output=True).returncode
            == 0
        )
    except OSError:
        return False


def installs_finished() -> bool:
    """Whether pip finished each package that it began. It takes half of one for a whole one."""
    places = ("lib/*/site-packages/*.dist-info", "Lib/site-packages/*.dist-info")
    records = (record for place in places for record in ENVIRONMENT.glob(place))
    return all((record / "INSTALLER").exists() for record in records)  # written after the files


def make_environment() -> None:
    """Create .venv, unless a whole, working one was made for this very folder."""
    home = ENVIRONMENT / "made-for"
    made_here = home.exists() and home.read_bytes() == os.fsencode(ROOT)
    if made_here and installs_finished() and environment_works():
        return
    print("Making a private environment. The first time takes a few minutes.", flush=True)
    try:
        if home.exists() or not ENVIRONMENT.exists():  # somebody else's is only added to
            ENVIRONMENT.mkdir(parents=True, exist_ok=True)
            home.write_bytes(b"")  # ours but unfinished, wherever this run is cut short
            for old in set(ENVIRONMENT.iterdir()) - {home}:
                if old.is_dir() and not old.is_symlink():
                    shutil.rmtree(old)
                else:
                    old.unlink()
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not make {ENVIRONMENT}: {error}\n"
            "Close any lessons that are open, and check that you may write there. "
            "On Debian or Ubuntu, install python3-venv."
        )
    home.write_bytes(os.fsencode(ROOT))


def digest_of(patterns: list[str]) -> bytes:
    """Return a digest of the names and the bytes of the files that match."""
    digest = hashlib.sha256()
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(os.fsencode(path) + path.read_bytes())
    return digest.digest()


def install(group: str) -> None:
    """Install a group of packages, unless that was done since its files last changed."""
    wanted, patterns = GROUPS[group]
    stamp, digest = ENVIRONMENT / f"installed-{group}", digest_of(patterns)
    if stamp.exists() and stamp.read_bytes() == digest:
        return
    print(f"Installing the {group} packages...", flush=True)
    (ENVIRONMENT / "installed-course").unlink(missing_ok=True)  # every group replaces the library
    # Without this flag pip takes the newest version of a package, even if that needs a compiler.
    wheels = f"--only-binary={os.getenv('PIP_ONLY_BINARY', ':all:')}"
    flags = [wheels, "--quiet", "--disable-pip-version-check"]
    if run(["-m", "pip", "install", *flags, *wanted], pip_variables()):
        sys.exit(
            "The install failed; see above. Check the network and the free disk space, then run "
            f"this again.\nIf both are fine, a package may not be made for Python {VERSION} on "
            "this computer.\ndocs/platforms.md says which versions of Python to use."
        )
    stamp.write_bytes(digest)


def main(arguments: list[str]) -> int:
    """Do what the command line asks, and return an exit status."""
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or later; this is {VERSION}.")
    command = arguments[0] if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command in COMMANDS:
        (groups, modules), arguments = COMMANDS[command], arguments[1:]
    elif not command or command.startswith("-"):
        groups, modules = ["course"], [["memorylib", "open", str(ROOT / "my-lessons")]]
    else:
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")
    if command == "test" and "--all" in arguments:
        groups = [*groups, "browser", "hub"]
    make_environment()
    for group in groups:
        install(group)
    # A teacher names photos and hand-ins from where they stand.
    folder = Path.cwd() if groups == ["course"] and command in COMMANDS else ROOT
    variables = own_variables()
    if "test" in groups:  # the source, and not the copy that was installed with the packages
        variables["PYTHONPATH"] = str(ROOT)
    return max(run(["-m", *module, *arguments], variables, folder) for module in modules)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Third-party packages, fetched once with npm and pip and cached for the next build."""

import hashlib
import sys
import tarfile
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from .programs import node_program, run

CACHE = user_cache_path("memorylib", appauthor=False)


def _cached(name: str, fetch: Callable[[Path], None]) -> Path:
    """Return a folder that `fetch` has filled. An interrupted download leaves none behind."""
    folder = CACHE / name
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as temporary:
            draft = Path(temporary, name)
            draft.mkdir()
            fetch(draft)
            if not folder.exists():  # a build that runs beside this one may have been quicker
                draft.rename(folder)
    return folder


def unpack_npm(package: str, version: str, wanted: Iterable[str], target: Path) -> None:
    """Copy the files of an npm package whose paths start with one of `wanted`."""

    def fetch(folder: Path) -> None:
        npm = node_program("npm")
        run(f"fetch {package} with npm", [npm, "pack", f"{package}@{version}"], folder)

    (archive,) = _cached(f"{package.replace('/', '-')}-{version}", fetch).glob("*.tgz")
    starts = tuple(wanted)
    with tarfile.open(archive) as files:
        for member in files:
            name = member.name.removeprefix("package/")
            inside = (target / name).resolve().is_relative_to(target.resolve())
            if inside and name.startswith(starts) and (source := files.extractfile(member)):
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                (target / name).write_bytes(source.read())


def wheels(requirements: Path, python: str, platform: str) -> list[Path]:
    """Return exactly the wheels that a file lists, for another Python on another platform."""
    options = ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
    options += [f"--python-version={python}", f"--platform={platform}"]

    def fetch(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", *options, "-r", str(requirements)]
        run("fetch the wheels", pip, folder)

    key = hashlib.sha256(requirements.read_bytes() + " ".join(options).encode()).hexdigest()
    return sorted(_cached(f"wheels-{key[:12]}", fetch).glob("*.whl"))

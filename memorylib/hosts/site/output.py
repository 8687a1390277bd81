"""Moving a finished site into its folder. Files that the build did not write are kept."""

import json
import shutil
from pathlib import Path

from .programs import SiteError

# {"format": 1, "built": [the names, at the top of the folder, that the last build wrote]}
RECORD = ".memorylib-site.json"


def built_before(folder: Path) -> set[str]:
    """Return what an earlier build wrote in a folder; raise if it is not ours to write in."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    try:
        record = json.loads((folder / RECORD).read_bytes())
        if record["format"] > 1:
            raise SiteError(f"a newer version of the course built {folder}, so it was left alone")
        return {RECORD, *record["built"]}
    except (OSError, ValueError, KeyError, TypeError):
        raise SiteError(
            f"{folder} is not a site that this command built, so it was left alone; "
            "name a new or empty folder"
        ) from None


def _record(folder: Path, names: set[str]) -> None:
    content = {"format": 1, "built": sorted(names - {RECORD})}
    (folder / RECORD).write_text(json.dumps(content, indent=1), encoding="utf-8")


def replace_site(draft: Path, folder: Path) -> None:
    """Move the draft's files in, in place of the last build's. A CNAME or a .git is kept."""
    old, new = built_before(folder), {entry.name for entry in draft.iterdir()}
    folder.mkdir(parents=True, exist_ok=True)
    present = {entry.name for entry in folder.iterdir()}
    if in_the_way := sorted((present - old) & new):
        raise SiteError(f"{folder / in_the_way[0]} was not built by this command; move it away")
    _record(folder, old | new)  # first, so that a build stopped from here on can be run again
    for name in (present & old) - {RECORD}:
        if (path := folder / name).is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    for name in new:
        shutil.move(draft / name, folder / name)
    _record(folder, new)

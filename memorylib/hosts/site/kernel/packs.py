"""Imports of what the first download left out: each part is fetched when it is first asked for."""

import gc
import gzip
import io
import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location

FOLDER = "/packs"


class Packs:
    """The finder of last resort. `index` is {pack: its files}; `fetch` returns a gzipped zip."""

    def __init__(self, index: dict[str, list[str]], fetch: Callable[[str], bytes | None]) -> None:
        self._fetch = fetch
        self._modules = {
            path.partition(".")[0].removesuffix("/__init__").replace("/", "."): (pack, path)
            for pack, paths in index.items()
            for path in paths
        }

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        pack, path = self._modules[name]
        if not os.path.exists(f"{FOLDER}/{path}"):
            if (content := self._fetch(pack)) is None:
                raise ConnectionError(
                    f"{name} could not be fetched from this site. Check that you are online, "
                    "and try again; if you are, reload the page."
                )
            zipfile.ZipFile(io.BytesIO(gzip.decompress(content))).extractall(FOLDER)
        return spec_from_file_location(name, f"{FOLDER}/{path}")


@contextmanager
def gc_frozen() -> Iterator[None]:
    """Hide a large import from the garbage collector, which would scan it again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()

"""The kernel's entry point, which the web worker calls."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .packs import Packs, gc_frozen


def start(post: Callable[[str], object], fetch: Callable[[str, int], Any]) -> Callable[[str], str]:
    """Return the function that answers a page's requests. `fetch` gives a Uint8Array, or None."""
    index = json.loads(Path(__file__).with_name("packs.json").read_bytes())

    def fetched(path: str) -> bytes | None:
        content = fetch(path, index[path]["size"])
        return content and content.to_bytes()  # type: ignore[no-any-return]

    sys.meta_path.append(Packs({path: pack["modules"] for path, pack in index.items()}, fetched))
    with gc_frozen():
        from .session import Session
    return Session(post).answer

"""Settings that come from environment variables."""

import os


def stills_wanted() -> bool:
    """Whether outputs are for a committed notebook, where SVG and widgets would not show."""
    return os.environ.get("MEMORYLIB_STILLS") == "1"

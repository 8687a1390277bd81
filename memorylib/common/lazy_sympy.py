"""sympy, imported when one of its names is first used: `from .. import lazy_sympy as sympy`.

A game needs no sympy until it shows a number, so a page can deal the cards while sympy is still
downloading. For that to hold, quote any annotation that names sympy, and use none at module level.
"""

from typing import Any


def __getattr__(name: str) -> Any:
    if name.startswith("_"):  # inspect, doctest and pickle probe modules for such names
        raise AttributeError(name)
    import sympy

    return getattr(sympy, name)

"""Every exercise, with its answer, typical mistakes, hint, solution and section.

Each lesson has a module here, `lesson_NN`, with a dict called EXERCISES. Readers' own copies of the
lessons ask for these by name: never rename one, or change what it asks.
"""

from difflib import get_close_matches
from importlib import import_module
from pkgutil import iter_modules

from ...common.checks import quoted
from ..answers.model import Exercise, Help

__all__ = ["EXERCISES", "HELP", "Exercise", "exercise"]

HELP: dict[str, Help] = {
    name: entry
    for module in iter_modules(__path__)
    if module.name.startswith("lesson_")
    for name, entry in import_module(f"{__name__}.{module.name}").EXERCISES.items()
}
EXERCISES = {name: entry for name, entry in HELP.items() if isinstance(entry, Exercise)}


def exercise(name: str) -> Exercise:
    """Return the exercise with this name, or raise an error that suggests one."""
    if not isinstance(name, str) or name not in EXERCISES:
        near = get_close_matches(name, EXERCISES, 1) if isinstance(name, str) else []
        hint = f'; did you mean "{near[0]}"?' if near else ""
        raise ValueError(f"there is no exercise called {quoted(name)}{hint}")
    return EXERCISES[name]

"""At build time: recording which modules get imported, and compiling them to bytecode."""

import sys
from collections.abc import Iterable
from itertools import product
from pathlib import Path

JOB = Path("/job")

imported: set[str] = set()


class _Recorder:
    """A finder that finds nothing. It also hears of imports that fail, which sys.modules lacks."""

    def find_spec(self, name: str, *_: object) -> None:
        imported.add(name)


def record_imports() -> None:
    """Add to `imported` all that has been imported, and all that will be."""
    imported.update(sys.modules)
    imported.update(getattr(module, "__name__", "") for module in sys.modules.values())
    sys.meta_path.insert(0, _Recorder())


def compile_all(first: Iterable[str], names: Iterable[str]) -> None:
    """Compile these modules and all of ours, from /job/FOLDER into /job/compiled/FOLDER.

    Those of Python's own library that are not among the `first` go with the packages.
    """
    early = set(first)
    from py_compile import PycInvalidationMode
    from py_compile import compile as write

    def compiled(source: Path, target: Path, optimize: int) -> None:
        place = JOB / "compiled" / target
        name = "/".join(source.relative_to(JOB).parts[1:])
        write(str(source), str(place), name, True, optimize, PycInvalidationMode.UNCHECKED_HASH)

    for module in (name for name in names if name.partition(".")[0] != "numpy"):
        path = module.replace(".", "/")
        for folder, file in product(("stdlib", "packages"), (f"{path}.py", f"{path}/__init__.py")):
            if (source := JOB / folder / file).is_file():
                target = Path(folder if module in early else "packages", f"{file}c")
                compiled(source, target, 2)  # without docstrings, which are a third of sympy
    for source in (JOB / "ours").rglob("*.py"):
        name = f"{source.stem}.{sys.implementation.cache_tag}.pyc"
        compiled(source, source.parent.relative_to(JOB) / "__pycache__" / name, 0)

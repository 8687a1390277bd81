"""A name means one thing, and a public one says what it takes."""

import ast
import inspect
import re
from collections import Counter
from enum import EnumType

import memorylib
from memorylib import show
from start import ROOT


def test_no_two_classes_of_the_library_have_the_same_name():
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "memorylib").rglob("*.py")]
    names = Counter(node.name for tree in trees for node in tree.body if type(node) is ast.ClassDef)
    assert [name for name, count in names.items() if count > 1] == []


def public_functions():
    for module in memorylib, show:
        for thing in (getattr(module, name) for name in module.__all__):
            if callable(thing) and not isinstance(thing, EnumType):
                yield thing
            if inspect.isclass(thing):
                methods = inspect.getmembers(thing, inspect.isroutine)
                yield from (
                    method
                    for name, method in methods
                    if name[0] != "_" and "memorylib" in str(getattr(method, "__module__", ""))
                )


def test_every_public_docstring_names_each_argument():
    left_out = [
        f"{function.__qualname__}({name})"
        for function in public_functions()
        for name in set(inspect.signature(function).parameters) - {"self"}
        if not re.search(rf"\b{name}\b", (inspect.getdoc(function) or "").partition(">>>")[0])
    ]
    assert left_out == []

"""Which earlier cells a cell needs, so that a long calculation does not hold up the next panel.

It errs on the side of running too much.
"""

import ast
import re
from collections.abc import Sequence
from functools import cache

EVERYTHING = "*"
# Lines that set up a notebook, and mean nothing in a page.
NOTEBOOK_SET_UP = re.compile(r"^%(matplotlib|config|pip|load_ext|autoreload)\b.*", re.MULTILINE)
SCOPES = ast.FunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp


def parse(source: str, name: str = "<cell>") -> ast.Module:
    """Return a cell's code as a tree."""
    return ast.parse(NOTEBOOK_SET_UP.sub("", source), name)


def _gives(node: ast.AST, local: bool = False) -> set[str]:
    """Return the names that some code may bind, or whose objects it may change."""
    names = set()
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()) if not local:
            names = {name}
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) if not local:
            names = {name}
        case ast.alias(name=name, asname=alias) if not local:
            names = {alias or name.partition(".")[0]}
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()) if not local:
            names = _mentions(node)
        case ast.Expr(value=ast.Call(func=called)) if not local:
            printing = isinstance(called, ast.Name) and called.id in ("print", "display")
            names = set() if printing else {EVERYTHING}  # it is called for what it does
        case ast.Global(names=declared):
            names = set(declared)
        case ast.NamedExpr(target=ast.Name(id=name)):
            names = {name}
    inner = local or isinstance(node, SCOPES)
    return names.union(*(_gives(child, inner) for child in ast.iter_child_nodes(node)))


def _mentions(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


@cache
def _names(source: str, shows: bool) -> tuple[set[str], set[str]]:
    """Return what a cell gives, and what it takes."""
    try:
        tree = parse(source)
    except (SyntaxError, ValueError):
        return set(), set()
    takes = _mentions(tree)
    if shows and tree.body and isinstance(tree.body[-1], ast.Expr):
        last = tree.body.pop()
        match last:
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name)))):
                # game.flip(3) shows a card, and also changes the game.
                return _gives(tree) | ({name} - {"ml", "show"}), takes
    return _gives(tree), takes


def needed(source: str, earlier: Sequence[tuple[str, bool]]) -> list[int]:
    """Return the places, among earlier (code, whether it shows anything), of those to run first.

    >>> needed("f(2)", [("n = 3", False), ("slow = 1", False), ("f = lambda x: x * n", False)])
    [0, 2]
    """
    wanted, places = {EVERYTHING} | _names(source, True)[1], []
    for place, cell in reversed(list(enumerate(earlier))):
        gives, takes = _names(*cell)
        if gives & wanted:
            wanted |= takes
            places.append(place)
    return places[::-1]

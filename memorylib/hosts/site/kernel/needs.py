"""Which earlier cells a cell needs, so that neither a slow cell nor a broken one holds up the rest.

Cells are linked by the global names in their code. A cell that is seen to change an object in
place is needed by every cell below it, since the object may have other names. A call can hide
such a change, so a cell that reaches one of the reader's own objects is taken to change it.
"""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations

from memorylib.course.lessonfiles.cells import global_names, only_shows, without_set_up

IN_PLACE = {*dir(list), *dir(dict), *dir(set)} - {*dir(tuple), *dir(frozenset)}
IN_PLACE -= {"get", "items", "keys", "values"}
# What a line at the margin would bind, in code that does not compile.
BINDING = re.compile(r"(?m)^(?:def +|class +|(?=\w+ *=))(\w+)")
SEEDED = re.compile(r"\w+(?=(?:\.random)?\.seed\(| *= *[\w.]*(?:default_rng|Random)\()")


@dataclass(eq=False)  # hashed by identity, as a key for the cache of `with_hidden_changes`
class Names:
    """The global names that a cell sets and reads, and those of them that its functions read."""

    sets: set[str] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)
    reads_later: set[str] = field(default_factory=set)
    own_objects: set[str] = field(default_factory=set)
    mutates: bool = False
    only_shows: bool = False


def _mutates(node: ast.AST) -> bool:
    match node:
        case ast.FunctionDef() | ast.Lambda():
            return False
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            return True
        case ast.Call(func=ast.Attribute(attr=method)) if method in IN_PLACE:
            return True
        case ast.Call(func=ast.Name(id="next")) | ast.AugAssign() | ast.alias(name="*"):
            return True
        case ast.Expr(value=ast.Call(func=called)):  # it is called for what it does
            if ast.unparse(called).partition(".")[0] not in ("print", "display", "show", "ml"):
                return True
    return any(map(_mutates, ast.iter_child_nodes(node)))


def _own_objects(tree: ast.Module, new: set[str]) -> set[str]:
    """Return the `new` names that may be of objects, and any that the code is seen to change."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.alias(asname=str(name)) | ast.alias(name=name):
                new = new - {name}
            case ast.Global(names=names):
                new = new | set(names)
            case ast.Attribute(value=ast.Name(id=name), attr=method) if method in IN_PLACE:
                new = new | {name}
            case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store() | ast.Del()):
                new = new | {name}
    return new


@lru_cache(maxsize=256)
def names_in(source: str, original: str, shows: bool) -> Names:
    """Analyse a cell's code, given the lesson's own version and whether that shows an output."""
    if (found := global_names(source)) is None:
        before = Names() if source == original else names_in(original, original, shows)
        return Names(before.sets | set(BINDING.findall(source)), mutates=before.mutates)
    names = Names(*found, only_shows=only_shows(source))
    tree = ast.parse(without_set_up(source))
    names.own_objects = set(SEEDED.findall(source))
    if source != original:
        new = names.sets - names_in(original, original, shows).sets
        names.own_objects |= _own_objects(tree, new)
    parts: list[ast.AST] = list(tree.body)
    if shows and parts and isinstance(parts[-1], ast.Expr):
        parts[-1] = parts[-1].value  # it is there for its output
        match parts[-1]:
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name))):
                names.sets |= {name} - {"ml", "show"}  # game.flip(3) also changes the game
    names.mutates = any(map(_mutates, parts))
    return names


def needed(cell: Names, earlier: Sequence[Names]) -> list[int]:
    """Return the places, among the earlier cells, of those to run first.

    >>> code = ["n = 3", "f = lambda: n * g", "slow = 1", "g = 2", "f()"]
    >>> *earlier, last = (names_in(source, source, True) for source in code)
    >>> needed(last, earlier)
    [0, 1, 3]
    """
    # A lone call of `show` that uses no other name, such as an exercise, is always the same.
    aloof = cell.only_shows and cell.reads == {"show"}
    places = {place for place, other in enumerate(earlier) if other.mutates and not aloof}
    while True:  # a function may read a name that a cell below it sets, so one pass is not enough
        program = [cell, *(earlier[place] for place in places)]
        wanted = {name for each in program for name in each.reads}
        # If two of these set a name, every cell that sets it must run, for its value to be known.
        wanted |= {
            name for one, other in combinations(program, 2) for name in one.sets & other.sets
        }
        found = {place for place, other in enumerate(earlier) if other.sets & wanted}
        if found <= places:
            return sorted(places)
        places |= found


@lru_cache(maxsize=1)
def with_hidden_changes(cells: tuple[Names, ...]) -> Sequence[Names]:
    """Return the cells, with each also setting the reader's own objects that it reaches."""
    found: list[Names] = []
    own: set[str] = set()
    for cell in cells:
        own |= cell.own_objects
        program = [cell, *(cells[place] for place in needed(cell, found))] if own else []
        reached = own & {name for each in program for name in each.reads}
        found.append(replace(cell, sets=cell.sets | reached))
    return found

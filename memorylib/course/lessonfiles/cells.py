"""What a notebook's cells mean. This is the only module that parses them, and it runs none."""

import ast
import dis
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from types import CodeType
from typing import Any

# The functions of `show` that take a hint and a solution, and all that put a question.
WITH_HELP = {"check", "fill_in", "open_question", "question"}
QUESTIONS = WITH_HELP | {"guess", "reveal", "hand_in", "homework", "progress"}
NEW_STEP = "slide", "subslide"
NOT_PYTHON = SyntaxError, ValueError, RecursionError, MemoryError


@dataclass(frozen=True)
class Cell:
    """A cell's type ("code", "markdown" or "raw"), text and tags, and how it is shown."""

    type: str
    source: str
    tags: tuple[str, ...] = ()
    collapsed: bool = False
    slide: str = ""  # the standard slide type, such as "slide", "fragment" or "skip"

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Cell":
        """Return a cell as a notebook file stores it."""
        metadata = stored.get("metadata", {})
        collapsed = bool(metadata.get("jupyter", {}).get("source_hidden"))
        tags = tuple(metadata.get("tags", ()))
        slide = str(metadata.get("slideshow", {}).get("slide_type", ""))
        return cls(stored["cell_type"], "".join(stored["source"]), tags, collapsed, slide)

    @property
    def is_code(self) -> bool:
        """Whether it has something to run."""
        return self.type == "code" and bool(self.source.strip())

    @property
    def headings(self) -> list[tuple[int, str]]:
        """The level and the text of each of its Markdown headings."""
        text = re.sub(r"(?s)```.*?```", "", self.source) if self.type == "markdown" else ""
        return [(len(level), words) for level, words in re.findall(r"(?m)^(#+) (.*\S)", text)]


def read_cells(content: bytes) -> list[Cell] | None:
    """Return the cells of a notebook file, or None if the bytes are not a notebook."""
    try:
        return [Cell.of(stored) for stored in json.loads(content)["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None


def step_numbers(cells: Sequence[Cell]) -> list[int | None]:
    """Return the step in which each cell is presented, counting from 0, or None to leave it out.

    If no cell is marked as a slide, each text begins a step, and code stays with the text above it.

    >>> step_numbers([Cell("markdown", "Look:"), Cell("code", "1"), Cell("markdown", "So.")])
    [0, 0, 1]
    """
    marked = any(cell.slide in NEW_STEP for cell in cells)
    numbers: list[int | None] = []
    step = -1
    for cell in cells:
        if cell.slide in ("skip", "notes") or "setup" in cell.tags:
            numbers.append(None)
            continue
        if step < 0 or (cell.slide in NEW_STEP if marked else cell.type == "markdown"):
            step += 1
        numbers.append(step)
    return numbers


def without_set_up(source: str) -> str:
    """Return code without the IPython commands that only configure a notebook, such as %pip."""
    return re.sub(r"(?m)^%(matplotlib|config|pip|load_ext|autoreload)\b.*", "", source)


@lru_cache(maxsize=1024)
def parse(source: str) -> ast.Module | None:
    """Return code as a tree, or None if it is not Python. Lines of IPython count as comments."""
    for text in source, re.sub(r"(?m)^[%!]", "#", source):
        try:
            return ast.parse(text)
        except NOT_PYTHON:
            continue
    return None


def _nodes(source: str) -> list[ast.AST]:
    return list(ast.walk(tree)) if (tree := parse(source)) else []


# Calls of `show`


@dataclass(frozen=True)
class ShowCall:
    """A call of one of `show`'s functions, or of a guess's `reveal`."""

    function: str
    node: ast.Call

    def arguments(self, *positional: str) -> dict[str, ast.expr]:
        """Return {name: argument}, given the names of the positional parameters."""
        named = {str(keyword.arg): keyword.value for keyword in self.node.keywords}
        return dict(zip(positional, self.node.args, strict=False)) | named

    @property
    def exercises(self) -> list[str]:
        """The names of the exercises that it asks, where they are written out."""
        given = self.arguments("name") if self.function in WITH_HELP else {}
        first = given.get("name") or given.get("blanks")
        names = first.values if isinstance(first, ast.Dict) else [first]
        return [str(name.value) for name in names if isinstance(name, ast.Constant)]


def show_calls(source: str) -> list[ShowCall]:
    """Return the calls of `show` in some code, however the function was imported.

    >>> [call.function for call in show_calls('ml.show.cards("A"); question("a"); check(V)')]
    ['cards', 'question']
    """
    calls = []
    for node in _nodes(source):
        if isinstance(node, ast.Call):
            *owners, function = ast.unparse(node.func).split(".")
            call = ShowCall(function, node)
            # Without "show.", check("two-pairs") is ours, and check(V) is the author's own.
            is_ours = call.exercises or function == "question" or (owners and function == "reveal")
            if is_ours or owners[-1:] == ["show"]:
                calls.append(call)
    return calls


def asks_a_question(source: str) -> bool:
    """Return whether code puts a question, and so may hold its answer."""
    return any(call.function in QUESTIONS for call in show_calls(source))


def holds_back(source: str) -> bool:
    """Return whether the cells tagged "after-guess" below this code wait for its answer.

    >>> holds_back('show.check("a", skip = True)'), holds_back('print("show.guess(")')
    (True, False)
    """
    return any(
        call.function in ("guess", "reveal", "step_through")
        or getattr(call.arguments().get("skip"), "value", None) is True
        for call in show_calls(source)
    )


def only_shows(source: str) -> bool:
    """Return whether code is one call of `show`, and so says no more than its output."""
    match parse(source):
        case ast.Module(body=[ast.Expr(value=only)]):
            return any(call.node is only for call in show_calls(source))
    return False


def replaced(source: str, changes: Mapping[ast.expr, str]) -> str:
    """Return code with the text of some of its nodes replaced, and all else as it was."""
    if not changes:
        return source
    code = source.encode()  # the parser counts bytes
    lines = [0, *accumulate(map(len, code.splitlines(keepends=True)))]
    for node in sorted(changes, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        start = lines[node.lineno - 1] + node.col_offset
        end = lines[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        code = code[:start] + changes[node].encode() + code[end:]
    return code.decode()


# Imports and names


def imported_packages(source: str) -> set[str]:
    """Return the top-level packages that code imports."""
    nodes = _nodes(source)
    modules = [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {module.partition(".")[0] for module in modules}


def global_names(source: str) -> tuple[set[str], set[str], set[str]] | None:
    """Return the global names that code sets, that it reads, and that its functions read.

    Return None if it does not compile.
    """
    try:
        codes = [compile(without_set_up(source), "cell", "exec")]
    except NOT_PYTHON:
        return None
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    steps = [step for code in codes for step in dis.get_instructions(code)]

    def names(operation: str) -> set[str]:
        return {step.argval for step in steps if re.fullmatch(operation, step.opname)}

    sets, reads = names("(STORE|DELETE)_(NAME|GLOBAL)"), names("(LOAD|DELETE)_(NAME|GLOBAL)")
    return sets, reads - {"__annotations__"}, names("LOAD_GLOBAL")

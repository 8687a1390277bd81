"""Grouping hand-ins by student.

Files are one student's if they share a code or a name, unless they are on different sheets of one
pack. Files that share both are always one student's.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from unicodedata import normalize

from ...common.notation import natural_order
from ...course.homework.counting import counted_sheets
from ...course.homework.packs import Pack, Sheet
from ...course.work.record import LONGEST_NAME, Work, tidy_name
from .collecting import MOST_FOLDERS_DEEP


@dataclass(frozen=True)
class Submission:
    """One file. Its `name` was typed, or else is its student's `folder`, or its own path."""

    file: str
    work: Work
    name: str
    folder: str
    code: str


@dataclass(eq=False)
class Student:
    """A row of the marks: some hand-ins, and in each pack the sheet that counts."""

    hand_ins: list[Submission]
    sheets: dict[Pack, Sheet]

    @cached_property
    def name(self) -> str:
        """The name that was typed on the newest work."""

        def newest(it: Submission) -> tuple[bool, float]:
            times = (entry.get("at", 0) for entry in it.work["answers"].values())
            return bool(tidy_name(it.work["name"])), max(times, default=0)

        return max(self.hand_ins, key=newest).name


def _folders(paths: list[str]) -> dict[str, str]:
    """Return each file's student's folder: the step of its path that has the most alternatives.

    >>> _folders(["7b/ann/course/my-work.json", "7b/bo/my-work.json"])
    {'7b/ann/course/my-work.json': 'ann', '7b/bo/my-work.json': 'bo'}
    """
    split = {path: tuple(path.split("/", MOST_FOLDERS_DEEP)) for path in paths}
    steps = {parts[: n + 1] for parts in split.values() for n in range(len(parts))}
    children, folders = Counter(step[:-1] for step in steps), {}
    for path, parts in split.items():
        depth = max(range(len(parts)), key=lambda n: (children[parts[:n]], ".zip" not in parts[n]))
        folders[path] = parts[depth] if parts[depth + 1 :] else ""
    return folders


def _alike(students: list[Student]) -> Iterable[list[Student]]:
    """Group students who have the same rivals: those on another sheet of one of their packs.

    So no group holds two rivals, and a file that could be either's is given to neither.
    Two home folders are rivals too, even if their work was copied from one file.
    """
    claims = [
        [*it.sheets.items(), *{(None, file.folder) for file in it.hand_ins if file.folder}]
        for it in students
    ]
    in_pack, on_sheet = Counter[object](), Counter[object]()  # sets of students, as bits
    for bit, pairs in enumerate(claims):
        for pack, sheet in pairs:
            in_pack[pack] |= 1 << bit
            on_sheet[sheet] |= 1 << bit
    groups = defaultdict(list)
    for student, pairs in zip(students, claims, strict=True):
        groups[reduce(or_, (in_pack[p] ^ on_sheet[s] for p, s in pairs), 0)].append(student)
    return groups.values()


def _joined(
    students: list[Student], keys: Callable[[Submission, Student], list[str]]
) -> list[Student]:
    """Join the students whose files share a key, where their sheets allow it."""
    owner = {id(it): student for student in students for it in student.hand_ins}
    sharing = defaultdict(list)
    for student in students:
        for it in student.hand_ins:
            for key in filter(None, keys(it, student)):
                sharing[key].append(id(it))
    for files in sharing.values():
        for first, *others in _alike([*dict.fromkeys(owner[it] for it in files)]):
            for other in others:
                first.hand_ins += other.hand_ins
                first.sheets |= other.sheets
                owner |= dict.fromkeys(map(id, other.hand_ins), first)
    return [*dict.fromkeys(owner.values())]


def students(works: list[tuple[str, Work]]) -> list[Student]:
    """Return a row for each student, in the order of their names, from (path, work) pairs."""
    folders, same = _folders([path for path, _ in works]), defaultdict(list)
    for place, (path, work) in enumerate(works):
        typed, code = tidy_name(work["name"][: 2 * LONGEST_NAME]), str(work.get("id") or "")
        folder = "" if typed else folders[path]
        name = typed or tidy_name(folder or path)[-2 * LONGEST_NAME :]
        same[code or place, name.casefold()].append(Submission(path, work, name, folder, code))
    rows = [Student(files, counted_sheets(*(it.work for it in files))) for files in same.values()]
    # The strongest evidence first. Names that have lost their letters may only look alike.
    rows = _joined(rows, lambda it, row: [f"{s} {it.name.casefold()}" for s in row.sheets.values()])
    rows = _joined(rows, lambda it, _: [it.code])
    rows = _joined(rows, lambda it, _: [] if "\ufffd" in it.name else [it.name.casefold()])
    return sorted(rows, key=lambda student: natural_order(normalize("NFD", student.name)))

"""The note on each row: where files were joined, or could not be, and what was not counted."""

from collections import defaultdict
from collections.abc import Iterator

from ...common.notation import listed
from ...course.homework.packs import Pack, sheet_of
from ...course.work.record import answered, tidy_name
from .grades import Assignment
from .students import Student


def _own(student: Student, packs: set[Pack | None]) -> Iterator[str]:
    files = student.hand_ins
    names = {it.name.casefold(): f"“{it.name}”" for it in files if tidy_name(it.work["name"])}
    if len(names) > 1:
        yield f"Joined copies of one saved work, signed {listed(names.values(), 5)}."
    elif (codes := len({it.code for it in files})) > 1:
        yield f"Joined from {codes} devices or fresh starts."
    begun = (sheet_of(name) for it in files for name in answered(it.work))
    sheets = [sheet for sheet in dict.fromkeys(filter(None, begun)) if sheet.pack in packs]
    for pack, marked in student.sheets.items():
        if others := [sheet for sheet in sheets if sheet.pack == pack and sheet != marked]:
            yield f"Sheet {marked} is marked, and not {listed(others, 5)}."
    if garbled := [it.file for it in files if "\ufffd" in str(it.work)]:
        yield f"{garbled[0]} was saved again, not as Unicode: \ufffd is a lost letter."


def notes(students: list[Student], works: list[Assignment], week: list[Assignment]) -> list[str]:
    """Return each row's note on these `works`. A shared sheet is noted only in this `week`."""
    packs, current = {it.pack for it in works}, {it.pack for it in week}
    found = [list(_own(student, packs)) for student in students]
    by_name, shared = defaultdict(list), defaultdict(list)
    for row, student in enumerate(students):
        by_name[student.name.casefold()].append(row)
        for code in sorted({it.code for it in student.hand_ins} - {""}):
            shared["Same saved work (lessons may be mixed)", code].append(row)
        for sheet in (sheet for pack, sheet in student.sheets.items() if pack in current):
            shared[f"Same sheet ({sheet})", ""].append(row)
    for row, student in enumerate(students):
        if (namesakes := len(by_name[student.name.casefold()])) > 1:
            file = student.hand_ins[-1].file
            found[row].append(f"{namesakes} rows of this name are kept apart. This is {file}.")
    for (what, _), rows in shared.items():
        for row in rows:
            if others := [students[it].name for it in rows[:4] if it != row]:
                who = f"{len(rows) - 1} others" if len(rows) > 4 else listed(others)
                found[row].append(f"{what} as {who}.")
    return [tidy_name(" ".join(dict.fromkeys(texts))[:2000]) for texts in found]

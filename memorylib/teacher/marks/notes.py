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
    for sheet in dict.fromkeys(filter(None, begun)):
        if sheet.pack in packs and sheet != student.sheets[sheet.pack]:
            yield f"Sheet {student.sheets[sheet.pack]} is marked, and not {sheet}."
    if garbled := [it.file for it in files if "\ufffd" in str(it.work)]:
        yield f"{garbled[0]} was saved again, not as Unicode: \ufffd is a lost letter."


def notes(students: list[Student], works: list[Assignment], week: list[Assignment]) -> list[str]:
    """Return each row's note on these `works`. A shared sheet is noted only in this `week`."""
    packs, current = {it.pack for it in works}, {it.pack for it in week}
    found = [list(_own(student, packs)) for student in students]
    sharing = defaultdict[tuple[str, str], list[int]](list)
    for row, student in enumerate(students):
        sharing["name", student.name.casefold()].append(row)
        for code in sorted({it.code for it in student.hand_ins} - {""}):
            sharing["Same saved work as {}, so answers in lessons may be mixed.", code].append(row)
        for sheet in (sheet for pack, sheet in student.sheets.items() if pack in current):
            sharing[f"Same sheet, {sheet}, as {{}}.", ""].append(row)
    for (words, _), rows in sharing.items():
        for row in rows if rows[1:] else ():
            if words == "name":
                file = students[row].hand_ins[-1].file
                found[row].append(f"{len(rows)} rows of this name are kept apart. This is {file}.")
            else:
                others = listed(students[it].name for it in rows[:4] if it != row)
                found[row].append(words.format(f"{len(rows) - 1} others" if rows[4:] else others))
    return [tidy_name(" ".join(dict.fromkeys(texts))[:2000]) for texts in found]

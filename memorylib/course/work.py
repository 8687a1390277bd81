"""A reader's work as data: the format in which it is kept, moved and handed in.

    {"format": 1, "name": "",
     "answers": {exercise: {"tries": [text, ...], "hints": 0, 1 or 2}},
     "guesses": {question: {"choice": text, or null if skipped}},
     "tallies": {game: {result: count, or the text typed if that is not a count}},
     "lessons": {file name: {}}}

Each entry also has "at": when it last changed, in seconds since 1970. Only "format" is required.
Handing in sets "name", and a random "id" that tells two students of one name apart. The answers
of "homework" have no tries, but the "sheet" that is open.
Keys that this version does not know are kept. No verdict is stored: tries are marked afresh.
"""

import json
import re
import unicodedata
from typing import Any, Literal, get_args

FORMAT = 1
MOST_BYTES = 2_000_000
MOST_TRIES = 50  # the latest
LONGEST_NAME = 80

Section = Literal["answers", "guesses", "tallies", "lessons"]
SECTIONS: tuple[Section, ...] = get_args(Section)
Entry = dict[str, Any]
Work = dict[str, Any]


class Damaged(ValueError):
    """The bytes are not a reader's work."""


class TooNew(ValueError):
    """A later release wrote it, and this one must leave it alone."""


def blank() -> Work:
    """Return the work of somebody who has not begun."""
    return {"format": FORMAT, "name": "", **{section: {} for section in SECTIONS}}


def _sound(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    tries, at = entry.get("tries", []), entry.get("at", 0)
    return (
        isinstance(tries, list)
        and all(isinstance(text, str) for text in tries)
        and type(entry.get("hints", 0)) is int
        and type(at) in (int, float)
        and 0 <= at < 1e12
        and isinstance(entry.get("choice"), str | None)
    )


def parsed(content: bytes) -> Work:
    """Return the work in a file's bytes, or raise an error that says what is wrong with them.

    >>> parsed(b'{"format": 1, "answers": {"two-pairs": {"tries": ["0"]}}}')["answers"]
    {'two-pairs': {'tries': ['0']}}
    """
    if len(content) > MOST_BYTES:
        raise Damaged(f"it is larger than {MOST_BYTES // 10**6} MB")
    try:
        work = json.loads(content)  # which also sees through a byte-order mark, and UTF-16
    except (ValueError, RecursionError):
        raise Damaged("it is empty, cut short, or not JSON") from None
    if not isinstance(work, dict) or type(work.get("format")) is not int or work["format"] < 1:
        raise Damaged("it has no format number")
    if work["format"] > FORMAT:
        raise TooNew(f"a newer version of the course wrote it, in format {work['format']}")
    work = blank() | work
    if not isinstance(work["name"], str):
        raise Damaged("its name is not text")
    for section in SECTIONS:
        if not isinstance(work[section], dict) or not all(map(_sound, work[section].values())):
            raise Damaged(f"its {section} cannot be read")
    return work


def encoded(work: Work) -> bytes:
    """Return work as the bytes of a file."""
    text = json.dumps(work, indent=1, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")  # half an emoji becomes JSON's own escape


def _both(older: Entry, newer: Entry) -> Entry:
    entry = older | newer
    if "hints" in entry:
        entry["hints"] = max(older.get("hints", 0), newer.get("hints", 0))
    if "tries" in entry:
        latest = newer.get("tries", [])
        earlier = [text for text in older.get("tries", []) if text not in latest]
        entry["tries"] = [*earlier, *latest][-MOST_TRIES:]
    return entry


def merged(first: Work, second: Work) -> Work:
    """Return all that is in either. Where they differ the later entry wins, but no try is lost."""
    work = first | second | {"name": second["name"] or first["name"]}
    for section in SECTIONS:
        work[section] = first[section] | second[section]
        for key in first[section].keys() & second[section].keys():
            entries = first[section][key], second[section][key]
            work[section][key] = _both(*sorted(entries, key=lambda entry: entry.get("at", 0)))
    return work


def last_lesson(work: Work) -> str | None:
    """Return the file name of the lesson that was opened last."""
    opened: dict[str, Entry] = work["lessons"]
    return max(opened, key=lambda name: opened[name].get("at", 0), default=None)


def begun(work: Work) -> bool:
    """Return whether there is anything in it but visits."""
    return any(work[section] for section in SECTIONS if section != "lessons")


def answered(work: Work) -> dict[str, list[str]]:
    """Return the tries at each question that has any."""
    tries = ((name, entry.get("tries", [])) for name, entry in work["answers"].items())
    return {name: kept for name, texts in tries if (kept := list(filter(str.strip, texts)))}


def handed_in(work: Work) -> Work:
    """Return what a teacher needs of the work, and no more."""
    return {key: work[key] for key in ("format", "name", "id", "answers") if key in work}


def tidy_name(typed: str) -> str:
    """Return a name on one line, with its accents joined to their letters."""
    words = " ".join(unicodedata.normalize("NFC", typed).split())
    # The two joiners are part of the spelling of Persian and Indian names.
    return "".join(c for c in words if c.isprintable() or c in "\u200c\u200d").strip()


def file_name(name: str) -> str:
    """Return the name of a student's hand-in, which any system can store.

    >>> file_name("../Zoë  O'Neil: <7b>")
    'memory-Zoë-O-Neil-7b.json'
    """
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in name[:50])
    return re.sub(" +", "-", f"memory {kept}".strip()) + ".json"

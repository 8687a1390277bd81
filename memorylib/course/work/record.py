"""A reader's work as data: the format in which it is kept, moved and handed in.

    {"format": 2, "name": the reader's, or "", "id": the reader's random code,
     "answers": {exercise: {"tries": [text, ...], "hints": 0, 1 or 2}},
     "guesses": {question: {"choice": text, or null if skipped}},
     "tallies": {game: {result: count, or the text typed if that is not a count}},
     "lessons": {file name: {}},
     "sheets": {pack: {"sheet": the one that was open at the latest hand-in}},
     "code": {"lesson's file, digest of a cell's own code": {"text": as edited, or null if reset,
                                                              "replaced": [other versions]}},
     "drafts": {box: {"text": what is in it, or null if that has been entered,
                      "is_answer": whether the box is an exercise's, under that exercise's name,
                      "replaced": [texts from another tab that were typed over]}}}

Each entry also has "at": when it last changed, in seconds since 1970. Only "format" is required.
The answers of "homework" have no tries, but the "sheet" that is open. Format 1 had no "code". A
hand-in has none either, so it is in format 1, which any release can mark.
Keys that this version does not know are kept. No verdict is stored: tries are marked afresh.
"""

import json
import os
import re
import unicodedata
from typing import Any, Literal, get_args

FORMAT = 2
MOST_BYTES = 2_000_000
MOST_TRIES = 50  # the first, which may be the one that is marked, and the latest
LONGEST_NAME = 80

Section = Literal["answers", "guesses", "tallies", "lessons", "drafts", "sheets", "code"]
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


def owned(work: Work, name: str = "") -> Work:
    """Return the work with a reader's code. With a new code goes `name`, unless it has one."""
    new = {"id": os.urandom(8).hex(), "name": work["name"] or name}
    return work if "id" in work else work | new


def _sound(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    lists, at = (entry.get("tries", []), entry.get("replaced", [])), entry.get("at", 0)
    return (
        all(isinstance(texts, list) and all(type(t) is str for t in texts) for texts in lists)
        and type(entry.get("hints", 0)) is int
        and type(at) in (int, float)
        and 0 <= at < 1e12
        and all(isinstance(entry.get(key), str | None) for key in ("choice", "text"))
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
        raise Damaged("its format number is missing, or is not a number")
    if work["format"] > FORMAT:
        raise TooNew(f"a newer version of the course wrote it, in format {work['format']}")
    work = blank() | work | {"format": FORMAT}
    if code := work.pop("id", None):
        work["id"] = str(code)
    if not isinstance(work["name"], str):
        raise Damaged("its name is not text")
    for section in SECTIONS:
        if not isinstance(work[section], dict) or not all(map(_sound, work[section].values())):
            raise Damaged(f"its {section} cannot be read")
    return work


def encoded(work: Work) -> bytes:
    """Return work as the bytes of a file: ASCII, which no editor's code page can garble."""
    return (json.dumps(work, indent=1) + "\n").encode()


def typed_over(draft: Entry, text: str | None) -> list[str]:
    """Return an entry's "replaced", which gains its old text unless `text` holds all of that."""
    old, replaced = draft.get("text") or "", list(draft.get("replaced", []))
    known = old.strip() in (text or "") or old in replaced
    return replaced if known else [*replaced, old][-MOST_TRIES:]


def _trimmed(tries: list[str]) -> list[str]:
    return tries[:1] + tries[1:][1 - MOST_TRIES :]


def _both(older: Entry, newer: Entry) -> Entry:
    entry = older | newer
    if "text" in entry and (replaced := typed_over(older, entry["text"])):
        entry["replaced"] = list(dict.fromkeys([*replaced, *newer.get("replaced", [])]))
    if "hints" in entry:
        entry["hints"] = max(older.get("hints", 0), newer.get("hints", 0))
    if "tries" in entry:
        latest = newer.get("tries", [])
        tries = [text for text in older.get("tries", []) if text not in latest] + latest
        first = older.get("tries", [])[:1]
        entry["tries"] = _trimmed(tries if tries[:1] == first else first + tries)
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
    """Return whether there is anything in it but visits and empty boxes."""
    typed = any(entry.get("text") for part in ("drafts", "code") for entry in work[part].values())
    return typed or any(work[section] for section in ("answers", "guesses", "tallies"))


def with_try(entry: Entry, text: str) -> Entry:
    """Return an answer's entry with one more try, unless that only repeats the last."""
    tries = entry.get("tries", [])
    return entry | {"tries": tries if tries[-1:] == [text] else _trimmed([*tries, text])}


def submitted(work: Work) -> Work:
    """Return the work with each unchecked answer as a last try, and the open sheets noted."""
    answers, drafts = dict(work["answers"]), dict(work["drafts"])
    for name, draft in work["drafts"].items():
        if draft.get("is_answer") and (draft.get("text") or "").strip():
            tried = with_try(answers.get(name, {}), draft["text"])
            answers[name], drafts[name] = tried | {"at": draft.get("at", 0)}, draft | {"text": None}
    entries = sorted([*work["sheets"].values(), *answers.values()], key=lambda e: e.get("at", 0))
    sheets = {e["sheet"].rpartition("-")[0]: e for e in entries if isinstance(e.get("sheet"), str)}
    return work | {"answers": answers, "drafts": drafts, "sheets": sheets}


def answered(work: Work) -> dict[str, list[str]]:
    """Return the tries at each question that has any."""
    tries = ((name, entry.get("tries", [])) for name, entry in work["answers"].items())
    return {name: kept for name, texts in tries if (kept := list(filter(str.strip, texts)))}


def handed_in(work: Work) -> Work:
    """Return what a teacher needs of the work, and no more."""
    work = submitted(work) | {"format": 1}
    return {key: work[key] for key in ("format", "name", "id", "answers", "sheets") if key in work}


def tidy_name(typed: str) -> str:
    """Return a name on one line, with its accents joined to their letters."""
    words = " ".join(unicodedata.normalize("NFC", typed).split())
    # The two joiners are part of the spelling of Persian and Indian names.
    return "".join(c for c in words if c.isprintable() or c in "\u200c\u200d").strip()


def checked_name(typed: str) -> str:
    """Return a name as it is kept, or raise ValueError."""
    if not 0 < len(name := tidy_name(typed)) <= LONGEST_NAME:
        raise ValueError(f"a name must have 1 to {LONGEST_NAME} characters")
    return name


def same_name(first: str, second: str) -> bool:
    """Return whether two names differ only in capitals or spacing."""
    return tidy_name(first).casefold() == tidy_name(second).casefold()


def file_name(name: str) -> str:
    """Return the name of a student's hand-in, which any system can store.

    >>> file_name("../Zoë  O'Neil: <7b>")
    'memory-Zoë-O-Neil-7b.json'
    """
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in name[:50])
    return re.sub(" +", "-", f"memory {kept}".strip()) + ".json"

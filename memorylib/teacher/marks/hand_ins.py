"""Reading one file as a hand-in, or saying what is wrong and what to ask the student for."""

import json
import re
from contextlib import suppress

from ...course.work.record import MOST_BYTES, Damaged, Work, answered, parsed, submitted, tidy_name
from ...course.work.storage import FILE

MOST_ANSWERS = 1000
ASK = "ask for the file again, just as the Hand in button saved it"
# A hand-in's own keys, between quotes of any kind: in HTML, in rich text, or curly.
OUR_KEYS = [re.compile(rf"{key}\W[^:]{{0,12}}:") for key in ("format", "answers")]


class NotAHandIn(Exception):
    """The file was never meant as one: a photo, say, or a school's receipt."""


def _is_meant_as_one(name: str, text: str) -> bool:
    with suppress(ValueError, RecursionError):  # a home folder has other programs' JSON
        return isinstance(content := json.loads(text), dict) and "answers" in content
    is_json = name.lower().endswith(".json") or re.match(r'\s*{\s*"format"', text)
    return bool(is_json) or all(key.search(text) for key in OUR_KEYS)


def read_hand_in(name: str, content: bytes) -> Work:
    """Return the work in a file. Letters that are not Unicode become U+FFFD."""
    text = content.decode(json.detect_encoding(content), "replace")
    try:
        work = parsed(content if len(content) > MOST_BYTES else text.encode())
    except Damaged as error:
        if not _is_meant_as_one(name, text):
            raise NotAHandIn from None
        raise Damaged(f"{error}; {ASK}") from None
    work = submitted(work)  # my-work.json will do as a hand-in
    if len(work["answers"]) > MOST_ANSWERS:
        raise Damaged(f"it has more than {MOST_ANSWERS:,} answers")
    if not (tidy_name(work["name"]) or answered(work) or name.endswith(FILE)):
        raise Damaged("it has no name and no answers")
    return work

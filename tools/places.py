"""Where each exercise stands in the lessons, and which section teaches it."""

import re
from collections.abc import Iterator
from pathlib import Path

from memorylib.course.editions import cells_of

ASKED = re.compile(r'show\.(?:check|open_question)\(\s*"([\w-]+)"|fill_in\(\s*\{(.*?)\}', re.S)
# For the exercises at the end of a lesson: {words of a section's heading: those that it teaches}.
TEACHES = {
    "first chance": "first-turn-match four-card-miss full-deck-match",
    "two numbers": "count-unseen all-known same-position first-card-matches",
    "The 2-move": "second-card-gift mistake-in-the-working two-move-after-card "
    "tree-five-two-miss tree-five-two-lucky tree-five-two-gift",
    "One formula": "one-move-at-five-three gamble-at-six-five",
    "When to pass": "first-pass-of-a-pack",
    "The rule": "move-at-ten-five",
    "smallest decks": "best-deck-to-start win-both",
    "the edge": "estimate-fifteen",
    "Guess a formula": "guess-at-thirty-twenty",
    "Odd and even": "odd-at-half-way",
    "Two thirds": "gamble-breaks-even",
    "have we shown": "not-a-proof",
    "Three findings": "blind-second-tile",
    "The table": "score-this-turn",
    "20 tiles": "survivor-twelve",
    "second tile": "survivor-cautious",
    "Two goals": "lead-and-win level-at-five-four win-with-three",
    "always gambles": "lost-with-the-best-move",
    "House rules": "toddler-five",
    "kind of forgetting": "no-memory-match",
    "a hundred thousand": "four-times-as-sure",
    "back to itself": "no-memory-three",
    "on paper": "deal-abcabc",
    "Three pairs": "four-turns-or-fewer",
    "Never missing": "no-miss-of-five",
    "Very big": "mean-of-ten",
    "Six cards": "six-cards-two-known",
    "No passing": "trap-of-seven",
    "kitchen table": "pack-rule-move",
}


def places(lesson: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield each exercise's name, with [its lesson's number, its heading, the section or ""]."""
    number, heading = lesson.name.partition("-")[0].removeprefix("0"), ""
    sections = [""]
    for kind, text in cells_of(lesson.read_bytes()) or ():
        for marks, title in re.findall(r"^(###?) (.*\S)", text if kind == "markdown" else "", re.M):
            sections += [title] if marks == "##" else []
            heading = title.partition(" (")[0] if title.startswith("Exercise ") else ""
        for one, many in ASKED.findall(text):
            for name in [one] if one else re.findall(r': "(.*?)"', many):
                named = [words for words, names in TEACHES.items() if name in names.split()]
                found = (section for section in sections for words in named if words in section)
                yield name, [number, heading, next(found, "" if heading else sections[-1])]

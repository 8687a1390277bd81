"""A pack of sheets: the positions on each, and the names that its answers are kept under."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count, permutations, product

from ...common.checks import checked_int, quoted
from . import first_or_second, one_turn, the_rule
from .definitions import CARDS, POSITION, VALUE
from .parts import Ask, Example, Part

MOST_SHEETS, MOST_SEED = 500, 999_999_999
NEIGHBOURS = 2  # a sheet shares no number with this many before it
LONGEST_RUN = 3  # from level 4, the most sheets in a row on which a choice has the same answer
ALL_DIFFERENT = 100  # from level 4, no two of the first so many sheets have all the same numbers
Answers = tuple[set[tuple[str, str]], str]  # a part's numbers, and the answer to its choice
TITLES = {
    1: "Chances in one turn",
    2: "The value of a move",
    3: "Which move, and why?",
    4: "Find and use the rule",
    5: "First or second?",
}
# Each family has the same cases throughout, and fractions of much the same size.
WITH_EVERY_CASE = [(n, k) for n in range(4, 10) for k in range(2, n - 1) if 2 * n - k <= 11]
BEFORE_A_FRACTION = [(3, 1), (4, 2), (5, 1), (5, 2), (6, 2), (6, 3), (7, 2), (7, 4)]
TWO_NEW_PAIRS = [(n, n - 2) for n in range(5, 12)]
ONE_NEW_PAIR = [(n, n - 1) for n in range(5, 12)]
EXAMPLE = "2-4821-7"  # the sheet's number that the pages give as an example, and students try out
ANSWER_NAME = re.compile(r"homework-([1-5])-(0|[1-9]\d{0,8})-([1-9]\d{0,2})-([a-z-]+)", re.ASCII)


@cache
def families(level: int) -> tuple[list[Part], ...]:
    """Return, for each part of a sheet, all that it may be."""
    if level > 3:
        return the_rule.families() if level == 4 else first_or_second.families()
    if level == 1:
        makers = one_turn.second_card_chances, one_turn.whole_turn_chances
        return tuple([make(n, k) for n, k in WITH_EVERY_CASE] for make in makers)
    ask = one_turn.gamble_value if level == 2 else one_turn.best_move
    return (
        [one_turn.case_values(n, k) for n, k in BEFORE_A_FRACTION]
        if level == 2
        else [ask(n, k, after_new_card=True) for n, k in ONE_NEW_PAIR],
        [ask(n, k, after_new_card=True) for n, k in TWO_NEW_PAIRS],
        [ask(n, k, after_new_card=False) for n, k in ONE_NEW_PAIR],
    )


@cache
def examples(level: int) -> dict[str, tuple[Example, ...]]:
    """Return {a part's letter: the examples and rules above it}. No sheet asks about them."""
    if level > 3:
        return the_rule.examples() if level == 4 else first_or_second.examples()
    if level == 1:
        return {"A": (one_turn.chances_example(7, 2),)}
    about = (4, 1, False) if level == 2 else (4, 2, True)
    return {
        "A": (one_turn.second_card_example(*about),),
        "C": (one_turn.whole_turn_example(*about),),
    }


def _numbers(sheet: tuple[Part, ...]) -> set[tuple[str, str]]:
    asks = (ask for part in sheet for ask in part.asks)
    return {(ask.name, ask.answer) for ask in asks if ask.exercise and not ask.exercise.options}


@cache
def _possible(level: int) -> list[tuple[tuple[Part, ...], set[tuple[str, str]]]]:
    """Return every sheet on which no part gives another away, with its answers."""
    return [
        (sheet, _numbers(sheet))
        for sheet in product(*families(level))
        if not any(a.place in (b.place, *b.given) for a, b in permutations(sheet, 2))
    ]


def _lot(*words: object) -> bytes:
    """Return a random draw that, unlike Python's own shuffle, is the same in every version."""
    return hashlib.sha256(" ".join(map(str, words)).encode()).digest()


@cache
def _answers(level: int) -> list[list[Answers]]:
    """Return the numbers of each part of each family, and the answer to its choice, if any."""

    def chosen(part: Part) -> str:
        return "".join(ask.answer for ask in part.asks if ask.exercise and ask.exercise.options)

    return [[(_numbers((part,)), chosen(part)) for part in family] for family in families(level)]


def _next_part(family: list[Answers], before: list[int], lot: bytes) -> int:
    """Draw a part that shares no number with its neighbours, and return its place in its family.

    The answer to its choice is drawn first, evenly, so that a neighbour's says little about it.
    Only a run of one answer is ruled out: a long one, or one from the first sheet.
    """
    nearby = set().union(*(family[index][0] for index in before[-NEIGHBOURS:]))
    run = {family[index][1] for index in before[-LONGEST_RUN:]}
    suitable = defaultdict(list)
    for index, (numbers, chosen) in enumerate(family):
        if nearby.isdisjoint(numbers):
            suitable[chosen].append(index)
    groups = [group for chosen, group in suitable.items() if not chosen or run != {chosen}]
    rest, which = divmod(int.from_bytes(lot, "big"), len(groups))
    return groups[which][rest % len(groups[which])]


def _drawn(level: int, seed: int) -> list[tuple[Part, ...]]:
    """Draw each sheet a part at a time, and again if an earlier sheet has all the same numbers."""
    drawn, seen, attempts = list[list[int]](), set(), count()
    while len(drawn) < MOST_SHEETS:
        attempt, before = next(attempts), drawn[-max(NEIGHBOURS, LONGEST_RUN) :]
        sheet = [
            _next_part(family, [each[at] for each in before], _lot(level, seed, attempt, at))
            for at, family in enumerate(_answers(level))
        ]
        numbers = frozenset().union(*(_answers(level)[at][i][0] for at, i in enumerate(sheet)))
        if len(drawn) >= ALL_DIFFERENT or numbers not in seen:
            seen.add(numbers)
            drawn.append(sheet)
    return [tuple(families(level)[at][i] for at, i in enumerate(sheet)) for sheet in drawn]


@lru_cache(maxsize=64)
def _dealt(level: int, seed: int) -> list[tuple[Part, ...]]:
    """Deal the sheets in turn. Up to level 3, none comes again while another would suit."""
    if level > 3:
        return _drawn(level, seed)
    possible = _possible(level)
    waiting = sorted(range(len(possible)), key=lambda index: _lot(level, seed, index))
    dealt: list[int] = []
    while len(dealt) < MOST_SHEETS:
        nearby = set().union(*(possible[index][1] for index in dealt[-NEIGHBOURS:]))
        dealt.append(next(index for index in waiting if nearby.isdisjoint(possible[index][1])))
        waiting.remove(dealt[-1])
        waiting.append(dealt[-1])
    return [possible[index][0] for index in dealt]


@dataclass(frozen=True, order=True)
class Pack:
    """All the sheets of one level and seed. It is written 2-4821, and its sheet 7 as 2-4821-7."""

    level: int
    seed: int

    def __post_init__(self) -> None:
        checked_int(self.level, "the level", 1, len(TITLES))
        checked_int(self.seed, "the seed", 0, MOST_SEED)

    def __str__(self) -> str:
        return f"{self.level}-{self.seed}"

    @property
    def opening(self) -> str:
        """The definitions and the instruction that come before the first example."""
        cards = f"{CARDS} A known card is drawn with a dashed border."
        rest = {1: cards, 5: VALUE}.get(self.level, f"{cards} {VALUE}")
        return f"{POSITION} {rest} Give each number as a fraction or a whole number."


@dataclass(frozen=True)
class Sheet:
    """One student's sheet.

    >>> sheet = Sheet(Pack(1, 4821), 7)
    >>> str(sheet), sheet.kept_as(sheet.parts[0].asks[0])
    ('1-4821-7', 'homework-1-4821-7-lucky-chance')
    """

    pack: Pack
    number: int

    def __post_init__(self) -> None:
        checked_int(self.number, "a sheet’s own number", 1, MOST_SHEETS)

    def __str__(self) -> str:
        return f"{self.pack}-{self.number}"

    @property
    def parts(self) -> tuple[Part, ...]:
        """Its parts, in order."""
        first, second, *rest = _dealt(self.pack.level, self.pack.seed)[self.number - 1]
        # Or the best moves would come in the same order on every sheet.
        swap = self.pack.level == 3 and _lot(self)[0] % 2
        return (second, first, *rest) if swap else (first, second, *rest)

    def numbered(self) -> Iterator[tuple[str, Part, list[tuple[int, Ask]]]]:
        """Yield each part with its letter, and its questions with their numbers."""
        done = 0
        for letter, part in zip("ABCD", self.parts, strict=False):
            yield letter, part, list(enumerate(part.asks, done + 1))
            done += len(part.asks)

    @property
    def asks(self) -> list[tuple[int, Ask]]:
        """Its questions, with their numbers."""
        return list(enumerate((ask for part in self.parts for ask in part.asks), 1))

    def kept_as(self, ask: Ask) -> str:
        """Return the name that the answers to one of its questions are kept under."""
        return f"homework-{self}-{ask.name}"


def _numbers_in(text: str) -> list[int]:
    lower = unicodedata.normalize("NFKC", text).strip().lower()
    plain = re.sub(r"^(sheet|homework|key)|\.(pdf|ipynb)$", "", lower)
    if len(plain) > 40 or re.search(r"[^\W0-9]", plain):
        return []
    return [int(digits) for digits in re.findall("[0-9]+", plain)]


def pack_called(text: object) -> Pack:
    """Return the pack that "2-4821" names, or a file's name such as "homework-2-4821.pdf"."""
    if not isinstance(text, str) or len(numbers := _numbers_in(text)) != 2:
        raise ValueError(f'a pack is its level and its seed, such as "2-4821"; got {quoted(text)}')
    return Pack(*numbers)


def sheet_called(text: str, pack: Pack | None = None) -> Sheet:
    """Return the sheet whose number was typed: in full, or if the pack is known, its last part.

    >>> sheet_called(" 2 – 4821 – 07 ") == sheet_called("7", Pack(2, 4821))
    True
    """
    match _numbers_in(text):
        case [level, seed, number]:
            return Sheet(Pack(level, seed), number)
        case [number] if pack:
            return Sheet(pack, number)
    raise ValueError(f"a sheet’s number has three parts, such as {pack or '2-4821'}-7")


def sheet_of(name: str) -> Sheet | None:
    """Return the sheet that an answer's name belongs to, or None if it is not homework."""
    if not (found := ANSWER_NAME.fullmatch(name)) or int(found[3]) > MOST_SHEETS:
        return None
    return Sheet(Pack(int(found[1]), int(found[2])), int(found[3]))

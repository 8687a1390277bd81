"""Parsing a typed answer: its words, its working, its unit and its result.

An answer is a chain of pieces. A word or symbol that is not known to change nothing could be "not"
or a factorial, so it makes its piece unreadable. Only working may be left unread.

No parser library is used: `ast` already parses the sums (see `arithmetic`), and the rest is
English, units and ambiguity. sympy's `parse_expr` runs its input, and math-verify finds a result
in any text, where we must refuse.
"""

import numbers
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from ...common.notation import fraction
from .arithmetic import NOT_A_SUM, NUMBER, Number, limited, number, worked_out
from .kinds import CHANCE, AnswerKind
from .spelling import plain

LONGEST = 200

_HARMLESS = """
    a an the i id ill im you we it its that thats this there theres my your me our of for to
    be will would should could can must get gets got have has need needs take takes choose pick
    play use go do think guess reckon believe say maybe probably perhaps about around roughly
    approx approximately exactly just only answer ans result final total number value worth
    expected expect mean average on in at when with by then um umm erm er ok okay well please lol
    simplified rounded best each per as fraction decimal percentage estimate needed
    getting option formula deck position table rule known now here
"""
_PASSED_OVER = frozenset(_HARMLESS.split())
# These change a number, so they are not passed over even where the question has them.
_CHANGING = """
    no without except but than more most less least fewer above below under between within before
    after twice double times million dozen root square behind down lose loss against opponent
"""
_UNITS = {
    "pair": "pairs?|points?|lead|edge",
    "card": "cards?|tiles?",
    "turn": "turns?|goes|tries",
    "game": "games?|simulations?|trials?",
    "move": "moves?",
    "chance": "chances?|probability|prob|odds|likely",
}
_MOVES = {
    "pass(?:ing)?": "0 move",
    "(?:play(?:ing)? (?:it )?)?safe": "1 move",
    "gambl(?:e|ing)": "2 move",
}
_EVENTS = r"no|not|miss|match|win|los[est]|draw|gift|fail|opponent"

# Remarks and labels, which can go without changing the result.
_TRIMMINGS = [
    r"^(?:(?:q|question|ex|exercise) ?\d+ ?[.:)]|[a-d\d]\)) ",
    r"(?:[:;]-?[)dp]|[\U0001f300-\U0001faff✓✔✅☺])+$",
    r",? ?\(?(?:to )?\b\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig[a-z]* fig[a-z]*)\b\.?\)?",
    r"\bor so\b|\bish\b|(?<=\d)ish\b|\bof the time\b",
    r"\b(?:per|a|each) game\b|\b(?:of|in|for) th(?:e|is|at) (?:game|turn|move)\b",  # not units
    r"(?<=.),? \(?(?:because|since|cos|coz|cause|bc|as there)\b(?!.*\b(?:or|wait|actually)\b).*",
    r"(?<![^ ])(?<![-+*/\d] )"  # "k =", "P(match) =", "V(2, 0) is"
    rf"(?:[a-z]|(?:pr?|prob|v|e|(?:ml\.)?value) ?\((?![^()]*\b(?:{_EVENTS}))[^()]*\))"
    r" ?(?=[=≈:]|\bis\b)",
    r"\b(?:at|for) \(\d+, ?\d+\)|[ ?!.]+$",
]
_AS_ARITHMETIC = [
    (r"(?<=\d) ?-? ?(?=move)", " "),
    (r" - (?=\d move)", ", "),
    (r"(?:,|=|\bis\b)(?=[a-z ]*$)|\(([a-z ]*)\)", r" \1 "),  # "7 (cards)", "7 is the cards"
    (r"(?<![\d/.])(\d+)(?: [a-z]+)?? (?:in(?: every)?|out of|outta|of) (\d+)\b(?![./])"
     r"(?: (?:card|tile|turn|game|time)s\b)?", r"\1/\2"),
    (r"(?<=[\d%)]) of (?=[\d(])", "*"),
    (r"(?<=[\d)]) (?:in|out of) (?=\()", "/"),
    (r"(\* ?100)(?= ?= ?[\d.]+ ?%)", r"\1%"),  # "1/5 × 100 = 20%"
    (r"^(-?\d*\.\d*)\((\d+)\)(?= ?%?$)", r"\1\2\2 recurring"),
    (r"\b50[-/ ]50\b|\bevens\b", "50:50"),
]  # fmt: skip
_EQUALS = r"[-=]+>|[=≈~→⇒]|\b(?:which is|is|are|equals?|gives|makes|aka|ie)\b"
_LINK = re.compile(
    rf"({_EQUALS}|\bor\b|\band\b(?! \d+/)|;|,(?! ?\w+\))|\.\.+|\.(?= )|(?<!\d):|:(?!\d))"
)
# Mathematics that is not worked out here, but may lead to a result.
_NOTATION = {"n", "k", "c", "ncr", "binom", "sqrt", "ln", "log", "!", "√", ":", ","}
# "1/5 (20%)" says one thing twice, and "1/5(6)" is a product.
_TWICE = re.compile(r"([^()+*]*\d[^()+*]*?)(?<![-/÷^ ])(?: |(?=\([^)]*[%.a-z]))\(([^()+*]*)\) ?")
_DOUBTS = {
    r"(?<![\d.,])\d+[ )]?[!！‼]": "A ! after a number could mean a factorial.",
    r"(?i)(?:^\D*[a-z]|move)(?: [-–—] |[-–—] ?\d)": "The dash could be a minus sign.",
}
_ODDS = re.compile(r"(?<![\d./])(\d+)(?::| ?to ?)(\d+)( against)?")
_TOKEN = re.compile(rf"({NUMBER})|([-+*/÷^()])|([a-z]+|\S)")


@dataclass(frozen=True)
class Reading:
    """The number that an answer gives, and the unit that it names, if any."""

    number: Number
    unit: str = ""
    unread_working: bool = False
    doubt: str = ""  # why the answer could also mean another number
    before: "Reading | None" = None  # the result before the last "so"


def _digits_joined(text: str, kind: AnswerKind) -> str:
    """Settle what a comma, a point or a space between digits means."""

    def joined(match: re.Match[str]) -> str:
        digits, around = re.sub(r"\D", "", match[0]), text[max(0, match.start() - 1) :]
        exact = re.match(r"/|.?[\d,]+(?:/|\.\d)", around) and match[1] == ","
        return digits if exact or match[1] in f" '{kind.thousands}" or len(digits) > 6 else match[0]

    text = re.sub(" ?/ ?", "/", text) if text.count("/") == 1 else text
    text = re.sub(r"(?<![\d.,])[1-9]\d{0,2}([,. '])\d{3}(?:\1\d{3})*(?!\d)", joined, text)
    # A comma is a decimal point, but not in a position, "(26,19)", or between counts, "7,14".
    position = r"\([1-9]\d*,\d+\)"
    other = rf"{position}|\d,\d\d" if kind.is_integer else position
    return re.sub(rf"({other})|(?:(?<=[-\d])|^),(?=\d)", lambda m: m[1] or ".", text)


def _rewritten(text: str, kind: AnswerKind, phrases: Mapping[str, str]) -> str:
    """Return a text with its labels and remarks gone, and its phrases as arithmetic."""
    for phrase, meaning in (*phrases.items(), *_MOVES.items()):
        text = re.sub(rf"(?<![a-z\d])(?:{phrase})(?!(?<=\w)[a-z\d])", meaning, text)
    text = re.sub(r"^(n ?= ?\d+(?:, k ?= ?\d+)?)[,;] (?=.*\d)", r"\1 so ", " ".join(text.split()))
    if kind.letter:  # among words it is a name, and not algebra: "the smallest k at which"
        text = re.sub(rf"(?<=[a-z]) {kind.letter}(?= [a-z]{{2}}|\W*$)", "", text)
    for pattern in _TRIMMINGS:
        text = re.sub(pattern, "", text).strip()
    text = _digits_joined(text, kind)
    for pattern, replacement in _AS_ARITHMETIC:
        text = re.sub(pattern, replacement, text)
    return text


def _unit(word: str) -> str:
    return next((unit for unit, names in _UNITS.items() if re.fullmatch(names, word)), "")


def _changes_nothing(word: str, kind: AnswerKind) -> bool:
    if word in _PASSED_OVER or (kind.signed and word in ("ahead", "up", "gain")):
        return True
    return word in kind.own_words and word not in _CHANGING.split()


def _piece(text: str, kind: AnswerKind) -> tuple[Number | None, str]:
    """Return the value of what stands between two links, if it has one, and its unit."""
    tokens: list[Number | str] = []
    before, after, behind = "", "", False
    if re.search(r"/ ?\d+/\d", text):
        raise ValueError("With two / signs in a row, it could mean two things: add brackets.")
    if kind.unit == CHANCE.unit and (odds := _ODDS.search(text)):
        wins, losses = (int(odds[2]), int(odds[1])) if odds[3] else (int(odds[1]), int(odds[2]))
        if _piece(text.replace(odds[0], " ", 1), kind)[0]:
            raise ValueError(NOT_A_SUM)
        chance = number(f"{wins}/{wins + losses}").value
        return Number(chance, f"odds of {wins} to {losses}", is_odds=True), ""
    for digits, sign, word in _TOKEN.findall(text):
        if digits or sign:
            tokens.append(number(digits) if digits else sign.replace("÷", "/"))
        elif unit := _unit(word):
            before, after = (before, after or unit) if tokens else (before or unit, after)
        elif kind.signed and word in ("behind", "down", "lose", "loss") and not behind:
            behind = True
        elif word in ("not", "dont", "isnt", "never"):
            raise ValueError("Say what the answer is, and leave out what it is not.")
        elif not _changes_nothing(word, kind):
            unknown = f"I do not know what “{word}” means here."
            raise ValueError(unknown if word.isprintable() else "")
    # In "the chance that this card...", the card is no unit.
    unit = after or ("" if kind.unit == CHANCE.unit and before != "pair" else before)
    if behind and not (tokens and isinstance(tokens[0], Number)):
        raise ValueError("It is not clear who is ahead: use a minus sign alone.")
    found = worked_out(["-", "(", *tokens, ")"] if behind else tokens) if tokens else None
    if found and kind.in_percent and found.value > 1 and "%" not in found.shown and not found.parts:
        found = found.as_percentage()
    return found, unit


def _is_working(text: str, kind: AnswerKind) -> bool:
    """Whether only notation keeps a piece from being read, and it does not hold the unknown."""
    words = {word for *_, word in _TOKEN.findall(text) if word and not _unit(word)} - _PASSED_OVER
    has_notation = bool(words or re.search("/.*/|choose", text))
    return has_notation and words <= _NOTATION - {kind.letter}


def _pieces(text: str, kind: AnswerKind) -> Iterator[tuple[str, Reading]]:
    """Yield each number or sum of an answer, with the link that comes before it."""
    rest, label, unread = ["", *_LINK.split(text)], "", False
    while rest:
        link, piece, *rest = rest
        twice = _TWICE.fullmatch(piece)
        try:
            parts = [_piece(part, kind) for part in (twice.groups() if twice else [piece])]
        except ValueError:
            if not (re.match(rf"(?:{_EQUALS}).*\d", "".join(rest)) and _is_working(piece, kind)):
                raise
            parts, unread = [], True
        for found, unit in parts:
            if found:
                yield link, Reading(found, unit or label, unread)
            label = "" if found else label or unit  # "cards: 7"


def _agree(a: Number, b: Number) -> bool:
    return any(x.rounds(y.value) or x.begins(y.value) for x, y in ((a, b), (b, a)))


def _is_foreign(reading: Reading, kind: AnswerKind) -> bool:
    return bool(kind.unit) and reading.unit not in ("", kind.unit)


def _result(text: str, kind: AnswerKind) -> Reading:
    """Return the most exact of the numbers that the working ends in, if they all agree."""
    last: list[Reading] = []
    doubt = ""
    for link, piece in _pieces(text, kind):
        old, new = last[-1] if last else piece, piece.number
        # A number of other things is not the answer, but "14/2 = 7 cards" is one number.
        counts = {it.unit or kind.unit: it.number.value for it in (old, piece)}
        doubled = "pair" in counts and counts.get("card") == 2 * counts["pair"]
        apart = (old.unit and piece.unit) or not _agree(old.number, new)
        apart = apart and (doubled or link not in ("or", "and"))  # "7 or 8 cards"
        if apart and _is_foreign(old, kind) > _is_foreign(piece, kind):
            last = []
        elif apart and _is_foreign(old, kind) < _is_foreign(piece, kind) and not old.number.parts:
            doubt = "" if doubled else "It has more than one number."
            continue
        if clash := next((each.number for each in last if not _agree(each.number, new)), None):
            # "8 × 2 = 16 − 3 = 13" goes on from its first result, and so does "6 − 1 = 5, 1/5".
            used = {part.value for part in new.parts} | {new.value.denominator}
            divided = clash.is_odds and clash.value * (1 + new.value) == new.value  # "3:15 = 1/5"
            if link in ("or", "and") or not (divided or (clash.parts and clash.value in used)):
                raise ValueError(f"Two answers in it disagree: {clash.shown} and {new.shown}.")
            last = []
        # Working in decimals stands for its result, which says how many digits were meant.
        last = [it for it in last if not (it.number.parts and it.number.has_decimals)] + [piece]
    if not last:
        raise ValueError("")
    best = min(
        (each.number for each in reversed(last)),
        key=lambda it: (it.has_decimals and bool(it.parts), it.is_odds, it.step, bool(it.parts)),
    )
    unit = next((it.unit for it in last if _is_foreign(it, kind) and not it.number.parts), "")
    return replace(last[-1], number=best, unit=unit or last[-1].unit, doubt=doubt)


def _conclusion(text: str, kind: AnswerKind) -> Reading:
    """Return the result that follows the last "so". The reasons before it need not be readable."""
    *reasons, end = re.split(r"\b(?:so|therefore|thus|hence)\b|∴", text)
    found = _result(end, kind)
    if reasons and _is_foreign(found, kind):  # "7 pairs so 14 cards"
        return _conclusion(f"{' so '.join(reasons)}; {end}", kind)
    with suppress(ValueError, IndexError):
        found = replace(found, before=_result(reasons[-1], kind))
    return found


def read(answer: object, kind: AnswerKind, phrases: Mapping[str, str]) -> Reading:
    """Return what an answer says, or raise a ValueError that tells the reader why it cannot.

    `phrases` is {pattern: what it means}, for words that make sense in this question alone.

    >>> read("I think it's 1 in 5, or 20%.", CHANCE, {}).number.shown
    '1/5'
    """
    if isinstance(answer, bool) or not isinstance(answer, str | numbers.Number):
        raise ValueError(f"That is not a number. {kind.how}")
    if isinstance(answer, numbers.Rational):
        value = limited(Fraction(int(answer.numerator), int(answer.denominator)))
        return Reading(Number(value, fraction(value)))
    typed = str(answer)
    if len(typed) > LONGEST or len(text := plain(typed)) > 2 * LONGEST:
        raise ValueError(f"That is too long: keep it to {LONGEST} characters. {kind.how}")
    if not text:
        raise ValueError(f"There is no answer yet. {kind.how}")
    try:
        found = _conclusion(_rewritten(text, kind, phrases), kind)
    except ValueError as error:
        raise ValueError(refusal(typed, kind, str(error))) from None
    doubts = (doubt for pattern, doubt in _DOUBTS.items() if re.search(pattern, typed))
    return found if found.unread_working else replace(found, doubt=next(doubts, found.doubt))


def refusal(answer: object, kind: AnswerKind, reason: str) -> str:
    """Return the message for an answer that cannot be read."""
    echo = "".join(each for each in " ".join(str(answer).split()) if each.isprintable())
    return f"I cannot read “{echo}” as {kind.asks}. " + f"{reason} {kind.how}".strip()

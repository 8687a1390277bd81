"""Reading a number as a person types it. The text is matched against patterns, never run."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

LONGEST = 60
HOW = "Type a whole number, a fraction such as -2/7, a decimal or a percentage."

_DASHES = str.maketrans("−–—‐‑－⁄∕／÷％，", "------////%,")
_RATIO = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(-?\d+)")
_CALL = re.compile(r"(?:fraction|rational)\( ?([-+]?\d+) ?, ?(\d+) ?\)")
_WORDS = re.compile(r"^[a-z] ?= ?|^the | ?(pairs?|turns?|tiles?|cards?|games?|-? ?move)$")
_DECIMAL = re.compile(r"(\d*)(?:[.,](\d*))?(?:e([-+]?\d+))?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*")


@dataclass(frozen=True)
class Reading:
    """A number, and the size of its last typed digit if it may have been rounded (else 0)."""

    value: Fraction
    step: Fraction = Fraction(0)


def readings(answer: object) -> list[Reading]:
    """Return what an answer can mean ("1,155" means two things), or raise ValueError."""
    if isinstance(answer, Rational) and not isinstance(answer, bool):
        top, bottom = int(answer.numerator), int(answer.denominator)
        if max(abs(top), bottom) >= 10**LONGEST:
            raise ValueError(f"That number is too long. {HOW}")
        return [Reading(Fraction(top, bottom))]
    if isinstance(answer, Real | Decimal) and not isinstance(answer, bool):
        answer = repr(float(answer))
    if not isinstance(answer, str):
        raise ValueError(f"That is not a number. {HOW}")
    if len(answer) > LONGEST:
        raise ValueError(f"That is too long. {HOW}")
    if not answer.strip():
        raise ValueError(f"The box is empty. {HOW}")
    text = re.sub("[¼-¾⅐-⅞]", lambda m: " " + unicodedata.normalize("NFKC", m[0]), answer)
    text = " ".join(text.translate(_DASHES).lower().split()).strip("\"'“”=≈ ")
    text = _WORDS.sub("", _CALL.sub(r"\1/\2", "0" if text == "pass" else text))
    scale = Fraction(1, 100) if text.endswith("%") else Fraction(1)
    text = text.removesuffix("%").strip("() ")
    sign = -1 if text.startswith("-") else 1
    found = _unsigned(re.sub(r"^[-+] ?\(?", "", text), scale < 1)
    if not found:
        raise ValueError(f"I cannot read “{answer.strip()}” as a number. {HOW}")
    return [Reading(sign * scale * each.value, scale * each.step) for each in found]


def _unsigned(text: str, is_percent: bool) -> list[Reading]:
    if ratio := _RATIO.fullmatch(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)):
        if not int(ratio[3]):
            raise ValueError("A fraction cannot have 0 below the line.")
        return [Reading(int(ratio[1] or 0) + Fraction(int(ratio[2]), int(ratio[3])))]
    found = []
    if _GROUPED.fullmatch(text):
        found.append(Reading(Fraction(re.sub(r"\D", "", text))))
    if (parts := _DECIMAL.fullmatch(text)) and (parts[1] or parts[2]):
        places, exponent = len(parts[2] or ""), int(parts[3] or 0)
        if abs(exponent) > LONGEST:
            raise ValueError(f"That number is far too large or small for this question. {HOW}")
        step = Fraction(10) ** (exponent - places)
        rounded = places or is_percent or exponent < 0
        found.insert(0, Reading(int(parts[1] + (parts[2] or "")) * step, step * bool(rounded)))
    return found

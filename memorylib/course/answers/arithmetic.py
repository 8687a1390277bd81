"""The exact value of a written number, or of a sum. Nothing is run: the sum is only parsed."""

import ast
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate

from ...common.notation import MINUS, fraction, with_decimal

MOST_DIGITS, DEEPEST = 60, 10
TOO_LARGE = "A number in it is far too large or too small for this question."
BY_ZERO = "It divides by 0."
NOT_A_SUM = "Its numbers and signs do not make one sum."

_DOT = "[\u0304\u0305\u0307]"  # a bar or a dot above a digit that repeats
NUMBER = (
    r"(?:(?<![\^/])(?:\d+ (?:and )?)?\d+/\d+(?![\d.]| ?\^)"
    rf"|(?:\d*\.(?:\d{_DOT}?)+(?:…| ?(?:recurring|rec|r)\b)?|\d+)"
    r"(?:e[-+]?\d+)?)(?: ?%)?"
)
_OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_SHOWN = {"+": " + ", "-": f" {MINUS} ", "*": " × ", "/": " ÷ "}


@dataclass(frozen=True)
class Number:
    """A value, and how it was read. `step` is the size of its last digit, if it may be rounded.

    `parts` holds the numbers of a sum, and is empty for a number on its own.
    """

    value: Fraction
    shown: str
    step: Fraction = Fraction(0)
    parts: tuple["Number", ...] = ()
    is_odds: bool = False

    @property
    def has_decimals(self) -> bool:
        """Whether it is, or was worked out from, a number that may be rounded."""
        return any(each.step and "." in each.shown for each in (self, *self.parts))

    def equals(self, target: Fraction) -> bool:
        """Whether it is the target, allowing a decimal the error of a computer's floats."""
        slack = max(Fraction(1), abs(target)) / 10**14 if self.has_decimals else 0
        return abs(self.value - target) <= slack

    def rounds(self, target: Fraction) -> bool:
        """Whether it is the target rounded, with enough left of it to tell."""
        error = abs(self.value - target)
        return self.equals(target) or (2 * error <= self.step and 10 * error <= abs(target))

    def begins(self, target: Fraction) -> bool:
        """Whether it is the target, rounded or cut short, to two figures or more."""
        short = 0 < self.value / target < 1 if target else False
        cut = short and abs(self.value - target) < self.step
        return 10 * self.step <= abs(self.value) and (cut or self.rounds(target))

    def as_percentage(self) -> "Number":
        """Return the number with a % sign after it."""
        step = self.step or Fraction(self.shown.isdigit())
        return replace(self, value=self.value / 100, step=step / 100, shown=f"{self.shown}%")


def limited(value: Fraction) -> Fraction:
    """Return a value, or raise ValueError if it has too many digits."""
    if max(abs(value.numerator), value.denominator) >= 10**MOST_DIGITS:
        raise ValueError(TOO_LARGE)
    return value


def _repeating(whole: str, once: str, again: str) -> Number:
    value = Fraction(f"{whole}.{once}0") + Fraction(f"{again}/{'9' * len(again)}") / 10 ** len(once)
    return Number(limited(value), f"{whole}.{once}{again * (3 if len(again) < 3 else 2)}…")


def _decimal(text: str) -> Number:
    parts = re.fullmatch(rf"(\d*)\.?((?:\d|{_DOT})*)(.*?)(?:e([-+]?\d+))?", text)
    assert parts
    whole, digits, ending, exponent = parts[1] or "0", parts[2], parts[3], int(parts[4] or 0)
    if abs(exponent) > MOST_DIGITS:
        raise ValueError(TOO_LARGE)
    dotted = re.fullmatch(rf"(\d*)(\d{_DOT}(?:.*{_DOT})?)", digits)
    if (exponent and (ending or dotted)) or (digits and not dotted and not digits.isdigit()):
        raise ValueError(NOT_A_SUM)
    if dotted:
        return _repeating(whole, dotted[1], re.sub(_DOT, "", dotted[2]))
    step = Fraction(10) ** (exponent - len(digits))
    if ending and (repeats := re.fullmatch(r"(\d*?)(\d+?)\2+", digits)):
        found = _repeating(whole, repeats[1], repeats[2])
        return replace(found, step=step) if ending == "…" else found  # "54.866..." may be cut short
    if ending not in ("", "…"):
        if len(digits) == 1:
            return _repeating(whole, "", digits)
        raise ValueError("It does not say which digits repeat: write them twice, as in 0.1233...")
    value = limited(int(whole + digits) * step)
    shown = f"{whole}.{digits}".rstrip(".") + (f" × 10^{exponent}" if exponent else "")
    # A small whole number is meant exactly: −2 is not a rounded −28/15.
    return Number(value, shown, step if step < 1 or (step == 1 and value > 9) else Fraction(0))


def number(text: str) -> Number:
    """Return the value of a text that matches NUMBER.

    >>> number("0.1666...").value, number("66 2/3%").value
    (Fraction(1, 6), Fraction(2, 3))
    """
    if text.endswith("%"):
        return number(text[:-1].strip()).as_percentage()
    if "/" not in text:
        return _decimal(text)
    *whole, top, bottom = map(int, re.findall(r"\d+", text))
    if not bottom:
        raise ValueError(BY_ZERO)
    if whole and top >= bottom:
        raise ValueError(NOT_A_SUM)
    return Number(limited(sum(whole) + Fraction(top, bottom)), text.replace("and ", ""))


def _value(node: ast.expr, numbers: Sequence[Number]) -> Fraction:
    match node:
        case ast.Name(name):
            return numbers[int(name[1:])].value
        case ast.UnaryOp(sign, operand):
            return _value(operand, numbers) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left, operation, right) if type(operation) in _OPERATIONS:
            a, b = _value(left, numbers), _value(right, numbers)
            if isinstance(operation, ast.Pow) and abs(b) > MOST_DIGITS:
                raise ValueError(TOO_LARGE)
            if isinstance(operation, ast.Pow) and b.denominator > 1:
                raise ValueError("A power must be a whole number.")
            return limited(_OPERATIONS[type(operation)](a, b))
    raise ValueError(NOT_A_SUM)


def worked_out(tokens: Sequence[Number | str]) -> Number:
    """Return the value of some numbers, with + - * / ^ and brackets among them.

    >>> worked_out([number("1/3"), "(", "-", number("2"), ")"]).shown
    '1/3 × (−2) = −2/3'
    """
    if max(accumulate((each == "(") - (each == ")") for each in tokens)) > DEEPEST:
        raise ValueError(f"It has brackets more than {DEEPEST} deep.")
    # Python's parser sees only our own names and signs, never a character that was typed.
    numbers: list[Number] = []
    outline, shown, after_value = [], "", False
    for token in tokens:
        if after_value and (token == "(" or (isinstance(token, Number) and shown[-1] == ")")):
            outline.append("*")
            shown += _SHOWN["*"]
        if isinstance(token, Number):
            outline.append(f"n{len(numbers)}")
            numbers.append(token)
            shown += token.shown
        elif token in "+-" and shown.endswith(("+", MINUS)):  # "--1", or "+-1" for "±1"
            raise ValueError(NOT_A_SUM)
        else:
            outline.append(token.replace("^", "**"))
            shown += _SHOWN.get(token, token) if after_value else token.replace("-", MINUS)
        after_value = isinstance(token, Number) or token == ")"
    try:
        value = _value(ast.parse(" ".join(outline), mode="eval").body, numbers)
    except SyntaxError:
        raise ValueError(NOT_A_SUM) from None
    except ZeroDivisionError:
        raise ValueError(BY_ZERO) from None
    if len(numbers) == 1:
        sign = MINUS if value < 0 else ""
        return replace(numbers[0], value=value, shown=sign + numbers[0].shown)
    found = Number(value, shown, parts=tuple(numbers))
    result = with_decimal(value).removeprefix(fraction(value)) if found.has_decimals else ""
    return replace(found, shown=shown + (result or f" = {fraction(value)}"))

"""Numbers and formulas as a person writes them: in plain text, in HTML and in LaTeX.

A formula is written once, as plain text such as "(2/4)(−3)", and converted from that.
"""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from itertools import count
from numbers import Rational
from typing import Any

from .checks import quoted

MINUS = "−"
SHORT = 10**9
UNBROKEN = 28  # letters of a formula, which fit a phone
# Each half is a number, a letter, or a sum in brackets, which a stacked fraction does not need.
_FRACTION = re.compile("/".join([r"(?:([\w…]+)|\(([^()/]+)\))"] * 2))
_GREEK = re.compile("[Α-ΡΣ-Ωα-ω]")
_SIGNS = {MINUS: "-", "×": r"\times ", "…": r"\ldots ", "≈": r"\approx "}
_IN_FORMULAS = str.maketrans(_SIGNS | {"%": r"\%", "(": r"\left(", ")": r"\right)", "÷": r"\frac"})
_IN_WORDS = str.maketrans(
    {sign: f"${tex}$" for sign, tex in _SIGNS.items()}
    | {special: "\\" + special for special in "_%&#${}"}
    | {"–": "--", "“": "``", "”": "''"}
)
_SERIF = "font-family:Cambria,Georgia,Times,serif"


def _digits(number: int) -> int:
    return Decimal(abs(number)).adjusted() + 1  # str() refuses more than 4,300 digits


def _shortened(number: int) -> str:
    digits = _digits(number)
    if digits <= 16:
        return str(number)
    return f"{number // 10 ** (digits - 6)}…{number % 10**6:06}"


def fraction(value: Any) -> str:
    """Return "−3/2", with the middle of a very long number left out."""
    top, bottom = int(value.numerator), int(value.denominator)
    text = (MINUS if top < 0 else "") + _shortened(abs(top))
    return text if bottom == 1 else f"{text}/{_shortened(bottom)}"


def decimal(value: Any, *, cut: bool = False, places: int = 3) -> str:
    """Return that many decimal `places`, or that many significant digits of a number below one."""
    top, bottom = int(value.numerator), int(value.denominator)
    digits = places + (_digits(abs(top) // bottom) if abs(top) >= bottom else 0)
    context = Context(prec=digits, rounding=ROUND_DOWN if cut else ROUND_HALF_UP)
    number = context.divide(Decimal(top), Decimal(bottom))
    return format(number, "f" if -8 < number.adjusted() < 16 else f".{places - 1}e").replace(
        "-", MINUS
    )


def percent(chance: Any, places: int = 1) -> str:
    """Return a `chance` as a percentage with that many decimal `places`, such as "46.7%"."""
    return f"{float(chance) * 100:.{places}f}%".replace("-", MINUS)


def brief(value: Any, below: int = SHORT) -> str:
    """Return the fraction if a person would read it, and otherwise the start of its decimal."""
    return fraction(value) if value.denominator < below else decimal(value, cut=True) + "…"


def signed(text: str) -> str:
    """Put a plus sign before a positive number."""
    return text if text.startswith(MINUS) or text == "0" else "+" + text


def with_decimal(value: Any, places: int = 3) -> str:
    """Return "−3/2 = −1.5" or "1/3 ≈ 0.333"; a whole number stands alone."""
    if value.denominator == 1:
        return fraction(value)
    rounded = decimal(value, places=places)
    top, bottom = Decimal(rounded.replace(MINUS, "-")).as_integer_ratio()
    is_exact = (top, bottom) == (value.numerator, value.denominator)
    return f"{fraction(value)} {'=' if is_exact else '≈'} {rounded}"


def counted(number: int, noun: str) -> str:
    """Return "1 pair" or "3 pairs"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], most: int = 1000) -> str:
    """Return items as a phrase, which names no more than `most` of them.

    >>> listed("AB"), listed("ABCDE", most=2)
    ('A and B', 'A, B and 3 more')
    """
    words = list(map(str, items))
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def natural_order(name: str) -> list[int | str]:
    """Return a sorting key that puts "Student 2" before "student 10"."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _greek(letter: str) -> str:
    from sympy.printing.latex import translate  # not before it is needed: see lazy_sympy

    name = unicodedata.name(letter).split()[-1]
    return str(translate(name.title() if letter.isupper() else name.lower()))


def _name_as_latex(name: re.Match[str]) -> str:
    if _GREEK.fullmatch(name[0]):
        return f"{{{_greek(name[0])}}}"
    return name[0] if name[0].isascii() and not name[0][1:] else words_as_latex(name[0], "textit")


def words_as_latex(words: str, font: str = "textrm") -> str:
    """Return words to stand in a formula, in a form that needs no package."""
    text = _GREEK.sub(lambda letter: f"${_greek(letter[0])}$", words.translate(_IN_WORDS))
    return rf"\{font}{{{text}}}"


def as_latex(formula: str) -> str:
    """Return a plain-text formula as LaTeX, without delimiters."""
    text = _FRACTION.sub(r"÷{\1\2}{\3\4}", formula)  # a sign, which is not taken for a name
    return re.sub(r"[^\W\d]\w*", _name_as_latex, text).translate(_IN_FORMULAS)


def terms_of(formula: str, letters: int) -> list[str]:
    """Return a long formula in pieces, broken only before a sign that is not in brackets."""
    pieces = [""]
    for part in re.split(f" (?=[+{MINUS}=≈] )", formula):
        if pieces[-1] and pieces[-1].count("(") == pieces[-1].count(")"):
            pieces.append("")
        pieces[-1] = f"{pieces[-1]} {part}".lstrip()
    lines = pieces[:1]
    for piece in pieces[1:]:
        if len(lines[-1]) + len(piece) < letters:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines


def as_html(formula: str) -> str:
    """Return a plain-text formula typeset with stacked fractions.

    Inline styles need no MathJax, which Colab's widgets lack, and they survive in an untrusted
    notebook. Where even they are stripped, the hidden slash shows and the text reads "2/4".
    """
    if len(pieces := terms_of(formula, UNBROKEN)) > 1:
        return " ".join(map(as_html, pieces))
    text = _FRACTION.sub(
        '<span style="display:inline-block;vertical-align:middle;text-align:center;'
        'line-height:1.15;margin:0 2px"><span style="display:block;padding:0 2px;'
        r'border-bottom:1px solid">\1\2</span>'
        '<span style="display:block;font-size:0px;line-height:0">/</span>'
        r'<span style="display:block;padding:0 2px">\3\4</span></span>',
        html.escape(formula),
    )
    text = re.sub(r"(?<![^\W\d])(?<![#&;])([A-Za-z])(?![^\W\d])", r"<i>\1</i>", text)
    if "/" in formula and "," not in formula:  # the brackets of V(n, k) hold no fraction
        text = re.sub(
            r"[()]", r'<span style="font-size:170%;vertical-align:middle">\g<0></span>', text
        )
    style = f"{_SERIF};font-size:115%;white-space:nowrap"
    return f'<span translate="no" style="{style}">{text}</span>'


@dataclass(frozen=True, repr=False)
class Pretty:
    """A number with its decimal, which displays itself."""

    formula: str
    note: str = ""

    def __repr__(self) -> str:
        return f"{self.formula} {self.note}".strip()

    def _repr_html_(self) -> str:
        return f"{as_html(self.formula)} {self.note}".strip()

    def _latex(self, _printer: object) -> str:
        return as_latex(self.formula)

    def _repr_latex_(self) -> str:
        return f"${as_latex(self.formula)}$ {self.note}".strip()


def side_by_side(values: Sequence[Any]) -> list[Pretty]:
    """Return exact numbers for one table, with enough digits to show which of them differ.

    >>> from fractions import Fraction
    >>> side_by_side([Fraction(1, 2), Fraction(1, 2) + Fraction(1, 7000), Fraction(1, 3**30)])
    [1/2 = 0.5, 3501/7000 ≈ 0.5001, ≈ 4.857e−15]
    """

    def rounded(value: Any, places: int) -> Decimal:
        return Decimal(decimal(value, places=places).replace(MINUS, "-"))

    places = next(p for p in count(3) if len({rounded(v, p) for v in values}) == len(set(values)))
    return [
        Pretty(
            with_decimal(v, places) if v.denominator < SHORT else f"≈ {decimal(v, places=places)}"
        )
        for v in values
    ]


def pretty(value: Any, *, chance: bool = False) -> Pretty:
    """Return a value ready to display: the fraction, shortened if long, and its decimal.

    With `chance`, the decimal is a percentage.

    >>> import sympy
    >>> pretty(sympy.Rational(-17, 15))
    −17/15 ≈ −1.133
    >>> pretty(sympy.Rational(7, 15), chance=True)
    7/15 ≈ 46.67%
    """
    if isinstance(value, bool) or not isinstance(value, Rational):
        raise TypeError(f"pretty needs an exact number, such as ml.value(3); got {quoted(value)}")
    formula = with_decimal(value)
    if chance:
        relation = "=" if 10_000 % int(value.denominator) == 0 else "≈"
        formula = f"{fraction(value)} {relation} {percent(value, 2)}"
    if "…" not in formula:
        return Pretty(formula)
    if value.denominator == 1:
        return Pretty(formula, f"({counted(_digits(int(value.numerator)), 'digit')})")
    top, bottom = _digits(int(value.numerator)), _digits(int(value.denominator))
    return Pretty(formula, f"({counted(top, 'digit')} over {bottom:,})")

"""Normalising a typed answer: number words, LaTeX and Unicode become ASCII digits and signs."""

import re
import unicodedata
from collections.abc import Callable

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(_SMALL.split())}
_NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_PARTS = {re.sub("y$", "ie", word) + "th": n for word, n in _NUMBERS.items() if n > 3}
_PARTS |= {"half": 2, "halve": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "ninth": 9}
_PARTS |= {"twelfth": 12, "first": 1, "second": 2}
_NUMBERS |= {"nought": 0, "fourty": 40}
_TEN, _ONE, _LAST = map("|".join, (_TENS.split(), _SMALL.split()[1:10], _PARTS))

# Blank, though Unicode counts them as letters, marks or symbols.
_BLANK = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SIGNS = str.maketrans("−–—‐‒―➖⁄∕×✕✖∙⋅∗•[]{}‘’、。≃≅➗∶⩾", "-------//******·()()'',.≈≈÷:≥")

_GROUP = r" ?(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\d))"  # an argument: in braces, or one digit
_COMMANDS = {"cdot": "*", "div": "÷", "ge": "≥", "geq": "≥", "dots": "...", "ldots": "..."}
_COMMANDS |= {"approx": "≈", "cdots": "...", "rightarrow": "→", "to": "→", "implies": "→"}
_SIZE = r"(?<![\d.,/])(?:(\d+) ?|\ba )(?:{})\b(?: (?:and )?(\d{{1,{}}})\b)?"

# Applied in this order.
_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # LaTeX.
    (r"\\(?:left|right|displaystyle)\b|\\[][(),!]|\\(?=%)|\{(?=[,.]\})|(?<=\{[,.])\}", ""),
    (rf"\\(?:(?:text|math|boxed)[a-z]*{_GROUP}|q?quad|[ ;:])", r" \1\2 "),
    (rf"\\(?:overline|bar|dot(?!s)){_GROUP}", lambda m: "\u0305".join([*(m[2] or m[1]), ""])),
    (r"\\[a-z]?frac ?(?:\{ ?(\d+) ?\}|(\d)) ?(?:\{ ?(\d+) ?\}|(\d))", r" \1\2/\3\4 "),
    (rf"\\[a-z]?frac{_GROUP}{_GROUP}", r"((\1\2)/(\3\4))"),
    (r"\\([a-z]+)", lambda m: _COMMANDS.get(m[1], f" {m[1]} ")),
    # Other shapes of a sign, and quotation marks.
    (r".+", lambda m: " ".join(re.sub('["“”„`$]', " ", m[0]).translate(_SIGNS).split())),
    # Numbers in words.
    (rf"(?<=\w)[ -]({_TEN})[ -]({_LAST})s?\b", lambda m: f" {_NUMBERS[m[1]] + _PARTS[m[2]]}ths"),
    (rf"\b({_TEN})[ -]?({_ONE})\b", lambda m: str(_NUMBERS[m[1]] + _NUMBERS[m[2]])),
    (r"\b[a-z]+\b", lambda m: str(_NUMBERS.get(m[0], m[0]))),
    (_SIZE.format("hundred", 2), lambda m: f"{m[1] or 1}{m[2] or 0:0>2}"),
    (_SIZE.format("thousand|k(?! ?[-+=≥>)]| is)", 3), lambda m: f"{m[1] or 1}{m[2] or 0:0>3}"),
    (r" ?\bpoint((?: \d+)+)", lambda m: "." + m[1].replace(" ", "")),
    (rf"\b(?:(\d+)|an?)[ -](?!first|second)({_LAST})s?\b", lambda m: f"{m[1] or 1}/{_PARTS[m[2]]}"),
    (r"\b(?:(\d+)|an?)[ -](\d+)(?:th|rd)s?\b", lambda m: f"{m[1] or 1}/{m[2]}"),
    (r"\bhalf\b", "1/2"),
    # Signs in words, and other ways to write them.
    (r"^\*\*(.*)\*\*|^'(.*)'$", r"\1\2"),
    (r"(?<=[a-z])'(?=[a-z])", ""),
    (r"(?:\w+\.)?(?:fraction|rational)\( ?([-+]?\d+) ?, ?(\d+) ?\)", r"\1/\2"),
    (r"(\.\d+|,\d+) ?\.\.+", r"\1…"),
    (r"(?<=\d)\\(?=\d)", "/"),
    (r"(?<=\d) ?: ?(?=\d)", ":"),
    (r"(?<![\d!)])!=", "≠"),
    (r"(?<=\d)[ai]\b|\b[ai](?=\d)", "x"),  # next to a number, these words are algebra
    (r"(?<=\d/)(\d+)(?:th|rd|st|nd)s?\b", r"\1"),
    (r"^(-?\d+)·(?=\d+[ %a-z]*$)", r"\1."),  # the raised point of British print
    (r"(?<![a-z])(?:minus|negative|take away)(?![a-z])", "-"),
    (r"\b(?:plus|positive)\b", "+"),
    (r"(?:\btimes|\bmultiplied by|(?<![a-z])x)(?= ?[-(.\d])|·", "*"),
    (r"\b(?:divided by|over)\b", "÷"),
    (r"(?<![a-z])per ?cent\b", "%"),
    (r"^% ?([\d.]+)$", r"\1%"),
    (r"(?<![a-z])(?:re(?:oc)?curr?ing|repeat(?:ing|ed))\b", "recurring"),
    (r" ?% recurring", " recurring%"),
    (r"(?<=[a-z])\.(?=\d)", ". "),  # a full stop after a word is not a decimal point
    (r"\bi\.e\b\.?", "ie"),
    (r"\*\*", "^"),
    (r" ?\bsquared\b", "^2"),
    (r"ln ?(?:2(?![\d.])|\(2\))", "(0.6931471805599453)"),
]


def plain(text: str) -> str:
    """Return a text in small letters, with its numbers in digits and its signs as symbols.

    >>> plain("Minus two thirds"), plain("１½ × 2²")
    ('- 2/3', '1 1/2 * 2^2')
    """
    text = "".join(each for each in _BLANK.sub("", text) if unicodedata.category(each) != "Cf")
    # Left to itself, Unicode would turn 1½ into 11/2, and 2² into 22.
    text = re.sub(f"[¼-¾⅐-⅞]|[{_RAISED}]+[⁄/][{_LOWERED}]+", r" \g<0>", text)
    text = re.sub(f"⁻?[{_RAISED}]+(?![{_RAISED}]*[⁄/][{_LOWERED}])", r"^\g<0>", text)
    text = re.sub(rf"(?<=\d)(?=[{_LOWERED}])", "_", text)
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), " ".join(text.split()))
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())

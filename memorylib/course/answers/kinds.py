"""The kinds of thing that an exercise can ask for."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class AnswerKind:
    """What is asked for, in words; the unit that an answer may name; and how to type one."""

    asks: str
    unit: str
    how: str
    is_integer: bool = False
    signed: bool = False
    # "49.8" means 49.8%.
    in_percent: bool = False
    # The marks that separate thousands: with ",", "1,867" is not a decimal.
    thousands: str = ""
    # The lessons' letter for what is asked: "2n = 14" does not give a number of pairs.
    letter: str = ""
    # The words of one question, which its answer may repeat.
    own_words: frozenset[str] = field(default=frozenset(), compare=False)


def _count(unit: str, letter: str = "") -> AnswerKind:
    how = "Type a whole number."
    return AnswerKind(
        f"a number of {unit}s", unit, how, is_integer=True, thousands=",", letter=letter
    )


CHANCE = AnswerKind("a chance", "chance", "Type a fraction such as 2/7, a decimal or a percentage.")
PERCENTAGE = replace(CHANCE, how="Type a percentage, such as 12.3%.", in_percent=True)
LEAD = AnswerKind("a lead in pairs", "pair", "Type a fraction such as 2/7 or -2/7.", signed=True)
CARDS, PAIRS, TURNS = _count("card", "k"), _count("pair", "n"), _count("turn")
GAMES = replace(_count("game"), thousands=",.")
MEAN_TURNS = AnswerKind("a mean number of turns", "turn", "Type a decimal, such as 12.3.")
MOVE = AnswerKind(
    "a choice of move", "move", "Type 0, 1 or 2, or the name of the move.", is_integer=True
)
# A teacher's own question may ask for anything, so it has no unit, and allows any.
NUMBER = AnswerKind("a number", "", "Type a whole number, a fraction or a decimal.", signed=True)
CHOICE = AnswerKind("one of the options", "option", "Pick one of the options.", is_integer=True)

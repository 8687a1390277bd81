"""Working out a sum as it is written in a lesson or a derivation."""

import re
from fractions import Fraction


def evaluate(written):
    code = written.translate(str.maketrans("−×÷[]", "-*/()"))
    assert re.fullmatch(r"[-+*/() \d]+", code), written
    code = re.sub(r"(?<=[\d)])\(", "*(", code)
    return eval(re.sub(r"\d+", r"F(\g<0>)", code), {"F": Fraction})

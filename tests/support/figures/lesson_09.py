import re
from fractions import Fraction as F

from table_rules import PACK, loss, stalemates, turns_alone

import memorylib as ml
from memorylib.game.exact.decks.layouts import card_counts, count_layouts, shapes_within
from tools.lessons import NOTEBOOKS, read

from . import chance, given, second


def odd(layout):
    return (card_counts(layout).pairs + card_counts(layout).singles) % 2 == 1


def trap(n, lying=""):
    letters = "ABCDEFGHIJKLM"[:n]
    return ml.Deck(letters * 2, known=letters[:-1] + lying, passing=False)


def share(cards, face):
    return F(cards.count(face), len(cards))


def simulated():
    """{result: (share, low, high)}, as saved under the cell that simulates the pack."""
    cells = read(NOTEBOOKS / "09-your-own-pack.ipynb").cells
    (cell,) = (cell for cell in cells if cell.source.startswith("ml.simulate(pack"))
    rows = re.findall(r"(\w+).*? ([\d.]+)%  \[(.*?)% to (.*?)%", cell.outputs[0].data["text/plain"])
    return {name: [F(number) / 100 for number in numbers] for name, *numbers in rows}


def figures():
    pack = ml.Deck.standard()
    obvious = turns_alone(PACK, waits=False)
    return given("2,000") | {
        "7%": simulated()["Draw"][0],
        "5/3": ml.Deck("AAAABB", "AAB").choices["taking a known pair (A)"],
        "2/3": ml.value(2, 1),
        "1/3": -trap(9, lying="A").value,
        "−2/5": ml.Deck("AAAABB", "A").value,
        "203,490": sum(map(count_layouts, shapes_within((4,) * 13))),
        "−0.021": pack.value,
        "41.7": obvious,
        "39.9": pack.mean_turns,
        "1.8": obvious - pack.mean_turns,
        "94%": stalemates(PACK),
        "−1/3": 1 + trap(8).value,
        "−4/3": trap(8).value,
        "4/3": -trap(8).value,
        "−1/35": ml.value(5),
        "−7/45": ml.Deck("AABBCCDDEE", passing=False).value,
        "−0.015": ml.Deck.standard(passing=False).value,
        "3.9": loss(gambles=lambda layout: True),
        "3.2": loss(gambles=lambda layout: False),
        "1.0": loss(gambles=odd),
        "0.17": loss(
            odd, passes=lambda layout: card_counts(layout).singles == card_counts(layout).pairs - 1
        ),
        **dict.fromkeys(["3/51", "1/17"], share(pack.cards[1:], pack.cards[0])),
        "3/4": share("AAAB", "A"),
        "1/4": share("AAAB", "B"),
        "1/7": second(7, 6, "lucky"),
        "6/7": second(7, 6, "gift"),
        "6/8": chance(7, 6, "match"),
        "2/8": chance(7, 6, "lucky", "gift"),
        "0.35": ml.Deck("AAAAAAAABBCC").value,
        "−2/3": ml.Deck("AAAAAAAAAABB").value,
    }

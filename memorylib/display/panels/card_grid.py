"""The cards of the board, as buttons: they take clicks, taps and keys with no JavaScript."""

from collections.abc import Callable
from functools import partial
from math import ceil

from ...game.deck_text import SUITS
from ...game.play.pacing import Sitting
from ..pictures.shapes import NAMES
from .board_style import MOST_COLUMNS
from .controls import Control, button, grid

SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def columns_for(cards: int, most: int = MOST_COLUMNS) -> int:
    """Return a width, of at most `most` cards, that keeps the rows few and even."""
    rows = max(2 if cards <= 20 else 3 if cards <= 36 else 4, ceil(cards / most))
    if cards % rows and not cards % (rows + 1):
        rows += 1  # one more row makes a full rectangle
    return max(1, ceil(cards / rows))


class CardGrid:
    """A grid of buttons. The page is told a card's face only while that face is showing."""

    def __init__(self, on_click: Callable[[int], None]) -> None:
        self._on_click = on_click
        self.buttons: list[Control] = []
        self.control = grid()

    def draw(self, sitting: Sitting, mark_known: bool) -> None:
        """Bring every button up to date. None is ever disabled: that would drop the focus."""
        game, turned = sitting.game, sitting.face_up
        for place in range(len(self.buttons), len(game.deal)):
            self.buttons.append(button("", partial(self._on_click, place)))
        known = game.view(game.rules.memory).known if mark_known else set()
        faces, count = sorted(set(game.deal)), len(game.deal)
        crowded = ["ml-crowded"] if count > 20 else []
        for place, (made, face) in enumerate(zip(self.buttons, game.deal, strict=False)):
            index = faces.index(face)
            faced: tuple[str, ...] = ("ml-faced", f"ml-face-{index}")
            name, up = f"{face}, the {NAMES[index]}", f": {face}"
            marked = up if crowded else f": ({face})"  # a crowded table has no room for brackets
            if sitting.suits:  # beside a rank, the card's number would be read as part of it
                suit = SUIT_NAMES[sitting.suits[place]]
                faced = ("ml-faced", "ml-playing", f"ml-rank-{face}", f"ml-{suit}")
                name, up, marked = f"the {RANK_NAMES.get(face, face)} of {suit}", "", ""
            look: tuple[str, ...] = ()
            label, spoken = "", "face down"
            if place in game.owners and place not in turned:
                look, label, spoken = ("ml-taken",), ": taken", "taken"
                look += faced if game.over else ()
            elif place in turned or game.face_up:
                look = ("ml-up", *faced)
                if place in turned:
                    look += ("ml-turned", "ml-won") if place in game.owners else ("ml-turned",)
                label, spoken = up, name
            elif place in known:
                look, label = ("ml-known", *faced), marked
                spoken = f"face down, known to be {name}"
            number = place + 1
            made.set(
                look=("ml-card", *look), label=f"{number}{label}", tip=f"Card {number}: {spoken}"
            )
        widths = {"wide": MOST_COLUMNS, "medium": 11, "narrow": 6 if crowded else 5}
        layout = [f"ml-{width}-{columns_for(count, most)}" for width, most in widths.items()]
        self.control.set(look=("ml-felt", *layout, *crowded), children=tuple(self.buttons[:count]))

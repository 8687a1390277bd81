"""The cards of the board, as buttons: they take clicks, taps and keys with no JavaScript."""

from collections.abc import Callable
from functools import cache, partial
from math import ceil
from urllib.parse import quote

from ..pictures.cards import BACK, BACK_EDGE, FACE, KNOWN
from ..pictures.marks import DARK, ORANGE
from ..pictures.picture import Picture
from ..pictures.shapes import NAMES, shape
from ..play.pacing import Sitting
from ..rules import face_name
from ..typesetting import face_colour
from .controls import Control, button, grid

# The doubled class outranks Jupyter's own button styles, including those for hover and focus.
STYLE = f"""
.ml-felt {{ background:#1f5c47; border-radius:12px; padding:12px; box-sizing:border-box }}
.ml-felt .ml-card.ml-card {{ width:100% !important; height:auto; aspect-ratio:3/4; margin:0;
  padding:0; border:2px solid {BACK_EDGE}; border-radius:9%/7%; color:#fff; font-weight:600;
  line-height:1.2; font-size:calc(var(--ml-size) * .26); touch-action:manipulation;
  text-overflow:clip; background:{BACK} no-repeat 50% 24% / 72%; box-shadow:0 2px 4px #0006 }}
.ml-felt .ml-card.ml-card:focus-visible {{
  outline:4px solid #ffd866 !important; outline-offset:1px }}
.ml-felt .ml-card.ml-card.ml-faced {{ display:flex; align-items:flex-end; justify-content:center;
  padding-bottom:7%; color:{DARK}; font-size:calc(var(--ml-size) * .18) }}
.ml-felt .ml-card.ml-card.ml-up {{ background-color:{FACE}; border-color:{FACE} }}
.ml-felt .ml-card.ml-card.ml-turned {{ box-shadow:0 0 0 3px {ORANGE}; animation:ml-turn .18s }}
.ml-felt .ml-card.ml-card.ml-known {{ background-color:{KNOWN}; background-size:42%;
  background-position:50% 32%; border:3px dashed {BACK} }}
.ml-felt .ml-card.ml-card.ml-taken {{ background-color:transparent; border:2px dotted #fff4;
  box-shadow:none; color:transparent; cursor:default }}
.ml-normal {{ --ml-size:76px }} .ml-crowded {{ --ml-size:62px }} .ml-large {{ --ml-size:104px }}
@keyframes ml-turn {{ from {{ transform:scaleX(.1) }} }}
@media (prefers-reduced-motion) {{ .ml-felt .ml-card {{ animation:none !important }} }}
"""


@cache
def style_sheet() -> str:
    """Return the board's styles, with a class for each picture."""
    rules = []
    for index in range(len(NAMES)):
        drawing = Picture(44, 44, "", [shape(index, 22, 22, 40, face_colour(face_name(index)))])
        image = f'url("data:image/svg+xml,{quote(drawing.svg(), safe=" ,=:/;")}")'
        rules.append(f".ml-felt .ml-card.ml-card.ml-face-{index} {{ background-image:{image} }}")
    return f"<style>{STYLE}{''.join(rules)}</style>"


def columns_for(cards: int) -> int:
    """Return a width that keeps the whole table on a laptop's screen."""
    return max(1, ceil(cards / (2 if cards <= 20 else 3 if cards <= 36 else 4)))


class CardGrid:
    """A grid of buttons. The page is told a card's face only while that face is showing."""

    def __init__(self, on_click: Callable[[int], None]) -> None:
        self._on_click = on_click
        self.buttons: list[Control] = []
        self.control = grid()

    def _button(self, place: int) -> Control:
        return button("", partial(self._on_click, place))

    def draw(self, sitting: Sitting, mark_known: bool, large: bool) -> None:
        """Bring every button up to date. None is ever disabled: that would drop the focus."""
        game, turned = sitting.game, sitting.face_up
        self.buttons += map(self._button, range(len(self.buttons), len(game.deal)))
        known = game.view(game.rules.memory).known if mark_known else set()
        faces = sorted(set(game.deal))
        for place, (made, face) in enumerate(zip(self.buttons, game.deal, strict=False)):
            index = faces.index(face)
            faced = ("ml-faced", f"ml-face-{index}")
            look: tuple[str, ...] = ()
            label, spoken = "", "face down"
            if place in game.owners and place not in turned:
                look, label, spoken = ("ml-taken",), ": taken", "taken"
            elif place in turned or game.face_up:
                look = ("ml-up", *faced, *(["ml-turned"] if place in turned else []))
                label, spoken = f": {face}", f"{face}, the {NAMES[index]}"
            elif place in known:
                look, label = ("ml-known", *faced), f": ({face})"
                spoken = f"face down, known to be {face}, the {NAMES[index]}"
            number = place + 1
            made.set(
                look=("ml-card", *look), label=f"{number}{label}", tip=f"Card {number}: {spoken}"
            )
        columns = columns_for(len(game.deal))
        size = "ml-large" if large else "ml-crowded" if len(game.deal) > 20 else "ml-normal"
        style = {
            "grid_template_columns": f"repeat({columns}, minmax(0, 1fr))",
            "width": f"calc({columns} * (var(--ml-size) + 8px) + 16px)",
        }
        children = tuple(self.buttons[: len(game.deal)])
        self.control.set(look=("ml-felt", size), style=style, children=children)

"""Displaying a user's matplotlib figure with alt text."""

import base64
import io
import sys
from dataclasses import dataclass
from html import escape
from typing import Any

from ...common.checks import quoted
from ...common.typesetting import sideways
from .markup import Html

DPI, SCREEN_DPI = 150, 100
SHRINKS_TO = 0.87  # at which matplotlib's usual text is 12 pixels high


@dataclass(frozen=True, repr=False)
class Described(Html):
    """A figure as HTML, and as a PNG for viewers that drop an image inside HTML."""

    png: bytes = b""

    def _repr_png_(self) -> bytes:
        return self.png


def described(description: str, figure: Any = None) -> Described:
    """Return a matplotlib `figure`, or pyplot's current one, with `description` as its alt text.

    It stands in for `plt.show()`, whose pictures say nothing to a screen reader.

    >>> from matplotlib.figure import Figure
    >>> described("An empty figure.", Figure())
    An empty figure.
    """
    if not isinstance(description, str) or not description.strip():
        raise TypeError(f"description must say what the figure shows; got {quoted(description)}")
    pyplot = sys.modules.get("matplotlib.pyplot")
    if figure is None and pyplot and pyplot.get_fignums():
        figure = pyplot.gcf()
    if not hasattr(figure, "savefig"):
        raise TypeError("described needs a matplotlib figure: draw one first, in the same cell")
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=DPI, bbox_inches="tight")  # as a notebook does
    if pyplot:
        pyplot.close(figure)  # or the notebook would show it a second time
    width = round(SCREEN_DPI * figure.get_figwidth())
    image = (
        f'<img alt="{escape(description)}" width="{width}" style="max-width:100%;'
        f'min-width:{width * SHRINKS_TO:.0f}px;height:auto;border-radius:6px" '
        f'src="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}">'
    )
    return Described(sideways(image), description, png=png.getvalue())

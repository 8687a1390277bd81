"""The box in which card numbers are typed."""

import re
import unicodedata
from collections.abc import Callable
from time import monotonic

from .controls import text_box

# The box is emptied from here, so for about this long the browser may still hold the last entry.
EMPTYING_SECONDS = 0.4


class CardBox:
    """Passes on each word that is entered. `keys.js`, where it is loaded, does that sooner."""

    def __init__(self, said: Callable[[str], bool], unclear: Callable[[str], object]) -> None:
        self._said, self._unclear = said, unclear
        self._last, self._when = "", 0.0
        self.control = text_box("Card number", self._entered, "then Enter")
        self.control.set(look=("ml-typed",), style={"width": "190px"})

    def _entered(self) -> None:
        text = self.control.value
        self.control.set(value="")
        hurried = self.control.by_user and monotonic() - self._when < EMPTYING_SECONDS
        if hurried and text.startswith(self._last):  # "1" then "2" arrives as "1" then "12"
            self._unclear("Too quick to read. Type both cards at once, such as 3 12.")
        else:
            for word in re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text).lower()):
                if not self._said(word):
                    break  # what follows a refused word was meant for another turn
        if text:
            self._last, self._when = text, monotonic()

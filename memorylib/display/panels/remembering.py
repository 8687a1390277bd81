"""The base class of panels that show saved work, and redraw when it changes, in any tab."""

from weakref import WeakSet

from ...course.work.journal import KEPT_AGAIN, Journal, journal
from ..pictures.marks import GREEN, ORANGE
from ..pictures.markup import callout
from .controls import Control, column, later
from .panel import Panel, Screen

LOOK_SECONDS, LOOKS_A_RETRY = 0.5, 6

panels: "WeakSet[Remembering]" = WeakSet()  # all that this Python shows
_watched: "WeakSet[Journal]" = WeakSet()


def redraw_all(first: "Remembering | None" = None) -> None:
    """Draw every panel from the journal. `first` gets any notice, or else the one that has one."""
    for panel in sorted(panels, key=lambda each: (each is not first, not each._told)):
        panel._recall()


def _watch(kept: Journal, drawn: object = None, looks: int = 0) -> None:
    """Poll a file that other kernels write, and retry a save that failed."""
    if kept is journal():
        if looks % LOOKS_A_RETRY == 0:
            kept.save_again()
        now = kept.work(), kept.trouble
        later(LOOK_SECONDS, lambda: _watch(kept, now, looks + 1))
        if drawn not in (None, now):
            redraw_all()


class Remembering(Panel):
    """A panel that is drawn from the journal, and shows the journal's notices."""

    _told = ""  # the journal's latest notice, if this panel is the one that shows it

    def finished_sheet(self) -> str:
        """Return the number of the homework sheet that it shows, if that is finished."""
        return ""

    def _begin(self, *parts: Control) -> None:
        self._notice = Screen()
        self.root = column(*parts, self._notice.control)
        panels.add(self)
        if journal().shared and journal() not in _watched:
            _watched.add(journal())
            _watch(journal())
        self._recall()

    def _draw(self) -> None:
        raise NotImplementedError

    def _hold_back(self, waiting: bool) -> None:
        """Tell the host whether the cells tagged "after-guess" below must still be hidden."""
        self.root.set(look=("ml-guess",) if waiting else ("ml-guess", "ml-decided"))

    def _recall(self) -> None:
        """Show what the journal holds now."""
        self._draw()
        if notice := journal().notice():
            for panel in panels:  # an older notice may no longer be true
                panel._told = notice if panel is self else ""
        words = journal().trouble or self._told
        self._notice.show(callout(words, GREEN if words == KEPT_AGAIN else ORANGE) if words else [])

    def _recall_all(self) -> None:
        """After a change: draw this panel, and the others, which may show the same entry."""
        redraw_all(self)

"""The area below the board: advice during a game, and the review after it."""

from collections.abc import Callable
from typing import Any

from ...game.play import coach
from ...game.play.pacing import Sitting, whose
from ..pictures.marks import ORANGE
from ..pictures.markup import callout
from ..pictures.reports import advice, report
from .controls import button, column, row
from .panel import Screen
from .slices import Slices
from .waiting import bar


class Coaching:
    """Once asked, the coach follows the game in a space of one height, until it is hidden."""

    def __init__(self, sitting: Callable[[], Sitting], hint: Callable[[str], None]) -> None:
        self._sitting, self._hint, self._screen = sitting, hint, Screen(redraw=self._refit)
        self._on = self._other_side = self._reviewing = False
        self._slices = Slices(self._working, self._speak)
        self._stop = button("Stop", self._stopped)
        self._hide = button("Hide the coach", self._hidden)
        self._switch = button("", self._switched)
        self._buttons = (self._stop, self._hide, self._switch)
        self._notes = column(self._screen.control)
        self.control = column(row(*self._buttons), self._notes)

    def ask(self) -> None:
        """Turn the coach on, or after a game, bring its review back."""
        self._on |= not self._sitting().game.over
        if self._on and self._sitting().persons_turn:  # a small screen has it out of sight
            self._hint("The coach answers below or beside the table.")
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the game."""
        sitting = self._sitting()
        self._slices.stop()
        self._other_side &= sitting.game.over
        if sitting.fault:
            self._show(callout(sitting.fault, ORANGE))
        elif sitting.game.over:
            self._slices.start(coach.groundwork(sitting.game.restarted(), sitting.rules))
        elif self._on and sitting.persons_turn:
            self._slices.start(coach.groundwork(sitting.game, sitting.rules))
        else:
            self._show("The coach gives advice when it is your turn." if self._on else [])

    def _working(self, share: float) -> None:
        self._show(bar(coach.TASK, share, "To stop, press Stop."), working=True)

    def _speak(self) -> None:
        sitting = self._sitting()
        if not sitting.game.over:
            self._show(advice(sitting))
            return
        people = [seat for seat, computer in enumerate(sitting.seats) if computer is None]
        people.sort(key=lambda seat: sitting.names[seat], reverse=self._other_side)
        self._switch.set(label=f"Show {whose(sitting.names[people[-1]])} side")
        self._show(report(sitting, people[0]), sides=len(people))

    def _show(self, content: Any, *, working: bool = False, sides: int = 0) -> None:
        following = self._on and not self._sitting().game.over
        self._screen.show(content)
        self._reviewing = sides > 0
        self._notes.set(look=("ml-notes", "ml-coach") if following else ("ml-notes",))
        for control, wanted in zip(self._buttons, (working, following, sides > 1), strict=True):
            control.set(visible=wanted, look=("ml-quiet",))

    def _refit(self) -> None:
        if self._reviewing:
            self._speak()

    def _stopped(self) -> None:
        self._on = False
        self._slices.stop()
        self._show("Stopped. Press Ask the coach to continue.")

    def _hidden(self) -> None:
        self._on = False
        self._hint("")
        self.refresh()

    def _switched(self) -> None:
        self._other_side = not self._other_side
        self.refresh()

"""A game at the pace of the people watching it: what is face up, and who may act now."""

from collections.abc import Sequence

from ..notation import counted
from .computer import Computer, step
from .engine import Game

# Seconds before play goes on by itself.
READ_A_MISS, READ_A_MATCH, BETWEEN_CARDS = 2.0, 1.0, 0.9


class Sitting:
    """A game and its seats (None for a person). A finished turn is held until `advance`."""

    def __init__(self, game: Game, seats: Sequence[Computer | None], names: Sequence[str]) -> None:
        self.game, self.seats, self.names = game, seats, names
        self.holding = False
        self.hint = ""

    @property
    def face_up(self) -> list[int]:
        """The places of the cards that are showing."""
        turned = 2 if self.holding else int(self.game.view().showing is not None)
        latest = self.game.log[-turned:] if turned and not self._passed else []
        return [action.place for action in latest if action.place is not None]

    @property
    def _passed(self) -> bool:
        return bool(self.game.log) and self.game.log[-1].place is None

    @property
    def _matched(self) -> bool:
        return bool(self.game.log) and self.game.log[-1].place in self.game.owners

    @property
    def persons_turn(self) -> bool:
        """Whether a click counts now. Clicks wait for a miss or a pass to be read."""
        waiting = self.holding and not self._matched
        return not (self.game.over or waiting or self.seats[self.game.mover])

    @property
    def delay(self) -> float | None:
        """Seconds until `advance` is due, or None if the game waits for a person or is over."""
        if self.holding:
            return READ_A_MATCH if self._matched else READ_A_MISS
        return None if self.game.over or self.persons_turn else BETWEEN_CARDS

    def click(self, place: int) -> bool:
        """Turn a card for a person; return False if the click does not count."""
        if not self.persons_turn or place in self.game.owners or place in self.face_up:
            return False
        self.game.flip(place)
        self._acted()
        return True

    def declare_pass(self) -> bool:
        """Pass for a person; return False, with a hint, if that is not allowed."""
        if not self.persons_turn:
            return False
        if reason := self.game.why_no_pass():
            self.hint = f"{reason.capitalize()}."
            return False
        self.game.declare_pass()
        self._acted()
        return True

    def advance(self) -> None:
        """Put a held turn away, or let the computer turn one card."""
        computer = self.seats[self.game.mover]
        if self.holding:
            self.holding, self.hint = False, ""
        elif computer and not self.game.over:
            step(self.game, computer)
            self._acted()

    def _acted(self) -> None:
        self.holding, self.hint = self.game.view().showing is None, ""

    def _does(self, seat: int, verb: str, ending: str = "s") -> str:
        return f"{self.names[seat]} {verb}{'' if self.names[seat] == 'You' else ending}"

    @property
    def news(self) -> str:
        """One sentence on where the game stands."""
        game = self.game
        if game.over and game.players == 1:
            return f"All found, in {counted(game.turns, 'turn')}."
        if game.over:
            start = "Two passes in a row: stalemate." if game.stalemate else "Game over."
            end = "It is a draw." if game.winner is None else f"{self._does(game.winner, 'win')}!"
            return f"{start} {end}"
        cards = " and ".join(f"{game.deal[p]} (card {p + 1})" for p in self.face_up)
        if self.holding:
            seat = game.log[-1].seat
            if self._passed:
                return f"{self._does(seat, 'pass', 'es')}."
            return (
                f"{self._does(seat, 'turn')} {cards}: {'a pair!' if self._matched else 'no match.'}"
            )
        if cards:
            prompt = " Pick a second card." if self.persons_turn else ""
            return f"{self._does(game.mover, 'turn')} {cards}.{prompt}"
        whose = "Your" if self.names[game.mover] == "You" else f"{self.names[game.mover]}’s"
        if self._passed and game.stalemates and self.persons_turn:
            return f"{whose} turn, after a pass. Pick a card, or pass back to end the game."
        return f"{whose} turn.{' Pick a card.' if self.persons_turn else ''}"

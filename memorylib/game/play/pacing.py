"""The state of a game on the board: the cards face up, whose input is due, and the delays."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...common.notation import counted
from ..goals import Goal
from . import coach
from .computer import Computer, may_leave_a_pair, uses_layout_tables
from .engine import Game
from .opponents import play_card

# Seconds before play goes on by itself.
READ_A_MISS, READ_A_MATCH, BETWEEN_CARDS = 2.0, 1.0, 0.9
YOU = "You"
AS_TEXT = "\ufe0e"  # or a phone would draw a suit as an emoji


def whose(name: str) -> str:
    """Return "Your" or "Player 1’s"."""
    return "Your" if name == YOU else f"{name}’s"


def does(name: str, verb: str, ending: str = "s") -> str:
    """Return "You win" or "Player 1 wins"."""
    return f"{name} {verb}{'' if name == YOU else ending}"


def target(game: Game) -> int:
    """Return the pairs that win a race."""
    return (game.n + sum(game.scores) + 1) // 2


def result(game: Game, names: Sequence[str]) -> str:
    """Return who has won if a game for two stops as it stands."""
    winner = game.rules.winner(game.n, game.scores)
    if winner is not None:
        return f"{does(names[winner], 'win')}!"
    if game.rules.goal.ends_early:
        return f"Nobody reached the target of {counted(target(game), 'pair')}."
    return "It is a draw."


class Sitting:
    """A game, its seats (None for a person) and its goal. A finished turn is held until `advance`.

    `rules` are the game's with that goal: the coach, the review and the computer all go by them.
    Playing cards have `suits`, one for each place.
    """

    def __init__(
        self,
        game: Game,
        seats: Sequence[Computer | None],
        names: Sequence[str],
        goal: Goal,
        suits: Sequence[str] = (),
    ) -> None:
        self.game, self.seats, self.names, self.suits = game, seats, names, suits
        self.rules = replace(game.rules, goal=goal)
        self.holding = False
        self.begun = False  # whether a person has played
        self.hint = ""  # a reply to the last input, such as why it did nothing
        self.fault = ""  # why the computer cannot move
        self.solved: float | None = None  # while the computer solves the deck, the share done

    def card(self, place: int) -> str:
        """Return what the card at a place is called: "A", or as a playing card, "7♥"."""
        return self.game.deal[place] + (self.suits[place] + AS_TEXT if self.suits else "")

    def thinking(self) -> Iterator[float]:
        """Do in short steps all that the computer needs before it moves; yield the share done."""
        computer = self.seats[self.game.mover]
        if not computer or self.game.over:
            return
        if uses_layout_tables(computer, self.game) or may_leave_a_pair(computer, self.game):
            yield from coach.groundwork(self.game, self.rules)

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
        """Whether a person is to move. They need not wait for a held turn to be put away."""
        return not (self.game.over or self.seats[self.game.mover])

    @property
    def delay(self) -> float | None:
        """Seconds until `advance` is due, or None if the game waits for a person or is over."""
        if self.solved is not None:
            return None
        if self.holding:
            return READ_A_MATCH if self._matched else READ_A_MISS
        return None if self.game.over or self.persons_turn or self.fault else BETWEEN_CARDS

    def click(self, place: int) -> bool:
        """Turn a card for a person; return False, with a hint, if that is not allowed."""
        if self.game.over:
            self.hint = "Press New game to play again."
        elif not self.persons_turn:
            self.hint = f"Card {place + 1} was not turned: it is not your turn."
        elif place in self.game.owners:
            self.hint = f"Card {place + 1} has been taken."
        elif place in self.face_up and not self.holding:
            self.hint = f"Card {place + 1} is already turned."
        elif self.game.why_no_flip(place):
            self.hint = "No passing: take a pair, or turn a card that nobody has seen."
        else:
            self.game.flip(place)
            self._acted(by_person=True)
            return True
        return False

    def declare_pass(self) -> bool:
        """Pass for a person; return False, with a hint, if that is not allowed."""
        reason = self.game.why_no_pass()
        if not self.persons_turn and not self.game.over:
            reason = "it is not your turn"
        if reason:
            self.hint = f"{reason.capitalize()}."
            return False
        self.game.declare_pass()
        self._acted(by_person=True)
        return True

    def advance(self) -> None:
        """Put a held turn away, or let the computer turn one card."""
        computer = self.seats[self.game.mover]
        if self.holding:
            self.holding, self.hint = False, self.hint if self.game.over else ""
        elif computer and not self.game.over:
            try:
                play_card(self.game, computer, self.rules)
            except ValueError as error:  # from a reader's strategy; a timer's errors go unseen
                self.fault, self.hint = str(error), ""
            else:
                self._acted(by_person=False)

    def _acted(self, by_person: bool) -> None:
        self.holding, self.hint = self.game.view().showing is None, ""
        self.begun |= by_person

    @property
    def news(self) -> str:
        """Where the game stands, in a sentence or two."""
        game = self.game
        if game.over and game.players == 1:
            return f"Game over. All found, in {counted(game.turns, 'turn')}."
        if game.over:
            return f"Game over{': stalemate' if game.stalemate else ''}. {result(game, self.names)}"
        if self.fault:
            return "The computer cannot move. The reason is below."
        cards = " and ".join(f"{self.card(p)} (card {p + 1})" for p in self.face_up)
        mover = self.names[game.mover]
        if self.holding:
            name = self.names[game.log[-1].seat]
            if self._passed:
                return f"{does(name, 'pass', 'es')}."
            return f"{does(name, 'turn')} {cards}: {'a pair!' if self._matched else 'no match.'}"
        if cards:
            prompt = " Pick a second card." if self.persons_turn else ""
            return f"{does(mover, 'turn')} {cards}.{prompt}"
        if self._passed and game.stalemates and self.persons_turn:
            return f"{whose(mover)} turn. Pick a card, or pass too and end the game."
        return f"{whose(mover)} turn.{' Pick a card.' if self.persons_turn else ''}"

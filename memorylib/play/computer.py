"""Computer players for the card engine. They are given a View, never the deal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..checks import quoted
from ..exact.strategies import Strategy, ask, checked_strategy
from ..exact.values import CHANCE_LIMIT, best_of, solvable, values_by_move
from ..goals import LEAD
from ..rules import Move, Position, Rules, can_pass, to_win
from .engine import Game, View

Pick = Callable[[Sequence[int]], int]


def _strongest(position: Position, may_pass: bool) -> Move:
    """Return the move with the best chance of winning, or where that is unsolved, a sound one."""
    n, k, rules, score = position.n, position.k, position.rules, position.score
    if len(score) == 1:
        return Move.TWO
    if len(score) == 2 and not rules.forgets(n) and n <= CHANCE_LIMIT:
        values = values_by_move(solvable(n, k, to_win(rules), score, position.passed))
    else:  # play for the lead, but never pass a game away
        values = values_by_move(solvable(n, k, replace(rules, goal=LEAD)))
        may_pass = may_pass and score[0] >= max(score)
    return max(best_of({move: worth for move, worth in values.items() if move or may_pass}))


@dataclass(frozen=True)
class Computer:
    """A player that remembers `memory` single cards (None: all) and follows `strategy`.

    With no strategy it plays to win, which makes it the strongest opponent.

    >>> Computer(memory=3)
    Computer(strategy=None, memory=3)
    """

    strategy: Strategy | None = None
    memory: int | None = None

    def __post_init__(self) -> None:
        if self.strategy is not None:
            checked_strategy(self.strategy)
        object.__setattr__(self, "memory", Rules(memory=self.memory).memory)


def choose(computer: Computer, view: View, memory: int | None, pick: Pick) -> int | None:
    """Return the place that a computer turns next, or None for a pass."""
    showing = view.showing
    if showing and showing.face and showing.face in view.pairs:
        return next(place for place in view.pairs[showing.face] if place != showing.place)
    if showing is None and view.pairs:
        wins_now = view.passed and view.stalemates and view.rules.winner(view.n, view.score) == 0
        allowed = len(view.score) == 2 and can_pass(len(view.singles) + len(view.pairs))
        if computer.strategy is None and wins_now and allowed:
            return None
        return next(iter(view.pairs.values()))[0]
    known = [place for place in view.singles.values() if not showing or place != showing.place]
    passed = view.passed and can_pass(len(known))
    position = Position(view.n, len(known), view.score, passed, replace(view.rules, memory=memory))
    # Where passes end nothing, answering one with another could go on for ever.
    may_pass = showing is None and len(view.score) > 1 and (view.stalemates or not view.passed)
    if computer.strategy is None:
        move = _strongest(position, may_pass)
    else:
        move = ask(computer.strategy, position)
    if move == Move.ZERO and may_pass:
        return None
    if showing is not None and move != Move.TWO:
        return known[-1]
    return pick(view.unseen)


def memory_of(computer: Computer, game: Game) -> int | None:
    """Return how many single cards a computer remembers in a game: the lower of the two limits."""
    limits = [limit for limit in (computer.memory, game.rules.memory) if limit is not None]
    return min(limits, default=None)


def act(game: Game, place: int | None) -> None:
    """Turn the card at `place`, or with None, pass."""
    if place is None:
        game.declare_pass()
    else:
        game.flip(place)


def step(game: Game, computer: Computer) -> None:
    """Let a computer turn one card, or pass, for whoever is to move."""
    memory = memory_of(computer, game)
    act(game, choose(computer, game.view(memory), memory, game.pick))


def as_computer(player: Computer | Strategy) -> Computer:
    """Return a computer as it is, and a bare strategy as a computer that never forgets."""
    return player if isinstance(player, Computer) else Computer(checked_strategy(player))


def play_out(game: Game, players: Sequence[Computer | Strategy]) -> Game:
    """Let computers finish a game, one for each seat, and return it.

    >>> play_out(Game(8, seed=1), [Computer(), Computer(memory=0)]).winner
    0
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a game, such as ml.Game(8); got {quoted(game)}")
    if not isinstance(players, list | tuple):
        raise TypeError(f"players must list one player for each seat; got {quoted(players)}")
    if len(players) != game.players:
        raise ValueError(f"this game has {game.players} seats; got {len(players)} players")
    computers = [as_computer(player) for player in players]
    while not game.over:
        step(game, computers[game.mover])
    return game

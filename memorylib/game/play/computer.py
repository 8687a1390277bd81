"""Computer players for the card engine. They are given a View, never the deal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ...common.checks import quoted
from ..exact.decks.flips import KNOWN, PASS, Flip, Situation
from ..exact.strategies.basic import Strategy, ask, checked_strategy, gambler, perfect
from ..exact.values import CHANCE_LIMIT, best_of, solvable, values_by_move
from ..goals import LEAD
from ..rules import Move, Position, Rules, can_pass, to_win
from . import coach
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

    With no strategy it plays to win, which makes it the strongest opponent. With more than two of
    a picture, or with no passing, it plays for the lead.

    >>> Computer(memory=3)
    Computer(strategy=None, memory=3)
    """

    strategy: Strategy | None = None
    memory: int | None = None

    def __post_init__(self) -> None:
        if self.strategy is not None:
            checked_strategy(self.strategy)
        object.__setattr__(self, "memory", Rules(memory=self.memory).memory)


@lru_cache(maxsize=64)  # needed at every flip
def _remembering(rules: Rules, memory: int | None) -> Rules:
    return replace(rules, memory=memory)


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
    position = Position(view.n, len(known), view.score, passed, _remembering(view.rules, memory))
    # Where passes end nothing, answering one with another could go on for ever.
    may_pass = showing is None and len(view.score) > 1 and (view.stalemates or not view.passed)
    may_pass &= view.passing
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


@lru_cache(maxsize=50_000)  # a simulation meets the same situations again and again
def _sound_choices(now: Situation, barred: tuple[Flip, ...]) -> tuple[Flip, ...]:
    values = {flip: worth for flip, worth in coach.on_offer(now).items() if flip not in barred}
    return tuple(coach.sound_choices(now, values))


def best_place(game: Game, rules: Rules) -> int | None:
    """Return a place that the coach would advise, or None for a pass."""
    now, view = coach.situation(game, rules), game.view()
    barred = []
    if game.why_no_pass() or (view.passed and not game.stalemates):  # it could go on for ever
        barred.append(PASS)
    if now.from_layout_tables and view.showing_was_known:  # and so could two known cards
        barred.append(KNOWN)
    if now.from_layout_tables:  # played for the lead, so all scores can share one answer
        now = now._replace(score=(0,) * game.players)
    best, *others = _sound_choices(now, tuple(barred))
    wins_now = now.passed and rules.goal.needs_score and rules.winner(game.n, now.score) == 0
    if best == PASS or (PASS in others and wins_now):
        return None
    made = sorted(
        (place, flip) for place, flip in coach.flips_at(view).items() if place is not None
    )
    return game.pick([p for p, flip in made if (flip.kind or flip) == (best.kind or best)])


def plays_perfectly(computer: Computer, game: Game) -> bool:
    """Return whether a computer has no rule of its own, and can forget nothing in this game."""
    forgets = Rules(memory=memory_of(computer, game)).forgets(len(set(game.deal)))
    return computer.strategy in (None, perfect) and not forgets


def uses_layout_tables(computer: Computer, game: Game) -> bool:
    """Return whether a computer needs every flip of this game's deck to have been tried."""
    solved = game.players == 1 or (game.players == 2 and game.rules.extra_turn)
    return coach.needs_layout_tables(game) and solved and plays_perfectly(computer, game)


def step(game: Game, computer: Computer) -> None:
    """Let a computer turn one card, or pass, for whoever is to move."""
    if uses_layout_tables(computer, game):
        return act(game, best_place(game, replace(game.rules, goal=LEAD)))
    if not game.two_of_each:
        if computer.strategy not in (None, perfect, gambler):
            raise ValueError("a strategy reads a position (n, k), so it needs two of each picture")
        computer = replace(computer, strategy=gambler)
    memory = memory_of(computer, game)
    place = choose(computer, game.view(memory), memory, game.pick)
    if place is not None and game.why_no_flip(place):  # it forgot that both cards had been seen
        place = game.pick([p for p in range(len(game.deal)) if not game.why_no_flip(p)])
    return act(game, place)


def as_computer(player: Computer | Strategy) -> Computer:
    """Return a computer as it is, and a bare strategy as a computer that never forgets."""
    return player if isinstance(player, Computer) else Computer(checked_strategy(player))


def _asked_once_a_turn(computer: Computer, game: Game) -> Computer:
    """Return a computer whose second card follows the move that it chose before its first.

    Asked again, a random strategy would draw a second move, and none would see `passed`.
    """
    strategy = computer.strategy
    if strategy is None or strategy in (perfect, gambler):
        return computer
    moves: dict[int, Move] = {}

    def decided(position: Position) -> Move:
        if game.turns not in moves:
            moves[game.turns] = ask(strategy, position)
        return moves[game.turns]

    return Computer(decided, computer.memory)


def play_out(game: Game, players: Sequence[Computer | Strategy]) -> Game:
    """Let computers finish a game, one for each seat, and return it.

    >>> play_out(Game(8, seed=1), [Computer(), Computer(memory=0)]).winner
    0
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a game, such as ml.Game(8); got {quoted(game)}")
    if not isinstance(players, list | tuple):
        raise TypeError(f"players must list the players in order; got {quoted(players)}")
    if len(players) != game.players:
        raise ValueError(f"this game is for {game.players} players; got {len(players)}")
    computers = [_asked_once_a_turn(as_computer(player), game) for player in players]
    while not game.over:
        step(game, computers[game.mover])
    return game

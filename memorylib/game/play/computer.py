"""Computer players for the card engine. They choose from a `Recall`, never from the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ...common.checks import quoted
from ..exact.decks.flips import KNOWN, PASS, Flip, Situation
from ..exact.strategies.basic import Strategy, ask, checked_strategy, gambler, perfect
from ..exact.values import CHANCE_LIMIT, best_of, solvable, values_by_move
from ..goals import LEAD
from ..rules import Move, Position, Rules, can_pass, to_win
from . import coach
from .engine import Game
from .recall import Action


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
    if view.showing_was_known:  # and so could two known cards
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


def may_leave_a_pair(computer: Computer, game: Game) -> bool:
    """Return whether a computer must ask the coach before it takes a known pair.

    Without the extra turn, two known pairs are one each, and an unseen card can be worth more.
    """
    return (
        not game.rules.extra_turn
        and len(game.recall(None).pairs) > 1
        and game.players == 2
        and game.n <= coach.LIMITS[False]
        and not coach.needs_layout_tables(game)
        and plays_perfectly(computer, game)
    )


class Seated:
    """A computer at one game. It chooses its move once a turn, and both cards follow that move."""

    def __init__(self, computer: Computer, game: Game) -> None:
        self.game, self.computer, self.strategy = game, computer, computer.strategy
        self.recall = game.recall(memory_of(computer, game))
        self.rules = replace(game.rules, memory=self.recall.limit)
        self.move: Move | None = None
        self.from_tables = uses_layout_tables(computer, game)
        if not (game.two_of_each or self.from_tables):
            if self.strategy not in (None, perfect, gambler):
                raise ValueError(
                    "a strategy reads a position (n, k), so it needs two of each picture"
                )
            self.strategy = gambler

    def step(self) -> None:
        """Turn one card, or pass."""
        game = self.game
        if self.from_tables:
            return act(game, best_place(game, replace(game.rules, goal=LEAD)))
        if len(self.recall.pairs) > 1 and may_leave_a_pair(self.computer, game):
            rules = game.rules if self.strategy else to_win(game.rules)
            coach.prepare(game, rules)
            return act(game, best_place(game, rules))
        if game.showing is not None:
            place = self._second_card(game.showing)
            if not game.passing and game.why_no_flip(place):  # it forgot that both had been seen
                place = game.pick([p for p in range(len(game.deal)) if not game.why_no_flip(p)])
            return game.flip_unchecked(place)
        if self.recall.pairs:
            if game.passed and self._wins_by_passing():
                return game.declare_pass()
            return game.flip_unchecked(next(iter(self.recall.pairs.values()))[0])
        # Where passes end nothing, answering one with another could go on for ever.
        may_pass = game.passing and game.players > 1 and (game.stalemates or not game.passed)
        self.move = self._choose(len(self.recall.singles), may_pass)
        if may_pass and not self.move:
            return game.declare_pass()
        return game.flip_unchecked(game.pick(self.recall.unseen))

    def _choose(self, k: int, may_pass: bool) -> Move:
        game = self.game
        score = game.scores[game.mover :] + game.scores[: game.mover]
        position = Position(game.n, k, score, game.passed and can_pass(k), self.rules)
        if self.strategy is None:
            return _strongest(position, may_pass)
        return ask(self.strategy, position)

    def _second_card(self, first: Action) -> int:
        recall = self.recall
        if places := recall.pairs.get(first.face or ""):
            return places[1] if places[0] == first.place else places[0]
        if self.move is None:  # it did not turn the first card itself
            self.move = self._choose(len(recall.singles) - 1, may_pass=False)
        if self.move is Move.TWO:
            return self.game.pick(recall.unseen)
        return list(recall.singles.values())[-2]  # the newest but for the first card

    def _wins_by_passing(self) -> bool:
        game, known = self.game, len(self.recall.singles) + len(self.recall.pairs)
        allowed = game.stalemates and game.players == 2 and can_pass(known)
        return (
            self.strategy is None
            and allowed
            and game.rules.winner(game.n, game.scores) == game.mover
        )


def step(game: Game, computer: Computer) -> None:
    """Let a computer turn one card, or pass, for whoever is to move."""
    Seated(computer, game).step()


def as_computer(player: Computer | Strategy) -> Computer:
    """Return a computer as it is, and a bare strategy as a computer that never forgets."""
    return player if isinstance(player, Computer) else Computer(checked_strategy(player))


def play_out(game: Game, players: Sequence[Computer | Strategy]) -> Game:
    """Let `players`, a `Computer` or a strategy for each seat, finish `game`, and return it.

    >>> play_out(Game(8, seed=1), [Computer(), Computer(memory=0)]).winner
    0
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a game, such as ml.Game(8); got {quoted(game)}")
    if not isinstance(players, list | tuple):
        raise TypeError(f"players must list the players in order; got {quoted(players)}")
    if len(players) != game.players:
        raise ValueError(f"this game is for {game.players} players; got {len(players)}")
    seats = [Seated(as_computer(player), game) for player in players]
    while not game.over:
        seats[game.mover].step()
    return game

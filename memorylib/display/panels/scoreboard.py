"""The words on the table: the score, whose turn it is, what has just happened, and the goal."""

from html import escape

from ...common.notation import counted
from ...game.play.engine import Game
from ...game.play.pacing import Sitting, target


def _goal(sitting: Sitting) -> str:
    goal = sitting.rules.goal
    if sitting.game.players == 1:
        return "fewest turns"
    if goal.ends_early:
        return f"first to {target(sitting.game)}"
    return "to win" if goal.needs_score else "the largest lead"


def _position(game: Game) -> str:
    view = game.view(game.rules.memory)
    if not game.two_of_each:
        turned = view.showing is not None and not view.showing_was_known
        return f"n = {counted(game.n, 'pair')}, k = {len(view.known) - turned} known"
    k, lying, new = len(view.singles), len(view.pairs), ""
    # As in the lessons, k is the count from before an unseen first card was turned.
    if view.showing and not view.showing_was_known:
        if view.showing.face in view.pairs:
            k, lying = k + 1, lying - 1
        else:
            k, new = k - 1, ", and a new card showing"
    pairs = f", {counted(lying, 'known pair')} on the table" if lying else ""
    return f"n = {game.n}, k = {k}{new}{pairs}"


def _score(name: str, number: int, lit: bool) -> str:
    return (
        f'<div class="ml-score{" ml-lit" if lit else ""}">'
        f'<span>{escape(name)}<span class="ml-spoken">: </span></span><b>{number}</b></div> '
    )


def scoreboard(sitting: Sitting, with_position: bool, waits_for_next: bool) -> str:
    """Return the HTML. The player who is to move, or who has won, is lit and has a pointer."""
    game = sitting.game
    if game.players == 1:
        scores = [_score("Pairs", game.scores[0], False), _score("Turns", game.turns, False)]
    else:
        lit = game.winner if game.over else game.mover
        # People stay on the left, whoever starts.
        seats = sorted(
            range(2), key=lambda seat: (sitting.seats[seat] is not None, sitting.names[seat])
        )
        scores = [_score(sitting.names[seat], game.scores[seat], seat == lit) for seat in seats]
    facts = [_position(game)] if with_position else []
    if waits_for_next and not (sitting.persons_turn or game.over):
        facts.append("Press Next to go on.")
    line = escape(". ".join(facts))
    if sitting.solved is not None:
        line = (
            f'<span class="ml-hint">The computer is solving the deck: {sitting.solved:.0%}</span>'
        )
    elif sitting.hint:
        line = f'<span class="ml-hint">{escape(sitting.hint)}</span>'
    return (
        f'<div class="ml-scores">{"".join(scores)}</div>'
        f'<div class="ml-news">{escape(sitting.news)}</div> <div class="ml-line">{line}</div>'
    )


def caption(sitting: Sitting, name: str) -> str:
    """Return the HTML that names the game on the table, and its goal."""
    return f'<div class="ml-about"><b>Goal: {_goal(sitting)}.</b> {escape(name)}.</div>'

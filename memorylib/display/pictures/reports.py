"""What the coach says during a game, and the review after it."""

from dataclasses import replace
from html import escape
from math import ceil, log10
from typing import Any

from ...common.notation import decimal, percent, side_by_side, signed
from ...game.explanations.derivation import derive
from ...game.play import coach
from ...game.play.pacing import YOU, Sitting, target, whose
from ...game.play.review import Review, Step, review
from ...game.rules import Move, moves_on_offer
from .charts import chart
from .markup import Html, folded, table

LISTED = 5
HOW_TO_READ = (
    "“At the start” assumes best play, with no card forgotten. So a 0 for choices is the best "
    "possible: nothing was lost by a mistake, or by forgetting."
)
MARKS = {
    "best": "★ best",
    "as good": "no better",
    "careless": "a mistake, but it costs nothing here",
    "worse": "",
}


def _heading(title: str, rest: str) -> Html:
    return Html(f'<div style="font-size:15px"><b>{escape(title)}</b> {escape(rest)}</div>')


def _judged_by(sitting: Sitting) -> str:
    goal = sitting.rules.goal
    if sitting.game.players == 1:
        return "The goal is to take the fewest turns."
    if goal.ends_early:
        pairs = target(sitting.game)
        return f"The goal is to reach {pairs} first. A stalemate counts as half a win."
    if goal.needs_score:
        return "The goal is to win. A draw counts as half a win."
    return "The goal is the largest average lead, in pairs. It does not matter who wins."


def advice(sitting: Sitting) -> list[Any]:
    """Return the exact value of each thing that the mover can do, with the derivations."""
    game, rules = sitting.game, sitting.rules
    options = coach.options(game, rules)
    heading, sign = f"{whose(sitting.names[game.mover])} {rules.goal.measure}", 1
    if game.players == 1:
        heading, sign = "Turns still to come, on average", -1
    values = side_by_side([sign * option.value for option in options])
    rows = [(o.name, value, MARKS[o.verdict]) for o, value in zip(options, values, strict=True)]
    notes = []
    if game.stalemates and not game.why_no_pass():
        when = "A pass now" if game.view().passed else "A pass by both players"
        notes.append(f"{when} ends the game with {_ending(sitting)}.")
    notes += [
        "These values assume best play after this choice, with no card forgotten.",
        coach.caveat(game),
    ]
    return [
        _heading("The coach.", _judged_by(sitting)),
        table(["Choice", heading, ""], rows),
        " ".join(notes).strip(),
        *_derivations(sitting),
    ]


def _ending(sitting: Sitting) -> str:
    game = sitting.game
    winner = game.rules.winner(game.n, game.scores)
    if winner is not None:
        name = sitting.names[game.mover]
        return f"a {'win' if winner == game.mover else 'loss'} for {'you' if name == YOU else name}"
    return "nobody at the target" if game.rules.goal.ends_early else "a draw"


def _derivations(sitting: Sitting) -> list[Html]:
    game, view = sitting.game, sitting.game.view()
    now = coach.situation(game, sitting.rules)
    if game.players == 1 or now.from_layout_tables or now.cards.lying or view.showing_was_known:
        return []
    new_card = now.showing is not None
    position = replace(now.position, k=now.cards.singles - new_card)
    # The unseen faces go in alphabetical order, which says nothing about where they lie.
    others = {face for place, face in enumerate(game.deal) if place not in game.owners}
    faces = (*view.singles, *sorted(others.difference(view.singles)))
    # A pass's derivation counts on a second one ending the game.
    with_pass = game.stalemates and not game.why_no_pass()
    return [
        folded(
            f"How to find the value of the {move.label}", derive(position, move, new_card, faces)
        )
        for move in moves_on_offer(position, new_card)
        if with_pass or move != Move.ZERO
    ]


def _amount(told: Review, number: Any, change: bool = True) -> str:
    text = decimal(number)
    if told.unit == "chance":
        # Rounding must not turn a small chance into none, or a large one into a certainty.
        margin = min(abs(number), 1 - abs(number)) if abs(number) < 1 else 0
        places = max(1, ceil(-log10(margin)) - 2) if margin else 0
        text = percent(number, places) if number or not change else "0"
    return signed(text) if change or told.unit == "lead" else text


def _outcome(sitting: Sitting, seat: int) -> str:
    game, name = sitting.game, sitting.names[seat]
    if game.players == 1:
        return ""
    score = f"{game.scores[seat]}–{game.scores[1 - seat]}"
    if game.winner is not None:
        return f"{name} {'won' if game.winner == seat else 'lost'} {score}. "
    if game.rules.goal.ends_early:
        return f"It ended {score}: nobody reached the target. "
    return f"{name} drew {score}. "


def report(sitting: Sitting, seat: int) -> list[Any]:
    """Return a finished game's review from one side: a sum, the mistakes, and a chart."""
    names = sitting.names
    told = review(sitting.game, goal=sitting.rules.goal, seat=seat)
    measure = {
        "lead": f"{whose(names[seat])} average final lead",
        "chance": f"{whose(names[seat])} chance of winning",
        "turns": "Turns in all, on average",
    }[told.unit]
    sides = sorted(range(len(names)), key=lambda other: other != seat)
    parts = [
        ("At the start", _amount(told, told.start, change=False)),
        *((f"{whose(names[side])} choices", _amount(told, told.cost(side))) for side in sides),
        ("The luck of the cards", _amount(told, told.luck)),
        ("Result: all these added up", _amount(told, told.result, change=False)),
    ]
    numbered = list(enumerate(told.steps, 1))
    slips = [(number, step) for number, step in numbered if step.better]
    picture = chart(
        measure,
        x="step",
        lines={"value": {0: told.start} | {number: step.value for number, step in numbered}},
        dots={"a mistake": {number: step.value for number, step in slips}} if slips else {},
        percent=told.unit == "chance",
        span=(0, 1) if told.unit == "chance" else None,
        height=240,
    )

    def effect(step: Step) -> str:
        return _amount(told, step.cost) if step.cost else "none this time"

    def turned(step: Step) -> str:
        return "" if step.place is None else f", card {step.place + 1}"

    worst = sorted(sorted(slips, key=lambda slip: -abs(slip[1].cost))[:LISTED])
    mistakes = table(
        ["Step", "Mistake" if worst == slips else "The largest mistakes", "Better", "Effect"],
        [(n, f"{names[s.seat]}: {s.choice}{turned(s)}", s.better, effect(s)) for n, s in worst],
    )
    everything = table(
        ["Step", "Who", "Choice", "Showed", "Effect of the choice", "Luck", measure],
        [
            (
                n,
                names[s.seat],
                s.choice,
                "" if s.place is None else f"card {s.place + 1}: {sitting.card(s.place)}",
                _amount(told, s.cost),
                _amount(told, s.luck),
                _amount(told, s.value, change=False),
            )
            for n, s in numbered
        ],
    )
    rest = " The rest was luck." if told.luck else ""
    return [
        _heading("Review: skill or luck?", _outcome(sitting, seat) + _judged_by(sitting)),
        table(["", measure], parts),
        f"{HOW_TO_READ} {told.note}".strip(),
        mistakes if slips else f"Every choice was a best one.{rest}",
        f"A step is one card turned{', or one pass' if len(names) > 1 else ''}.",
        picture,
        folded("Every step", everything),
    ]

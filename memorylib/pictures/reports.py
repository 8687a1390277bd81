"""What the coach says during a game, and the review after it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..exact import flips
from ..exact.derivation import derive
from ..notation import decimal, percent, signed
from ..play import coach
from ..play.engine import Game
from ..play.review import Review, Step
from ..rules import Move, Rules, moves_on_offer
from .charts import chart
from .markup import Html, folded, table

LISTED = 5


def advice(game: Game, rules: Rules) -> list[Any]:
    """Return the exact value of each thing that the mover can do, with the derivations."""
    now = coach.situation(game, rules)
    known_first = game.view().showing_was_known
    values = {
        coach.choice_name(now, choice, known_first): worth
        for choice, worth in flips.options(now).items()
    }
    derivations = []
    new_card = now.showing == "single"
    if game.players == 2 and not now.lying and not known_first:
        position = replace(now.position, k=now.k - new_card)
        # The unseen faces go in alphabetical order, which says nothing about where they lie.
        known = list(game.view().singles)
        others = {face for place, face in enumerate(game.deal) if place not in game.owners}
        faces = (*known, *sorted(others.difference(known)))
        moves = [derive(position, m, new_card, faces) for m in moves_on_offer(position, new_card)]
        if not game.stalemates:  # a pass's derivation counts on a second one ending the game
            moves = [steps for steps in moves if steps.move != Move.ZERO]
        derivations = [folded(f"Why the {d.move.label} is worth that", d) for d in moves]
        if not new_card:
            del values["an unseen card first"]
            for d in moves:
                if d.move != Move.ZERO:
                    then = "a known one" if d.move == Move.ONE else "another unseen one"
                    name = f"the {d.move.label} (an unseen card; if it is new, {then})"
                    values[name] = Fraction(d.value.p, d.value.q)
        if not new_card and values.get("a known card first", -now.n - 1) == values.get("a pass"):
            values["two known cards, which is a pass undeclared"] = values.pop("a known card first")
    heading = f"Your {rules.goal.measure}"
    sign, best = 1, max(values.values())
    if game.players == 1:
        heading, sign = "Expected turns still to come", -1
    ranked = sorted(values.items(), key=lambda item: -item[1])
    rows = [(name, sign * worth, "★ best" if worth == best else "") for name, worth in ranked]
    note = "These values are for players who remember every card that has shown."
    if not game.stalemates and game.players == 2:
        note += " They count endless passing as a stalemate."
    return [table(["Choice", heading, ""], rows), note, *derivations]


def report(review: Review, names: Sequence[str]) -> list[Any]:
    """Return a review as a sum, a chart of the value, and the moments that mattered."""

    def amount(number: Any, change: bool = True) -> str:
        text = percent(number) if review.unit == "chance" and number else decimal(number)
        return signed(text) if change or review.unit == "lead" else text

    def card(step: Step) -> str:
        return "" if step.place is None else f"card {step.place + 1}: {step.face}"

    whose = "Your" if names[0] == "You" else f"{names[0]}’s"
    measure = {
        "lead": f"{whose} expected final lead",
        "chance": f"{whose} chance of winning (a draw is a half)",
        "turns": "Expected number of turns in all",
    }[review.unit]
    parts = {
        "At the start": amount(review.start, change=False),
        **{f"Choices: {name}": amount(review.cost(seat)) for seat, name in enumerate(names)},
        "Luck of the cards": amount(review.luck),
        "Result": amount(review.result, change=False),
    }
    numbered = list(enumerate(review.steps, 1))
    slips = [(number, step) for number, step in numbered if step.cost]
    shown: list[Any] = [
        Html("<b>Review: skill or luck?</b> The parts add up to the result."),
        table(list(parts), [list(parts.values())]),
        chart(
            measure,
            x="cards turned and passes",
            lines={"value": {0: review.start} | {number: step.value for number, step in numbered}},
            dots={"a costly choice": {number: step.value for number, step in slips}}
            if slips
            else {},
            percent=review.unit == "chance",
            span=(0, 1) if review.unit == "chance" else None,
            height=240,
        ),
    ]
    worst = sorted(slips, key=lambda slip: -abs(slip[1].cost))[:LISTED]
    rows = [(n, names[s.seat], s.choice, s.best, amount(s.cost)) for n, s in sorted(worst)]
    if rows:
        shown.append(table(["Step", "Who", "The costliest choices", "Better", "Effect"], rows))
    else:
        shown.append("Every choice was a best one. The rest was luck.")
    everything = table(
        ["Step", "Who", "Choice", "Showed", "Effect of the choice", "Luck", "Value"],
        [
            (
                n,
                names[s.seat],
                s.choice,
                card(s),
                amount(s.cost),
                amount(s.luck),
                amount(s.value, False),
            )
            for n, s in numbered
        ],
    )
    return [*shown, folded("Every step", everything)]

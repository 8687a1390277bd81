"""A second search, card by card, that judges the coach. It imports nothing from the library.

A table says, for each pair left, how many of its cards have been seen. A card is (its pair, whether
it has been seen). Values are the mover's, for the whole game; alone, minus the turns left.
"""

from collections import namedtuple
from fractions import Fraction
from functools import cache

Moment = namedtuple("Moment", "table first mine theirs passed")
Step = namedtuple("Step", "seat kind values moment cost luck")


def cards(table, but=None):
    found = [(pair, copy < seen) for pair, seen in enumerate(table) for copy in range(2)]
    if but:
        found.remove(but)
    return found


def shown(table, card):
    return tuple(seen + (pair == card[0] and not card[1]) for pair, seen in enumerate(table))


def kind(table, first, card):
    if not card[1]:
        return "unseen"
    return "pair" if table[card[0]] == 2 and first in (None, card[0]) else "known"


def mean(values):
    return sum(values, Fraction(0)) / len(values)


class Referee:
    def __init__(self, extra_turn, goal, players=2):
        self.extra_turn, self.goal, self.alone = extra_turn, goal, players == 1
        self.value, self.advancing = cache(self.value), cache(self.advancing)

    def flipped(self, value):
        return -value if self.goal == "lead" else 1 - value

    def won(self, table, mine, theirs):
        return self.goal == "race" and 2 * max(mine, theirs) >= len(table) + mine + theirs

    def result(self, table, mine, theirs):
        if self.alone or self.goal == "lead":
            return 0 if self.alone else mine - theirs
        if mine == theirs or (self.goal == "race" and not self.won(table, mine, theirs)):
            return Fraction(1, 2)
        return int(mine > theirs)

    def can_pass(self, table):
        return not self.alone and sum(map(bool, table)) >= 2

    def value(self, table, mine, theirs, passed=False):
        if not table or self.won(table, mine, theirs):
            return self.result(table, mine, theirs)
        me = self.advancing(table, mine, theirs)
        if not self.can_pass(table):
            return me
        # Either player can wait instead, and waiting for ever leaves the score as it stands.
        them = self.flipped(self.advancing(table, theirs, mine))
        stalled = self.result(table, mine, theirs)
        return max(me, stalled if passed else min(them, stalled))

    def advancing(self, table, mine, theirs):
        """The best turn that shows a new card or takes a pair."""
        firsts = self.firsts(table, mine, theirs, waiting=False)
        return max(value for value in firsts.values() if value is not None)

    def after(self, table, first, card, mine, theirs):
        table, scored = list(shown(table, card)), card[0] == first
        if scored:
            del table[first]
        table, mine = tuple(sorted(table)), mine + scored
        if self.alone:
            return self.value(table, 0, 0) - 1
        if scored and self.extra_turn:
            return self.value(table, mine, theirs)
        return self.flipped(self.value(table, theirs, mine))

    def seconds(self, table, first, mine, theirs, waiting=True):
        found = {}
        for card in cards(table, but=(first, True)):
            if waiting or kind(table, first, card) != "known":
                value = self.after(table, first, card, mine, theirs)
                found.setdefault(kind(table, first, card), []).append(value)
        return {name: mean(values) for name, values in found.items()}

    def firsts(self, table, mine, theirs, waiting=True, then=None):
        """With `then`, the second card is of that kind unless the first finds its partner."""
        found, alike = {}, {}
        for card in cards(table):
            key = table[card[0]], card[1]
            if key not in alike:
                up = shown(table, card)
                seconds = self.seconds(up, card[0], mine, theirs, waiting or not card[1])
                alike[key] = (
                    seconds.get("pair", seconds.get(then)) if then else max(seconds.values())
                )
            found.setdefault(kind(table, None, card), []).append(alike[key])
        return {name: None if None in values else mean(values) for name, values in found.items()}

    def choices(self, moment):
        table, first, mine, theirs, passed = moment
        if first is not None:
            return self.seconds(table, first, mine, theirs)
        found = self.firsts(table, mine, theirs)
        if self.can_pass(table):
            handed = self.flipped(self.value(tuple(sorted(table)), theirs, mine, True))
            found["pass"] = self.result(table, mine, theirs) if passed else handed
        return found

    def move(self, moment, number):
        then = "known" if number == 1 else "unseen"
        return self.firsts(moment.table, moment.mine, moment.theirs, then=then)["unseen"]

    def watch(self, game):
        """Yield (seat, turns so far, moment, card or None) for each action, and last for now."""
        start = game.restarted()
        seen, scores, up = set(start.view().known), list(start.scores) + [0], start.view().showing
        faces, first, seat, turns, passes = sorted(set(game.deal)), up and up.face, 0, 0, 0
        for action in [*game.log[len(start.log) :], None]:
            table = tuple(sum(game.deal[place] == face for place in seen) for face in faces)
            showing = faces.index(first) if first else None
            moment = Moment(table, showing, scores[seat], scores[1 - seat], passes)
            card = action and action.face and (faces.index(action.face), action.place in seen)
            yield seat, turns, moment, card
            if not card:
                seat, passes = 1 - seat, passes + 1
                continue
            seen, passes = seen | {action.place}, 0
            if not first:
                first = action.face
                continue
            if scored := first == action.face:
                faces.remove(first)
                scores[seat] += 1
            if not (self.alone or (scored and self.extra_turn)):
                seat = 1 - seat
            first, turns = None, turns + 1

    def review(self, game, side):
        """Return the value at the start, and each action's cost and luck, for one seat."""

        def told(seat, turns, value):
            return turns - value if self.alone else value if seat == side else self.flipped(value)

        def standing(seat, turns, now, _):
            if not now.table or now.passed == 2 or self.won(now.table, now.mine, now.theirs):
                return told(seat, turns, self.result(now.table, now.mine, now.theirs))
            return told(seat, turns, max(self.choices(now).values()))

        history, steps = list(self.watch(game)), []
        standings = [standing(*entry) for entry in history]
        for (seat, turns, now, card), before, after in zip(
            history, standings, standings[1:], strict=False
        ):
            values, name = self.choices(now), kind(now.table, now.first, card) if card else "pass"
            chosen = told(seat, turns, values[name])
            steps.append(Step(seat, name, values, now, chosen - before, after - chosen))
        return standings[0], steps

"""A slow player of real card arrangements. It imports nothing from the library."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import permutations
from string import ascii_uppercase


def table(n, k):
    """The known cards, oldest first, and the unseen ones."""
    faces = ascii_uppercase[:n]
    return faces[:k], "".join(sorted(faces + faces[k:]))


@cache
def deals(unseen):
    return sorted({"".join(order) for order in permutations(unseen)})


@cache
def openings(unseen):
    """How many arrangements start with each two cards. Big decks arrange only those two."""
    orders = deals(unseen) if len(unseen) <= 8 else map("".join, permutations(unseen, 2))
    return Counter(order[:2] for order in orders)


def without(cards, gone):
    for card in gone:
        cards = cards.replace(card, "", 1)
    return cards


class Player:
    """Minimax over what the cards can show. Values count the whole game's final result."""

    def __init__(self, extra_turn=True, goal="lead", memory=None):
        self.extra_turn, self.goal, self.memory = extra_turn, goal, memory
        self.moves = cache(self.moves)

    def result(self, mine, theirs, stalled):
        if self.goal == "lead":
            return mine - theirs
        if mine == theirs or (stalled and self.goal == "race"):
            return Fraction(1, 2)
        return int(mine > theirs)

    def value(self, known, unseen, mine, theirs, passed, turns):
        pairs = (len(known) + len(unseen)) // 2 + mine + theirs
        won = self.goal == "race" and max(mine, theirs) >= (pairs + 1) // 2
        if not unseen or won or not turns:  # forgetful games are cut off after many turns
            return self.result(mine, theirs, False)
        return max(self.moves(known, unseen, mine, theirs, passed, turns).values())

    def hand_over(self, known, unseen, mine, theirs, turns, passed=False):
        while self.memory is not None and len(known) > self.memory:
            known, unseen = known[1:], "".join(sorted(unseen + known[0]))
        if self.memory is None:
            known, turns = "".join(sorted(known)), turns + 1
        value = self.value(known, unseen, theirs, mine, passed, turns - 1)
        return -value if self.goal == "lead" else 1 - value

    def scored(self, known, unseen, mine, theirs, turns):
        if self.extra_turn:
            return self.value(known, unseen, mine + 1, theirs, False, turns)
        return self.hand_over(known, unseen, mine + 1, theirs, turns)

    def moves(self, known, unseen, mine, theirs, passed, turns):
        totals = defaultdict(Fraction if self.memory is None else float)
        for cards, count in openings(unseen).items():
            first, rest = cards[0], without(unseen, cards[0])
            if first in known:
                one = two = self.scored(without(known, first), rest, mine, theirs, turns)
            else:
                one = self.hand_over(known + first, rest, mine, theirs, turns) if known else 0
                second, rest = cards[1], without(rest, cards[1])
                if second == first:
                    two = self.scored(known, rest, mine, theirs, turns)
                elif second in known:
                    two = self.scored(without(known, second) + first, rest, theirs, mine, turns)
                    two = -two if self.goal == "lead" else 1 - two
                else:
                    two = self.hand_over(known + cards, rest, mine, theirs, turns)
            totals[2] += count * two
            if known:
                totals[1] += count * one
        values = {move: total / openings(unseen).total() for move, total in totals.items()}
        if len(known) >= 2 and passed:
            values[0] = self.result(mine, theirs, True)
        elif len(known) >= 2:
            values[0] = self.hand_over(known, unseen, mine, theirs, turns, passed=True)
        return values


def play(known, deal, strategies, extra_turn, race):
    """Play one deal from left to right. A strategy takes (n, k, scores from its seat, passed)."""
    known, deal, scores = list(known), list(deal), [0] * len(strategies)
    pairs, seat, passes, lying = (len(known) + len(deal)) // 2, 0, 0, False
    while sum(scores) < pairs and passes < len(scores) and not (race and 2 * max(scores) >= pairs):
        matched, lying = lying, False
        if not matched:
            view = (pairs - sum(scores), len(known), tuple(scores[seat:] + scores[:seat]))
            move = strategies[seat](*view, passes > 0)
            passes = 0 if move else passes + 1
            if move and deal[0] in known:
                known.remove(deal.pop(0))
                matched = True
            elif move:
                known.append(deal.pop(0))
                if move == 2 and deal[0] in known:
                    matched = deal[0] == known[-1]
                    lying = not matched
                    known.remove(deal.pop(0))
                elif move == 2:
                    known.append(deal.pop(0))
        scores[seat] += matched
        if not (matched and extra_turn):
            seat = (seat + 1) % len(scores)
    return tuple(scores)


def solitaire_turns(deal):
    known, deal, turns = set(), list(deal), 0
    while deal:
        first, turns = deal.pop(0), turns + 1
        if first not in known:
            second = deal.pop(0)
            turns += second in known
            known |= {first, second}
    return turns

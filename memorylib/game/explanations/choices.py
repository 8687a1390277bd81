"""Names for the ways to spend a turn, in a deck that may have more than two of a picture."""

from collections.abc import Mapping

from ..exact.decks.flips import Flip
from ..exact.decks.layouts import Kind


def which(kind: Kind | None, kinds: Mapping[str, Kind]) -> str:
    """Return " (A or B)", the pictures of a kind, or "" if that is all of many known ones."""
    *others, last = (face for face in kinds if kinds[face] == kind)
    if len(others) > 2 and len(others) + 1 == sum(each.known > 0 for each in kinds.values()):
        return ""
    return f" ({', '.join(others)} or {last})" if others else f" ({last})"


def plan_name(plan: Flip, kinds: Mapping[str, Kind]) -> str:
    """Return what one of `flips.plans` is called, given the kind of each picture."""
    if plan.choice == "pair":
        return f"taking a known pair{which(plan.kind, kinds)}"
    if plan.choice == "known":
        return f"a known card{which(plan.kind, kinds)}, then an unseen one"
    return "a pass" if plan.choice == "pass" else "an unseen card first"

"""Which sheet counts, and which try. The marks and the student's own panels both ask here."""

from collections import Counter

from ..answers.model import Exercise
from ..work.record import Work, answered
from .packs import Pack, Sheet, sheet_of


def counted_sheets(*works: Work) -> dict[Pack, Sheet]:
    """Return one student's sheet in each pack, from one or more of their hand-ins.

    Of the sheets with an answer, it is the last to be open at a hand-in, or else the one with most.

    >>> answers = {f"homework-1-5-{sheet}-gift-chance": {"tries": ["1"]} for sheet in (1, 2)}
    >>> counted_sheets({"answers": answers, "sheets": {"1-5": {"sheet": "1-5-2", "at": 9}}})
    {Pack(level=1, seed=5): Sheet(pack=Pack(level=1, seed=5), number=2)}
    """
    names = dict.fromkeys(name for work in works for name in answered(work))
    answers = Counter(filter(None, map(sheet_of, names)))
    entries = (it for work in works for it in work["sheets"].values())
    opened = sorted((entry.get("at", 0), str(entry.get("sheet"))) for entry in entries)
    order = {sheet: place for place, (_, sheet) in enumerate(opened, 1)}
    best_first = sorted(answers, key=lambda sheet: (-order.get(str(sheet), 0), -answers[sheet]))
    return {sheet.pack: sheet for sheet in reversed(best_first)}


def counted_tries(exercise: Exercise | None, tries: list[str]) -> list[str]:
    """Return the tries at a sheet's question, up to the one that gives the mark.

    That is the last, but for a choice the first: anybody can press each option in turn.
    """
    return tries[:1] if exercise and exercise.options else tries

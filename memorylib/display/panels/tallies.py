"""A class's tallies: reading a count as it is typed, and keeping each game's three."""

import re
import unicodedata

from ...course.work.journal import journal

LABELS = {"first": "First player won", "second": "Second player won", "draws": "Draws"}
MOST_GAMES, LONGEST = 100_000, 40

Matchup = tuple[int, str]  # the pairs, and how both players play
Tallies = dict[str, str]  # as they stand in the boxes


def count(text: str) -> int | None:
    """Return the games that a box counts, or None if it holds something else. Empty is 0.

    >>> [count(text) for text in (" 12 ", "2,500", "", "4.5", "4,5", "-1")]
    [12, 2500, 0, None, None, None]
    """
    if len(text) > LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text)
    text = "".join(c for c in text if unicodedata.category(c) != "Cf").strip() or "0"
    if not (found := re.fullmatch(r"(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.0?)?", text)):
        return None
    games = int(found[1].replace(",", ""))
    return games if games <= MOST_GAMES else None


def keep(game: Matchup, name: str, text: str) -> None:
    """Keep one tally. What is not a count is kept as text, or 4.5 would come back as 4."""
    games = count(text)
    value = text[: LONGEST + 1] if games is None else games
    journal().note("tallies", f"{game[0]} pairs, {game[1]}", **{name: value})


def kept() -> dict[Matchup, Tallies]:
    """Return the tallies of every game that has any."""
    found = {}
    for key, entry in journal().work()["tallies"].items():
        tallies = {name: str(entry.get(name) or "")[: LONGEST + 1] for name in LABELS}
        if (game := re.fullmatch(r"([1-9][0-9]?) pairs, (.+)", key)) and any(tallies.values()):
            found[int(game[1]), game[2]] = tallies
    return found

"""Where the parts of a chance tree go, on a wide screen and on a phone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from math import ceil

from ...common.notation import counted
from ...common.typesetting import narrow, width_for
from .cards import card
from .marks import BLUE, Anchor, Box, Mark, Path, Point, Text, stacked, text_width, wrapped
from .picture import Picture

SCORE_KEY = "Above the cards: the score, yours first"
ROW, SCORED_ROW, CARD = 58, 66, 28
WIDTH, NARROWEST, WIDEST = 830, 112, 168  # of a tree, if it can be; and of each level in it


@dataclass
class Node:
    """Cards that turn up, the chance on the way to them, and on a leaf, its two numbers."""

    cards: tuple[str, ...]
    chance: str
    caption: str
    children: list["Node"] = field(default_factory=list)
    note: str = ""
    path: str = ""
    worth: str = ""
    score: str = ""

    def leaves(self) -> Iterator["Node"]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()

    @property
    def depth(self) -> int:
        return max((child.depth + 1 for child in self.children), default=0)


def _blank(x: float, y: float) -> Mark:
    return Text(x, y, "?", 18, "soft")  # not a box, which would look as if it took an answer


def _branch(start: Point, bend: float, end: Point, chance: str, blank: bool) -> list[Mark]:
    """Return the line to a child, with a gap after its bend that holds its chance."""
    (x, y), half = end, 21 if blank else text_width(max(chance.split("/"), key=len)) / 2 + 6
    if not chance:
        return [Path([[start, (bend, y), end]], None, BLUE, 2)]
    at = bend + 3 + half
    line = Path([[start, (bend, y), (at - half, y)], [(min(at + half, x), y), end]], None, BLUE, 2)
    return [line, *([_blank(at, y)] if blank else stacked(at, y, chance))]


def drawn(root: Node, title: str, heading: str, blank: bool) -> Picture:
    """Return a tree drawn across the page, or on a phone, down it."""
    leaves = list(root.leaves())
    spoken = "; ".join(
        f"{leaf.caption}, chance {leaf.path}, {heading.lower()} {leaf.worth}"
        + (f", score {leaf.score}" if leaf.score else "")
        for leaf in ([] if blank else leaves)
    )
    endings = counted(len(leaves), "ending")
    picture = Picture(0, 0, f"A chance tree with {endings}. {title} {spoken}")
    scored = bool(leaves[0].score) and not blank  # a score is half of a value that is asked for
    (_down if narrow() else _across)(picture, root, title, heading, blank, scored)
    return picture


def _down(
    picture: Picture, root: Node, title: str, heading: str, blank: bool, scored: bool
) -> None:
    """Give each node a row of its own, set in from its parent's."""
    lines = [(line, True) for line in wrapped(title, width_for(WIDTH) - 30, 14)]
    lines += [(SCORE_KEY, False)] if scored else []
    for number, (line, bold) in enumerate(lines):
        size, colour = (14, "ink") if bold else (12, "soft")
        picture.add(Text(2, 12 + 20 * number, line, size, colour, "start", bold))
    picture.width, picture.height = width_for(WIDTH), 20 * len(lines) + 6

    def place(node: Node, left: float, stem: Point | None) -> None:
        high = 76 if not node.children else SCORED_ROW if scored else 46
        y, picture.height = picture.height + high / 2, picture.height + high
        if stem:
            left = stem[0] + text_width(node.chance.ljust(2), 12) + 13
            picture.add(Path([[stem, (stem[0], y), (left - 2, y)]], None, BLUE, 2))
            if node.chance:
                picture.add(Text((stem[0] + left) / 2, y - 10, "?" if blank else node.chance, 12))
        for index, face in enumerate(node.cards):
            picture.add(*card(left + CARD / 2 + index * (CARD + 3), y, CARD, face))
        if not node.cards:
            picture.add(Box(left + 1, y - 6, 12, 12, BLUE, radius=6))
        x = left + max(1, len(node.cards)) * (CARD + 3) + 3
        if scored and node.score:
            picture.add(Text((left + x) / 2 - 3, y - 27, node.score, 12, bold=True))
        words = [node.caption]
        if not node.children:
            chance, worth = ("?", "?") if blank else (node.path, node.worth)
            words += [node.note, f"chance: {chance}", f"{heading.lower()}: {worth}"]
        for number, text in enumerate(words):
            colour = "ink" if number != 1 and not node.children else "soft"
            at = y + 16 * (number - (len(words) - 1) / 2)
            picture.add(Text(x, at, text, 12, colour, "start", number == 0 and not node.children))
        picture.width = max(picture.width, *(ceil(x + text_width(text, 12)) for text in words))
        for child in node.children:
            place(child, left, (left + 7, y + (21 if node.cards else 8)))

    place(root, 2, None)


def _across(
    picture: Picture, root: Node, title: str, heading: str, blank: bool, scored: bool
) -> None:
    """Give each level a column, and put the endings in a table on the right."""
    column = max(NARROWEST, min(WIDEST, (width_for(WIDTH) - 374) // root.depth))
    leaf_x = 40 + root.depth * column
    worth_x = leaf_x + 284
    high = SCORED_ROW if scored else ROW
    picture.width = max(worth_x + 50, text_width(title, 14) + 30)
    picture.height = 62 + high * len(list(root.leaves())) + 10
    picture.add(
        Text(10, 16, title, 14, anchor="start", bold=True),
        Text(worth_x - 76, 46, "Chance", colour="soft"),
        Text(worth_x, 46, heading, colour="soft"),
    )
    if scored:
        picture.add(Text(10, 44, SCORE_KEY, 12, "soft", "start"))
    rows = count()

    def place(node: Node, depth: int) -> Point:
        """Draw a node and all that hangs from it; return the middle of its left edge."""
        x = 40 + depth * column if node.children else leaf_x
        half = max(8, len(node.cards) * (CARD + 3) / 2)
        if node.children:
            ends = [place(child, depth + 1) for child in node.children]
            y, bend = (ends[0][1] + ends[-1][1]) / 2, x + column - 72
            for child, (left, to) in zip(node.children, ends, strict=True):
                picture.add(*_branch((x + half + 2, y), bend, (left - 3, to), child.chance, blank))
            anchor: Anchor = "end" if len(node.caption) > 7 else "middle"
            at = x + half if anchor == "end" else x
            picture.add(Text(at, y + 30, node.caption, 12, "soft", anchor))
        else:
            y = 62 + high * (next(rows) + 0.5)
            picture.add(
                Box(x + 38, y - ROW / 2 + 3, worth_x + 6 - x, ROW - 6, "wash", radius=6),
                Text(x + 46, y - 9, node.caption, anchor="start", bold=True),
                Text(x + 46, y + 10, node.note, 12, "soft", "start"),
            )
            for at, text in ((worth_x - 76, node.path), (worth_x, node.worth)):
                number = [_blank(at, y)] if blank else stacked(at, y, text, bold=at == worth_x)
                picture.add(*number)
        if scored and node.score:
            picture.add(Text(x, y - 28, node.score, 12, bold=True))
        if not node.cards:
            picture.add(Box(x - 6, y - 6, 12, 12, BLUE, radius=6))
        for index, face in enumerate(node.cards):
            picture.add(*card(x - half + (index + 0.5) * (CARD + 3), y, CARD, face))
        return x - half, y

    place(root, 0)

"""A sheet to write on, or its answer key: boxes, sentences with gaps, and chance trees."""

from sympy import S

from ...display.pictures.cards import card
from ...display.pictures.marks import Box, Path, Text, stacked
from ...display.pictures.tree_layouts import Node
from ...display.pictures.trees import grow
from ...game.explanations.derivation import Derivation
from .layout import BODY, LEADING, MARGIN, WIDTH, Column, line, measure, wrapped
from .sizes import Size

BOX, ROW, CARD = 30, 41, 21  # a box holds a handwritten fraction; a row of a tree; a card's width
TREE_WIDTH, COLUMN_HEADS, SUM_HEIGHT = 244, 14, 52
GAP = "___"


def tree_of(steps: Derivation, turns: int = 1) -> Node:
    """Return the chance tree that a lesson shows for a move, without a first step that is sure."""
    showing = (steps.faces[steps.position.k],) if steps.after_new_card else ()
    children = grow(steps, turns, (0, 0), S.One, False)
    if len(children) == 1 and children[0].children:
        return Node((), "", "", children[0].children)
    return Node(showing, "", "face up" if showing else "", children)


def tree_height(root: Node) -> float:
    """Return the room that a tree takes, with the sum below it."""
    return COLUMN_HEADS + ROW * len(list(root.leaves())) + SUM_HEIGHT


class Worksheet(Column):
    """Pages whose answers are printed only in the key, and in a worked example."""

    def __init__(self, size: Size, title: str, key: bool) -> None:
        super().__init__(size, title)
        self.key = key
        if key:
            self.add(Text(self.right, MARGIN + 9, "Answer key", 14, anchor="end", bold=True))
        else:
            self.add(Text(self.right - 165, MARGIN + 11, "Name", BODY, anchor="end"))
            self.add(line(self.right - 160, self.right, MARGIN + 16))

    def section(self, title: str, words: str = "", keep: float = 0) -> None:
        """Set a heading and a paragraph, on a page with `keep` points to spare below them."""
        lines = len(wrapped(words, WIDTH)) if words else 0
        self.need(30 + LEADING * lines + keep)
        self.y += 3
        self.heading(title)
        if words:
            self.text(words)

    def box(self, x: float, y: float, width: float, answer: str, given: bool = False) -> None:
        """Draw a box to write in, centred on (x, y). An answer that is given has no box."""
        if not given:
            self.add(Box(x - width / 2, y - BOX / 2, width, BOX, "page", "ink", 4, 0.8))
        if given or self.key:
            self.add(*stacked(x, y, answer, 9.5, bold=not given))

    def fill(self, words: str, *answers: str, width: float = 44) -> None:
        """Set a sentence with a box in place of each ___, for each answer in turn."""
        x, waiting, pitch = self.left, list(answers), BOX + 5
        self.need(pitch)
        for word in words.split(" "):
            wide = width if word == GAP else measure(word)
            if x + wide > self.right:
                x, self.y = self.left, self.y + pitch
                self.need(pitch)
            if word == GAP:
                self.box(x + wide / 2, self.y + BOX / 2, wide, waiting.pop(0))
            else:
                self.write(x, self.y + BOX / 2, word)
            x += wide + 4
        self.y += pitch

    def ask(self, question: str, answer: str, lines: int = 1) -> None:
        """Set a question, and lines to write its answer on."""
        self.need(LEADING * len(wrapped(question, WIDTH)) + 3 + 22 * lines + 6)
        self.text(question)
        for index in range(lines):
            self.add(line(self.left, self.right, self.y + 22 * index + 19))
        for index, words in enumerate(wrapped(answer, WIDTH, bold=True) if self.key else ()):
            self.write(self.left, self.y + 22 * index + 11, words, bold=True)
        self.y += 22 * lines + 6

    def tree(self, root: Node, given: bool = False) -> None:
        """Set a tree, with boxes for each row's chance and value.

        Where a row can have several branches, each branch has a box for its own chance.
        """
        chance_x, value_x = self.right - 106, self.right - 42
        for x, words in ((chance_x, "Chance"), (value_x, "Value for you")):
            self.add(Text(x, self.y + 6, words, 9))
        self.y += COLUMN_HEADS
        start, deep = self.left + (16 if root.cards else 3), root.depth > 1
        end = self.left + TREE_WIDTH - CARD
        step = (end - start) / root.depth

        def place(node: Node, x: float) -> tuple[float, float]:
            """Draw a node and all that follows it, and return the middle of its left side."""
            half = max(3, len(node.cards) * (CARD + 2) / 2)
            if node.children:
                ends = [place(child, x + step) for child in node.children]
                y = (ends[0][1] + ends[-1][1]) / 2
                for child, (left, to) in zip(node.children, ends, strict=True):
                    at = min(x + step - 31, left - 19)
                    bend, gap = at - 17, 15 if deep else 0
                    route = [
                        [(x + half, y), (bend, to), (at - gap, to)],
                        [(at + gap, to), (left, to)],
                    ]
                    self.add(Path(route, stroke="ink"))
                    if deep:
                        self.box(at, to, BOX, child.chance, given)
                self.add(Text(x + half + 3, y + 22, node.caption, 8, anchor="end"))
            else:
                x, y, left = end, self.y + ROW / 2, self.left + TREE_WIDTH + 6
                self.y += ROW
                mine, theirs = node.score.split("–")
                self.add(
                    Box(left, y - ROW / 2 + 1.5, self.right - left, ROW - 3, "wash", radius=5),
                    Text(left + 6, y - 11, node.caption, 9, anchor="start", bold=True),
                    Text(
                        left + 6, y, f"pairs so far: you {mine}, they {theirs}", 9, anchor="start"
                    ),
                    Text(left + 6, y + 11, node.note, 9, anchor="start"),
                )
                self.box(chance_x, y, 40, node.path if deep else node.chance or "1", given)
                self.box(value_x, y, 74, node.worth, given)
            if not node.cards:
                self.add(Box(x - 3, y - 3, 6, 6, "ink", radius=3))
            for index, face in enumerate(node.cards):
                self.add(*card(x - half + (index + 0.5) * (CARD + 2), y, CARD, face))
            return x - half, y

        place(root, start)

    def total(
        self, label: str, working: str, answer: str, sign: str = "=", given: bool = False
    ) -> None:
        """Set a line for a sum, and a box for its result."""
        y, end = self.y + 30, self.right - 100
        self.add(Text(self.left, y - 20, label, BODY, anchor="start"), Text(end + 11, y, sign, 12))
        if given or self.key:
            lines = wrapped(working, end - self.left, bold=True)
            self.write(self.left, y - LEADING * (len(lines) - 1) / 2, *lines, bold=not given)
        else:
            self.add(line(self.left, end, y + 16))
        self.box(self.right - 42, y, 74, answer, given)
        self.y += SUM_HEIGHT

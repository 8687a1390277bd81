"""A pack of homework on paper: a sheet for each student, and apart from them, the key."""

import re
from collections.abc import Iterable, Sequence

from ...course.homework.packs import TITLES, Sheet, examples, families
from ...course.homework.parts import Ask, Block, Example, Note, Part, TextTable
from ...display.pictures.cards import cards
from ...display.pictures.marks import Box, Path, Text
from .layout import BODY, LEADING, MARGIN, WIDTH, Column, line, measure, wrapped
from .pdf import Page
from .sizes import Size

CARDS_HIGH, BOX, GAP = 36, 92, 14
FIRST_ON_THE_BACK = {2: "B", 3: "B", 4: "C", 5: "B"}  # by level; level 1 has one side
ON_A_SCREEN = "To answer on a screen, open the course’s Homework page and type {}."
SAME_CHOICE = (
    "Question 6 has the same answer on every sheet, so mark it together with questions 5 and 7."
)


def _unbroken(words: str) -> str:
    """Return words in which no line can break inside brackets, or just before a result."""
    return re.sub(
        r"\([^()]*\)|\bn \+ k| = |worth ", lambda found: found[0].replace(" ", "\xa0"), words
    )


def _table(column: Column, table: TextTable) -> None:
    """Set a table. Its first column has the width that the others leave."""
    rows = [table.headings, *table.rows]
    _, *others = zip(*rows, strict=True)
    widths = [max(measure(cells[0], bold=True), *map(measure, cells[1:])) + GAP for cells in others]
    first = min(WIDTH - sum(widths), max(measure(row[0], bold=True) for row in rows) + GAP)
    for row in rows:
        lines, x = wrapped(_unbroken(row[0]), first - GAP / 2), column.left + first
        y, height = column.y + LEADING / 2 + 1.5, LEADING * len(lines) + 3
        column.write(column.left, y, *lines, bold=row is rows[0])
        for cell, width in zip(row[1:], widths, strict=True):
            x += width
            column.add(Text(x, y, cell, BODY, anchor="end", bold=row is rows[0]))
        column.y += height
        column.add(line(column.left, x, column.y, 0.6 if row is rows[0] else 0.25))
    column.y += 5


def _section(column: Column, heading: str, row: str, blocks: Iterable[Block]) -> None:
    column.heading(heading)
    if row:
        column.picture(picture := cards(row), CARDS_HIGH / picture.height)
    for block in blocks:
        if isinstance(block, TextTable):
            _table(column, block)
        elif isinstance(block, Note):
            column.text(_unbroken(block.words), block.label)
        else:
            column.text(_unbroken(block))


def _example(column: Column, example: Example) -> None:
    """Set an example beside a line, which sets it apart from the questions."""
    top, x = column.y + 6, column.left - 7
    _section(column, example.heading, example.cards, example.blocks)
    column.add(Path([[(x, top), (x, column.y - 3)]], stroke="ink", line=2))


def _question(column: Column, number: int, ask: Ask) -> None:
    """Set a question, with lines for a sentence, boxes to tick, or a box for a number."""
    top, x = column.y, column.right
    if ask.exercise and ask.exercise.options:
        for option in reversed(list(ask.exercise.options)):
            x -= measure(option)
            column.write(x, top + 11, option)
            column.add(Box(x - 14, top + 6, 10, 10, None, "ink", 1))
            x -= 26
    elif ask.exercise:
        x -= BOX + 10
        column.add(Box(column.right - BOX, top, BOX, 28, None, "ink", 4))
    lines = wrapped(_unbroken(ask.words), x - column.left - 22)
    column.write(column.left, top + 11, f"{number}.", bold=True)
    column.write(column.left + 22, top + 11, *lines)
    column.y += max(LEADING * len(lines) + 8, 30 if _wants_number(ask) else 0)
    if not ask.exercise:
        column.add(*(line(column.left + 22, column.right, column.y + y) for y in (14, 34)))
        column.y += 36


def _wants_number(ask: Ask) -> bool:
    return ask.exercise is not None and not ask.exercise.options


def _share_of_room(part: Part, ask: Ask) -> int:
    """Return how much of a page's spare room goes below a question. Reading a table needs none."""
    if not ask.exercise or any(isinstance(block, TextTable) for block in part.told):
        return 0
    return 3 if _wants_number(ask) else 1


def _side(size: Size, sheet: Sheet, letters: str, room: float) -> Column:
    """Return one side of a sheet, with those parts, and that much room for each share."""
    column, is_front = Column(size, TITLES[sheet.pack.level]), "A" in letters
    column.add(Text(column.right, MARGIN - 9, f"Sheet {sheet}", 12, anchor="end", bold=True))
    if is_front:
        column.add(Text(column.right - 165, MARGIN + 14, "Name", BODY, anchor="end"))
        column.add(line(column.right - 160, column.right, MARGIN + 19))
        foot = size[1] - MARGIN + 10
        column.add(Text(column.left, foot, ON_A_SCREEN.format(sheet), 8.5, anchor="start"))
        if sheet.pack.level in FIRST_ON_THE_BACK:
            column.add(Text(column.right, foot, "Turn over", BODY, anchor="end", bold=True))
        column.text(_unbroken(sheet.pack.opening))
    else:
        column.add(Text(column.right, MARGIN + 14, "Side 2", BODY, anchor="end"))
    for letter, part, asks in sheet.numbered():
        if letter in letters:
            for example in examples(sheet.pack.level).get(letter, ()):
                _example(column, example)
            _section(column, f"{letter}. {part.situation}", part.cards, part.told)
            for number, ask in asks:
                _question(column, number, ask)
                column.y += room * _share_of_room(part, ask)
    return column


def sheet_pages(size: Size, sheet: Sheet) -> list[Page]:
    """Return the one or two sides of a student's sheet. What is left over is room to work."""
    shares = {
        letter: sum(_share_of_room(part, ask) for _, ask in asks)
        for letter, part, asks in sheet.numbered()
    }
    letters, pages = "".join(shares), []
    cut = letters.index(back) if (back := FIRST_ON_THE_BACK.get(sheet.pack.level)) else len(letters)
    for side in filter(None, (letters[:cut], letters[cut:])):
        spare = size[1] - MARGIN - _side(size, sheet, side, 0).y
        (page,) = _side(size, sheet, side, spare / sum(map(shares.__getitem__, side))).pages
        pages.append(page)
    return pages


def _working(column: Column, part: Part, sheets: list[int]) -> None:
    """Set the working and the answers of a part, all on one page."""
    answers = (Note("Question", f"{a.words} Answer: {a.last_step}{a.answer}") for a in part.asks)
    told = part.told if part.given else ()
    blocks = [Note("Sheets", ", ".join(map(str, sheets))), *told, *part.working, *answers]
    trial = Column(column.pages[0].size, "")
    top = trial.y
    _section(trial, part.situation, "", blocks)
    column.need(trial.y - top)
    _section(column, part.situation, "", blocks)
    column.y += 6


def key(size: Size, sheets: Sequence[Sheet]) -> list[Page]:
    """Return every sheet's answers, and then the working of each part, once."""
    pack = sheets[0].pack
    column = Column(size, f"Key to homework {pack}")
    column.add(Text(column.right, MARGIN + 9, "For the teacher only", 12, anchor="end", bold=True))
    column.text(
        f"This pack is “{TITLES[pack.level]}”. First come the numbers and choices of each sheet. "
        "Then comes the working of each part, with any answer in words. "
        "An equal fraction is also right."
    )
    if pack.level == 3:
        column.text(SAME_CHOICE)
    for sheet in sheets:
        asks = [(number, ask) for number, ask in sheet.asks if ask.exercise]
        column.need(LEADING + 3)
        y, pitch = column.y + 7, (WIDTH - 62) / len(asks)
        if sheet.number % 2:
            column.add(Box(column.left - 3, column.y - 1, WIDTH + 6, LEADING + 3, "wash"))
        column.write(column.left, y, f"Sheet {sheet.number}", bold=True)
        for place, (number, ask) in enumerate(asks):
            x, answer = column.left + 62 + place * pitch, ask.answer.removeprefix("the ")
            column.add(Text(x, y, f"({number})", 8, anchor="start"))
            column.write(x + 15, y, answer)
        column.y += LEADING + 3
    for part in (part for family in families(pack.level) for part in family):
        if numbers := [s.number for s in sheets if any(each is part for each in s.parts)]:
            _working(column, part, numbers)
    return column.pages

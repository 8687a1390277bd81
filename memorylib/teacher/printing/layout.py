"""Text and pictures set one below another, on as many pages as they need."""

from ...display.pictures.marks import FONT_SCALE, Mark, Path, Text
from ...display.pictures.picture import Picture
from .pdf import BOLD, REGULAR, Page, Placed
from .sizes import Size

# One column for both papers, so that lines break alike. It leaves 14 mm each side on A4.
WIDTH, MARGIN, INDENT = 516, 40, 62
BODY, LEADING = 10, 13


def measure(text: str, size: float = BODY, bold: bool = False) -> float:
    """Return the width of a text as it is printed, in points."""
    return float((BOLD if bold else REGULAR).stringWidth(text, size * FONT_SCALE))


def wrapped(text: str, width: float, bold: bool = False) -> list[str]:
    """Return a text as lines that fit. It breaks at plain spaces only, not at no-break ones."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and measure(f"{lines[-1]} {word}", BODY, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def line(left: float, right: float, y: float, weight: float = 0.6) -> Path:
    """Return a level line."""
    return Path([[(left, y), (right, y)]], stroke="ink", line=weight)


class Column:
    """Pages being filled from the top. `left` and `y` say where the next thing goes."""

    def __init__(self, size: Size, title: str) -> None:
        self.pages = [Page(size)]
        self.left = (size[0] - WIDTH) / 2
        self.right = self.left + WIDTH
        self.add(Text(self.left, MARGIN + 8, title, 20, anchor="start", bold=True))
        self.add(line(self.left, self.right, MARGIN + 26, 1.5))
        self.y: float = MARGIN + 34

    def add(self, *marks: Mark) -> None:
        """Draw marks on the current page."""
        self.pages[-1].marks.extend(marks)

    def write(self, x: float, y: float, *lines: str, bold: bool = False) -> None:
        """Draw lines of ordinary text that start at x, with the first one centred on y."""
        for row, words in enumerate(lines):
            self.add(Text(x, y + LEADING * row, words, BODY, anchor="start", bold=bold))

    def need(self, height: float) -> None:
        """Start a new page, unless that much room is left on this one."""
        size = self.pages[-1].size
        if self.y + height > size[1] - MARGIN:
            self.pages.append(Page(size))
            self.y = MARGIN

    def heading(self, text: str) -> None:
        """Set a heading, with space above it."""
        self.add(Text(self.left, self.y + 13, text, 12.5, anchor="start", bold=True))
        self.y += 24

    def text(self, text: str, label: str = "", bold: bool = False) -> None:
        """Set a paragraph, indented if it has a label."""
        indent = INDENT if label else 0
        lines = wrapped(text, WIDTH - indent, bold)
        self.need(LEADING * len(lines))
        if label:
            self.write(self.left, self.y + LEADING / 2, label, bold=True)
        self.write(self.left + indent, self.y + LEADING / 2, *lines, bold=bold)
        self.y += LEADING * len(lines) + 3

    def picture(self, picture: Picture, scale: float) -> None:
        """Set a picture at that scale, or smaller if it would be too wide."""
        scale = min(scale, WIDTH / picture.width)
        self.need(picture.height * scale)
        self.pages[-1].placed.append(Placed(picture, self.left, self.y, scale))
        self.y += picture.height * scale

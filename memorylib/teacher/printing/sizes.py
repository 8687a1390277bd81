"""The sizes that can be printed. Every command reads them, so this loads nothing slow."""

Size = tuple[float, float]

MM = 72 / 25.4
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * 72, 11.0 * 72)}
# Beyond this a worksheet's fractions outgrow the boxes of the tree, and a student's patience.
MOST_PAIRS = 8

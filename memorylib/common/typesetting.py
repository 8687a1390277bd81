"""The width of the screen, and the colours and styles that all HTML output shares."""

# Dark enough to read on a white card, in colour or in grey.
FACE_COLOURS = ("#c2352b", "#1d66b0", "#1b7a4b", "#8347ad", "#a85a00", "#0b7285", "#b8317a")
CELL = "padding:5px 10px;text-align:left;vertical-align:middle;border-top:1px solid #999999"
NOT_MATHS = 'class="tex2jax_ignore mathjax_ignore"'  # or two prices in dollars become a formula
NARROWEST, PHONE = 300, 600

_room: list[int] = []
widths_wanted: set[int] = set()  # since `fit_to`; if there are none, the width made no difference


def fit_to(pixels: float | None) -> None:
    """Lay out whatever is drawn from now on for that width; with None, for a wide screen."""
    widths_wanted.clear()
    _room[:] = [] if pixels is None else [max(NARROWEST, int(pixels))]


def width_for(wanted: int) -> int:
    """Return the width wanted, or less if the screen is known to be narrower."""
    widths_wanted.add(wanted)
    return min([wanted, *_room])


def narrow() -> bool:
    """Return whether the screen is known to be a phone's."""
    return width_for(PHONE) < PHONE


def sideways(content: str) -> str:
    """Return HTML that scrolls sideways where it is too wide, and never widens the page."""
    return (
        '<div style="display:grid;grid-template-columns:minmax(0,1fr)">'
        f'<div style="overflow-x:auto">{content}</div></div>'
    )


def face_colour(face: str) -> str:
    """Return the colour of a picture, the same wherever it appears."""
    return FACE_COLOURS[(ord(face[0]) - ord("A")) % len(FACE_COLOURS)]

"""The 26 pictures on the cards, as outlines in a square from -10 to 10, y downwards."""

from collections.abc import Callable
from math import cos, pi, radians, sin

from .marks import Path, Point

Outline = list[Point]


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Outline:
    """Return points along a circle, clockwise from `start` to `end` degrees."""
    steps = max(4, round(abs(end - start) / 12))
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _points(text: str) -> Outline:
    numbers = [float(number) for number in text.replace(",", " ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _mirrored(right_half: str) -> Outline:
    half = _points(right_half)
    return half + [(-x, y) for x, y in reversed(half)]


def _polar(radius: Callable[[int], float], steps: int) -> Outline:
    return [
        (radius(i) * sin(2 * pi * i / steps), -radius(i) * cos(2 * pi * i / steps))
        for i in range(steps)
    ]


def _hole(x: float, y: float, radius: float) -> Outline:
    return arc(x, y, radius, 360, 0)


# The first eight make the printed deck, so they are the least alike.
SHAPES: dict[str, list[Outline]] = {
    "star": [_polar(lambda i: 4.4 if i % 2 else 10.5, 10)],
    "moon": [arc(1, 0, 9.5, 55, 305) + arc(5.5, 0, 7.85, 277, 83)],
    "heart": [[*arc(-4.7, -3.5, 5, 140, 340), *arc(4.7, -3.5, 5, 200, 400), (0, 9.5)]],
    "tree": [_mirrored("0,-10 5,-3 2.5,-3 8,5 1.6,5 1.6,10")],
    "fish": [
        _points("-10,0 -7,-3.8 -2,-5.5 2,-4.3 5,-1.4 10,-5.5 10,5.5 5,1.4 2,4.3 -2,5.5 -7,3.8"),
        _hole(-5.5, -1, 1.1),
    ],
    "house": [_mirrored("0,-10 10,0 7,0 7,9 2,9 2,3")],
    "ring": [arc(0, 0, 9.5), _hole(0, 0, 5.5)],
    "lightning": [_points("0,-10 6,-10 2,-2.5 7,-2.5 -4,10.5 -1.2,1.5 -6,1.5")],
    "crown": [_mirrored("0,-8 4.2,0 10,-6 7.5,7.5")],
    "key": [
        arc(-5, 0, 5, 18, 342) + _points("10,-1.5 10,5 7.6,5 7.6,1.5 5.8,1.5 5.8,4 3.4,4 3.4,1.5"),
        _hole(-5.5, 0, 2),
    ],
    "umbrella": [
        arc(0, 0, 10, 180, 360) + _points("1,0 1,10 -4.5,10 -4.5,6.5 -2.8,6.5 -2.8,8.2 -1,8.2 -1,0")
    ],
    "boat": [
        _points("-10,4 10,4 6,9 -6,9"),
        _points("0,-10 8,2.5 0,2.5"),
        _points("-1.5,-6 -1.5,2.5 -7,2.5"),
    ],
    "flower": [
        _polar(lambda i: 5.2 + 4.8 * abs(cos(5 * pi * i / 80)) ** 0.6, 80),
        _hole(0, 0, 2.4),
    ],
    "cross": [_mirrored("3,-9.5 3,-3 9.5,-3 9.5,3 3,3 3,9.5")],
    "drop": [[(0, -10.5), *arc(0, 3.2, 6.6, -28, 208)]],
    "flag": [_points("-7,-10 9,-10 5,-5 9,0 -5,0 -5,10 -7,10")],
    "arrow": [_points("-10,-3 1,-3 1,-8 10,0 1,8 1,3 -10,3")],
    "square": [_mirrored("8,-8 8,8")],
    "sun": [_polar(lambda i: 6.6 if i % 2 else 10.5, 28)],
    "hourglass": [_mirrored("7,-10 7,-7.5 1,0 7,7.5 7,10")],
    "cat": [
        _points("-8.5,-9.5 -3.5,-5 3.5,-5 8.5,-9.5") + arc(0, 1, 8.5, 0, 180),
        _hole(-3.4, 0.5, 1.4),
        _hole(3.4, 0.5, 1.4),
    ],
    "note": [arc(-3.5, 6, 4, 0, 300) + _points("-1.3,-10 0.5,-10 8,-5.5 8,-1.5 0.5,-5.5")],
    "cup": [
        _points("-9,-6.5 5,-6.5") + arc(5, -0.5, 5, -90, 90) + _points("3,8 -7,8"),
        _hole(5.6, -0.5, 2.2),
    ],
    "diamond": [_mirrored("0,-10.5 6.5,0 0,10.5")],
    "stairs": [_points("-9,9 -9,3 -3,3 -3,-3 3,-3 3,-9 9,-9 9,9")],
    "cloud": [
        arc(-5.5, 2, 4.2, 90, 270) + arc(0, -1.8, 5.2, 185, 355) + arc(5.7, 2, 4.2, 270, 450)
    ],
}
NAMES = list(SHAPES)


def shape(index: int, x: float, y: float, size: float, colour: str) -> Path:
    """Return the index-th picture, centred on (x, y) and about `size` across."""
    outlines = SHAPES[NAMES[index % len(NAMES)]]
    return Path([[(x + a * size / 20, y + b * size / 20) for a, b in o] for o in outlines], colour)

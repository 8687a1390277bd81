"""Which earlier cells a cell needs, so that a long calculation does not hold up the next panel.

It errs on the side of running too much.
"""

from collections.abc import Sequence

from memorylib.course.lessonfiles.cells import ANY_NAME, possible_effects


def needed(source: str, earlier: Sequence[tuple[str, bool]]) -> list[int]:
    """Return the places, among earlier (code, whether it shows anything), of those to run first.

    >>> needed("f(2)", [("n = 3", False), ("slow = 1", False), ("f = lambda x: x * n", False)])
    [0, 2]
    """
    wanted, places = {ANY_NAME} | possible_effects(source, True)[1], []
    for place, cell in reversed(list(enumerate(earlier))):
        gives, takes = possible_effects(*cell)
        if gives & wanted:
            wanted |= takes
            places.append(place)
    return places[::-1]

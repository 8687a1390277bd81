"""Validation of function arguments, with errors that say what is allowed."""

import operator
import reprlib
from typing import Any


def quoted(thing: object) -> str:
    """Return a short repr, safe for any input: Python refuses to print very long integers."""
    try:
        return reprlib.repr(thing)
    except ValueError:
        return "a number with thousands of digits"


def checked_int(
    number: Any, name: str, low: int = 0, high: int | None = None, why: str = ""
) -> int:
    """Return `number` as a plain int, or raise if it is not a whole number from low to high."""
    if type(number) is int and low <= number and (high is None or number <= high):
        return number
    allowed = f"{low} or more" if high is None else f"from {low} to {high:,}"
    try:
        if type(number).__name__ in ("bool", "bool_"):  # Python's and numpy's
            raise TypeError
        result = operator.index(number)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, {allowed}; got {quoted(number)}") from None
    if result < low or (high is not None and result > high):
        raise ValueError(f"{name} must be {allowed}{why and ' ' + why}; got {quoted(result)}")
    return result


def checked_bool(setting: Any, name: str) -> bool:
    """Return `setting` as a bool, or raise if it is neither True nor False."""
    if type(setting).__name__ not in ("bool", "bool_"):
        raise TypeError(f"{name} must be True or False; got {quoted(setting)}")
    return bool(setting)

"""Positions in symbols: n and k as letters, which the classic game's branches carry as they are."""

from typing import Any, TypeAlias

from ...common import lazy_sympy as sympy
from ...common.checks import checked_int, quoted
from ..rules import CLASSIC, Move, Position, checked_rules, moves_with

Count: TypeAlias = "int | sympy.Symbol"

LIMIT = 1400  # for the one of n and k that is a number


class _AnyPosition(Position):
    """A position in which a symbol stands for as many cards as any move needs."""

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.n == 0:
            return ()
        return moves_with(self.k) if isinstance(self.k, int) else tuple(Move)


def in_symbols(n: Any, k: Any) -> bool:
    """Return whether n or k holds a symbol."""
    others = (count for count in (n, k) if not isinstance(count, int))  # ints need no sympy
    return any(isinstance(count, sympy.Basic) and count.free_symbols for count in others)


def _count(count: Any, name: str) -> Any:
    if not in_symbols(count, 0):
        return checked_int(count, name, 0, LIMIT, "beside a symbol")
    if not isinstance(count, sympy.Symbol):
        raise TypeError(
            f"{name} must be a whole number or a single symbol; got {quoted(count)}. "
            "Use a symbol, and put the expression in afterwards with .subs"
        )
    if False in (count.is_integer, count.is_positive, count.is_commutative):
        raise ValueError(f"{name} cannot be the symbol {count}, whose assumptions rule out a count")
    return count


def symbolic_position(n: Any, k: Any, rules: Any) -> Position:
    """Return the position that a reader's symbols name, or raise if there is none."""
    if checked_rules(rules) != CLASSIC:
        raise ValueError(f"symbols are for the classic game only; got rules={rules}")
    if str(n) == str(k):
        raise ValueError(f"n and k need different symbols; both are {n}")
    return _AnyPosition(_count(n, "n (the pairs on the table)"), _count(k, "k (the known cards)"))

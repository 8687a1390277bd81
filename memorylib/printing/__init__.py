"""PDFs for a class: a deck, a strategy card, and worksheets with their answer keys."""

from .command import main

__all__ = ["main"]

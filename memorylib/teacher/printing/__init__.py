"""PDFs for a class: a deck, a strategy card, worksheets, homework, and the report on its marks."""

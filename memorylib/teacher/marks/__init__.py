"""Marking a class.

Hand-ins go through `collecting`, `students`, `grades`,
`assignments` and `remarks`, and come out in `spreadsheet` and `help_page`. They are untrusted
input: nothing in them is run or written to disk, and every answer is marked again.
"""

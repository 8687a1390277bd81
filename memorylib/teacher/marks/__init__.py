"""Marking a class.

Hand-ins go through `collecting`, `students` and `grades`, and come out in `spreadsheet` and
`help_page`. They are untrusted: nothing in them is run or unpacked, and all is marked again.
"""

"""From what a class hands in to its marks: `collecting`, `students`, `marks`, then `spreadsheet`.

Hand-ins come from other people. Nothing in them is run or written to disk, and no verdict believed.
"""

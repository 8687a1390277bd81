"""Parsing and marking what a reader types, and checking a solver that they write."""

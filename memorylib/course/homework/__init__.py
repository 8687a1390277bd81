"""Homework that differs for each student. `packs` deals out the questions of each level.

Hand-ins name a question by its level, seed and sheet alone, and must be marked alike by every later
release. So never change what a level asks, or how it is dealt: add a level.
"""

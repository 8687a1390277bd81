"""The library: the rules, exact values, their explanations, and play with real cards.

It can be read alone. Start at `exact/recurrence.py`, which defines the value of a position.
"""

"""The benchmark: `python start.py bench`. Each figure is a ratio within one run."""

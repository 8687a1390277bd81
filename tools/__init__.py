"""Tooling for the repository. None of it is in the wheel."""

"""A reader's saved work: its format, and where it is stored."""

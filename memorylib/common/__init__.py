"""What everything else stands on: numbers as text, progress, files and argument checks."""

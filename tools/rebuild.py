"""Run the lessons and save their outputs: all of them, or those whose names start as given."""

import sys

import nbformat

from .indexes import indexes
from .lessons import EVERY, LessonError, rebuilt


def main(prefixes: list[str]) -> int:
    """Rebuild the lessons; one that fails is left as it was."""
    chosen = [path for path in EVERY if path.name.startswith(tuple(prefixes or [""]))]
    if not chosen:
        sys.exit(f"No lesson starts with {' or '.join(prefixes)}.")
    status = 0
    for path, content in indexes(EVERY).items():
        path.write_bytes(content)
    for path in chosen:
        try:
            path.write_bytes((nbformat.writes(rebuilt(path)) + "\n").encode())
            print(f"rebuilt {path.name}")
        except LessonError as error:
            print(f"{path.name} failed:\n{error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""`python -m memorylib`, for where the `memorylib` command is not on the PATH."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())

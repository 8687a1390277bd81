"""Print the benchmark as a Markdown table: all its parts, or those that are named."""

import io
import os
import sys

from . import decks, marking, pages, sliders, solving, starting

PARTS = {
    part.__name__.rpartition(".")[2]: part.rows
    for part in (solving, decks, marking, starting, sliders, pages)
}

if __name__ == "__main__":
    if set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    os.environ["TQDM_DISABLE"] = "1"  # no bars in the table, from any process
    print("| What | Ours | Baseline | Faster by | Target |\n|---|---|---|---|---|")
    for part in sys.argv[1:] or PARTS:
        for row in PARTS[part]():
            print(f"| {' | '.join(row)} |")

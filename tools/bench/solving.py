"""The solver and the simulation against their baselines, each in a fresh process."""

import os
import subprocess
import sys
from collections.abc import Iterator
from statistics import median

PRELUDE = "import time, sympy, memorylib as ml; from tools.bench import baselines"
GAMES, FEW_GAMES = 500_000, 10_000


def _output(code: str) -> list[str]:
    command = [sys.executable, "-c", f"{PRELUDE}\n{code}"]
    return subprocess.check_output(
        command, text=True, env=os.environ | {"TQDM_DISABLE": "1"}
    ).split()


def _cold(expression: str) -> tuple[float, str]:
    """Return the median seconds of three cold runs, imports aside, and the result."""
    code = f"t = time.perf_counter(); v = {expression}; print(time.perf_counter() - t, v)"
    runs = [_output(code) for _ in range(3)]
    return median(float(run[0]) for run in runs), runs[0][1]


def rows() -> Iterator[tuple[str, str, str, str, str]]:
    """Yield (what, ours, baseline, ratio, target)."""
    for ours, plain, target in (
        ("ml.value(400)", "baselines.classic(400)", 40),
        ('ml.value(50, rules=ml.Rules(goal="win"))', "baselines.to_win(50)", 10),
    ):
        (fast, answer), (slow, expected) = _cold(ours), _cold(plain)
        if answer != expected:
            raise AssertionError(f"{ours} and {plain} disagree")
        yield f"`{ours}`", f"{fast:.3f} s", f"{slow:.2f} s", f"{slow / fast:.0f}×", f"{target}×"
    rule = "1 if {k} and ({n} + {k}) % 2 == 0 else 2"
    loop = f"baselines.play(26, lambda n, k: {rule.format(n='n', k='k')}, {FEW_GAMES})"
    slow = FEW_GAMES / _cold(loop)[0]
    for who, player, games, goal in (
        ("both `perfect`", "ml.perfect", GAMES, "5×"),
        ("a reader's function", f"lambda p: {rule.format(n='p.n', k='p.k')}", FEW_GAMES, "0.04×"),
    ):
        played = f"ml.simulate(26, players=[{player}] * 2, games={games}, seed=1).games"
        fast = games / _cold(played)[0]
        rates = f"{fast:,.0f} games/s", f"{slow:,.0f} games/s"
        yield f"`simulate(26)`, {who}", *rates, f"{fast / slow:.2g}×", goal
    if sys.platform != "win32":
        peak = "import resource as r; ml.value(1000); print(r.getrusage(r.RUSAGE_SELF).ru_maxrss)"
        megabytes = int(_output(peak)[0]) * (1 if sys.platform == "darwin" else 1024) / 1e6
        yield "`ml.value(1000)`, peak of the process", f"{megabytes:.0f} MB", "", "", "under 300 MB"

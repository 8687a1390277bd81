"""Calling a reader's function so that an endless loop or recursion ends in an exception.

It uses `sys.settrace`, because Windows has no alarm signal and a page has no threads. So it cannot
stop one call into C that never returns, such as `sum(itertools.count())`, nor endless work inside a
bare `except:` that has caught the stop.
"""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dis import opmap
from time import monotonic
from traceback import walk_stack
from types import FrameType
from typing import Any

# Counting lines gives the same verdict on every machine. The clock is for lines that are slow.
LINES, SECONDS = 500_000, 10
DEPTH = 300  # stop well short of the browser's own stack
LIBRARIES = sys.stdlib_module_names | {"memorylib", "mpmath", "numpy", "sympy"}
# In Python 3.11, `while True: pass` is a jump to itself, which never starts a new line.
SELF_JUMP = bytes([opmap["JUMP_BACKWARD"], 1])


def is_readers(frame: FrameType) -> bool:
    """Return whether a frame runs code from outside the libraries."""
    return str(frame.f_globals.get("__name__")).partition(".")[0] not in LIBRARIES


class TooLong(Exception):
    """The calls have used up their lines or their seconds."""


class TooDeep(Exception):
    """More than `DEPTH` calls were open at once. `stack` has each one's line, outermost first."""

    def __init__(self, deepest: FrameType) -> None:
        self.stack = list(walk_stack(deepest))[::-1]


class _Stop(BaseException):
    """Unwinds the reader's code, past any `except Exception`.

    Python turns tracing off when a trace function raises. If a bare `except:` then swallows this,
    its deletion is the only hook left to turn tracing on again: `sys.setprofile` hears nothing
    from a loop such as `while True: try: n += 1; except: pass`.
    """

    def __init__(self, dropped: Callable[[FrameType], None]) -> None:
        self._dropped = dropped

    def __del__(self) -> None:
        self._dropped(sys._getframe(1))  # noqa: SLF001


class StepLimit(io.TextIOBase):
    """One allowance for any number of calls. What they print is thrown away."""

    def __init__(self) -> None:
        self.printed = False
        self._lines, self._deadline = LINES, monotonic() + SECONDS
        self._depth, self._calling = 0, False
        self._stopped: Exception | None = None

    def write(self, text: str) -> int:
        self.printed = True
        return len(text)

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Return `function(*arguments)`, or raise its error, `TooLong` or `TooDeep`."""
        debugger, self._depth, self._stopped = sys.gettrace(), 0, None
        with redirect_stdout(self), redirect_stderr(self):
            try:
                self._calling = True
                sys.settrace(self._trace)
                result = function(*arguments)
            except (Exception, _Stop):
                if not self._stopped:
                    raise
            finally:
                self._calling = False
                sys.settrace(debugger)
        if self._stopped:
            raise self._stopped
        return result

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            if not is_readers(frame):
                return None
            frame.f_trace_opcodes = SELF_JUMP in frame.f_code.co_code
            self._depth += 1
        elif event == "return":
            self._depth -= 1
        elif event != "exception":
            self._lines -= 1
        if self._depth > DEPTH:
            self._stopped = self._stopped or TooDeep(frame)
        elif self._lines < 0 or monotonic() > self._deadline:
            self._stopped = self._stopped or TooLong()
        if self._stopped and event in ("call", "line", "opcode"):
            raise _Stop(self._resume)
        return self._trace

    def _resume(self, frame: FrameType) -> None:
        if self._calling and is_readers(frame):
            frame.f_trace = self._trace
            sys.settrace(self._trace)

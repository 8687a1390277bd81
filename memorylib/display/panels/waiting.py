"""A panel's progress bar, and its messages for an interrupt or an error."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from ...common.progress import reported_to
from ..pictures.marks import ORANGE
from ..pictures.markup import Html, callout
from .panel import Screen


def bar(task: str, share: float, stop: str = "") -> Html:
    """Return a progress bar. `stop` says how to stop work that an interrupt does not reach."""
    words = f"{task}: {int(100 * share)}%"
    # JupyterLab can be set to run panels in a thread of their own, which no interrupt reaches.
    reachable = "ipykernel" in sys.modules and threading.current_thread() is threading.main_thread()
    stop = stop or ("To stop, interrupt the kernel (■)." if reachable else "")
    return Html(
        f'<label style="font-size:15px">{escape(words)} '
        f'<progress value="{share:.3f}" style="vertical-align:middle"></progress> {stop}</label>',
        words,
    )


@contextmanager
def waiting(screen: Screen, stopped: str = "Stopped.") -> Iterator[None]:
    """Show on a screen the progress of whatever is slow in this block, which must then redraw it.

    An interrupt ends the block, and leaves the words `stopped` on the screen.
    """
    try:
        with reported_to(lambda task, share: screen.show(bar(task, share))):
            yield
    except KeyboardInterrupt:
        screen.show(callout(stopped, ORANGE))
    except Exception as error:
        # JupyterLab hides a callback's error, and the old picture would pass for the answer.
        screen.show(callout(f"{type(error).__name__}: {error}", ORANGE))
        raise

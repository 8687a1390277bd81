"""A lesson run by this computer's Python, which a page must match as its controls are moved."""

from bs4 import BeautifulSoup

from memorylib.common.typesetting import fit_to
from memorylib.display.panels import controls
from memorylib.display.panels.panel import Panel
from memorylib.hosts.site.kernel.runner import CellRunner

# Run in both places, so that they deal the same cards.
SAME_SHUFFLES = """\
import random
def seed(self, a=None, *rest, plain=random.Random.seed):  # no other cell sees this one's names
    plain(self, 7 if a is None else a, *rest)
random.Random.seed = seed
"""
# What a reader can see of each control of a cell, in the form of `described`.
DESCRIBE = """cell => [...cell.querySelectorAll('.output [data-control]')]
  .filter(control => !control.closest('[hidden]'))
  .flatMap(control => {
    const kind = control.dataset.kind, field = control.querySelector('input, select, textarea');
    const words = control.textContent.replace(/\\s|BEGIN-MEMORY.*HAND-IN/g, '');
    if (kind === 'html') return [[kind, words, control.querySelectorAll('svg *').length]];
    if (kind === 'button') return [[kind, control.textContent, !control.disabled]];
    if (control.localName !== 'label') return [];
    const value = kind === 'checkbox' ? field.checked : field.value;
    return [[kind, control.firstChild.textContent || control.textContent, !field.disabled, value,
             field.options ? [...field.options].map(option => option.text) : field.max ?? '']];
  })"""


def leaves(control):
    if control.state["visible"]:
        if "children" not in control.state:
            yield control
        for child in control.state.get("children", ()):
            yield from leaves(child)


def described(control):
    kind, state = control.kind, control.state
    if kind == "html":
        soup = BeautifulSoup(state["value"], "html.parser")
        # A hand-in's text, like its file, holds times and a random code.
        words = "".join(x for x in soup.find_all(string=True) if x.parent.name != "textarea")
        return [kind, "".join(words.split()), len(soup.select("svg *"))]
    if kind == "button":
        return [kind, state["label"], state["enabled"]]
    value = state["value"] if kind == "checkbox" else str(state["value"])
    return [
        kind,
        state["label"],
        state["enabled"],
        value,
        state.get("options", str(state.get("high", ""))),
    ]


class Twin:
    """It is its own `Host`, and shares nothing with the page's: it reads each control's state."""

    def __init__(self, code, width):
        self._timers, self._cells, self.roots = [], CellRunner(code), {}
        controls.use(self)
        fit_to(width)

    def make(self, control):
        return type("Native", (), {"control": control, "html": lambda _: ""})()

    def update(self, native, changes):
        pass

    def later(self, seconds, action):
        self._timers.append(action)
        return True

    def run(self, place):
        result = self._cells.run(place)
        assert not result.error, result.error
        self.roots[place] = [x.widget.control for x in result.things if isinstance(x, Panel)]

    def controls(self, place):
        """Return a cell's controls that are in sight, once every timer has rung."""
        while self._timers:
            self._timers.pop(0)()
        return [leaf for root in self.roots[place] for leaf in leaves(root)]

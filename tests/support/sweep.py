"""Runs inside a lesson's kernel: moves every control of every panel through its range."""

import gc

import ipywidgets as widgets

from memorylib.panels.panel import Panel


def controls(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from controls(child)


def settings(control):
    if isinstance(control, widgets.IntSlider):
        return [*range(control.min, control.max + 1, control.step), control.value]
    if isinstance(control, widgets.Dropdown):
        return [*control.options, control.value]
    if isinstance(control, widgets.Checkbox):
        return [not control.value, control.value]
    if isinstance(control, widgets.BoundedIntText):
        return [1, control.max, 7]
    if isinstance(control, widgets.Text):
        return ["1", "-1/3", "0,5", "<b>", "1e999999999", "pass", "coach", "next"]
    return []


def move(control):
    if isinstance(control, widgets.Button):
        control.click()
        return 1
    values = settings(control)
    for value in values:
        control.value = value
    return len(values)


def sweep():
    """Return (panels, changes made). Each slider is also tried with the first one at both ends."""
    panels = [thing for thing in gc.get_objects() if Panel in type(thing).__mro__]
    moves = 0
    for panel in panels:
        found = list(controls(panel.widget))
        moves += sum(map(move, found))
        sliders = [control for control in found if isinstance(control, widgets.IntSlider)]
        for end in ("max", "min") if len(sliders) > 1 else ():
            sliders[0].value = getattr(sliders[0], end)
            moves += sum(move(control) for control in found if control is not sliders[0])
            sliders[1].value = sliders[1].max
    return len(panels), moves

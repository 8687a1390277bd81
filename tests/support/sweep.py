"""Runs inside a lesson's kernel: moves every control of every panel through its range."""

import ipywidgets as widgets

from memorylib.course.work import journal, storage
from memorylib.display.panels.panel import Panel

displayed = []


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


def seen(panel):
    return hash(tuple(c.value for c in controls(panel) if isinstance(c, widgets.HTML)))


def move(control, panel):
    """Return what the panel showed along the way."""
    shown = {seen(panel)}
    if isinstance(control, widgets.Button):
        control.click()
    for value in settings(control):
        control.value = value
        shown.add(seen(panel))
    return shown | {seen(panel)}


def watch():
    """Note each panel that a cell displays from now on. One inside another is not displayed."""
    display = Panel._repr_mimebundle_

    def noting(panel, **options):
        displayed.append(panel)
        return display(panel, **options)

    Panel._repr_mimebundle_ = noting


def sweep():
    """Return the number of live panels, and the panels and sliders that never changed anything.

    Each slider is also tried with the first one at both ends.
    """
    panels = [panel.widget for panel in displayed]
    deaf = []
    for panel in panels:
        journal.use(journal.Journal(storage.InMemory()))
        found = list(controls(panel))
        sliders = [control for control in found if isinstance(control, widgets.IntSlider)]
        shown = {control: move(control, panel) for control in found}
        labels = [getattr(control, "description", "") for control in found]
        if len(set().union(*shown.values())) == 1 and any(labels):  # progress may have no button
            deaf.append(labels)
        if "New game" not in labels:  # a game in progress rightly ignores its slider
            deaf += [s.description for s in sliders if s.min < s.max and len(shown[s]) == 1]
        for end in ("max", "min") if len(sliders) > 1 else ():
            sliders[0].value = getattr(sliders[0], end)
            for control in found:
                if control is not sliders[0]:
                    move(control, panel)
            sliders[1].value = sliders[1].max
    return len(panels), deaf

"""Reading a panel, and finding its controls, as a notebook has them."""

import re

import ipywidgets as widgets
from sweep import controls


def page(panel):
    """The words that a panel shows."""
    html = "".join(c.value for c in controls(panel.widget) if isinstance(c, widgets.HTML))
    return re.sub(r"<style>.*</style>|<[^>]*>", "", html, flags=re.S)


def control(panel, label):
    return next(c for c in controls(panel.widget) if getattr(c, "description", "") == label)

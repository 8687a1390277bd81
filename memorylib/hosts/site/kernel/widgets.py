"""What a page has in place of ipywidgets: `IntSlider`, `dlink` to a `max`, and `interactive`."""

from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from inspect import Parameter, Signature
from typing import Any

from memorylib.display.panels.explore import Explorer, Slider
from memorylib.display.pictures.markup import Html

from .outputs import Result


class _Part:
    """Asking for anything else fails as an import would, so the page shows what was saved."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise ModuleNotFoundError(f"a page does not have {name}, of ipywidgets", name="ipywidgets")


class Widgets(_Part):
    """The module."""

    class IntSlider(_Part):
        def __init__(
            self, value: int = 0, min: int = 0, max: int = 100, step: int = 1, **look: Any
        ):
            self.slider, self.top = Slider(look.get("description", ""), min, max, value, step), None

    def dlink(self, source: tuple[Any, str], target: tuple[Any, str]) -> None:
        if (source[1], target[1]) != ("value", "max"):
            self.__getattr__("this kind of link")
        target[0].top = source[0]

    def interactive(self, function: Callable[..., Any], /, **controls: Any) -> Explorer:
        def draw(**values: int) -> Html:
            with redirect_stdout(Result()) as result:
                function(**values)
            return Html(result.html)

        sliders, names = {}, {}
        for name, control in controls.items():
            if not isinstance(control, self.IntSlider):
                self.__getattr__("this kind of control")
            names[control], slider = name, control.slider
            high = _value_of(names[control.top]) if control.top in names else slider.high
            sliders[name] = replace(slider, label=slider.label or name, high=high)
        return Explorer(draw, 20, sliders)


def _value_of(name: str) -> Any:
    """Return `lambda name: name`, by which a `Slider` follows an earlier one."""
    follow: Any = lambda **values: values[name]  # noqa: E731
    follow.__signature__ = Signature([Parameter(name, Parameter.KEYWORD_ONLY)])
    return follow

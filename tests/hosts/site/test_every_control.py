"""Every control of every page is moved, and the page must then show what the library does."""

import random
import time

import pytest
from reader import DESKTOP, LIVING, PHONE, THOROUGH, lesson_data, notices, run, wait_for_state
from twin import DESCRIBE, SAME_SHUFFLES, Twin, described

from memorylib.course.work.journal import journal

pytestmark = pytest.mark.slow

IN_SIGHT = ".output :is(button, label, .html)[data-control]:not([hidden], [hidden] *)"
HEIGHTS = "[...document.querySelectorAll('.cell')].map(cell => cell.offsetHeight)"
# The computer's pauses are for a person to follow its moves.
HURRY = """const wait = setTimeout;
window.setTimeout = (act, time) => wait(act, `${act}`.includes('"ring"') ? 0 : time)"""
CARDS_TURNED = 2


@pytest.fixture(autouse=True)
def this_python_is_put_back(page_python, monkeypatch):
    monkeypatch.setattr(random.Random, "seed", random.Random.seed)


def agree(cell, twin, place, after):
    expected, deadline = list(map(described, twin.controls(place))), time.monotonic() + 60
    while (seen := cell.evaluate(DESCRIBE)) != expected and time.monotonic() < deadline:
        time.sleep(0.03)
    assert seen == expected, f"cell {place}, after {after}"


def move(element, control, touch):
    """Operate a control as a reader does, and tell its twin the same."""
    press, field = "tap" if touch else "click", element.locator("input, select, textarea")
    match control.kind:
        case "button":
            getattr(element, press)()
            control.handle_input()
        case "checkbox":
            getattr(field, press)()
            control.handle_input(not control.value)
        case "menu":
            options = control.state["options"]
            option = options[(options.index(control.value) + 1) % len(options)]
            field.select_option(option)
            control.handle_input(option)
        case "slider":
            if touch:
                box = field.bounding_box()
                field.tap(position={"x": box["width"] / 4, "y": box["height"] / 2})
            else:
                field.press("ArrowLeft" if control.value == control.state["high"] else "ArrowRight")
            if (value := int(field.input_value())) != control.value:
                control.handle_input(value)
            assert element.locator("b").text_content() == str(value)
        case _:
            field.fill("3")
            field.press("Enter")
            control.handle_input("3")
            if control.entered:
                control.entered()
            if control.state.get("lines", 1) > 1:  # where Enter also starts a line
                control.handle_input("3\n")


def move_all(cell, twin, place, touch):
    """Move each control once, also those that only appear when another has been moved."""
    moved, cards = [], 0
    while True:
        now = twin.controls(place)
        left = [c for c in now if c.kind != "html" and c.state["enabled"] and c not in moved]
        left = [c for c in left if "ml-card" not in c.state["look"] or cards < CARDS_TURNED]
        # What a button has unfolded comes before the next button, which may fold it away.
        if not (control := min(left, key=lambda c: c.kind == "button", default=None)):
            return len(moved)
        label = control.state["label"]
        number = cell.locator(IN_SIGHT).nth(now.index(control)).get_attribute("data-control")
        move(cell.locator(f'[data-control="{number}"]'), control, touch)
        moved.append(control)
        cards += "ml-card" in control.state["look"]
        agree(cell, twin, place, label)


@pytest.mark.parametrize(
    ("name", "screen"),
    [
        pytest.param(name, screen, id=f"{name}-{kind}")
        for number, name in enumerate(LIVING)
        for turn, (kind, screen) in enumerate({"desktop": DESKTOP, "phone": PHONE}.items())
        if THOROUGH or number % 2 == turn
    ],
)
def test_a_page_wakes_without_a_jump_and_every_control_agrees_with_the_library(
    new_reader, host, name, screen
):
    page, touch = new_reader(**screen), screen is PHONE
    page.add_init_script(HURRY)
    host.python_flows.clear()
    page.goto(name)
    page.evaluate("document.fonts.ready.then(() => null)")
    before = page.evaluate(HEIGHTS)
    host.python_flows.set()
    assert wait_for_state(page).evaluate(HEIGHTS) == pytest.approx(before, abs=1)
    page.locator("html[data-offline]").wait_for()
    host.down = True  # whatever the controls need must be here already

    lesson = lesson_data(page)
    twin = Twin(lesson["cells"], lesson["widths"]["narrow" if touch else "wide"])
    if lesson["file"]:
        journal().note("lessons", lesson["file"])
        run(page.locator(".own"), SAME_SHUFFLES)
    exec(SAME_SHUFFLES, {})
    places = page.locator("[data-panel]").evaluate_all("all => all.map(x => +x.dataset.cell)")
    for place in places:
        twin.run(place)
    for place in places:
        cell = page.locator(f'[data-cell="{place}"]')
        if cell.locator(".code").count():
            run(cell, None if lesson["file"] else SAME_SHUFFLES + lesson["cells"][place][0])
        agree(cell, twin, place, "waking")
        assert move_all(cell, twin, place, touch) > 0 or "progress" in lesson["cells"][place][0]
    assert notices(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]

"""A teacher's own lessons, for one small site that several test files share."""

import base64
from io import BytesIO

from nbformat import v4
from PIL import Image

TEXT, CODE = v4.new_markdown_cell, v4.new_code_cell
SLIDES = [
    (TEXT, "# Our lesson\n\nWelcome.", "slide"),
    (CODE, "from memorylib import show", "skip"),
    (TEXT, "One more thing.", "fragment"),
    (CODE, "bet = show.guess('Who wins?', ['first', 'second'])\nbet", "slide"),
    (CODE, "bet.reveal({'second': 'Well seen.'}, answer='The secret.')", "slide", "after-guess"),
    (CODE, "show.explore(lambda n: f'Twice is {2 * n}', n=show.Slider('pairs', 1, 30))", "slide"),
    (CODE, "show.board(n=3)", "slide"),
    (TEXT, "\n\n".join(f"Line {line}." for line in range(25)), "slide"),
    (TEXT, "The end.", "slide"),
]


def edited_lesson():
    """As a teacher might have changed the first release's, and saved it from JupyterLab."""
    Image.new("RGB", (200, 100), "teal").save(picture := BytesIO(), "png")
    plot = v4.new_output(
        "display_data", {"image/png": base64.b64encode(picture.getvalue()).decode()}
    )
    widget = {
        "application/vnd.jupyter.widget-view+json": {"model_id": "gone"},
        "text/plain": "VBox",
    }
    setup = "%matplotlib inline\nimport matplotlib.pyplot as plt, memorylib as ml\n"
    setup += "from memorylib import show"
    slider = 'show.explore(lambda n: ml.value(n) * stake, height=60, n=show.Slider("pairs", 1, 9))'
    return v4.new_notebook(
        cells=[
            v4.new_markdown_cell("# Our own lesson\n\nWe play for $3 \\times V$ sweets."),
            v4.new_code_cell(setup),
            v4.new_code_cell("stake = 3"),
            v4.new_code_cell("plt.plot([1, 2])", outputs=[plot]),
            v4.new_code_cell(slider, outputs=[v4.new_output("display_data", widget)]),
            v4.new_code_cell('show.check("first-turn-match")'),
            v4.new_markdown_cell("<details><summary>Solution</summary>\n\nA fifth.\n\n</details>"),
            *(v4.new_code_cell("# Your code here") for _ in range(2)),
        ]
    )


def lesson_with_slides():
    return v4.new_notebook(
        cells=[
            new(source, metadata={"slideshow": {"slide_type": slide}, "tags": tags})
            for new, source, slide, *tags in SLIDES
        ]
    )


TEACHERS_LESSONS = {
    "01-play.ipynb": edited_lesson,
    "02-été #2.ipynb": edited_lesson,
    "03-slides.ipynb": lesson_with_slides,
}

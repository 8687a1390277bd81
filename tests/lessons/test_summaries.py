"""Each figure in a summary stands in the sentence that it belongs to."""

import re

import prose
import pytest
from figures import survivor, worth

import memorylib as ml
from memorylib.common.notation import fraction, percent
from tools.lessons import LESSONS, read

SENTENCES = {
    "02": [
        f"the 2-move is worth {fraction(worth(3, 1, 2, new=True))} "
        f"and the 1-move {fraction(worth(3, 1, 1, new=True))}."
    ],
    "05": [f"For 8 tiles, best play gives {percent(survivor(4)[0])}."],
    "08": [f"about {float(ml.solitaire(100).mean) / 100:.1f} turns a pair"],
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_summary_has_no_figure_but_in_these_sentences(lesson):
    summary = re.search(r"(?s)## Summary(.*?)\n## ", prose.text_of(read(lesson)))[1]
    for sentence in SENTENCES.get(lesson.name.partition("-")[0], ()):
        assert sentence in summary
        summary = summary.replace(sentence, "")
    assert prose.FIGURE.findall(summary) == []

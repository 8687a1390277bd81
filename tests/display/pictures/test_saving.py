"""Pictures and derivations, taken away into a reader's own work."""

import io
import re
import subprocess
from xml.etree import ElementTree

import matplotlib
import pytest
import sympy
from matplotlib import pyplot
from matplotlib.figure import Figure
from PIL import Image
from pypdf import PdfReader

import memorylib as ml
from memorylib import show

# {name: (the picture, some words in it)}
PICTURES = {
    "cards": (lambda: show.cards({"$5 <or> $6": "aB??"}), "$5 <or> $6"),
    "tree": (lambda: show.tree(ml.explain(3, 1)), "Chance"),
    "solitaire_tree": (lambda: show.solitaire_tree(2), "Turns"),
    "markov_chain": (lambda: show.markov_chain(4), "1st wins"),
    "move_map": (lambda: show.move_map(4, mark=(3, 1), boundary=True), "k = 2(n + 1)/3"),
    "chance_map": (lambda: show.chance_map({(2, 0): 0.25}, x="n", y="k"), "25%"),
    "chart": (lambda: ml.solitaire(3).turns.chart(), "turns"),
}


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.slow
def test_every_picture_saves_in_three_formats_that_need_no_theme(name, tmp_path):
    draw, words = PICTURES[name]
    picture = draw()
    svg = picture.save(tmp_path / "é.svg").read_bytes()
    assert words in ElementTree.fromstring(svg).itertext()
    assert not re.search(rb"var\(|currentColor|rgba", svg)
    with matplotlib.style.context("dark_background"):
        png = picture.save(str(tmp_path / "é.PNG"))
    with Image.open(png) as image:
        assert image.width == pytest.approx(3 * picture.width, abs=1)
        assert image.getpixel((0, 0)) == (255,) * 4 and image.convert("L").getextrema()[0] < 100
    (page,) = PdfReader(picture.save(tmp_path / "é.pdf")).pages
    assert words.replace(" ", "") in page.extract_text().replace(" ", "")


def test_a_format_that_is_not_offered_is_refused_and_the_file_is_untouched(tmp_path):
    (mine := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(ValueError, match=r"\.svg, \.png or \.pdf"):
        show.cards("AB").save(mine)
    assert mine.read_text() == "mine"


def test_a_picture_keeps_its_proportions_on_axes_of_any_size():
    picture, figure = show.tree(ml.explain(3, 1)), Figure(figsize=(9, 6))
    left, right = figure.subplots(1, 2)
    assert picture.plot(left) is left and not right.texts
    shares = []
    for inches in (9, 18):
        figure.set_size_inches(inches, 6)
        figure.savefig(io.BytesIO(), format="png")
        shares.append(left.texts[0].get_window_extent().width / left.get_window_extent().width)
    assert 0.3 < shares[0] < 0.7 and shares[1] == pytest.approx(shares[0], rel=0.1)
    with pytest.raises(TypeError, match="one matplotlib Axes"):
        picture.plot(figure)


def test_a_plot_makes_its_own_figure_and_a_described_one_is_shown_only_once():
    axes = show.cards("AB").plot()
    assert axes.figure is pyplot.gcf()
    shown = show.described('Cards "A" and "B".')
    assert 'alt="Cards &quot;A&quot;' in shown._repr_html_() and not pyplot.get_fignums()
    with pytest.raises(TypeError, match="draw one first"):
        show.described("Nothing.")


def derivations():
    n, k = sympy.symbols("n k")
    for move in ml.Move:
        yield ml.explain(n, k, move)
        yield ml.explain(4, 3, move)
        yield ml.explain(5, 4, move, rules=ml.Rules(goal="win"), score=(0, 1), passed=True)
    yield ml.explain(*sympy.symbols("all_the_pairs κ"), move=2)
    yield ml.explain(n, 1, move=2)
    yield ml.explain(60, 10, move=2)
    yield ml.explain(4, 2, rules=ml.Rules(memory=2))
    yield ml.explain(3, 1, move=2, unknown={(2, 0): "λ", (2, 1): "X_a_b", (3, 3): "Α"})
    yield ml.pretty(ml.value(10, rules=ml.SURVIVOR), chance=True)


def test_latex_is_plain_ascii_with_no_delimiters_and_keeps_the_fractions():
    for steps in derivations():
        assert sympy.latex(steps).isascii() and "$$" not in sympy.latex(steps)[:2]
    assert r"\frac{2}{4}" in sympy.latex(ml.explain(3, 1, move=2))
    assert r"\frac{k}{2n - k}" in sympy.latex(next(d for d in derivations() if d.move == 1))


def test_latex_compiles_with_no_package_and_fits_the_page(tmp_path, program):
    program("pdflatex", "texlive-latex-base")
    pages = "\n\\newpage\n".join(rf"\[{sympy.latex(steps)}\]" for steps in derivations())
    document = rf"\documentclass{{article}}\begin{{document}}{pages}\end{{document}}"
    (tmp_path / "steps.tex").write_text(document, encoding="ascii")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "steps.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "Overfull" not in done.stdout, done.stdout
    assert "The 2-move is worth" in PdfReader(tmp_path / "steps.pdf").pages[7].extract_text()

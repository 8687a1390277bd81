"""On a page, a cell's result is that of a fresh run of the code that is on the page."""

import io
import random
from contextlib import redirect_stdout

import pytest
from bs4 import BeautifulSoup

from memorylib.hosts.site.kernel.outputs import MOST_CHARACTERS, Result
from memorylib.hosts.site.kernel.runner import CellRunner
from memorylib.hosts.site.kernel.session import Session

pytestmark = pytest.mark.usefixtures("page_python")

FIRST = """\
import random
from functools import cache
x, y, a, b = 0, 0, [0] * 9, [1]
f = g = abs
numbers = iter(range(99))
random.seed(0)"""
# {n} becomes a digit, and {here} the cell's place.
LINES = [
    *("x = {n}", "y = x + {n}", "x += 1", "x = f({here})", "if {n} > 5: y = {n}", "pass", "del y"),
    *("a = [{n}] * 9", "b = a", "b.append({n})", "a[0] += {n}", "x = a.pop()", "a += [{n}]"),
    *("def f(n): return n + x", "def f(n): return g(n) + {n}", "def g(n): return n * y + {n}"),
    *("@cache\ndef f(n): return g(n) + x", "def g(n):\n    return n + len(a)"),
    *("random.seed({n})", "random.shuffle(a)", "y = next(numbers)", "numbers = (i for i in b * 9)"),
    *("print(x, y)", "print(b)", "print(a)", "print(f({here}))", "print(g({n}))"),
]
# A reader's code may also hide a change inside a call.
HIDDEN = [
    *("def f(n): return a.pop()", "def g(n):\n    global y\n    y += n", "x = g({n})", "x = f(1)"),
]
SLIPS = ["x = (", "def f(n)\n    return 1", "y = 1 / 0", "b.append(1); a = nothing", "return 1"]


def text(result):
    return BeautifulSoup(result.html, "html.parser").get_text()


def runner(*sources, **options):
    return CellRunner([(source, True) for source in sources], **options)


def random_cell(rng, place, lines):
    chosen = [*rng.choices(lines, k=rng.randint(1, 2)), rng.choice(LINES[-5:])]
    return "\n".join(chosen).format(n=rng.randrange(10), here=place)


def from_the_top(sources):
    """Return what the last cell prints after all the others, in plain Python; or None."""
    names = {}
    try:
        for source in sources:
            with redirect_stdout(io.StringIO()) as printed:
                exec(source, names)
    except Exception:
        return None
    return printed.getvalue()


def test_after_any_edits_resets_and_runs_a_result_is_that_of_a_fresh_run():
    compared = 0
    for seed in range(120):
        rng = random.Random(seed)
        first = FIRST if seed % 3 == 0 else FIRST.removesuffix("random.seed(0)")
        lines = [x for x in LINES if seed % 3 == 0 or "random" not in x]
        lines = rng.sample(lines, 8)  # few enough that the cells often meet
        hidden = rng.sample(HIDDEN, 2)
        lesson = [first, *(random_cell(rng, place, lines) for place in range(1, 6))]
        page = runner(*lesson)
        for _ in range(25):
            place, act = rng.randrange(1, 6), rng.random()
            if act < 0.3:
                page.sources[place] = random_cell(rng, place, [*lines, *hidden, rng.choice(SLIPS)])
            elif act < 0.45:
                page.sources[place] = lesson[place]
            else:
                result, fresh = page.run(place), runner(*lesson)
                fresh.sources = list(page.sources)
                assert result.html == fresh.run(place).html, (seed, place, page.sources)
                if (printed := from_the_top(page.sources[: place + 1])) is not None:
                    assert text(result) == printed, (seed, place, page.sources)
                    compared += 1
    assert compared > 1000


@pytest.mark.parametrize(
    ("earlier", "needs"),
    [
        ("x = 1", [0]),
        ("from m import y as x", [0]),
        ("from m import *", [0]),
        ("def x(): pass", [0]),
        ("for x in y: print(x)", [0]),
        ("alias[0] = 1", [0]),
        ("x.size += 1", [0]),
        ("x.flip(3)", [0]),
        ("print(alias.pop())", [0]),
        ("random.seed(1);\n1", [0]),
        ("def f():\n global x\n x = 1", [0]),
        ("def x(:", [0]),
        ("def f():\n x = 1\n x.append(1)", []),
        ("show.table(x)\nprint(x)", []),
        ("def f(x)\n  x = 1", []),
    ],
)
def test_a_cell_needs_only_the_cells_that_may_change_what_it_uses(earlier, needs):
    assert runner(earlier, "show.cards(x)").needs(1) == needs


@pytest.mark.parametrize(
    ("first", "second", "last"),
    [
        ("deck = [1, 2]\ndef deal(): return deck.pop()", "x = deal()", "print(deck)"),
        ("a = [1, 2]\ntake = lambda cards: cards.pop()", "x = take(a)", "print(a)"),
        ("calls = 0\ndef f():\n global calls\n calls += 1", "x = f()", "print(calls)"),
        ("import random\nrng = random.Random(1)", "x = rng.random()", "print(rng.random())"),
        ("import random\nrandom.seed(1)", "x = random.random()", "print(random.random())"),
    ],
)
def test_a_change_that_is_hidden_in_a_call_is_not_missed(first, second, last):
    cells = runner("pass", second, last)
    cells.sources[0] = first
    assert text(cells.run(2)) == from_the_top([first, second, last])


def test_a_broken_edit_that_reaches_no_object_holds_up_no_other_cell():
    cells = runner("from math import sqrt\nn = 4\ndef f(): return sqrt(n)", "f()", "print(f())")
    cells.sources[1] = "f() / 0"
    assert text(cells.run(2)) == "2.0\n"


def test_a_hint_needs_none_of_the_readers_code():
    assert runner("import show", "seed(1);\n1", "show.check('a')").needs(2) == [0]


def test_a_cell_that_is_up_to_date_is_not_run_again():
    cells, ran = runner("a = [1]", "b = a * 2", "c = 1 / 0", "len(b)"), []
    for edit, again in ("len(b)", [0, 1]), ("sum(b)", []), ("b.pop()", []), ("len(b)", [1]):
        cells.sources[3] = edit
        cells.run(3, ran=lambda place, _: ran.append(place))
        assert ran == again
        ran.clear()


def test_a_cache_forgets_what_it_made_of_a_name_that_a_later_cell_sets():
    cells = runner("from functools import cache\nf = cache(lambda: x)", "x = 1", "f()")
    assert text(cells.run(2)) == "1"
    cells.sources[1] = "x = 2"
    assert text(cells.run(2)) == "2"


def test_a_run_stops_at_the_first_error_and_shows_it_in_both_cells():
    cells, ran = runner("def f():\n    return 1", "print(f())"), {}
    assert text(cells.run(1)) == "1\n"
    cells.sources[0] = "def f()\n    return 1"
    assert text(cells.run(1, ran=ran.__setitem__)) == (
        "This cell did not run, because it needs an earlier cell that has an error.\n"
        "Line 1 of an earlier cell: SyntaxError: expected ':'def f()"
    )
    assert text(ran[0]) == "Line 1: SyntaxError: expected ':'def f()"


def test_an_error_shows_the_line_where_it_arose_and_then_a_few_calls():
    chain = "".join(f"def f{i}():\n    return f{i + 1}()\n" for i in range(9))
    cells = runner("def check(f):\n    return f()", f"{chain}def f9():\n    {{}}['<b>']\ncheck(f0)")
    fault = BeautifulSoup(cells.run(1).html, "html.parser")
    assert fault.get_text().startswith("Line 20: KeyError: '<b>'{}['<b>']Called from line 18:")
    assert [link["data-go"] for link in fault("button")] == ["1 20", "1 18", "1 16", "1 21"]
    assert text(runner("def f():\n    f()\nf()").run(0)).count("Called from") == 1


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("print('<b>')\n2", "<b>\n2"),
        ("x = (", "Line 1: SyntaxError: "),
        ("raise SystemExit", "Line 1: SystemExit"),
        ("input()", "a page cannot ask for input()"),
        ("for _ in range(10**5): print('again')", "and more, which is not shown"),
        ("import sympy; sympy.Rational(1, 3)", r"\displaystyle \frac{1}{3}"),
        ("import sympy; sympy.Rational", "<class"),
        ("display(1, 2); 3;", "12"),
        ("display({'text/html': '<b>bold</b>', 'text/plain': 'x'}, raw=True)", "bold"),
    ],
)
def test_a_cell_shows_what_a_notebook_would(source, shown):
    assert shown in text(runner(source).run(0))


def test_a_loop_sends_each_line_once_and_nothing_past_the_limit():
    sent = []
    result = runner("for i in range(10**5): print(i)").run(0, Result(sent.append, sent.append))
    assert sum(map(len, sent)) < MOST_CHARACTERS + 100 and "0" + "".join(sent[1:]) == result.printed
    assert len(runner("for i in range(10**5): display(i)").run(0).things) == 200


def test_a_cell_that_runs_on_request_is_run_for_another_only_once_it_is_edited():
    cells = runner("a = 0", "a = 1", "a", on_request=[1])
    assert text(cells.run(2)) == "0"
    cells.sources[1] = "a = 2"
    assert text(cells.run(2)) == "2"


def test_an_absent_package_spoils_only_the_cells_that_use_it():
    cells = runner("import absent.plots as p, math", "x = p.bar(); p.draw();", "math.pi", "x")
    outcomes = [(bool(result.error), result.lacks) for result in map(cells.run, range(4))]
    assert outcomes == [(False, "absent"), (True, "absent"), (False, ""), (True, "absent")]


def test_a_misspelt_import_is_an_error():
    cells = runner("from fractions import Fraction", "print('Right')")
    cells.sources[1] = "from fraction import Fraction\nprint('Right')"
    assert text(cells.run(1)).startswith("Line 1: ModuleNotFoundError")


def slide(session, reply, value, place=0):
    slider = BeautifulSoup(reply["html"], "html.parser").select('[data-kind="slider"]')[place]
    session.handle_input(int(slider["data-control"]), value, cell=reply["cell"])


def test_a_panel_keeps_its_own_functions_whatever_a_later_cell_defines():
    panel = "show.explore(lambda n: f'got {f(n)}', n=show.Slider('n', 1, 9))"
    code = ["from memorylib import show\nf = abs", panel, f"f = hex\n{panel}", "f = oct"]
    session = Session((sent := []).append)
    session.open(None, [(source, True) for source in code], [])
    replies = [session.run(place, 832, code) for place in (1, 2, 3)]
    for reply, value, shown in (0, 5, "got 5"), (1, 6, "got 0x6"), (0, 7, "got 7"):
        slide(session, replies[reply], value)
        assert shown in "".join(sent)


@pytest.mark.parametrize(
    "use", ["w.Dropdown()", "w.IntSlider().observe(print)", "w.interactive(abs, x=(1, 2))"]
)
def test_what_a_page_does_not_have_of_ipywidgets_counts_as_absent(use):
    result = runner(f"import ipywidgets as w\n{use}").run(0)
    assert result.error and result.lacks == "ipywidgets"

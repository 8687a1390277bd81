"""`memorylib print`, judged by the PDFs that it writes."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import matplotlib
import numpy as np
import pytest
from figures import lesson_15
from PIL import Image
from pypdf import PdfReader

import memorylib as ml
from memorylib.cli import main
from memorylib.cli.saving import save
from memorylib.common.notation import signed
from memorylib.display.pictures.marks import Text
from memorylib.display.pictures.shapes import NAMES
from memorylib.teacher.printing.by_hand import numbers_for
from memorylib.teacher.printing.card_sheets import deck
from memorylib.teacher.printing.layout import MARGIN, measure
from memorylib.teacher.printing.sizes import MM, MOST_PAIRS, PAPERS
from memorylib.teacher.printing.strategy_card import LINES
from memorylib.teacher.printing.worksheet import derivations, verdict, worksheet

pytestmark = pytest.mark.slow  # they make PDFs

DEFAULT = "3-pairs-1-known-new-card"
SHEETS = {"table-of-values": 2, "map-of-moves": 2, "tally-sheet": 1}
# {name: pages}
DOCUMENTS = {"deck": 1, "strategy-card": 1, f"worksheet-{DEFAULT}": 2, f"answers-{DEFAULT}": 2}
DOCUMENTS |= SHEETS | {f"answers-{name}": pages for name, pages in SHEETS.items()}
POSITIONS = [
    (n, k, new_card)
    for n in range(1, MOST_PAIRS + 1)
    for k in range(n + 1)
    for new_card in (False, True)
    if k < n or not new_card
]


def text_of(path):
    """Return a PDF's text without white space, which readers of PDFs guess at."""
    return "".join("".join(page.extract_text() for page in PdfReader(path).pages).split())


def says(path, words):
    return "".join(words.split()) in text_of(path)


def texts(page):
    return [mark for mark in page.marks if isinstance(mark, Text)]


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """The folder that the bare command makes."""
    home = tmp_path_factory.mktemp("bare")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        assert main(["print"]) == 0
    return home / "printables"


def test_the_bare_command_makes_everything_on_both_papers(printed):
    expected = {f"{name}-{paper}.pdf" for name in DOCUMENTS for paper in ("a4", "letter")}
    assert {path.name for path in printed.iterdir()} == expected


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_each_has_its_pages_of_its_paper_with_no_colour(printed, name, paper, millimetres):
    pages = PdfReader(printed / f"{name}-{paper}.pdf").pages
    assert len(pages) == DOCUMENTS[name]
    for page in pages:
        size = [float(points) * 25.4 / 72 for points in page.mediabox[2:]]
        assert size == pytest.approx(millimetres, abs=0.01)
        steps = page.get_contents().operations
        colours = [numbers for numbers, step in steps if step in (b"g", b"G", b"rg", b"RG")]
        assert colours and all(len(set(colour)) == 1 for colour in colours)


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_can_be_made_alone_with_its_key(name, run, out):
    assert run(name.partition("-")[0]) == 0
    assert {path.name for path in out.iterdir()} == {f"{name}-a4.pdf", f"answers-{name}-a4.pdf"}


def test_a_readers_matplotlib_settings_change_nothing(printed, run, out):
    with matplotlib.rc_context({"savefig.bbox": "tight", "figure.facecolor": "black"}):
        run("deck")
    assert (out / "deck-a4.pdf").read_bytes() == (printed / "deck-a4.pdf").read_bytes()


def test_the_deck_has_two_each_of_eight_shapes(printed):
    assert says(printed / "deck-a4.pdf", "".join(2 * name for name in NAMES[:8]))


@pytest.mark.slow
def test_the_strategy_cards_rule_is_lesson_15s():
    for n, k, theirs in product(range(1, 40), range(40), (0, 1)):
        truths = {
            "No card is known": k == 0,
            "The number of untouched pairs is even": (n - k) % 2 == 0,
            "k is more than twice the untouched pairs, and you are not behind": (
                k > 2 * (n - k) and not theirs
            ),
            "None of these": True,
        }
        if k <= n and (n, k) != (6, 1):
            move = next(move for words, move in LINES.items() if truths[words])
            assert move == lesson_15.lesson()["rule"](n, k, behind=theirs)


@pytest.mark.parametrize(
    "words",
    [
        "With 6 pairs on the table and 1 known card, play safe",
        "With 1, 6, 7, 9, 11, 13 or 15 pairs, go first",
        "pass if 3 × k is at least 2 × (n + 1), whatever the score",
        "Zwick and M. S. Paterson",
    ],
)
def test_the_strategy_card_says(printed, words):
    assert says(printed / "strategy-card-letter.pdf", words)


def test_the_key_has_the_working_and_the_worksheet_does_not(printed):
    for words in ("(2/4)(−3) + (1/4)(1 + X) + (1/4)(−1 − X)", "The 1-move is best", "−1/3"):
        assert says(printed / f"answers-{DEFAULT}-a4.pdf", words)
        assert not says(printed / f"worksheet-{DEFAULT}-a4.pdf", words)


@pytest.mark.parametrize(("n", "k", "new_card"), [p for p in POSITIONS if p != (3, 1, True)])
def test_the_sheets_instructions_and_numbers_give_the_keys_answers(n, k, new_card):
    moves = derivations(n, k, None, new_card)
    sheet, key = (
        "".join(
            mark.text for page in worksheet(PAPERS["a4"], moves, key=key) for mark in texts(page)
        )
        for key in (False, True)
    )

    numbers, found = numbers_for(moves), {}

    def printed(number):  # a fraction is its top, its bottom, then its sign
        text = signed(numbers.written(number))
        assert "/" not in text or number.q <= 50
        return text[1:].replace("/", "") + text[0] if "/" in text else text

    assert (n, k) not in numbers.given  # which would be the answer itself
    exact = ml.move_values(n, k, after_new_card=new_card)
    for move in sorted(exact, reverse=True):
        total = 0
        for case in ml.explain(n, k, move, after_new_card=new_card).cases if move else ():
            given = 0
            if after := case.after:
                given = numbers.given[after.n, after.k]
                assert f"({after.n}, {after.k}){printed(given)}" in sheet
            taken = case.branch.points[0] - case.branch.points[1]
            total += case.chance * (taken - given if case.branch.seats % 2 else taken + given)
        found[move] = total if move else -max(0, *found.values())
        error = 10**-numbers.places if numbers.places else 0
        assert abs(found[move] - exact[move]) <= error
        assert (
            abs(numbers.move_value(move) - found[move]) <= error
            and printed(numbers.move_value(move)) in key
        )
    best = [
        move for move in exact if numbers.move_value(move) == max(map(numbers.move_value, exact))
    ]
    assert best == [move for move in exact if exact[move] == max(exact.values())]


def test_a_pass_alone_is_worked_from_the_other_moves():
    numbers = numbers_for(derivations(4, 2, 0, False))
    assert [steps.move for steps in numbers.moves] == [1, 2, 0]
    assert numbers.working(numbers.moves[-1]).endswith("worth 4/15, so your opponent plays it.")


@pytest.mark.parametrize("paper", PAPERS)
def test_every_key_fits_two_pages_with_whole_fractions(paper):
    width, height = PAPERS[paper]
    for position in POSITIONS:
        pages = worksheet(PAPERS[paper], derivations(*position[:2], None, position[2]), key=True)
        assert len(pages) <= 2
        for page in pages:
            for mark in texts(page):
                wide = measure(mark.text, mark.size, mark.bold) if mark.anchor == "start" else 0
                assert mark.x + wide < width - 36 and mark.y < height - MARGIN
            assert not any("…" in mark.text for mark in texts(page))


def test_a_tie_and_a_pass_are_answered_as_such():
    assert verdict(derivations(4, 3, None, False)).startswith("The pass and the 2-move tie")
    assert verdict(derivations(5, 4, None, False)).startswith("The pass is best")
    assert verdict(derivations(4, 2, 0, False)).startswith("Your opponent. It is worth −4/15")


def test_a_chosen_position_starts_before_the_first_card(run, out):
    assert run("worksheet", "--pairs", 3, "--known", 1, "--move", 2) == 0
    assert says(out / "answers-3-pairs-1-known-2-move-a4.pdf", "worth −17/15")
    assert len(list(out.iterdir())) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--pairs 9", "--pairs must be from 1 to 8"),
        ("--pairs three", "--pairs"),
        ("--pairs 3 --known 4", "--known must be from 0 to 3"),
        ("--pairs 3 --known 3 --after-new-card", "no new card can show"),
        ("--move 0", "too late once a new card shows"),
        ("--known 0 --move 1", "needs 1 known card"),
        ("deck --known 0", "--known is only for the worksheet"),
        ("table --pairs 4", "--pairs is only for the worksheet"),
        ("strategy --backs", "--backs is only for the deck"),
        ("--paper a3", "--paper"),
        ("--photos nowhere", "nowhere does not exist"),
        ("--photos file", "file is a file, not a folder"),
        ("--photos album", "no photo that can be used in album"),
        ("--out file", "file is a file"),
        ("deck --out file/inside", "file is a file, not a folder"),
    ],
)
def test_bad_input_gets_one_line_and_no_files(words, cause, run, album, out, capsys, monkeypatch):
    monkeypatch.chdir(album.parent)
    Path("file").touch()
    assert run(*words.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and not out.exists()


def test_running_it_again_makes_no_copies(printed):
    before = set(printed.iterdir())
    command = [sys.executable, "-m", "memorylib", "print", "--paper", "a4", "--out", printed]
    subprocess.run(command, check=True, env=dict(os.environ, PYTHONIOENCODING="ascii"))
    assert set(printed.iterdir()) == before


def test_a_full_disk_leaves_no_half_file(tmp_path, monkeypatch):
    def half(path, content):
        path.write_text("%PDF")
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half)
    with pytest.raises(OSError):
        save(tmp_path / "deck.pdf", b"%PDF and the rest")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("paper", PAPERS)
def test_every_card_has_the_same_back_whichever_edge_the_sheet_is_turned_on(paper):
    width, height = PAPERS[paper]
    front, back = deck(PAPERS[paper], backs=True)
    (ground, pattern), cuts = back.marks, front.marks[0].contours
    xs = [start[0] for start, end in cuts if start[0] == end[0]]
    ys = [start[1] for start, end in cuts if start[1] == end[1]]
    points = np.concatenate(pattern.contours)
    backs = set()
    for across, down in (([width - x for x in xs], ys), (xs, [height - y for y in ys])):
        across, down = sorted(across), sorted(down)
        assert ground.x + 3 * MM < across[0] and across[-1] < ground.x + ground.width - 3 * MM
        assert ground.y + 3 * MM < down[0] and down[-1] < ground.y + ground.height - 3 * MM
        for corner in product(across[:-1], down[:-1]):
            seen = np.round((points - corner) / MM, 3)
            backs.add(frozenset((x, y) for x, y in seen.tolist() if 0 <= x <= 45 and 0 <= y <= 60))
    (only,) = backs
    assert only and only == {(45 - x, 60 - y) for x, y in only}  # also upside down


def test_backs_follow_each_sheet_in_a_file_of_their_own_name(run, out):
    assert run("deck", "--backs") == 0
    front, back = PdfReader(out / "deck-with-backs-a4.pdf").pages
    assert "both sides" in front.extract_text() and not back.extract_text()
    pages = deck(PAPERS["a4"], [Image.new("RGB", (3, 4))] * 9, backs=True)
    assert [bool(page.placed) for page in pages] == [True, False, True, False]

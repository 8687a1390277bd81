"""`memorylib print`, judged by the PDFs that it writes."""

import io
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import matplotlib
import numpy as np
import pytest
from PIL import ExifTags, Image
from pypdf import PdfReader

import memorylib as ml
from memorylib.exact.published_rule import CLAUSES, EXCEPTIONS
from memorylib.notation import fraction, signed
from memorylib.pictures.marks import Text
from memorylib.pictures.shapes import NAMES
from memorylib.printing import main, photos
from memorylib.printing.layout import MARGIN, measure
from memorylib.printing.pdf import PAPERS
from memorylib.printing.photos import read_photos
from memorylib.printing.saving import save
from memorylib.printing.worksheet import MOST_PAIRS, derivations, verdict, worksheet

DEFAULT = "3-pairs-1-known-new-card"
DOCUMENTS = ("deck", "strategy-card", f"worksheet-{DEFAULT}", f"answers-{DEFAULT}")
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


def noise(seed, size=(60, 80)):
    pixels = np.random.default_rng(seed).integers(0, 256, (4, 3, 3), dtype=np.uint8)
    return Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC)


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 12


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """The folder that the bare command makes."""
    home = tmp_path_factory.mktemp("bare")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        assert main([]) == 0
    return home / "printables"


@pytest.fixture
def album(tmp_path):
    (tmp_path / "album").mkdir()
    return tmp_path / "album"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(out):
    return lambda *words: main(["--paper", "a4", "--out", str(out), *map(str, words)])


def test_the_bare_command_makes_everything_on_both_papers(printed):
    expected = {f"{name}-{paper}.pdf" for name in DOCUMENTS for paper in ("a4", "letter")}
    assert {path.name for path in printed.iterdir()} == expected


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_each_is_one_page_of_its_paper_with_no_colour(printed, name, paper, millimetres):
    (page,) = PdfReader(printed / f"{name}-{paper}.pdf").pages
    size = [float(points) * 25.4 / 72 for points in page.mediabox[2:]]
    assert size == pytest.approx(millimetres, abs=0.01)
    steps = page.get_contents().operations
    colours = [numbers for numbers, step in steps if step in (b"g", b"G", b"rg", b"RG")]
    assert colours and all(len(set(colour)) == 1 for colour in colours)


def test_a_readers_matplotlib_settings_change_nothing(printed, run, out):
    with matplotlib.rc_context({"savefig.bbox": "tight", "figure.facecolor": "black"}):
        run("deck")
    assert (out / "deck-a4.pdf").read_bytes() == (printed / "deck-a4.pdf").read_bytes()


def test_the_deck_has_two_each_of_eight_shapes(printed):
    assert says(printed / "deck-a4.pdf", "".join(2 * name for name in NAMES[:8]))


def test_nine_photos_make_two_full_sheets_with_two_of_each(album, run, out, capsys):
    for seed in range(9):
        noise(seed).save(album / f"{seed}.png")
    assert run("deck", "--photos", album) == 0
    pages = PdfReader(out / "photo-deck-a4.pdf").pages
    assert len(pages) == 2
    drawn = Counter(
        page["/Resources"]["/XObject"][names[0]].get_data()
        for page in pages
        for names, step in page.get_contents().operations
        if step == b"Do" and names[0].startswith("/I")
    )
    assert list(drawn.values()) == [2] * 9
    assert says(out / "photo-deck-a4.pdf", "".join(2 * name for name in NAMES[:7]))
    assert "9 photos, and 7 built-in shapes" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["phone.JPG", "phone.png", "phone.webp"])
def test_a_photo_stored_on_its_side_comes_out_upright(album, name):
    stored = Image.new("RGB", (80, 60), "blue")
    stored.paste("red", (0, 0, 40, 60))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # the left edge is the top
    stored.save(album / name, exif=exif)
    (photo,), _ = read_photos(album)
    assert photo.size == (60, 80)
    assert near(photo.getpixel((30, 5)), (255, 0, 0)) and near(
        photo.getpixel((30, 75)), (0, 0, 255)
    )


@pytest.mark.parametrize(
    ("name", "image", "colour"),
    [
        ("cmyk.jpg", Image.new("CMYK", (9, 9), (0, 255, 255, 0)), (255, 0, 0)),
        ("deep.png", Image.fromarray(np.full((9, 9), 2**15, np.uint16)), (128, 128, 128)),
        ("clear.png", Image.new("RGBA", (9, 9), (0, 0, 0, 0)), (255, 255, 255)),
        ("clear.gif", Image.new("RGBA", (9, 9), (0, 0, 0, 0)), (255, 255, 255)),
        ("grey.JPEG", Image.new("L", (9, 9), 70), (70, 70, 70)),
    ],
)
def test_every_kind_of_pixel_keeps_its_look(album, name, image, colour):
    image.save(album / name)
    (photo,), _ = read_photos(album)
    assert near(photo.getpixel((4, 4)), colour)


def test_a_huge_jpeg_is_unpacked_small_and_a_huge_png_is_named(album, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10**6)
    monkeypatch.setattr(photos, "MOST_PIXELS", 5 * 10**6)
    for name in ("huge.jpg", "huge.png"):
        Image.new("L", (3000, 4000)).save(album / name)
    (photo,), left_out = read_photos(album)
    assert photo.width == photos.PIXELS[0]
    assert "too large" in left_out["huge.png"]
    assert Image.MAX_IMAGE_PIXELS == 10**6


def test_each_file_left_out_is_named_and_system_files_are_not(album, run, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    Image.init()
    monkeypatch.setattr(Image, "ID", [name for name in Image.ID if name != "HEIF"])
    monkeypatch.delitem(Image.OPEN, "HEIF", raising=False)
    noise(0, (600, 800)).save(album / "cat.jpg")
    noise(0, (300, 400)).save(album / "cat (1).png")
    (album / "half.jpg").write_bytes((album / "cat.jpg").read_bytes()[:3000])
    (album / "holiday").mkdir()
    for name in ("notes.txt", "IMG_1.HEIC", ".DS_Store", "._cat.jpg", "Thumbs.db"):
        (album / name).write_text("not a picture")
    assert run("deck", "--photos", album) == 0
    reasons = dict(line.split(": ", 1) for line in capsys.readouterr().err.splitlines())
    expected = {
        "cat (1).png": "the same as cat.jpg",
        "half.jpg": "damaged",
        "holiday": "a folder",
        "IMG_1.HEIC": "pip install pillow-heif",
        "notes.txt": "not a picture",
    }
    assert len(reasons) == len(expected)
    for name, reason in expected.items():
        assert reason in reasons[f"Left out {name}"]


def test_a_whole_camera_roll_is_refused(album, monkeypatch):
    monkeypatch.setattr(photos, "MOST_PHOTOS", 2)
    for seed in range(3):
        noise(seed).save(album / f"{seed}.png")
    with pytest.raises(ValueError, match="more than 2 photos"):
        read_photos(album)


def test_any_file_name_survives_an_ascii_console(album, run, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stderr", console)
    (album / "猫.jpg").touch()
    assert run("deck", "--photos", album) == 1
    assert rb"Left out \u732b.jpg" in console.buffer.getvalue()


def test_the_printed_rule_is_the_rule_of_thumb_far_beyond_the_map():
    special = EXCEPTIONS
    for n in range(1, 80):
        for k in range(n + 1):
            by_lines = next(move for _, holds, move in CLAUSES if holds(n, k))
            assert special.get((n, k), by_lines) == ml.rule_of_thumb(n, k)


@pytest.mark.parametrize(
    "words",
    [
        "With 6 pairs and 1 known, play the 1-move",
        "With 1, 6, 7, 9, 11, 13 or 15 pairs, go first",
        "At (5, 4), trailing 0–1, a pass wins with chance 0 and the 2-move with chance 2/5",
        "Zwick and M. S. Paterson",
    ],
)
def test_the_strategy_card_says(printed, words):
    assert says(printed / "strategy-card-letter.pdf", words)


def test_the_key_has_the_working_and_the_worksheet_does_not(printed):
    for words in ("(2/4)(−3) + (1/4)(1 + 2/3) + (1/4)(−1 − 2/3)", "The 1-move is best", "−1/3"):
        assert says(printed / f"answers-{DEFAULT}-a4.pdf", words)
        assert not says(printed / f"worksheet-{DEFAULT}-a4.pdf", words)


@pytest.mark.parametrize(("n", "k", "new_card"), POSITIONS)
def test_the_sheets_instructions_and_numbers_give_the_keys_answers(n, k, new_card):
    moves = derivations(n, k, None, new_card)
    sheet, key = (
        "".join(
            mark.text for page in worksheet(PAPERS["a4"], moves, key=key) for mark in texts(page)
        )
        for key in (False, True)
    )

    def stacked(number):  # the top, the bottom, then the sign
        text = signed(fraction(number))
        return text[1:].replace("/", "") + text[0] if "/" in text else text

    for move, worth in ml.move_values(n, k, after_new_card=new_card).items():
        total = 0
        for case in ml.explain(n, k, move, after_new_card=new_card).cases:
            given = 0
            if after := case.after:
                given = ml.value(after.n, after.k)
                assert f"({after.n}, {after.k}){stacked(given)}" in sheet
            taken = case.branch.points[0] - case.branch.points[1]
            total += case.chance * (taken - given if case.branch.seats % 2 else taken + given)
            assert case.working in key.replace("\u00a0", " ")
        assert total == worth and stacked(worth) in key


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
            assert not any("…" in mark.text for tree in page.placed for mark in texts(tree.what))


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
        ("--paper a3", "--paper"),
        ("--photos nowhere", "nowhere does not exist"),
        ("--photos file", "file is a file, not a folder"),
        ("--photos album", "no photo that can be used in album"),
        ("--out file", "file is a file"),
        ("deck --out file/inside", "inside"),
    ],
)
def test_bad_input_gets_one_line_and_no_files(words, cause, run, album, out, capsys, monkeypatch):
    monkeypatch.chdir(album.parent)
    Path("file").touch()
    assert run(*words.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and not out.exists()


def test_an_earlier_deck_is_kept_and_the_new_name_is_told(album, run, out, capsys):
    noise(0).save(album / "a.png")
    run("deck", "--photos", album)
    earlier = (out / "photo-deck-a4.pdf").read_bytes()
    noise(1).save(album / "a.png")
    run("deck", "--photos", album)
    assert (out / "photo-deck-a4.pdf").read_bytes() == earlier
    assert (out / "photo-deck-a4-2.pdf").read_bytes() != earlier
    assert "photo-deck-a4-2.pdf (a different photo-deck-a4.pdf" in capsys.readouterr().out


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

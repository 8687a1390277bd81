"""A deck from a folder of photos, such as people have."""

import io
import struct
import sys
from collections import Counter

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw
from pypdf import PdfReader

from memorylib import cli
from memorylib.common import progress
from memorylib.display.pictures.shapes import NAMES
from memorylib.teacher.printing import photos
from memorylib.teacher.printing.album import read_album

pytestmark = pytest.mark.slow  # they make PDFs


def said(capsys):
    """Return the lines on stderr, without the progress bar that a busy machine brings."""
    lines = [line.split("\r")[-1] for line in capsys.readouterr().err.split("\n")]
    return [line for line in lines if line.strip()]


def noise(seed, size=(60, 80)):
    pixels = np.random.default_rng(seed).integers(0, 256, (4, 3, 3), dtype=np.uint8)
    return Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC)


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 12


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
        if step == b"Do"
    )
    assert list(drawn.values()) == [2] * 9
    assert "".join(2 * name for name in NAMES[:7]) in "".join(pages[1].extract_text().split())
    assert "9 photos, and 7 built-in shapes" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["phone.JPG", "phone.png", "phone.webp"])
def test_a_photo_stored_on_its_side_comes_out_upright(album, name):
    stored = Image.new("RGB", (80, 60), "blue")
    stored.paste("red", (0, 0, 40, 60))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # the left edge is the top
    stored.save(album / name, exif=exif)
    (photo,) = read_album(album).photos.values()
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
    (photo,) = read_album(album).photos.values()
    assert near(photo.getpixel((4, 4)), colour)


def test_a_huge_jpeg_is_unpacked_small_and_a_huge_png_is_named(album, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10**6)
    monkeypatch.setattr(photos, "MOST_PIXELS", 5 * 10**6)
    for name in ("huge.jpg", "huge.png"):
        Image.new("L", (3000, 4000)).save(album / name)
    found = read_album(album)
    (photo,), left_out = found.photos.values(), found.left_out
    assert photo.width == photos.PIXELS[0]
    assert "too large" in left_out["huge.png"]
    assert Image.MAX_IMAGE_PIXELS == 10**6


def test_each_file_left_out_is_named_and_system_files_are_not(album, run, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    Image.init()
    monkeypatch.setattr(Image, "ID", [name for name in Image.ID if name != "HEIF"])
    monkeypatch.delitem(Image.OPEN, "HEIF", raising=False)
    noise(0, (600, 800)).save(album / "cat.jpg")
    for copy in ("cat (1).jpg", ".secret.jpg"):
        (album / copy).write_bytes((album / "cat.jpg").read_bytes())
    (album / "half.jpg").write_bytes((album / "cat.jpg").read_bytes()[:3000])
    (album / "holiday").mkdir()
    for name in ("notes.txt", "IMG_1.HEIC", ".DS_Store", "._cat.jpg", "Thumbs.db"):
        (album / name).write_text("not a picture")
    assert run("deck", "--photos", album) == 0
    reasons = dict(line.split(": ", 1) for line in said(capsys))
    expected = {
        "cat (1).jpg": "an exact copy of cat.jpg",
        ".secret.jpg": "hidden",
        "half.jpg": "damaged",
        "holiday": "a folder",
        "IMG_1.HEIC": "pip install pillow-heif",
        "notes.txt": "not a picture",
    }
    assert len(reasons) == len(expected)
    for name, reason in expected.items():
        assert reason in reasons[f"Left out {name}"]


def test_a_whole_camera_roll_is_refused_before_any_of_it_is_read(album):
    for number in range(121):
        (album / f"{number}.JPG").touch()
    with pytest.raises(ValueError, match="more than 120 photos"):
        read_album(album)


def test_the_limit_holds_for_photos_with_no_suffix(album):
    for number in range(121):
        Image.new("L", (2, 2), number).save(album / str(number), "PNG")
    with pytest.raises(ValueError, match="more than 120 photos"):
        read_album(album)


def test_any_file_name_survives_an_ascii_console(album, run, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", console)
    assert run("deck", "--out", album / "猫") == 0
    assert rb"\u732b" in console.buffer.getvalue()


def test_an_earlier_deck_is_kept_and_the_new_name_is_told(album, run, out, capsys):
    noise(0).save(album / "a.png")
    run("deck", "--photos", album)
    earlier = (out / "photo-deck-a4.pdf").read_bytes()
    noise(1).save(album / "a.png")
    run("deck", "--photos", album)
    assert (out / "photo-deck-a4.pdf").read_bytes() == earlier
    assert (out / "photo-deck-a4-2.pdf").read_bytes() != earlier
    assert "photo-deck-a4-2.pdf (a different photo-deck-a4.pdf" in capsys.readouterr().out


def on_its_side(mode="RGB"):
    stored = Image.new("RGB", (80, 60), "white")
    stored.paste("black", (0, 0, 40, 30))
    return stored.convert(mode)


def is_upright(photo):
    dark = np.asarray(photo.convert("L")) < 128
    return photo.size == (60, 80) and dark[2:38, 32:].all() and not dark[42:].any()


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
@pytest.mark.parametrize("mode", ["L", "P", "RGB", "RGBA", "CMYK"])
def test_a_tiff_on_its_side_comes_out_upright(album, mode, compression):
    on_its_side(mode).save(album / "scan.tif", tiffinfo={274: 6}, compression=compression)
    assert is_upright(read_album(album).photos["scan.tif"])


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
@pytest.mark.parametrize(
    "resolution", [(2, 4, b"abc"), (2, 2, b"7"), (1, 1, b"H")], ids=["word", "digit", "byte"]
)
def test_a_photo_with_one_bad_tag_is_used_and_upright(album, name, resolution):
    tags = [(274, 3, 1, b"\6"), (282, *resolution), (296, 3, 1, b"\2")]
    exif = b"Exif\0\0II*\0\x08\0\0\0\3\0" + b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    on_its_side().save(album / name, exif=exif + bytes(4))
    assert is_upright(read_album(album).photos[name])


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_a_photo_whose_tags_are_all_rubbish_is_used_as_it_is_stored(album, name):
    on_its_side().save(album / name, exif=b"Exif\0\0rubbish rubbish")
    assert read_album(album).photos[name].size == (80, 60)


def test_a_photo_is_upright_and_in_the_middle_of_its_card_on_the_page(album, run, out):
    on_its_side().transpose(Image.Transpose.ROTATE_270).save(album / "a.png")
    run("deck", "--photos", album)
    (page,) = PdfReader(out / "photo-deck-a4.pdf").pages
    (stored,) = page.images  # once, for both cards
    places = []
    page.extract_text(
        visitor_operand_before=lambda step, names, matrix, _: (
            step == b"Do" and places.append(matrix)
        )
    )
    assert is_upright(stored.image)
    # Width, height, left and bottom in mm, on cards of 45 × 60 whose corner is at (15, 208.5).
    boxes = np.array(places)[:, [0, 3, 4, 5]] * 25.4 / 72
    assert boxes == pytest.approx(np.array([[39, 52, 18, 212.5], [39, 52, 63, 212.5]]), abs=0.01)


def test_numbers_in_names_are_in_order_of_size(album):
    names = ["2.jpg", "10.jpg", "cat.jpg", "Cat (2).jpg", "cat (10).jpg", "IMG_9.jpg", "img_10.jpg"]
    for seed, name in enumerate(names):
        noise(seed).save(album / name)
    found = read_album(album)
    assert list(found.photos) == names and not found.doubts


def test_slides_that_differ_in_a_short_text_are_all_kept(album):
    for number in range(3):
        slide = Image.new("RGB", (1280, 720), "white")
        ImageDraw.Draw(slide).text((600, 350), f"{number} + 1", "black")
        slide.save(album / f"Slide{number}.png")
    found = read_album(album)
    assert len(found.photos) == 3 and not found.left_out


def test_the_unused_pages_of_a_file_are_mentioned(album):
    noise(0).save(album / "scans.tif", save_all=True, append_images=[noise(1)])
    found = read_album(album)
    assert found.doubts == {"scans.tif": "only the first of its 2 pictures is used"}
    assert found.photos["scans.tif"].tobytes() == noise(0).tobytes()


@pytest.fixture
def three_photos(album, monkeypatch):
    """With every step reported, however quick."""
    monkeypatch.setattr(progress, "DELAY_SECONDS", 0)
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0)
    for seed in range(3):
        noise(seed).save(album / f"{seed}.png")
    return album


def test_each_photo_and_each_page_is_a_step_of_progress(three_photos, run):
    received = []
    with progress.reported_to(lambda task, share: received.append((task, share))):
        run("deck", "--photos", three_photos)
    reading = [("Reading the photos", done / 3) for done in range(3)]
    assert received == reading + [("Making a PDF", 0)]


@pytest.mark.parametrize("steps", [1, 3])
def test_ctrl_c_stops_it_with_one_line_and_no_file(three_photos, run, out, capsys, steps):
    received = []

    def interrupt(task, share):
        received.append(task)
        if len(received) > steps:
            raise KeyboardInterrupt

    with progress.reported_to(interrupt):
        assert run("deck", "--photos", three_photos) == 130
    (line,) = said(capsys)
    assert line.startswith("Stopped.") and len(received) == steps + 1 and not out.exists()


@pytest.mark.parametrize("verb", [["homework"], ["print", "--out"]])
@pytest.mark.parametrize(
    ("folder", "cause"), [("afile/sub", "afile is a file"), ("~Downloads/x", "no home folder")]
)
def test_a_place_where_nothing_can_be_saved_is_refused_before_a_page_is_drawn(
    verb, folder, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("memorylib.teacher.printing.pdf.Canvas", pytest.fail)
    (tmp_path / "afile").touch()
    assert cli.main([*verb, folder]) == 1 and cause in capsys.readouterr().err

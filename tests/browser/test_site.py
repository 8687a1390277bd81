"""The static site: built from the real lessons, served under a sub-path, and used in Chromium."""

import json
import os
import re
import shutil
import threading
import tomllib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from packaging.requirements import Requirement
from playwright.sync_api import expect

from tools.site import downloads, lockfile
from tools.site.__main__ import main
from tools.site.article import article
from tools.site.lessons import Lesson, read_lessons
from tools.site.output import RECORD, replace_site
from tools.site.programs import ROOT, SiteError

LESSONS = sorted(path.stem for path in (ROOT / "notebooks").glob("[0-9][0-9]-*.ipynb"))
PAGES = [f"{name}.html" for name in ("index", "licences", *LESSONS)]
PATIENCE = 180_000  # milliseconds: a limit for a hang, not a measure of speed
# Chromium itself asks about any page with a text field. The request is refused like the rest.
CHROMIUMS_OWN = {"content-autofill.googleapis.com:443"}
ERRORS = '[data-mime-type$="jupyter.stderr"], [data-mime-type$="jupyter.error"]'


@pytest.fixture(scope="module")
def site(tmp_path_factory, unavailable):
    if not shutil.which("npm"):
        unavailable(downloads.NO_NPM)
    folder = tmp_path_factory.mktemp("host") / "course"
    assert main([str(folder)]) == 0
    return folder


class Host(SimpleHTTPRequestHandler):
    """A plain web host. As the browser's proxy, it also gets every outside request, and refuses it.

    A proxy sees what workers and service workers ask for, which routing in the page can miss.
    """

    def parse_request(self):
        if not super().parse_request():
            return False
        origin = f"http://127.0.0.1:{self.server.server_port}"
        if self.path.startswith(f"{origin}/"):
            self.path = self.path.removeprefix(origin)
            return True
        self.server.outside.append(self.path)
        self.send_error(403)
        return False

    def log_request(self, code="-", size="-"):
        if code == 404:
            self.server.missing.append(self.path)

    def log_message(self, *_):
        pass


@pytest.fixture
def host(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site.parent)) as server:
        server.outside, server.missing = [], []
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(browser, host, site):
    """A new reader's tab. Its test fails if it asks for anything that the site does not hold."""
    address = f"http://127.0.0.1:{host.server_port}"
    proxy = {"server": address, "bypass": "<-loopback>"}  # Chromium's way to say "no exceptions"
    with browser.new_context(base_url=f"{address}/{site.name}/", proxy=proxy) as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()
    assert set(host.outside) - CHROMIUMS_OWN == set()
    assert set(host.missing) - {"/favicon.ico"} == set()  # a guess that browsers make


def parsed(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


def run_live_copy(page, lesson, last="print('The end')"):
    """Do as the page says, with one more cell at the end; return what that cell prints.

    Run All Cells stops at an error, so the last cell speaks only if every other one has run.
    """
    page.goto(f"{lesson}.html")
    page.locator(".invitation").get_by_role("link", name="Open the live copy").click()
    page.get_by_text("Python (Pyodide) | Idle").wait_for()  # with no kernel yet, nothing would run
    page.get_by_role("button", name="Click to add a cell").click()
    page.locator(".jp-CodeCell.jp-mod-active:last-child .cm-content").fill(last)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_role("menuitem", name="Run All Cells", exact=True).click()
    said = page.locator(".jp-CodeCell", has_text=last).locator(".jp-OutputArea-output")
    errors = page.locator(ERRORS).filter(has_text=re.compile(r"\S"))
    said.or_(errors).first.wait_for(state="attached")
    assert errors.all_text_contents() == []
    expect(said).not_to_be_empty(timeout=PATIENCE)
    return said.text_content().strip()


# The finished pages


@pytest.mark.parametrize("name", PAGES)
def test_a_page_has_a_language_one_title_and_described_pictures(site, name):
    soup = parsed(site / name)
    assert soup.html["lang"] == "en"
    assert len(soup.select("h1")) == 1
    assert soup.select("img:not([alt])") == []
    assert [a["href"] for a in soup.select("header nav a")] == [f"{x}.html" for x in LESSONS]


@pytest.mark.parametrize("name", PAGES)
def test_no_link_is_dead(site, name):
    for element in parsed(site / name).select("[href], [src]"):
        address = urlsplit(element.get("href") or element["src"])
        if address.scheme == "data" or (address.scheme and element.name == "a"):
            continue
        target = site / (unquote(address.path) or name)
        assert not address.netloc and target.is_relative_to(site) and target.is_file(), address
        if address.fragment:
            assert parsed(target).find(id=unquote(address.fragment)), address
        for notebook in parse_qs(address.query).get("path", []):
            assert (site / "live" / "files" / notebook).is_file()


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_still_of_a_widget_links_to_the_live_copy(site, lesson):
    notes = (ROOT / "notebooks" / f"{lesson}.ipynb").read_text("utf-8").count("▶ Run this cell")
    links = [link["href"] for link in parsed(site / f"{lesson}.html").select(".output a.run")]
    assert links == [f"live/lab/index.html?path={lesson}.ipynb"] * notes


@pytest.mark.parametrize("name", PAGES)
def test_a_page_shows_its_mathematics_and_pictures_and_fits_a_phone(page, name):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(name)
    page.evaluate("MathJax.startup.promise.then(() => document.fonts.ready).then(() => null)")
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.locator("mjx-merror").all_text_contents() == []
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate("document.querySelectorAll('pre, code').forEach(code => code.remove())")
    prose = "".join(page.locator(".prose, .lessons").all_text_contents())
    assert not re.search(r"\$\S[^$]*\S\$|\\[a-z]+\{|\*\*", prose), "TeX or Markdown is showing"


def test_the_pages_have_typeset_mathematics_and_pictures_to_show(page):
    page.goto("03-three-moves.html")
    expect(page.locator("mjx-container:visible").first).to_be_visible()
    expect(page.locator(".output img").first).to_be_visible()


def test_a_request_to_another_host_is_blocked_and_noticed(page, host):
    elsewhere = f"http://localhost:{host.server_port}/course/index.html"  # ours, by another name
    page.goto("index.html")
    page.evaluate("address => fetch(address, {mode: 'no-cors'}).then(() => null)", elsewhere)
    assert host.outside == [elsewhere]
    host.outside.clear()


# The live copies


def test_a_live_copy_has_the_cells_of_its_lesson(site):
    copies, originals = read_lessons(site / "live" / "files"), read_lessons(ROOT / "notebooks")
    assert [x.notebook["cells"] for x in copies] == [x.notebook["cells"] for x in originals]


def test_the_browsers_wheels_are_ones_that_the_library_allows(site):
    packages = json.loads((site / "live/static/pyodide/pyodide-lock.json").read_bytes())["packages"]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert not lockfile.LEFT_OUT & packages.keys()
    for need in map(Requirement, project["dependencies"]):
        if need.name not in lockfile.LEFT_OUT:
            assert need.specifier.contains(packages[need.name]["version"], prereleases=True)


# Each one starts a new Python in the browser, so all of them together take some minutes.
@pytest.mark.parametrize("lesson", LESSONS if os.environ.get("MEMORYLIB_ALL_LIVE") else LESSONS[:1])
def test_in_jupyterlite_a_lesson_runs_and_every_still_becomes_a_widget(page, site, lesson):
    run_live_copy(page, lesson)
    stills = len(parsed(site / f"{lesson}.html").select(".output a.run"))
    widgets = page.locator(".jp-OutputArea-output > .jupyter-widgets")
    expect(widgets).to_have_count(stills, timeout=PATIENCE)


def test_in_jupyterlite_our_wheel_installs_and_a_derivation_answers_its_sliders(page):
    probe = (
        "import importlib.util, sys, memorylib, piplite.piplite as installer; "
        "print(sys.platform, memorylib.__file__.split('/')[-3], "
        "importlib.util.find_spec('matplotlib'), installer._PIPLITE_DISABLE_PYPI)"
    )
    assert run_live_copy(page, "02-three-pairs", probe) == "emscripten site-packages None True"
    opener = page.locator(".jp-OutputArea-output", has=page.get_by_text("Open case 1")).first
    expect(opener).to_contain_text(re.compile(r"The 1-move is worth.*= −0\.2"), timeout=PATIENCE)
    for label, heading in ("known cards k", "3 pairs, 2 known"), ("pairs n", "4 pairs, 2 known"):
        opener.locator(".widget-slider", has_text=label).get_by_role("slider").press("ArrowRight")
        expect(opener).to_contain_text(heading, timeout=PATIENCE)
    expect(opener).to_contain_text(re.compile(r"is worth.*≈ 0\.267"))  # 4/15


def test_in_jupyterlite_the_board_plays_a_whole_game_against_the_computer(page):
    run_live_copy(page, "01-play")
    board = page.locator(".jp-OutputArea-output", has=page.locator(".ml-card")).first
    status, face_down = (
        board.locator(".ml-status"),
        board.locator(".ml-card:not(.ml-up, .ml-taken)"),
    )
    board.get_by_label("Pace").select_option("wait for Next")
    board.locator(".widget-slider .widget-readout").fill("3")
    page.keyboard.press("Enter")
    expect(face_down).to_have_count(6, timeout=PATIENCE)
    board.get_by_label("First move").select_option("opponent")
    expect(status).to_contain_text("The computer’s turn", timeout=PATIENCE)
    board.get_by_role("button", name="Next", exact=True).click()
    expect(board.locator(".ml-up")).to_have_count(1, timeout=PATIENCE)

    board.get_by_label("Pace").select_option("quick")  # from here on, only its timer moves it
    for turn in range(20):  # trying each partner in turn for the first card must end the game
        expect(status).to_contain_text(re.compile("Your turn|Game over"), timeout=PATIENCE)
        if "Game over" in status.inner_text():
            break
        face_down.first.click()
        expect(status).to_contain_text("Pick a second card", timeout=PATIENCE)
        face_down.nth(turn % face_down.count()).click()
        expect(status).not_to_contain_text("Pick a second card", timeout=PATIENCE)
    expect(board.locator(".ml-taken")).to_have_count(6, timeout=PATIENCE)


# From cells to a page


def markdown(text):
    return {"cell_type": "markdown", "metadata": {}, "source": text}


def written(*cells):
    lesson = Lesson("01-one.ipynb", {"cells": list(cells)})
    return article(lesson, [lesson, Lesson("02-two.ipynb", {"cells": []})])


def test_a_link_to_a_notebook_leads_to_its_page():
    body = written(markdown("# One\n\n[on](02-two.ipynb#A-part), [up](#Top)")).body
    assert re.findall('href="(.*?)"', body) == ["02-two.html#A-part", "#Top"]


def test_a_link_to_a_file_that_the_site_lacks_is_refused():
    with pytest.raises(SiteError, match=r"01-one.ipynb links to \.\./README.md"):
        written(markdown("# One\n\n[more](../README.md)"))


@pytest.mark.parametrize("text", ["No title", "# One\n\n# Another"])
def test_a_lesson_needs_exactly_one_title(text):
    with pytest.raises(SiteError, match="must have one '# Title' heading"):
        written(markdown(text))


def test_markdown_works_inside_a_fold_and_leaves_tex_alone():
    text = "# One\n\n<details><summary>Hint</summary>\n\n**Try** $a_1 * b_1 * c < 2$\n\n</details>"
    fold = BeautifulSoup(written(markdown(text)).body, "html.parser").details
    assert fold.strong.text == "Try"
    assert "$a_1 * b_1 * c < 2$" in fold.text


@pytest.mark.parametrize(
    ("source", "folded"),
    [("show.cards('A?')", True), ("ml.value(3)", False), ("n = 3\nshow.board(n=n)", False)],
)
def test_code_that_only_shows_something_is_folded_away(source, folded):
    code = {"cell_type": "code", "metadata": {}, "source": source, "outputs": []}
    assert ("<details" in written(markdown("# One"), code).body) == folded


def test_printed_text_stays_text():
    printed = {"output_type": "stream", "name": "stdout", "text": ["\x1b[1m<b>", "1\x1b[0m"]}
    code = {"cell_type": "code", "metadata": {}, "source": "f()", "outputs": [printed]}
    assert "<pre>&lt;b&gt;1</pre>" in written(markdown("# One"), code).body


# Building


def tree(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name, encoding="utf-8")
    return folder


def listing(folder):
    return {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()} - {RECORD}


@pytest.mark.parametrize("names", [["index.html"], ["index.html", RECORD], [".git/HEAD"]])
def test_a_folder_that_is_not_our_site_is_left_alone(tmp_path, capsys, names):
    assert main([str(tree(tmp_path, *names))]) == 1
    assert "left alone" in capsys.readouterr().err
    assert all((tmp_path / name).read_text("utf-8") == name for name in names)


def test_rebuilding_removes_old_pages_and_keeps_what_the_owner_added(tmp_path):
    folder = tmp_path / "site"
    replace_site(tree(tmp_path / "first", "index.html", "old.html", "live/old.js"), folder)
    tree(folder, "CNAME", ".git/HEAD")
    replace_site(tree(tmp_path / "second", "index.html", "live/new.js"), folder)
    assert listing(folder) == {"index.html", "live/new.js", "CNAME", ".git/HEAD"}


def test_rebuilding_does_not_write_over_what_the_owner_added(tmp_path):
    folder = tmp_path / "site"
    replace_site(tree(tmp_path / "first", "index.html"), folder)
    tree(folder, "extra/mine.txt")
    with pytest.raises(SiteError, match="extra was not built by this command"):
        replace_site(tree(tmp_path / "second", "index.html", "extra/ours.txt"), folder)
    assert listing(folder) == {"index.html", "extra/mine.txt"}


def test_without_npm_the_build_says_so_and_the_last_site_stays(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "site"
    replace_site(tree(tmp_path / "first", "index.html"), folder)
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main([str(folder)]) == 1
    assert "install Node.js" in capsys.readouterr().err
    assert listing(folder) == {"index.html"}
    assert list(downloads.CACHE.iterdir()) == []


@pytest.mark.parametrize(
    ("names", "message"), [([], "there are no lessons"), (["01-a.ipynb"], "is not a notebook")]
)
def test_a_folder_without_readable_lessons_is_named(tmp_path, capsys, names, message):
    assert main([str(tmp_path / "site"), "--lessons", str(tree(tmp_path, *names))]) == 1
    assert message in capsys.readouterr().err


def test_a_dependency_that_the_browser_would_lack_stops_the_build(tmp_path):
    needs = ["scipy", "matplotlib", "pexpect; sys_platform != 'emscripten'", "x; extra == 'test'"]
    with ZipFile(wheel := tmp_path / "a-1-py3-none-any.whl", "w") as archive:
        lines = ["Name: a", "Version: 1", *(f"Requires-Dist: {need}" for need in needs)]
        archive.writestr("a-1.dist-info/METADATA", "\n".join(lines))
    with pytest.raises(SiteError, match="a needs scipy: add"):
        lockfile.packages([wheel], "3.14.2")


def test_the_library_does_not_depend_on_the_sites_tools():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert "jupyterlite" not in str([project["dependencies"], project["optional-dependencies"]])
    for path in (ROOT / "memorylib").rglob("*.py"):
        assert not re.search(r"(from|import) (tools|jupyterlite)", path.read_text("utf-8")), path

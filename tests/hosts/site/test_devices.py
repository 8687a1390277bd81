"""Old and strict browsers, strict hosts, a school system's frame, and a phone that is turned."""

import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect
from reader import PHONE, answer, exercise, notices, turn_a_card, wait_for_state, wake

from memorylib.cli import main
from memorylib.hosts.site.assets import THEME
from memorylib.teacher.marks.collecting import Delivery

pytestmark = pytest.mark.slow

LESSON = "00-start-here.html"
OLDEST = "Safari 16.4, Firefox 114, Chrome 105"
STRICT = "default-src 'self' 'unsafe-inline' data:"


def is_whole_and_says(page, why):
    page.goto(LESSON)
    expect(
        page.get_by_text(re.compile(f"cannot start: .*{why}")).locator("visible=true")
    ).to_have_count(1)
    expect(page.get_by_text("It takes 11 pairs")).to_be_visible()  # it follows a guess
    expect(page.locator(".still svg").first).to_be_visible()
    expect(page.locator(".output button:visible, #activity:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("script", "why"),
    [("let 1;", f"SyntaxError.*{OLDEST}"), ("throw new Error('No.');", "Error: No.")],
)
def test_a_script_that_fails_leaves_a_whole_page_with_the_cause(browser, host, script, why):
    with host.reader(browser) as context:
        body = (THEME / "js/room.js").read_text("utf-8") + script
        context.route("**/room.js", lambda x: x.fulfill(body=body, content_type="text/javascript"))
        is_whole_and_says(context.new_page(), why)


def test_a_browser_that_cannot_size_the_cards_is_told_the_oldest_that_can(page, host):
    page.add_init_script("CSS.supports = (_, value) => !value.includes('cqi')")
    is_whole_and_says(page, f"too old.*{OLDEST}")
    assert [path for path, _ in host.sent if "python/" in path] == []


def test_a_host_that_loses_or_mislabels_a_script_is_named_as_the_cause(page, host):
    host.unknown_types = (".js",)
    is_whole_and_says(page, "sends .js files as application/octet-stream")
    host.unknown_types, host.refused = (), "room.js"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    is_whole_and_says(page, "could not be fetched")


@pytest.mark.parametrize(
    ("policy", "what"),
    [
        (f"{STRICT} 'wasm-unsafe-eval'", "blob:"),
        (f"{STRICT} 'wasm-unsafe-eval' blob:; connect-src 'self'", "blob:"),  # which Stop needs
        (f"{STRICT} blob:", "WebAssembly"),
    ],
)
def test_a_host_that_forbids_something_is_named_as_the_cause(page, host, policy, what):
    host.policy = policy
    is_whole_and_says(page, f"host.*forbids {what}")


def test_in_a_frame_on_a_strict_host_a_page_wakes_hands_in_as_text_and_offers_its_own_tab(
    page, host, tmp_path
):
    host.policy = f"{STRICT} 'wasm-unsafe-eval' blob:"
    page.add_init_script("""delete window.BroadcastChannel;
        navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)""")
    page.goto("licences.html")
    page.set_content(f'<iframe src="{LESSON}" width="900" height="700"></iframe><textarea>')
    frame = wait_for_state(page.frames[1])
    assert frame.evaluate("window.asked") is None  # Firefox would ask somebody who only reads
    expect(answer(frame, "1/5")).to_contain_text("Right")
    frame.get_by_label("Your name").fill("Zoë")
    frame.get_by_role("button", name="Hand in").click()
    frame.get_by_text("If no file is saved").click()
    frame.get_by_role("button", name="Copy the text").click()
    page.locator("textarea").press("ControlOrMeta+v")
    (tmp_path / "message.txt").write_text(page.locator("textarea").input_value(), encoding="utf-8")
    ((_, work),) = Delivery(tmp_path / "message.txt").works
    assert (work["name"], work["answers"]["first-turn-match"]["tries"]) == ("Zoë", ["1/5"])
    assert frame.evaluate("window.asked") == 1 and notices(frame) == []
    host.refused = "python/"
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open it in its own tab").click()
    expect(opened.value.locator("h1")).to_have_text(frame.locator("h1").text_content())
    expect(opened.value.locator(".in-frame")).to_be_hidden()


def test_a_phone_that_is_turned_gets_new_pictures_and_keeps_its_game_its_slider_and_its_text(
    new_reader,
):
    page = wake(new_reader(**PHONE | {"viewport": {"width": 844, "height": 390}}), LESSON)
    board = turn_a_card(page)
    page.locator(".ml-guess button").first.tap()
    panel = page.locator(".revealed .output", has=page.get_by_role("slider")).first
    slider, before = panel.get_by_role("slider"), panel.locator(".html").text_content()
    start = int(slider.input_value())
    for sign in "++−":
        panel.get_by_text(sign, exact=True).tap()
    expect(slider).to_have_value(str(start + 1))
    expect(panel.locator(".html")).not_to_have_text(before)
    exercise(page).get_by_label("Your answer").fill("1/")
    picture = panel.locator("svg").first
    assert int(picture.get_attribute("width")) > 390
    page.set_viewport_size(PHONE["viewport"])
    expect(picture).to_have_attribute("width", "328")
    expect(slider).to_have_value(str(start + 1))
    expect(board.locator(".ml-turned")).to_have_count(1)
    expect(exercise(page).get_by_label("Your answer")).to_have_value("1/")


@pytest.mark.parametrize("name", ["03-three-moves.html", "06-playing-to-win.html"])
def test_on_a_phone_whatever_is_cut_off_has_an_arrow_until_it_is_scrolled(new_reader, host, name):
    host.python_flows.clear()
    page = new_reader(**PHONE)
    page.goto(f"{name}#content")  # with nothing hidden
    page.wait_for_function("""() => [...document.querySelectorAll('main *:not(textarea, .katex *)')]
        .filter(x => x.scrollWidth > x.clientWidth + 4 && getComputedStyle(x).overflowX == 'auto')
        .every(x => getComputedStyle(x, '::after').content.includes('→'))""")
    box = page.locator("[data-more]").first.element_handle()
    box.evaluate("box => box.scrollBy(20, 0)")
    page.wait_for_function("box => !box.hasAttribute('data-more')", arg=box)


def test_the_preview_sets_the_types_whatever_the_system_says(tmp_path, capsys):
    assert main(["site", str(tmp_path), "--preview"]) == 1
    assert "There is no site" in capsys.readouterr().err
    types = {"index.html": "text/html", "a.js": "text/javascript", "a.css": "text/css"}
    for name in types:
        (tmp_path / name).touch()
    code = "import mimetypes; mimetypes.guess_type = lambda *_: ('text/plain', None)\n"
    code += "from memorylib.cli import main; main()"
    command = [sys.executable, "-c", code, "site", tmp_path, "--preview", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            port = re.search(r"http://127.0.0.1:(\d+)/", preview.stdout.readline())[1]
            for name, kind in types.items():
                with closing(HTTPConnection("127.0.0.1", int(port))) as connection:
                    connection.request("GET", f"/{name}")
                    assert connection.getresponse().getheader("Content-Type") == kind
            assert main(["site", str(tmp_path), "--preview", "--port", port]) == 1
            assert "Name another with --port" in capsys.readouterr().err
        finally:
            preview.terminate()

"""One page in WebKitGTK, which has Safari's engine. It speaks plain WebDriver."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

pytestmark = pytest.mark.slow

ENTER, END = "\ue007", "\ue010"
ANSWER, OWN = '.alive input[aria-label="Your answer"]', ".own .cm-content"
PLAY_ON = """document.querySelector('.ml-new-button.ml-due')
    || ['.ml-next-button', `.ml-card:nth-child(${1 + Math.floor(8 * Math.random())})`]
        .forEach(button => document.querySelector(button).click())"""
# Pyodide's two uses of wasm-gc: the address of its trampoline, and its mark for an error.
GC = (
    "import js, pyodide_js; print(js.eval('m => [m.HEAP32[(m.__PyRuntime + m.HEAP32["
    "m.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4], typeof m.error]')(pyodide_js._module))"
)


def until(happened, what):
    deadline = time.monotonic() + 180
    while not happened():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


class WebKit:
    def __init__(self, port, proxy):
        self._port, self._path = port, "/session"
        wanted = {"proxy": {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}}
        self._path += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, path, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=180)) as connection:
            connection.request(method, self._path + path, json.dumps(body))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def evaluate(self, script):
        return self.send("/execute/sync", script=f"return {script}", args=[])

    def open(self, address):
        self.send("/url", url=address)
        self.wait_for("html:not([data-state=waking])")
        assert self.says("html[data-state=awake]"), self.evaluate("notices.textContent")

    def says(self, selector, words=""):
        found = f"[...document.querySelectorAll({selector!r})]"
        return self.evaluate(f"{found}.some(x => x.textContent.includes({words!r}))")

    def wait_for(self, selector, words=""):
        until(lambda: self.says(selector, words), f"{selector} to say {words!r}")

    def press(self, selector, keys=""):
        """Click on something, and then type."""
        find = f"document.querySelector({selector!r})"
        self.evaluate(find + ".scrollIntoView({block: 'center'})")
        (element,) = self.evaluate(find).values()
        self.send(f"/element/{element}/click")
        if keys:
            self.send(f"/element/{element}/value", text=keys)


@pytest.fixture
def webkit(host, tmp_path, program):
    program("WebKitWebDriver", "webkit2gtk-driver")
    program("Xvfb", "xvfb")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with ExitStack() as started:

        def start(*command, **options):
            process = started.enter_context(subprocess.Popen(command, **options))
            started.callback(process.terminate)
            return process

        screen = start(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", stdout=subprocess.PIPE
        )
        own = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(tmp_path)}
        # The last stage of its compiler, and graphics with no graphics card, would only cost time.
        own |= {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        start("WebKitWebDriver", f"--port={port}", env=os.environ | own)
        until(listening, "WebKitWebDriver")
        browser = WebKit(port, host.address.removeprefix("http://"))
        started.callback(browser.send, "", "DELETE")
        yield browser


def test_in_webkit_a_page_plays_slides_keeps_an_answer_and_stops_a_loop(webkit, host):
    address = f"{host.address}/{host.folder}/00-start-here.html"
    webkit.open(address)
    webkit.press(".ml-card")
    webkit.wait_for(".ml-status", "Pick a second card")
    webkit.press(".ml-guess button")
    webkit.wait_for(".revealed")
    webkit.wait_for("#notices", "after 7 days without a visit")
    webkit.press("#notices button")
    webkit.press(".revealed [type=range]", END)
    webkit.wait_for(".revealed .output", "4.35%")  # 1/23
    webkit.press(ANSWER, f"1/5{ENTER}")
    webkit.wait_for(".output", "Right")
    webkit.press(".own summary")
    webkit.press(OWN, f"{GC}{ENTER}import csv; print('going'){ENTER}while True: pass")
    webkit.press(".own button")
    webkit.wait_for(".own .output pre")
    assert webkit.evaluate("document.querySelector('.own .output').textContent")[:8] == "0,symbol"
    webkit.wait_for(".own .output", "going")
    webkit.press(".own button")
    webkit.wait_for(".own .output", "going\nStopped.")
    webkit.open(address)
    webkit.wait_for(".output", "Right")
    until(lambda: webkit.evaluate(PLAY_ON), "the end of the game")  # last: a review moves the page

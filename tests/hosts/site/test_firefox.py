"""One page in a stock Firefox, which Playwright cannot drive. It speaks WebDriver BiDi instead."""

import json
import re
import shutil
import subprocess
import time
from contextlib import closing

import pytest
from websocket import create_connection

from tools.plain_host import hosted

pytestmark = pytest.mark.slow

ENTER = "\ue007"
ANSWER, OWN = '.alive input[aria-label="Your answer"]', ".own .cm-content"


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def _evaluate(self, script):
        target = {"context": self._tab}
        return self._send("script.evaluate", expression=script, target=target, awaitPromise=True)[
            "result"
        ]

    def open(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")
        self.wait_for("html[data-state=awake]")

    def wait_for(self, selector, words=""):
        found = f"[...document.querySelectorAll({selector!r})]"
        found += f".some(x => x.textContent.includes({words!r}))"
        deadline = time.monotonic() + 120
        while not self._evaluate(found)["value"]:
            assert time.monotonic() < deadline, f"no {selector} says {words!r}"
            time.sleep(0.1)

    def press(self, selector, keys=""):
        """Click on something, and then type."""
        find = f"document.querySelector({selector!r})"
        self._evaluate(find + ".scrollIntoView({block: 'center'})")
        origin = {"type": "element", "element": {"sharedId": self._evaluate(find)["sharedId"]}}
        click = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        click += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        typing = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        for kind, actions in ("pointer", click), ("key", typing):
            source = {"type": kind, "id": kind, "actions": actions}
            self._send("input.performActions", context=self._tab, actions=[source])


@pytest.fixture
def host(site):
    with hosted(site) as host:  # Firefox's own requests are refused too, and are no fault of ours
        host.unknown_types = (".mjs", ".wasm")
        yield host


@pytest.fixture
def firefox(host, tmp_path, program, cookies):
    browser = shutil.which("firefox") or program("firefox-esr", "firefox-esr")
    settings = {"type": 1, "failover_direct": False, "allow_bypass": False}
    for scheme in "http", "ssl":
        settings |= {scheme: "127.0.0.1", f"{scheme}_port": host.server_port}
    lines = (
        f'user_pref("network.proxy.{name}", {json.dumps(x)});\n' for name, x in settings.items()
    )
    behaviour = "" if cookies else 'user_pref("network.cookie.cookieBehavior", 2);\n'
    (tmp_path / "user.js").write_text("".join(lines) + behaviour, encoding="utf-8")
    command = [
        browser,
        "--headless",
        "--no-remote",
        "--profile",
        tmp_path,
        "--remote-debugging-port=0",
    ]
    with (
        open(tmp_path / "log", "wb") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + 120
            while not (found := re.search(rb"ws://\S+(?=\n)", (tmp_path / "log").read_bytes())):
                assert process.poll() is None and time.monotonic() < deadline, (
                    "Firefox did not start"
                )
                time.sleep(0.1)
            address = f"{found[0].decode()}/session"
            with closing(create_connection(address, 120, suppress_origin=True)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


@pytest.mark.parametrize("cookies", [True])
def test_in_firefox_a_page_plays_slides_marks_stops_a_loop_and_comes_back_offline(firefox, host):
    address = f"{host.address}/{host.folder}/00-start-here.html"
    firefox.open(address)
    firefox.press(".ml-card")
    firefox.wait_for(".ml-status", "Pick a second card")
    firefox.press(".ml-guess button")
    firefox.wait_for(".revealed")
    firefox.press(".revealed [type=range]", "\ue010")  # End
    firefox.wait_for(".revealed .output", "4.35%")  # 1/23
    firefox.press(ANSWER, f"1/5{ENTER}")
    firefox.wait_for(".output", "Right")
    firefox.press(".own summary")
    firefox.press(OWN, f"import csv; print('going'){ENTER}while True: pass")
    firefox.press(".own button")
    firefox.wait_for(".own .output", "going")
    firefox.press(".own button")
    firefox.wait_for(".own .output", "going\nStopped.")
    firefox.wait_for("html[data-offline]")
    host.down = True
    firefox.open(address)
    firefox.wait_for(".output", "Right")


@pytest.mark.parametrize("cookies", [False])
def test_with_cookies_blocked_a_page_plays_and_says_that_nothing_is_kept(firefox, host):
    firefox.open(f"{host.address}/{host.folder}/index.html")
    firefox.wait_for("#notices", "not being saved")
    firefox.press(".ml-card")
    firefox.wait_for(".ml-status", "Pick a second card")

"""The `memorylib` command ends when it is told to."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from threading import Event
from urllib.request import urlopen

import pytest

from tools.browser import launched


@pytest.mark.slow
def test_the_command_ends_though_a_browser_is_still_asking_for_files(tmp_path):
    answered = Event()

    def keep_asking(lab):
        with suppress(OSError, HTTPException):
            while True:
                urlopen(f"{lab.address}/api/contents/?token={lab.token}", timeout=10).close()
                answered.set()

    with ThreadPoolExecutor() as browsers, launched(tmp_path) as lab:
        for _ in range(4):
            browsers.submit(keep_asking, lab)
        assert answered.wait(60)
        lab.process.terminate()
        assert lab.process.wait(60) == 0

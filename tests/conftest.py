import os

import pytest
from hypothesis import settings

from memorylib.course import journal, storage
from tools.browser import NO_CHROMIUM, chromium, find_chromium

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def a_new_reader():
    """Each test starts with no work, and keeps what it does in memory."""
    journal.keep_in(storage.InMemory())


@pytest.fixture(scope="session")
def unavailable():
    """Skip for want of an outside program, except where every test must run."""
    return pytest.fail if os.environ.get("MEMORYLIB_NO_SKIPS") else pytest.skip


@pytest.fixture(scope="module")
def browser(unavailable):
    """Closed after each file, because Playwright keeps an event loop running while it is open."""
    if not find_chromium():
        unavailable(NO_CHROMIUM)
    with chromium() as running:
        yield running

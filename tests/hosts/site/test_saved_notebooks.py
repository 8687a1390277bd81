"""What readers saved in the site's JupyterLite, offered at its address."""

import json

import nbformat
import pytest
from playwright.sync_api import expect

OLD_ADDRESS = "live/lab/index.html?path=01-play.ipynb"
RESTORE = """async databases => {
  for (const [name, {version, stores}] of Object.entries(databases)) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, entries] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
      }
    };
    await new Promise(resolve => opening.onsuccess = resolve);
    opening.result.close();
  }
}"""


@pytest.fixture
def databases(stored):
    return json.loads((stored / "7a71536/jupyterlite-indexeddb.json").read_bytes())


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name, exact=True).click()
    return started.value.path().read_bytes()


def test_every_saved_file_downloads_whole_and_stays(page, databases):
    page.goto("licences.html")
    page.evaluate(RESTORE, databases)
    page.goto(OLD_ADDRESS)
    expect(page.locator("#found li")).to_have_count(4)

    (database,) = databases.values()
    notebook = download(page, "01-play.ipynb")
    assert json.loads(notebook) == database["stores"]["files"]["01-play.ipynb"]["content"]
    nbformat.validate(json.loads(notebook))
    work = json.loads(download(page, "my-work.json"))
    assert work["answers"]["first-turn-match"]["tries"] == ["1/5"]
    assert download(page, "mine/é <b>.txt").decode() == "Zoë"
    assert download(page, "dice.bin") == bytes([0, 255, 128])
    expect(page.get_by_role("link", name="Go to the lesson")).to_have_attribute(
        "href", "01-play.html"
    )

    page.goto("licences.html")
    page.get_by_role("link", name="Saved notebooks").click()
    expect(page.locator("#found li")).to_have_count(4)


@pytest.mark.parametrize(
    ("address", "lands_on"),
    [
        (OLD_ADDRESS, "01-play.html"),
        ("live/lab/index.html?path=no-such-lesson.ipynb", "course/index.html"),
        ("live/", "course/index.html"),
    ],
)
def test_with_nothing_saved_the_old_address_leads_to_the_lesson(page, address, lands_on):
    page.goto(address, wait_until="commit")
    page.wait_for_url(lambda url: url.endswith(lands_on))
    names = page.evaluate("indexedDB.databases().then(all => all.map(x => x.name))")
    assert not any("JupyterLite" in name for name in names)
    expect(page.locator("#saved-notebooks")).to_be_hidden()

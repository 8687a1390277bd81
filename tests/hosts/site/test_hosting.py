"""What a page fetches, and from what sort of host; offline; a new build; a teacher's lessons."""

import shutil

import pytest
from playwright.sync_api import expect
from reader import answer, exercise, notices, run, skip_guesses, turn_a_card, wake

from memorylib.hosts.site.output import replace_site
from tools.first_run import wait_until
from tools.plain_host import SCHOOL, hosted

pytestmark = pytest.mark.slow

KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(x => x.url)"


def keep(page, name):
    wake(page, name).locator("html[data-offline]").wait_for()
    return page


def fetched(host, page, name):
    """Return the bytes of a page with its offline copy, and whether numpy is among them."""
    host.sent.clear()
    keep(page, name)
    return sum(size for _, size in host.sent), any("numpy" in path for path, _ in host.sent)


def test_the_first_lesson_is_under_ten_megabytes_the_next_under_one_and_both_work_offline(
    page, host
):
    for name, most in ("01-play.html", 10e6), ("02-three-pairs.html", 1e6):
        size, numpy = fetched(host, page, name)
        assert size < most and not numpy
    assert fetched(host, page, "07-forgetting.html")[1]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    turn_a_card(wake(page, "01-play.html"))
    skip_guesses(wake(page, "02-three-pairs.html"))
    expect(run(page.locator(".cell", has_text='Symbol("X")')).locator(".katex")).to_be_visible()


def test_over_plain_http_all_works_but_the_offline_copy(new_reader, host):
    page = wake(new_reader(SCHOOL), "00-start-here.html")
    assert page.evaluate("isSecureContext") is False
    answer(page, "1/5")
    host.sent.clear()
    turn_a_card(wake(page, "00-start-here.html"))
    expect(exercise(page)).to_contain_text("Right")
    assert [path for path, _ in host.sent if "python/" in path] == []
    assert notices(page) == []


def test_a_request_to_another_host_is_blocked_and_noticed(page, host):
    elsewhere = f"http://localhost:{host.server_port}/index.html"  # ours, by another name
    page.goto("licences.html")
    page.evaluate("address => fetch(address, {mode: 'no-cors'}).then(() => null)", elsewhere)
    assert host.outside == [elsewhere]
    host.outside.clear()


def test_a_new_build_replaces_the_offline_copy_of_every_page(
    browser, site, teachers_site, tmp_path
):
    def publish(build):
        ignore = shutil.ignore_patterns("live", ".*")
        draft = shutil.copytree(
            build, tmp_path / "draft", ignore=ignore, copy_function=shutil.copy, dirs_exist_ok=True
        )
        replace_site(draft, tmp_path / "course")

    publish(site)
    with hosted(tmp_path / "course") as host, host.reader(browser) as context:
        context.set_default_timeout(120_000)
        page = keep(context.new_page(), "01-play.html")
        old = {url for url in page.evaluate(KEPT) if "python/packages" in url}
        publish(teachers_site)
        expect(keep(page, "index.html").locator(".lessons")).to_contain_text("Our own lesson")
        assert old
        wait_until(lambda: old.isdisjoint(page.evaluate(KEPT)), 60, "the old files to go")
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        host.down = True
        expect(wake(page, "01-play.html").locator("h1")).to_have_text("Our own lesson")


class TestATeachersLessons:
    @pytest.fixture
    def served(self, teachers_site):
        return teachers_site

    def test_they_come_alive_and_a_cell_that_needs_matplotlib_keeps_its_picture(self, page):
        page.goto("01-play.html")
        page.locator("[rel=next]").click()
        page.wait_for_url("**/02-*")
        page.locator("html[data-offline]").wait_for()
        page.get_by_role("slider").press("ArrowRight")
        expect(page.locator("[data-panel] .output").first).to_contain_text("−2")  # 3 × −2/3
        expect(answer(page, "1/5")).to_contain_text("Right")
        plot = page.locator(".cell", has_text="plt.plot")
        expect(plot).to_contain_text("needs matplotlib")
        expect(run(plot).locator("img")).to_be_visible()
        expect(plot).to_contain_text("matplotlib is not available on this page")
        page.emulate_media(media="print")
        expect(page.locator(".prose details")).to_be_hidden()

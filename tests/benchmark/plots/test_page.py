"""The report in a real browser, from file:// and offline."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from made_up import AWKWARD, GROUPS, detailed, run, store, tuned_runs
from playwright.sync_api import sync_playwright

from saddlebench.benchmark.commands.cli import main
from saddlebench.benchmark.ranking.suites import tasks_of
from saddlebench.benchmark.support.text import printable

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]
QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND"]
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="install chromium")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@contextmanager
def opened(browser, device, *flags):
    assert main(["report", *flags]) == 0
    page, problems, requests = browser.new_page(offline=True, **device), [], []
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: requests.append(request.url))
    page.set_default_timeout(120_000)
    page.goto(address := Path("report.html").resolve().as_uri())
    yield page
    assert page.evaluate("window.ran") is None
    assert problems == []
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [address]
    page.close()


def drawn(figure):
    figure.scroll_into_view_if_needed()
    figure.locator(".main-svg").first.wait_for()
    return figure.locator(".plot")


def test_tables_sort_and_names_stay_text(browser):
    accuracies = dict(zip(AWKWARD, (0.7, 0.9, 0.05, 0.8, 0.6), strict=True))
    store(r for name, accuracy in accuracies.items() for r in detailed(name, accuracy))
    store([run("broken", 0, None), *detailed("erm", 0.95)])
    with opened(browser, DESKTOP) as page:
        names = page.locator("tbody th")
        order = [printable(name) for name in sorted(accuracies, key=accuracies.get)]
        for expected in (order[::-1], order, order[::-1]):
            page.get_by_role("button", name="test accuracy ↑").click()
            assert names.all_text_contents() == [*expected, "broken"]
        assert page.locator("th[aria-sort]").count() == 0
        assert page.locator("tfoot th").all_text_contents() == ["erm"]
        assert page.locator("pre").text_content().startswith("saddlebench leaderboard --task")
        assert set(order) <= set(page.locator("#choice label span").all_text_contents())
        page.get_by_text("More charts").click()
        plot = drawn(page.locator("figure", has_text="positive rate by group"))
        assert set(GROUPS) <= set(plot.locator(".xtick").all_text_contents())


def test_one_choice_governs_the_charts_and_the_saved_figure(browser):
    store([*detailed("first", 0.8), *detailed("second", 0.7)])
    with opened(browser, DESKTOP) as page:
        page.get_by_label("second", exact=True).focus()
        page.keyboard.press("Space")
        for figure in page.locator("figure:visible").all():
            assert drawn(figure).evaluate("p => p.data.flatMap(t => t.name ?? [])") == ["first"]
        with page.expect_download() as download:
            page.locator(".save").first.click()
        picture = Path(download.value.path()).read_text("utf-8")
        assert [word in picture for word in ("toy", "first", "second")] == [True, True, False]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_whole_field_fits_and_marks_the_users_solver(browser, device):
    own = {"code": {"solver": {"source": "abc"}}}
    store(tuned_runs("mine", [0.9] * 10, info=own))
    with opened(browser, device, "--baselines") as page:
        assert "your solver mine" in page.locator("#answer").text_content()
        assert page.locator("tr.own mark").count() == 1
        assert page.locator(".card").count() == len(tasks_of("all")) + 1
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
        plot = drawn(page.locator("figure").first)
        # Charts are drawn only as they come near.
        assert page.locator(".js-plotly-plot").count() < 20 < page.locator("figure").count()
        table = page.locator(".scroll").first
        if device is DESKTOP:
            assert table.evaluate("t => t.scrollWidth <= t.clientWidth")
        else:
            assert plot.evaluate("p => p.layout.dragmode") is False
            table.evaluate("t => t.scrollTo(1000, 0)")
            assert table.locator("tbody th").first.bounding_box()["x"] >= 0

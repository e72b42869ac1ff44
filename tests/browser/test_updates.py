"""Two releases that differ in one statistic, and all that can go wrong between them."""

import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.offline import (
    SHOT,
    accept,
    action,
    addresses,
    evict,
    evict_all,
    kill_workers,
    label,
    limit_storage,
    panel,
    reconnect,
    saved,
    snapshot_release,
    start_of,
    wait_for_snapshot,
    wait_offline,
)
from tests.support.pages import PATIENCE_MS, Form, wait_until
from tests.support.server import PORTAL, StaticHost
from tests.support.sites import copy_checkout, edit, paravent, write_files

ROOT = "/games/rules/"
TABLE = "api/v1/tables/vehicles.json"
# The sports car's Damaged threshold in each release, and so what 3 damage does to it.
OLD, NEW = ("3", "damaged"), ("4", "deteriorated")


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    copy = copy_checkout(tmp_path_factory.mktemp("next"))
    edit(copy / "rules_core/vehicles/vehicles.csv", "Sports car,+1,125,1,1,3,8", "Sports car,+1,125,1,1,4,8")
    paravent("build", "--out", copy / "site", cwd=copy, code=copy)
    return copy / "site"


@pytest.fixture
def host(built_site):
    with StaticHost({ROOT: built_site}) as started:
        yield started


@pytest.fixture
def reader(new_page, host, next_release):
    """A tab on the old release, saved whole, just after the new one was published."""
    page = new_page(service_workers="allow")
    page.goto(host.url + SHOT)
    wait_for_snapshot(page)
    wait_offline(page)
    host.mounts[ROOT] = next_release
    host.requests.clear()
    return page


def release_of(page, host):
    """What the table's page and the calculator say, in a tab that is on the permalink."""
    state = Form(page, "damage-threshold").results()["state"]
    threshold = page.evaluate(
        """async (url) => {
          const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
          const row = [...page.querySelectorAll("tbody tr")].find((row) => row.id.endsWith("sports-car"));
          return row.cells[5].textContent.trim();
        }""",
        f"{host.url}en/vehicles/",
    )
    return threshold, state


def is_waiting(page):
    return page.evaluate("navigator.serviceWorker.getRegistration().then((found) => Boolean(found.waiting))")


def wait_for_change_over(page, host, site):
    """Until the new worker is in use, and the cache holds its release and nothing else.

    A request that comes as the old worker stops starts it again, and under test Chromium never finds it idle.
    """
    wait_until(page, lambda: is_waiting(page), False, nudge=lambda: kill_workers(page))
    # The last of those stops may have cut the clean-up short, which then resumes at the page's next order.
    wanted = Counter(addresses(site))
    wait_until(page, lambda: Counter(saved(page, host.url)) - wanted, {}, nudge=lambda: reconnect(page))
    wait_offline(page)
    assert saved(page, host.url) == sorted(addresses(site))


def test_an_update_fetches_what_changed_waits_to_be_accepted_and_moves_every_tab_with_its_inputs(
    reader, host, built_site, next_release
):
    other = reader.context.new_page()
    other.goto(f"{host.url}fr/vehicles/damage/")
    Form(other, "damage-threshold").fill(vehicle="sports-car", damage=3, destiny="4, 6").wait()
    reconnect(reader)
    expect(label(reader)).to_have_text("New version")
    expect(label(other)).to_have_text("Nouvelle version")

    def content(site, address):
        file = site / address
        return (file / "index.html" if file.is_dir() else file).read_bytes()

    changed = {each for each in addresses(next_release) if content(built_site, each) != content(next_release, each)}
    assert {path.removeprefix(ROOT) for path in host.requests} == changed | {"service-worker.js"}
    assert TABLE in changed
    assert not [each for each in changed if "pyodide.asm" in each or "stdlib" in each or "/rigger/" in each]

    reader.reload()
    expect(label(reader)).to_have_text("New version")
    assert release_of(reader, host) == release_of(other, host) == OLD

    host.stop()
    accept(reader, other)
    assert release_of(reader, host) == release_of(other, host) == NEW
    expect(Form(other, "damage-threshold").control("destiny")).to_have_value("4, 6")
    wait_for_change_over(reader, host, next_release)


def test_pythons_snapshot_ends_with_its_release(reader, host, next_release):
    old = snapshot_release(reader)
    reader.reload()
    expect(label(reader)).to_have_text("New version")
    assert (release_of(reader, host), start_of(reader)) == (OLD, "restored")

    # With Python off in the tab that accepts, only the service worker can delete it.
    reader.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    reader.goto(f"{host.url}en/")
    accept(reader)
    wait_for_change_over(reader, host, next_release)
    wait_until(reader, lambda: snapshot_release(reader), None, nudge=lambda: reconnect(reader))

    reader.goto(host.url + SHOT)
    assert (release_of(reader, host), start_of(reader)) == (NEW, "direct")
    wait_for_snapshot(reader)
    assert snapshot_release(reader) != old
    reader.reload()
    assert (release_of(reader, host), start_of(reader)) == (NEW, "restored")


def test_pythons_snapshot_gives_up_its_room_to_an_update(reader):
    limit_storage(reader, 1000)
    reconnect(reader)
    expect(label(reader)).to_have_text("New version")
    assert snapshot_release(reader) is None


def test_an_update_is_offered_in_view_and_finishes_although_the_browser_puts_off_the_change_of_workers(
    reader, host, next_release
):
    other = reader.context.new_page()
    other.set_viewport_size({"width": 320, "height": 640})
    other.goto(f"{host.url}fr/actions/attacks/#defenses")
    reconnect(reader)
    expect(action(other, "update")).to_be_in_viewport(ratio=1)
    expect(other.locator("#defenses")).to_be_in_viewport()
    assert other.evaluate("document.documentElement.scrollWidth") == 320

    # A browser keeps a worker for as long as it has a request in hand.
    asked, release = threading.Event(), threading.Event()
    host.fault = lambda path: path.endswith("slow.txt") and (asked.set() or release.wait(200)) and None
    busy = reader.context.new_page()
    busy.goto(f"{host.url}assets/logo.svg")
    busy.evaluate("void fetch('slow.txt')")
    try:
        assert asked.wait(PATIENCE_MS / 1000)
        accept(reader, other)
        assert is_waiting(reader)
        assert release_of(reader, host) == NEW
        wait_offline(reader)
        expect(action(reader, "update")).to_be_hidden()
        expect(other.locator("#defenses")).to_be_in_viewport()
        reader.evaluate("window.isSamePage = true")
    finally:
        release.set()
    wait_for_change_over(reader, host, next_release)
    assert release_of(reader, host) == NEW
    assert reader.evaluate("window.isSamePage")


def test_a_change_over_that_the_browser_cuts_short_leaves_nothing_behind_and_never_brings_back_an_older_release(
    reader, host, built_site, next_release
):
    # As when the browser stops the worker before it has done anything: it is then in use all the same.
    cut_short = b'addEventListener("activate", (event) => event.stopImmediatePropagation());\n'
    script = (200, "text/javascript", cut_short + (next_release / "service-worker.js").read_bytes())
    host.fault = lambda path: path.endswith("service-worker.js") and script
    reconnect(reader)
    accept(reader)
    wait_for_change_over(reader, host, next_release)

    # What the old release would have left, had its own change-over been cut short too.
    first_line = (built_site / "service-worker.js").read_text("utf-8").partition("\n")[0]
    reader.evaluate(
        """async ([root, description]) => {
          const cache = await caches.open(`paravent:${root}:files`);
          await cache.put(`${root}.accepted`, new Response(description));
        }""",
        [ROOT, first_line.removeprefix("const RELEASE = ").removesuffix(";")],
    )
    assert reader.reload().status == 200
    assert release_of(reader, host) == NEW
    wait_for_change_over(reader, host, next_release)


def test_a_link_that_is_tapped_just_after_the_update_opens_in_the_new_release(reader, host):
    reconnect(reader)
    action(reader, "update").wait_for()
    reader.evaluate("""() => {
        document.documentElement.dataset.before = "";
        document.querySelector("[data-offline-action=update]").click();
        setTimeout(() => document.querySelector("[rel=prev]").click(), 100);
    }""")
    threshold = reader.locator("html:not([data-before]) #vehicles-sports-car td").nth(4)
    expect(threshold).to_have_text(NEW[0])


def test_no_fault_of_the_network_or_of_storage_harms_the_release_in_use(reader, host):
    def fails(words="could not be downloaded intact"):
        reader.reload()
        expect(panel(reader)).to_contain_text(words)
        wait_offline(reader)
        expect(action(reader, "update")).to_be_hidden()
        assert release_of(reader, host) == OLD

    evict(reader, "snapshot")
    lift = limit_storage(reader, 1000)
    host.fault = lambda path: None
    reconnect(reader)
    expect(panel(reader)).to_contain_text("no room for a new version")
    lift()

    missing, corrupt = (404, "text/plain", b"Not found"), (200, "application/json", b"{}")
    for fault in ("drop", missing, corrupt):
        host.fault = lambda path, fault=fault: path.endswith(TABLE) and fault
        fails()
    # A portal that appears once the worker's script is in, then one that answers everything.
    host.fault = lambda path: not path.endswith("service-worker.js") and PORTAL
    fails()
    host.fault = lambda path: PORTAL
    reader.reload()
    label(reader).click()
    action(reader, "check").click()
    expect(panel(reader)).to_contain_text("cannot be reached")
    assert release_of(reader, host) == OLD

    asked, release = threading.Event(), threading.Event()
    host.fault = lambda path: path.endswith(TABLE) and (asked.set() or release.wait(PATIENCE_MS / 1000)) and None
    reconnect(reader)
    expect(panel(reader)).to_contain_text("A new version is downloading")
    assert asked.wait(PATIENCE_MS / 1000)
    kill_workers(reader)
    expect(panel(reader)).to_contain_text("could not be downloaded intact")
    assert release_of(reader, host) == OLD
    release.set()

    reconnect(reader)
    accept(reader)
    assert release_of(reader, host) == NEW


def test_a_repair_never_takes_a_newer_file_into_an_older_release(reader, host):
    evict(reader, "/en/vehicles/")
    reader.context.new_cdp_session(reader).send("Network.clearBrowserCache")
    reader.reload()
    wait_offline(reader, "unavailable")
    expect(label(reader)).to_have_text("New version")
    assert Form(reader, "damage-threshold").results()["state"] == OLD[1]

    table = reader.context.new_page()
    assert table.goto(f"{host.url}en/vehicles/").status == 503
    expect(table.get_by_role("heading")).to_have_text("Page not saved")
    with reader.expect_navigation():
        table.get_by_role("button", name="Try again").click()
    expect(table.locator("#card-vehicles-sports-car")).to_be_visible()
    assert release_of(reader, host) == NEW


def test_a_cache_evicted_whole_leaves_a_plain_message_and_then_the_new_release(reader, host):
    host.stop()
    evict_all(reader)
    reader.context.new_cdp_session(reader).send("Network.clearBrowserCache")
    reader.reload()
    expect(reader.get_by_role("heading")).to_have_text("Page not saved")
    wait_offline(reader, "unavailable")
    host.start()
    reader.get_by_role("button", name="Try again").click()
    wait_offline(reader)
    assert release_of(reader, host) == NEW


def test_a_link_to_a_page_that_only_the_new_release_has_offers_the_update(new_page, tmp_path):
    settings = "site_name: Notes\nplugins:\n  - paravent:\n      languages: [en]\n"
    write_files(tmp_path, {"mkdocs.yml": settings, "docs/en/index.md": "# Notes\n"})
    paravent("build", cwd=tmp_path)
    with StaticHost({"/": tmp_path / "site"}) as host:
        page = new_page(service_workers="allow", python=False)
        page.goto(host.url)
        expect(label(page)).to_have_text("Text saved")
        write_files(tmp_path, {"docs/en/épées & 100% haches.md": "# Blades\n"})
        paravent("build", cwd=tmp_path)
        page.goto(f"{host.url}en/épées & 100%25 haches/")
        expect(page.get_by_role("heading")).to_have_text("Page not found")
        page.get_by_role("button", name="Update").click()
        expect(page.locator("h1")).to_contain_text("Blades")
        expect(label(page)).to_have_text("Text saved")
        assert not [path for path in host.requests if path.endswith(".wasm")]

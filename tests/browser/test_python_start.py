"""Python's start, on hosts and in browsers that make it hard."""

import gzip
import io
import json
import threading
import zipfile

import pytest
from playwright.sync_api import expect

from macros.runtime.library import BUILT_IN
from tests.support.offline import SHOT, start_of
from tests.support.pages import PATIENCE_MS, Form, wait_until
from tests.support.python_worker import break_direct_start, hang_on
from tests.support.search_box import SearchBox
from tests.support.server import PORTAL, StaticHost
from tests.support.sites import CHECKOUT


@pytest.fixture
def host(built_site):
    with StaticHost({"/": built_site}) as started:
        yield started


def open_shot(page, host):
    page.goto(host.url + SHOT)
    return Form(page, "damage-threshold")


def retry(form, why):
    expect(form.wait("failed").locator.get_by_role("alert")).to_contain_text(why)
    return form.locator.get_by_role("button", name="Try again")


def test_a_wrong_mime_type_does_not_stop_it(page, host):
    host.fault = lambda path: path.endswith(".wasm") and (200, "text/plain", host.respond(path)[2])
    assert open_shot(page, host).results()["state"] == "damaged"


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("python/worker.js", PORTAL),
        ("site.json", PORTAL),
        ("pyodide.asm.js", (404, "text/plain", b"Not found")),
        ("pyodide.asm.wasm", "drop"),
        ("rules.bin", PORTAL),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_file_that_does_not_arrive_is_explained_and_a_retry_answers_what_was_typed(page, host, file, fault):
    host.fault = lambda path: path.endswith(file) and fault
    form = open_shot(page, host).wait("failed").fill(damage=8)
    button = retry(form, "could not be downloaded")
    host.fault = lambda path: None
    button.click()
    assert form.results()["state"] == "exploded"


def test_a_download_that_hangs_times_out(page, host):
    release = threading.Event()
    host.fault = lambda path: path.endswith(".wasm") and release.wait(PATIENCE_MS / 1000) and None
    page.clock.install()
    form = open_shot(page, host).wait("loading")
    while form.locator.get_attribute("data-state") == "loading":
        page.clock.run_for(10_000)
    button = retry(form, "taking too long")
    release.set()
    button.click()
    assert form.results()["state"] == "damaged"


def hang(page, has_hung, cause):
    """The page's clock stops, the worker hangs, and the five seconds pass within which that must be told."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    cause()
    wait_until(page, has_hung.is_set)
    page.clock.run_for(5000)


def test_a_hung_worker_is_reported_and_a_retry_answers_what_was_typed_since(page, host):
    has_hung, _ = hang_on(host, '"damage":"777"')
    page.clock.install()
    form = open_shot(page, host).wait()
    hang(page, has_hung, lambda: form.fill(damage=777))
    retry(form, "taking too long")
    form.fill(damage=0)
    page.clock.run_for(1000)
    button = retry(form, "taking too long")
    page.clock.resume()
    button.click()
    assert form.results()["state"] == "intact"


def test_an_answer_that_is_only_slow_still_comes(page, host):
    has_hung, free = hang_on(host, '"damage":"8"')
    page.clock.install()
    form = open_shot(page, host).wait()
    hang(page, has_hung, lambda: form.fill(damage=8))
    retry(form, "taking too long")
    free.set()
    assert form.results()["state"] == "exploded"
    expect(form.locator.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("is_stopped", [True, False])
def test_a_hang_outside_a_calculator_is_reported_until_it_ends_or_is_stopped(page, host, is_stopped):
    has_hung, free = hang_on(host, "7d13")
    page.clock.install()
    open_shot(page, host).wait()
    page.locator(".md-search__input").click()
    hang(page, has_hung, lambda: page.locator(".md-search__input").fill("7d13"))
    notice = page.locator(".pv-notice")
    expect(notice).to_contain_text("taking too long")
    page.clock.resume()
    if is_stopped:
        notice.get_by_role("button", name="Stop Python").click()
        expect(page.locator(".pv-answers__status")).to_contain_text("taking too long")
        page.locator(".md-search__input").fill("7d12")
    else:
        free.set()
    expect(page.locator("[data-ask=dice]")).to_be_visible()
    expect(notice).to_be_empty()


def test_if_the_direct_start_fails_load_pyodide_answers_and_the_cause_is_logged(page, host):
    break_direct_start(host)
    logged = []
    page.on("console", lambda line: logged.append(line.text))
    assert open_shot(page, host).results()["state"] == "damaged"
    assert start_of(page) == "stock"
    assert [line for line in logged if "loadPyodide" in line and "_Py_Gone" in line]
    # This needs icepool. 11 of the 36 pairs hold a six.
    page.locator(".md-search__input").fill("2d6kh1>=6")
    expect(page.locator(".pv-ask__verdict")).to_contain_text("30.6")


def test_without_webassembly_the_calculator_says_why_and_the_rest_works(page, host):
    page.add_init_script("delete window.WebAssembly")
    retry(open_shot(page, host), "needs WebAssembly")
    assert SearchBox(page, f"{host.url}en/").open().places("truck")[0] == "vehicles/#vehicles-truck"


def test_an_ipad_is_known_to_the_worker_and_gets_its_answer(page, host):
    """Pyodide takes a safer path on iOS, and tells an iPad from a Mac by its touch points."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5})
    as_a_mac = b"Object.defineProperty(navigator, 'platform', {value: 'MacIntel'});"
    host.fault = lambda path: (
        path.endswith("python/worker.js") and (200, "text/javascript", as_a_mac + host.respond(path)[2])
    )
    assert open_shot(page, host).results()["state"] == "damaged"
    (worker,) = (each for each in page.workers if "python" in each.url)
    assert worker.evaluate("[navigator.platform, navigator.maxTouchPoints]") == ["MacIntel", 5]


def test_a_page_from_another_build_asks_for_a_reload_and_never_mixes_the_two(page, host, built_site):
    manifest = json.loads((built_site / "assets/python/site.json").read_bytes())
    manifest["editions"]["vehicles"] = "newer"
    host.fault = lambda path: path.endswith("site.json") and (200, "application/json", json.dumps(manifest).encode())
    form = open_shot(page, host).wait("failed")
    host.fault = lambda path: None
    with page.expect_navigation():
        form.locator.get_by_role("button", name="Reload").click()
    assert form.results()["state"] == "damaged"


def test_the_build_knows_which_modules_pyodide_has_built_in(page):
    with StaticHost({"/": CHECKOUT / "node_modules/pyodide"}) as host:
        page.goto(f"{host.url}package.json")
        names = page.evaluate(
            """async () => {
                const python = await (await import("/pyodide.mjs")).loadPyodide();
                return python.runPython("import sys; ' '.join(sys.builtin_module_names)").split(" ");
            }"""
        )
    assert set(names) - {"_pyodide_core"} == BUILT_IN


def test_the_methods_that_the_rules_classes_write_are_shipped_compiled(built_site):
    with zipfile.ZipFile(
        io.BytesIO(gzip.decompress((built_site / "assets/python/library.bin").read_bytes()))
    ) as library:
        compiled = library.read("_generated_code.pyc")
    assert b"__dataclass_type_hardness__" in compiled
    assert b"lambda _cls, view, data, editions" in compiled

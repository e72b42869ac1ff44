"""Driving a built site's pages as a reader does."""

import json
import os
import shutil
import time

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# A test is over before optimizing Python's WebAssembly has paid for itself. Benchmarks leave it on.
NO_OPTIMIZING = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"

DOUBLE_TAP_MS = 300

# Generous, since these only bound a failure: no test measures time.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


def chromium_path():
    """A missing browser is a failure, never a skip."""
    path = os.environ.get("PARAVENT_CHROMIUM") or shutil.which("chromium")
    if not path:
        pytest.fail("No Chromium found. Run the tests with scripts/test, which installs one.")
    return path


def headless_shell_path():
    """The same Chromium without its window's interface, which costs a quarter of a test, where Debian provides it."""
    return shutil.which(f"{chromium_path()}-headless-shell") or chromium_path()


def wait_until(page, look, expected=True, *, nudge=lambda: None):
    """Wait for what no locator shows, with a `nudge` between two looks. A failure tells what was last seen."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while (seen := look()) != expected:
        if time.monotonic() > deadline:
            pytest.fail(f"Still {seen!r}, and not {expected!r}")
        nudge()
        page.wait_for_timeout(100)


def load_anew(load, *tabs):
    """Call `load`, and wait until each of these tabs holds a new document."""
    for tab in tabs:
        tab.evaluate("document.documentElement.dataset.before = ''")
    load()
    for tab in tabs:
        expect(tab.locator("html:not([data-before])")).to_be_attached()


def tap_anew(control):
    """A tap that is too late to make a double tap with the last one, as a reader's would be."""
    control.page.wait_for_timeout(DOUBLE_TAP_MS)
    control.tap()


class Form:
    """One calculator on a page."""

    def __init__(self, page, calculator):
        self.page = page
        self.locator = page.locator(f'form[data-calculator="{calculator}"]')

    def wait(self, state="live"):
        expect(self.locator).to_have_attribute("data-state", state)
        return self

    def control(self, name):
        return self.locator.locator(f'[name="{name}"]')

    def fill(self, **inputs):
        for name, value in inputs.items():
            control = self.control(name)
            kind = control.first.evaluate("control => control.type")
            if kind == "checkbox":
                control.set_checked(value)
            elif kind == "radio":
                self.locator.locator(f'[name="{name}"][value="{value}"]').check()
            elif kind == "select-one":
                control.select_option(str(value))
            else:
                control.fill(str(value))
        return self

    def results(self):
        """The results on show, once they are Python's."""
        found = self.wait().locator.locator("[data-result]")
        pairs = found.evaluate_all("all => all.map((each) => [each.dataset.result, each.dataset.value])")
        return {name: json.loads(value) for name, value in pairs}

    def verdict(self):
        return self.wait().locator.locator(".pv-verdict").inner_text()

    def follow(self, name):
        """Take the next step, or the way back, whose link holds this text. Gives the form that it opens."""
        link = self.wait().locator.locator(".pv-chain a", has_text=name)
        calculator = link.get_attribute("data-next") or link.get_attribute("data-back")
        before = self.page.url
        link.click()
        self.page.wait_for_url(lambda url: url != before)
        return Form(self.page, calculator).wait()


def assert_results(found, expected):
    """Null results may be left out, and probabilities are good to 1e-9."""
    for name, value in expected.items():
        approximate = isinstance(value, float | dict)
        assert found.get(name) == (pytest.approx(value, abs=1e-9) if approximate else value), name

import fcntl
import json
import os
from urllib.parse import urlencode, urlsplit

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from site_calculators.fields import link_text
from tests.support.pages import CHROMIUM_FLAGS, NO_OPTIMIZING, PATIENCE_MS, Form, headless_shell_path
from tests.support.server import StaticHost
from tests.support.sites import paravent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The shipped site, built once for all the test processes."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            paravent("build", "--out", shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site_url(built_site):
    """Always under a sub-path, which the build knows nothing of."""
    with StaticHost({"/games/rules/": built_site}) as host:
        yield host.url


@pytest.fixture
def game(tmp_path):
    """The starter site, not yet built."""
    paravent("new", tmp_path / "game")
    return tmp_path / "game"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(executable_path=headless_shell_path(), args=[*CHROMIUM_FLAGS, NO_OPTIMIZING])
    yield launched
    launched.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile, with Playwright's context options.

    The test fails on any uncaught error, breach of the security policy or request to another host.
    Service workers are off unless asked for, and `python=False` keeps Python from warming up.
    """
    contexts, faults = [], []

    def watch_request(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            faults.append(request.url)

    def open_page(*, python=True, **options):
        context = browser.new_context(**{"service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", watch_request)
        if not python:
            context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def calculator_pages(built_site):
    return {each["id"]: each["page"] for each in json.loads((built_site / "api/v1/calculators.json").read_bytes())}


@pytest.fixture
def open_calculator(site_url, calculator_pages):
    """Loads a calculator's page, as a permalink if inputs are given."""

    def open_form(page, calculator, lang="en", **inputs):
        query = urlencode({"calc": calculator} | {name: link_text(value) for name, value in inputs.items()})
        page.goto(f"{site_url}{lang}/{calculator_pages[calculator]}" + (f"?{query}" if inputs else ""))
        return Form(page, calculator)

    return open_form

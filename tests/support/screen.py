"""Driving the Screen and the device's storage."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.sites import CHECKOUT

SAMPLES = CHECKOUT / "tests/support/stored"
"""A frozen sample of each stored format, named after its version. They are never edited: devices hold the like."""


def sample(name):
    return (SAMPLES / f"{name}.json").read_text("utf-8")


def document(version=2, **sections):
    return json.dumps({"format": "paravent", "version": version, **sections})


class Device:
    """What one browser profile has stored for a site. Its page must be on that site's origin."""

    def __init__(self, page, site_url):
        self.page = page
        self.site_url = site_url
        self.prefix = f"paravent:{urlsplit(site_url).path}:"

    def seed(self, **texts):
        self.page.goto(f"{self.site_url}assets/logo.svg")
        for name, text in texts.items():
            self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [self.prefix + name, text])
        return self

    def text(self, name):
        return self.page.evaluate("(key) => localStorage.getItem(key)", self.prefix + name)

    def section(self, name):
        return json.loads(self.text(name))[name]

    def call(self, module, name, *arguments):
        """What a function of the site's storage scripts gives."""
        script = "async ([url, name, given]) => (await import(url))[name](...given)"
        return self.page.evaluate(script, [f"{self.site_url}assets/storage/{module}.js", name, arguments])

    def settled(self, name):
        """A section as the site reads it, once this tab's writes are done."""
        script = "async (url) => (await import(url)).withKeys([], () => {})"
        self.page.evaluate(script, f"{self.site_url}assets/storage/store.js")
        return self.call("store", "readSection", name)

    def open_screen(self, lang="en"):
        self.page.goto(f"{self.site_url}{lang}/screen/")
        expect(self.page.locator("[data-backup=export]")).to_be_visible()
        return self

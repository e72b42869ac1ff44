"""Driving the fight on the Screen, as a game master does."""

import json

from playwright.sync_api import expect

from tests.support.pages import Form


class Board:
    """`taps` counts every tap since it was last set to 0."""

    def __init__(self, page):
        self.page = page
        self.locator = page.locator(".pv-fight")
        self.rows = self.locator.locator(".pv-row")
        self.verdict = self.locator.locator(".pv-verdict")
        self.latest = self.locator.locator("[data-announced]")
        self.taps = 0

    def settled(self):
        expect(self.page.locator(".pv-fight:not([aria-busy])")).to_be_visible()
        return self

    def tap(self, control):
        """`control` is a locator, or the whole text of a button."""
        if isinstance(control, str):
            control = self.locator.get_by_role("button", name=control, exact=True)
        self.settled()
        control.click()
        self.taps += 1
        return self.settled()

    def row(self, name):
        return self.rows.filter(has=self.page.get_by_text(name, exact=True))

    def names(self):
        return [" ".join(name.split()) for name in self.settled().locator.locator(".pv-row__name").all_text_contents()]

    def open(self, name):
        return self if self.row(name).get_attribute("aria-expanded") == "true" else self.tap(self.row(name))

    def fill(self, **inputs):
        form = Form(self.page, "")
        form.locator = self.locator.locator("form")
        form.fill(**inputs)
        return self

    def send(self, **inputs):
        return self.fill(**inputs).tap(self.locator.locator("[type=submit]"))

    def choose_kind(self, kind):
        return self.tap(self.locator.locator('[data-opens=".add"]')).tap(self.locator.locator(f'[data-adds="{kind}"]'))

    def add(self, kind, **inputs):
        return self.choose_kind(kind).send(**inputs)

    def act(self, name, action, **inputs):
        opener = self.open(name).locator.locator(f'[data-opens="{action}"]')
        return (self.tap(opener) if opener.get_attribute("aria-expanded") == "false" else self).send(**inputs)

    def play(self, name, calculator, *others):
        self.open(name).tap(self.locator.locator(f'[data-plays="{calculator}"]'))
        for other in others:
            self.tap(other)
        return self

    def playing(self):
        shown = self.settled().locator.locator("[data-playing]")
        return shown.get_attribute("data-playing") if shown.count() else None

    def results(self):
        """Those of the card, or of the step, that is open."""
        found = self.settled().locator.locator("[data-result]")
        pairs = found.evaluate_all("all => all.map((each) => [each.dataset.result, each.dataset.value])")
        return {name: json.loads(value) for name, value in pairs}

"""Seeded random walks through the site, against a model of what each history entry must give back."""

import time
from dataclasses import dataclass, field, replace
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tests.support.fight import Board
from tests.support.offline import action, reconnect
from tests.support.pages import PATIENCE_MS, PHONE, load_anew, tap_anew, wait_until
from tests.support.server import StaticHost

PAGES = ("vehicles/", "screen/", "actions/attacks/", "structures/walls/")
STEPS = 45
# From the rules' table of vehicles, in its order.
SPEEDS = {
    "standard-car": 50,
    "luxury-car": 75,
    "sports-car": 125,
    "truck": 30,
    "armored-van": 30,
    "tank": 25,
    "light-aircraft": 400,
    "airliner": 600,
    "fighter-jet": 2000,
    "civil-helicopter": 300,
    "combat-helicopter": 400,
}
FILTERS = {
    "": set(SPEEDS),
    "avions": {"light-aircraft", "airliner", "fighter-jet"},
    "helicopter": {"civil-helicopter", "combat-helicopter"},
    "type 3": {"fighter-jet", "combat-helicopter"},
}

LOOK = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const focused = document.activeElement, name = all(".pv-fight [name=name]")[0];
    const headings = all("article h2[id]").map((heading) => [heading.id, heading.getBoundingClientRect().top]);
    const around = [focused.closest("[id]")?.getAttribute("id"), focused.className];
    return {
        address: location.pathname,
        shown: all(".pv-menu [aria-current]")[0].pathname,
        rows: all("#table-vehicles tbody tr:not([hidden])").map((row) => row.dataset.key),
        filter: all("#table-vehicles .pv-filter")[0]?.value ?? "",
        draft: name?.checkVisibility() ? name.value : "",
        search: all("#__search")[0].checked ? all(".md-search__input")[0].value : "",
        focus: focused.closest(".md-search") ? "search"
            : [focused.tagName, ...around, focused.closest("th")?.dataset.column].join(),
        y: Math.round(scrollY),
        headings: Object.fromEntries(headings),
        isAtAnEnd: scrollY < 1 || scrollY > document.documentElement.scrollHeight - innerHeight - 1,
    };
}"""


@dataclass
class Entry:
    """`y` and `focus` are wherever the reader's last act there left them."""

    lang: str
    page: str
    direction: int = 0
    filter: str = ""
    draft: str = ""
    search: str = ""
    y: int | None = None
    focus: str | None = None

    def expected(self):
        rows = [key for key in SPEEDS if key in FILTERS[self.filter]] if self.page == "vehicles/" else []
        return {
            "address": f"/{self.lang}/{self.page}",
            "shown": f"/{self.lang}/{self.page}",
            "rows": sorted(rows, key=lambda key: SPEEDS[key] * self.direction),
            "filter": self.filter,
            "draft": self.draft,
            "search": self.search,
        } | {
            name: value
            for name, value in {"y": self.y, "focus": "search" if self.search else self.focus}.items()
            if value is not None
        }


@dataclass
class Walk:
    page: object
    host: StaticHost
    random: Random
    is_phone: bool
    entries: list[Entry] = field(default_factory=lambda: [Entry("fr", "vehicles/")])
    at: int = 0
    last_draft: str = ""
    done: list[str] = field(default_factory=list)

    @property
    def entry(self):
        return self.entries[self.at]

    def possible(self):
        entry = self.entry
        moves = [self.reload, self.update, *[self.back] * 3 * (self.at > 0)]
        moves += [self.forward] * 3 * (self.at < len(self.entries) - 1)
        if entry.search:
            return [*moves, self.follow_hit]
        own = {"vehicles/": [self.sort, self.filter] * 2, "screen/": [self.half_fill] * 3}.get(entry.page, [])
        return [
            *moves,
            *own,
            self.scroll,
            self.scroll,
            self.focus,
            self.follow_link,
            self.follow_link,
            self.search,
            self.switch_language,
        ]

    def step(self):
        # What has not been tried yet comes first, so that a short walk still tries all.
        possible = self.possible()
        move = self.random.choice([each for each in possible if each.__name__ not in self.done] or possible)
        self.done.append(move.__name__)
        move()
        self.check()

    def check(self):
        """Wait for the page to be as the model says. What the model leaves open is then known."""
        expected, deadline = self.entry.expected(), time.monotonic() + PATIENCE_MS / 1000
        while (seen := self.look()) is None or differences(seen, expected):
            assert time.monotonic() < deadline, f"{self.done}: {seen and differences(seen, expected)}"
            self.page.wait_for_timeout(20)
        self.entry.y = seen["y"]
        if not self.entry.search:
            self.entry.focus = seen["focus"]
        if self.entry.page == "screen/":
            self.last_draft = self.entry.draft
        return seen

    def look(self):
        try:
            return self.page.evaluate(LOOK) if self.page.locator(".pv-loading").count() else None
        except Error:
            return None

    def act(self, **changes):
        self.entries[self.at] = replace(self.entry, y=None, focus=None, **changes)

    def push(self, entry):
        self.at += 1
        self.entries[self.at :] = [entry]

    def reach(self, target):
        """Playwright may scroll to get at it, which moves the reader."""
        target.click(trial=True)
        self.entry.y = self.look()["y"]
        return target

    def back(self):
        self.page.go_back()
        self.at -= 1

    def forward(self):
        self.page.go_forward()
        self.at += 1

    def reload(self):
        load_anew(self.page.reload, self.page)

    def update(self):
        # Any change to the worker's script makes a new release.
        release = f"\n// {len(self.done)}".encode()
        self.host.fault = lambda path: (
            path.endswith("service-worker.js") and (200, "text/javascript", self.host.respond(path)[2] + release)
        )
        offer = action(self.page, "update")
        wait_until(self.page, offer.is_visible, nudge=lambda: reconnect(self.page))
        # An open search covers the header: another tab's tap would do the same.
        load_anew((lambda: offer.dispatch_event("click")) if self.entry.search else self.reach(offer).click, self.page)

    def switch_language(self):
        switch = self.reach(self.page.locator("[data-language-switch]"))
        before = self.look()
        load_anew(switch.click, self.page)
        self.push(replace(self.entry, lang={"fr": "en", "en": "fr"}[self.entry.lang], y=None))
        self.page.wait_for_load_state()
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        after = self.check()
        # The same headings are behind the reader, but for one that is about to be.
        clear = [id for id, y in before["headings"].items() if not 44 < y < 84]
        assert (
            after["isAtAnEnd"]
            or [id for id in clear if (before["headings"][id] < 64) != (after["headings"][id] < 64)] == []
        ), self.done
        assert (before["y"] == 0) == (after["y"] == 0)

    def scroll(self):
        self.page.evaluate(
            "(share) => scrollTo(0, share * (document.body.scrollHeight - innerHeight))", self.random.random()
        )
        self.entry.y = None

    def focus(self):
        stops = self.page.locator("article .pv-pin:visible, article [data-backup]")
        stops.first.wait_for()
        stops.nth(self.random.randrange(stops.count())).focus()
        self.act()

    def sort(self):
        self.page.locator("#table-vehicles [data-column=speed] .pv-sort").click()
        self.act(direction=-1 if self.entry.direction == 1 else 1)

    def filter(self):
        text = self.random.choice(list(FILTERS))
        self.page.locator("#table-vehicles .pv-filter").fill(text)
        self.act(filter=text)

    def half_fill(self):
        self.page.locator("[data-backup=export]").wait_for()
        if not self.entry.draft:
            Board(self.page).choose_kind("vehicle")
        self.page.locator(".pv-fight [name=name]").fill(draft := f"Taxi {len(self.done)}")
        self.act(draft=draft)

    def search(self):
        text = self.random.choice(["climb a wall", "escalade"])
        if self.is_phone:
            tap_anew(self.reach(self.page.locator(".pv-search-button")))
            self.entry.focus = "BUTTON,pv-search-button,pv-header-button pv-search-button,"
            self.push(replace(self.entry))
        self.page.locator(".md-search__input").fill(text)
        self.entry.search = text

    def follow_hit(self):
        hit = self.page.locator(".md-search-result__link[href*='structures/walls/']").first
        # As in any browser, a link to the address on show makes no new entry.
        if not self.is_phone and hit.get_attribute("href") == self.page.url:
            self.entries[self.at] = Entry(self.entry.lang, self.entry.page)
            hit.click()
            return
        hit.click()
        self.arrive("structures/walls/")

    def follow_link(self):
        page = self.random.choice([each for each in PAGES if each != self.entry.page])
        if self.is_phone:
            tap_anew(self.reach(self.page.locator(".pv-menu-button")))
        link = self.page.locator(".pv-menu a")
        index = link.evaluate_all(
            "(all, path) => all.findIndex((link) => link.pathname === path)", f"/{self.entry.lang}/{page}"
        )
        link = link.nth(index)
        link.evaluate("link => link.closest('details')?.toggleAttribute('open', true)")
        if not self.is_phone:
            self.reach(link)
        self.entry.focus = "BUTTON,pv-menu-button,pv-header-button pv-menu-button," if self.is_phone else "A,,,"
        link.click()
        self.arrive(page)

    def arrive(self, page):
        self.push(Entry(self.entry.lang, page, draft=self.last_draft if page == "screen/" else ""))


def differences(seen, expected):
    return {
        name: (seen[name], value)
        for name, value in expected.items()
        if (abs(seen[name] - value) > 2 if name == "y" else seen[name] != value)
    }


@pytest.mark.parametrize(("seed", "is_phone"), [(1, False), (2, True)])
def test_every_entry_gives_back_its_own_place(new_page, built_site, seed, is_phone):
    with StaticHost({"/": built_site}) as host:
        page = new_page(service_workers="allow", python=False, **(PHONE if is_phone else {}))
        page.goto(f"{host.url}fr/vehicles/")
        expect(action(page, "python")).to_be_visible()
        walk = Walk(page, host, Random(seed), is_phone)
        walk.check()
        for _ in range(STEPS):
            walk.step()
        assert {
            "back",
            "forward",
            "reload",
            "update",
            "switch_language",
            "search",
            "sort",
            "filter",
            "half_fill",
        } <= set(walk.done)

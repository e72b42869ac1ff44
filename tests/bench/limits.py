"""A device at its limits: 10,000 house vehicles, or a full Screen. The baselines have one row, and one pin.

Each figure is the median of a few later visits: a new tab, once the site is saved. Times run from the start of the
navigation to the frame that shows the result. Python is ready when its worker first replies.

Memory is that of the tab's renderer process, which holds its workers, from Linux's /proc. The tab's own is its
peak resident size so far (VmHWM), less the files that it maps (RssFile): those are Chromium's code and fonts, which
all tabs share.
"""

import re
from contextlib import contextmanager
from math import nan
from pathlib import Path
from statistics import median

from tests.bench.measures import PAINTED, at_most
from tests.support.limits import pins, vehicles
from tests.support.offline import SHOT, wait_offline
from tests.support.screen import Device, document
from tests.support.server import StaticHost

ROUNDS = 3
ROWS = 10_000
# Twice what the pin buttons allow, which a backup can bring.
PINS = 200
_PATIENCE_MS = 20_000

_STOPWATCH = f"""{PAINTED};
window.Worker = class extends Worker {{
    constructor(url, options) {{
        super(url, options);
        if (!`${{url}}`.includes("python")) return;
        this.addEventListener("message", ({{data}}) => "reply" in data && (window.pythonReady ??= performance.now()));
    }}
}};
window.until = async (holds) => {{
    for (const start = performance.now(); !holds(); await new Promise((done) => setTimeout(done, 10))) {{
        if (performance.now() - start > {_PATIENCE_MS}) throw new Error(`Still not so: ${{holds}}`);
    }}
    return painted();
}};
window.has = (selector) => Boolean(document.querySelector(selector));"""
_SEARCH = """async (name) => {
    const box = document.querySelector(".md-search__input"), start = performance.now();
    box.focus();
    box.value = name;
    box.dispatchEvent(new Event("input", {bubbles: true}));
    const best = () => document.querySelector(".md-search-result__item")?.textContent ?? "";
    const found = await until(() => best().includes(name));
    await until(() => /m\\/turn/.test(best()));
    return found - start;
}"""
# Python answers in turn, so it has then done all that the search gave it.
_EDIT = """() => {
    document.querySelector("[data-edit]").click();
    return until(() => has("[data-editor=vehicles][data-state=editing]"));
}"""
_ANSWER = """async () => {
    const live = () => has("[data-calculator=damage-threshold][data-state=live]");
    const opened = await until(live);
    await until(() => !has("[data-calculator][data-state=loading]"));
    const field = document.querySelector("[data-calculator=damage-threshold] [name=damage]");
    const type = async (value) => {
        const start = performance.now();
        field.value = value;
        field.dispatchEvent(new Event("input", {bubbles: true}));
        return await until(live) - start;
    };
    return [opened, await type(8), await type(9)];
}"""
_SCREEN = """async () => {
    const isInView = (pin) => pin.getBoundingClientRect().top < innerHeight && pin.getBoundingClientRect().bottom > 0;
    const waiting = (selector) => [...document.querySelectorAll(selector)];
    const shown = await until(() => has(".pv-pinned__content") && !waiting("[data-pin][aria-busy]").some(isInView));
    const drawn = await until(() => !has("[data-pin][aria-busy]"));
    const unanswered = "[data-pin] [data-calculator]:not([data-state=live], [data-state=invalid])";
    return [shown, drawn, await until(() => !has(unanswered))];
}"""


@contextmanager
def device(browser, root):
    """A profile in which the site is saved."""
    with browser.new_context() as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        page.goto(f"{root}en/")
        wait_offline(page)
        yield Device(page, root)


def renderers(browser):
    devtools = browser.new_browser_cdp_session()
    found = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    return {each["id"]: each["cpuTime"] for each in found if each["type"] == "renderer"}


def megabytes(browser, before):
    """The tab's own, and with shared files. Its process is the one that has worked most since `before`."""
    now = renderers(browser)
    status = Path(f"/proc/{max(now, key=lambda id: now[id] - before.get(id, 0))}/status")
    if not status.exists():
        return nan, nan
    peak, files = (
        int(re.search(rf"{name}:\s*(\d+)", status.read_text())[1]) * 1024e-6 for name in ("VmHWM", "RssFile")
    )
    return peak - files, peak


def visits(profile, path, measure, rounds=ROUNDS):
    """The median of each figure that `measure` gives for a tab."""
    figures = []
    for _ in range(rounds):
        with profile.page.context.new_page() as tab:
            tab.goto(profile.site_url + path, wait_until="commit")
            figures.append(measure(tab))
    return [median(each) for each in zip(*figures, strict=True)]


def with_rows(browser, profile, count):
    def house_page(tab):
        before = renderers(browser)
        shown = tab.evaluate("until(() => has('[data-part=rows] tbody tr'))")
        opened, _ = megabytes(browser, before)
        found = tab.evaluate(_SEARCH, f"Vehicle {count}")
        tab.evaluate(_EDIT)
        return shown, shown - tab.evaluate("pythonReady"), opened, found, *megabytes(browser, before)

    def table_page(tab):
        return [tab.evaluate("until(() => has('[data-house=live]') && !has('[data-house=pending]'))")]

    profile.seed(house=document(house={"vehicles": vehicles(count)})).page.goto("about:blank")
    return [
        *visits(profile, "en/house-rules/", house_page),
        *visits(profile, "en/vehicles/", table_page),
        *visits(profile, SHOT, lambda tab: tab.evaluate(_ANSWER)),
    ]


def with_pins(profile, pinned):
    profile.seed(house=document(house={}), pins=document(pins=pinned)).page.goto("about:blank")
    return visits(profile, "en/screen/", lambda tab: tab.evaluate(_SCREEN))


def lines(labels, figures, baselines, baseline):
    for (label, unit, target), figure, base in zip(labels, figures, baselines, strict=True):
        verdict = f" {at_most(figure, target)}" if target else ""
        yield f"  {label}: {figure:,.0f} {unit}{verdict}; with {baseline}, {base:,.0f} {unit}"


def run(browser, site):
    with StaticHost({"/site/": site}, compress=True) as host, device(browser, host.url) as profile:
        yield f"{ROWS:,} house vehicles"
        labels = [
            ("House rules, rows shown", "ms", 2000),
            ("House rules, of which after Python is ready", "ms", 1200),
            ("House rules, the tab's own memory", "MB", 300),
            ("House rules, then searching for the last row", "ms", None),
            ("House rules, the tab's own memory after that search", "MB", 300),
            ("House rules, the same with Chromium's shared files", "MB", None),
            ("The vehicles' table and stat blocks", "ms", None),
            ("A permalink's answer, with its list of vehicles", "ms", None),
            ("Its first edit", "ms", None),
            ("Its second edit", "ms", None),
        ]
        yield from lines(labels, with_rows(browser, profile, ROWS), with_rows(browser, profile, 1), "one row")
        pinned = pins(site, PINS)
        yield f"{PINS} pins, from {len({pin['page'] for pin in pinned})} pages"
        labels = [
            ("The pins in view", "ms", 1000),
            ("Every pin", "ms", None),
            ("Every pinned calculator's answer", "ms", None),
        ]
        yield from lines(labels, with_pins(profile, pinned), with_pins(profile, pinned[:1]), "one pin")

"""What a reader downloads, and whether the page moves as calculators wake.

The host compresses only text and WebAssembly.
A first page is all that the browser asks for up to its load event, in a fresh profile.
"""

import gzip
import tempfile
from pathlib import Path

from tests.bench.measures import at_most
from tests.support.offline import wait_offline
from tests.support.pages import PHONE
from tests.support.server import StaticHost, weight
from tests.support.sites import paravent

_SHIFT = """() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: "layout-shift", buffered: true});
    const shifts = observer.takeRecords();
    const moved = shifts.flatMap(({sources}) => sources.map(({node}) => node?.className || node?.nodeName));
    return [shifts.reduce((sum, shift) => sum + shift.value, 0), moved];
}"""
_BEFORE_LOAD = """() => {
    const [page] = performance.getEntriesByType("navigation");
    const files = performance.getEntriesByType("resource").filter((each) => each.startTime < page.loadEventStart);
    return [page, ...files].reduce((sum, each) => sum + each.encodedBodySize, 0);
}"""


def run(browser, site):
    whole, python = weight(site) / 1e6, weight(site / "assets/python") / 1e6
    yield f"Whole site: {whole:.2f} MB {at_most(whole, 5.5)}, of which Python {python:.2f} MB"
    with tempfile.TemporaryDirectory() as scratch:
        paravent("new", scratch)
        paravent("build", cwd=scratch)
        starter = weight(Path(scratch, "site")) / 1e6
    yield f"The starter: {starter:.2f} MB {at_most(starter, 5.5)}"
    pages = sorted(site.glob("*/**/index.html"), key=lambda file: len(gzip.compress(file.read_bytes())))
    with_calculators = [file for file in pages if "data-calculator=" in file.read_text("utf-8")]
    sizes, shifts = {}, {}
    with StaticHost({"/": site}, compress=True) as host:
        for file in {site / "fr/index.html", pages[-1], *(each for each in with_calculators if "fr" in each.parts)}:
            path = f"{file.parent.relative_to(site).as_posix()}/"
            with browser.new_context(**PHONE) as context:
                page = context.new_page()
                page.goto(host.url + path)
                # A shift only counts if it is in view.
                page.evaluate("document.querySelector('[data-calculator]')?.scrollIntoView()")
                wait_offline(page)
                sizes[path], shifts[path] = page.evaluate(_BEFORE_LOAD) / 1e3, page.evaluate(_SHIFT)
    heaviest, shift = max(sizes, key=sizes.get), max(score for score, _ in shifts.values())
    yield (
        f"First page: home {sizes['fr/']:.0f} KB, "
        f"heaviest ({heaviest}) {sizes[heaviest]:.0f} KB {at_most(sizes[heaviest], 120)}"
    )
    yield f"Layout shift, worst of {len(shifts)} pages: {shift:g} {at_most(shift, 0)}"
    yield from (f"  Moved on {path}: {moved}" for path, (score, moved) in shifts.items() if score)

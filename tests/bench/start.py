"""From opening a permalink to its live answer, against stock Pyodide adding 1 and 1 on a bare page.

Both are timed from the start of the navigation, from the same gzipping host on loopback, in turn. A first visit
has a fresh profile. A later visit is a new tab in that profile, once the site and its snapshot of Python are saved.
Each tab is given a second to open first: the browser is then busy drawing its own window.
"""

from statistics import median

from tests.bench.measures import PAINTED, at_most
from tests.support.offline import SHOT, start_of, wait_for_snapshot
from tests.support.server import StaticHost
from tests.support.sites import CHECKOUT

ROUNDS = 9
PERMALINKS = {
    "damage-threshold": SHOT,
    "smash-object": "fr/structures/striking/?calc=smash-object&target=door-steel&damage=4d8%2B12",
}
READING_MS, OPENING_MS = 2000, 1000
TARGETS = {"First visit": 0.5, "Later visit": 0.2}

_BARE_PAGE = b"""<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
if ((await loadPyodide()).runPython("1 + 1") === 2) window.answered(performance.now());
</script>"""
_STOPWATCH = f"""{PAINTED};
window.elapsed = new Promise((done) => (window.answered = done));
addEventListener("paravent:answer", ({{target}}) => target.matches(`[data-calculator=${{
    new URLSearchParams(location.search).get("calc")}}][data-state=live]`) && painted().then(answered));"""
_TYPE_AFTER = """async (delay) => {
    await new Promise((done) => setTimeout(done, delay - performance.now()));
    const field = document.querySelector("[data-calculator] [name=damage]"), start = performance.now();
    field.value = 8;
    field.dispatchEvent(new Event("input", {bubbles: true}));
    return (await window.elapsed) - start;
}"""


def open_tab(context, url, opening_ms=OPENING_MS):
    page = context.new_page()
    page.add_init_script(_STOPWATCH)
    page.wait_for_timeout(opening_ms)
    page.goto(url, wait_until="commit")
    return page


def visits(browser, url, opening_ms=OPENING_MS):
    """Milliseconds for a first visit, then for a later one."""
    with browser.new_context() as context:
        first = open_tab(context, url, opening_ms)
        elapsed = first.evaluate("window.elapsed")
        if "calc=" in url:
            wait_for_snapshot(first)
        first.close()
        later = open_tab(context, url, opening_ms)
        times = elapsed, later.evaluate("window.elapsed")
        assert "calc=" not in url or start_of(later) == "restored"
        return times


def wait_after_reading(browser, root):
    """Milliseconds that the first input waits."""
    with browser.new_context() as context:
        page = open_tab(context, f"{root}en/vehicles/damage/")
        page.wait_for_selector("[data-calculator]")
        return page.evaluate(_TYPE_AFTER, READING_MS)


def host_with_stock(site):
    host = StaticHost({"/site/": site, "/stock/": CHECKOUT / "node_modules/pyodide"}, compress=True)
    host.fault = lambda path: path == "/stock/" and (200, "text/html", _BARE_PAGE)
    return host


def run(browser, site):
    with host_with_stock(site) as host:
        urls = {"stock": host.url.replace("/site/", "/stock/")}
        urls |= {name: host.url + link for name, link in PERMALINKS.items()}
        # The first round only fills the host's own cache of gzipped files.
        _, *rounds = [{name: visits(browser, url) for name, url in urls.items()} for _ in range(ROUNDS + 1)]
        waits = [wait_after_reading(browser, host.url) for _ in range(ROUNDS)]
    for position, (visit, target) in enumerate(TARGETS.items()):
        times = {name: median(each[name][position] for each in rounds) for name in urls}
        for name in PERMALINKS:
            ratio = times[name] / times["stock"]
            figures = f"{times[name]:.0f} ms, stock Pyodide {times['stock']:.0f} ms"
            yield f"{visit}, {name}: {figures}, ratio {ratio:.3f} {at_most(ratio, target)}"
    yield f"First input, {READING_MS} ms into a first visit: answered in {median(waits):.0f} ms"

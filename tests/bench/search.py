"""How long search takes, from a keystroke to its painted results."""

from statistics import median

from tests.bench.measures import PAINTED, at_most, p95
from tests.support.queries import QUERIES
from tests.support.search_box import SearchBox
from tests.support.server import StaticHost

TARGET_MS = 30
_QUERIES_TYPED = 15
# A quick typist's pace, which also keeps one key's frame out of the next one's time.
_PAUSE_MS = 60

_STOPWATCH = """() => {
    let start, listed, stop;
    addEventListener("keydown", (event) => {
        start = event.timeStamp;
        window.elapsed = new Promise((resolve) => (stop = () => resolve([listed - start, performance.now() - start])));
    }, {capture: true});
    const count = document.querySelector(".md-search-result__meta");
    new MutationObserver(() => {
        listed = performance.now();
        painted().then(stop);
    }).observe(count, {childList: true});
    const plain = Object.assign(document.createElement("input"), {id: "plain", oninput: () => painted().then(stop)});
    document.querySelector("article").prepend(plain);
}"""


def measure(browser, site, lang, queries, target_ms):
    """Type each query key by key: in the search, then in a box that does nothing, which is the baseline."""
    with StaticHost({"/": site}) as host, browser.new_context(service_workers="block") as context:
        # Keeps Python from warming up meanwhile.
        context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
        page = context.new_page()
        page.add_init_script(PAINTED)
        box = SearchBox(page, f"{host.url}{lang}/").open()
        # Once warm, Python reads the same keys as questions.
        page.evaluate(
            "(client) => import(client).then((python) => python.askPython('ask', {}))",
            f"{host.url}assets/python/client.js",
        )
        page.evaluate(_STOPWATCH)
        _, first = _press(page, "a")
        searched, plain = [], []
        for query in queries:
            box.open().hits("")
            searched += [_press(page, key) for key in query]
            page.keyboard.press("Escape")
            page.wait_for_timeout(500)
            page.locator("#plain").fill("")
            plain += [_press(page, key)[1] for key in query]
    listed, painted = (
        f"median {median(times):.0f} ms, p95 {p95(times):.0f} ms {at_most(p95(times), target_ms)}"
        for times in zip(*searched, strict=True)
    )
    return (
        f"{len(searched)} keys; in the page: {listed}; painted: {painted}; "
        f"baseline median {median(plain):.0f} ms, p95 {p95(plain):.0f} ms; "
        f"first key, with the index still to load, {first:.0f} ms"
    )


def run(browser, site):
    for lang in ("fr", "en"):
        # A keyboard with no such key would send no keystroke for an accented letter.
        queries = [query.text for query in QUERIES if query.lang == lang and query.text.isascii()]
        yield f"Search ({lang}): {measure(browser, site, lang, queries[::3][:_QUERIES_TYPED], TARGET_MS)}"


def _press(page, key):
    """Milliseconds until the results are in the page, and until they are painted."""
    page.keyboard.press(key)
    elapsed = page.evaluate("window.elapsed")
    page.wait_for_timeout(_PAUSE_MS)
    return elapsed

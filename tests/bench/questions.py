"""How well questions are read, and the time from a key to its painted answer, with Python warm.

The key is a question's last, and the baseline is the same key in a box that does nothing.
"""

from statistics import median

from tests.bench.measures import PAINTED, at_least, at_most, p95
from tests.support.pages import PHONE, Form
from tests.support.questions import HELD_OUT, QUESTIONS, UNSEEN, tally
from tests.support.server import StaticHost

TARGET_MS = 100

TYPE_EACH = """async ([texts, pause]) => {
    const [box, cards] = [".md-search__input", ".pv-answers"].map((selector) => document.querySelector(selector));
    const plain = document.body.appendChild(Object.assign(document.createElement("input"), {style: "position:fixed"}));
    const rest = () => new Promise((done) => setTimeout(done, pause + Math.random() * 17));
    const type = (text) => Object.assign(box, {value: text}).dispatchEvent(new Event("input"));
    const times = [], baselines = [];
    for (const text of texts) {
        type("");
        await rest();
        const answered = new Promise((done) => new MutationObserver(done).observe(cards, {childList: true}));
        let start = performance.now();
        type(text);
        await answered;
        times.push((await painted()) - start);
        await rest();
        start = performance.now();
        plain.value = text;
        baselines.push((await painted()) - start);
    }
    return [times, baselines];
}"""


def run(browser, site):
    for name, cases in (("Tuned on", QUESTIONS), ("Set aside", HELD_OUT), ("Unseen", UNSEEN)):
        found = tally(cases)
        right, wrong = (100 * found[kind] / found.total() for kind in ("right", "wrong"))
        yield f"{name}: {dict(found)}"
        yield f"  right {right:.1f} % {at_least(right, 95)}, confidently wrong {wrong:.1f} % {at_most(wrong, 1)}"
    for lang in ("fr", "en"):
        texts = [case["text"] for case in QUESTIONS + HELD_OUT if case["calculator"] and case["lang"] == lang]
        with StaticHost({"/": site}) as host, browser.new_context(service_workers="block", **PHONE) as context:
            page = context.new_page()
            page.add_init_script(PAINTED)
            page.goto(f"{host.url}{lang}/dice/")
            Form(page, "dice").wait()
            page.locator(".pv-search-button").tap()
            (first, *times), baselines = page.evaluate(TYPE_EACH, [texts, 250])
        yield (
            f"{len(times)} questions ({lang}): median {median(times):.0f} ms, "
            f"p95 {p95(times):.0f} ms {at_most(p95(times), TARGET_MS)}, slowest {max(times):.0f} ms; "
            f"baseline p95 {p95(baselines):.0f} ms; the first, 250 ms after the box opens, {first:.0f} ms"
        )

"""From a key or a tap to the painted table, on a long one. The baseline is the same table with every row drawn."""

import tempfile
from pathlib import Path
from statistics import median

from tests.bench.measures import PAINTED, at_most, p95
from tests.support.long_tables import markdown_table, wares
from tests.support.pages import PHONE
from tests.support.server import StaticHost
from tests.support.sites import paravent, write_files

_DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_TARGET_MS = 50
_TIMES = """async (block) => {
    const times = {key: [], choice: [], sort: []};
    const time = async (kind, act) => {
        await new Promise((done) => setTimeout(done, 120));
        const start = performance.now();
        act();
        times[kind].push(await painted() - start);
    };
    const box = block.querySelector(".pv-filter"), rows = block.querySelectorAll("tbody tr");
    block.scrollIntoView();
    for (const row of [rows[0], rows[rows.length >> 1], rows[rows.length - 1]]) {
        const word = row.cells[0].textContent.trim();
        for (const length of [1, 2, 3, 4, 3, 2, 1, 0]) {
            await time("key", () => {
                box.value = word.slice(0, length);
                box.dispatchEvent(new Event("input", {bubbles: true}));
            });
        }
    }
    const fold = block.querySelector(".pv-filters");
    if (fold) {
        fold.open = true;
        while (!fold.querySelector("fieldset")) await painted();
        const boxes = [...fold.querySelectorAll("label:nth-child(-n+3) > [type=checkbox]")].slice(0, 12);
        // The rows are in view, and so have to be drawn.
        block.querySelector("table").scrollIntoView();
        for (const choice of [...boxes, ...boxes]) await time("choice", () => choice.click());
    }
    for (const heading of block.querySelectorAll(".pv-sort")) await time("sort", () => heading.click());
    return times;
}"""


def measure(browser, site_folder, page_path, table_id):
    """Lines of figures for the table whose `data-table` is `table_id`, on a page such as "en/spells/"."""
    with StaticHost({"/": Path(site_folder)}) as host:
        for device, options in (("desktop", _DESKTOP), ("phone", PHONE)):
            lazy, whole = (_times(browser, options, host.url + page_path, table_id, each) for each in (True, False))
            for kind, label in (("key", "A key in the filter"), ("choice", "A choice"), ("sort", "A sort")):
                if len(lazy[kind]) > 1:
                    slow = p95(lazy[kind])
                    target = "" if kind == "sort" else f" {at_most(slow, _TARGET_MS)}"
                    yield (
                        f"{label}, {device}: median {median(lazy[kind]):.0f} ms, p95 {slow:.0f} ms{target}; "
                        f"with every row drawn, p95 {p95(whole[kind]):.0f} ms"
                    )


def _times(browser, options, url, table_id, is_lazy):
    with browser.new_context(service_workers="block", **options) as context:
        # Python would otherwise warm up meanwhile.
        context.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
        context.add_init_script(PAINTED)
        page = context.new_page()
        page.goto(url)
        block = page.locator(f'[data-table="{table_id}"]')
        page.wait_for_timeout(1000)
        if not is_lazy:
            block.locator(".pv-frame").evaluate("frame => frame.removeAttribute('data-long')")
        return block.evaluate(_TIMES)


def run(browser, site):
    files = {
        "mkdocs.yml": "site_name: Wares\nplugins:\n  - paravent: {languages: [en]}\n",
        "docs/wares.md": f"# Wares\n\n{markdown_table(wares(1000))}",
    }
    with tempfile.TemporaryDirectory() as scratch:
        paravent("build", cwd=write_files(Path(scratch), files))
        yield "1,000 rows of 6 columns"
        yield from measure(browser, Path(scratch, "site"), "en/wares/", "table-1")
